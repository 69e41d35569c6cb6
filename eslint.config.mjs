import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  {
    // Safari 16 is the oldest browser that the tutor supports.
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" },
  },
];
