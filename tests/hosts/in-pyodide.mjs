// node in-pyodide.mjs FOLDER: runs FOLDER/run.py under the Pyodide in FOLDER/runtime.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [folder] = process.argv.slice(2);
const indexURL = join(folder, "runtime");
const { loadPyodide } = await import(pathToFileURL(join(indexURL, "pyodide.mjs")));
const pyodide = await loadPyodide({ indexURL });
for (const name of ["site", "more"]) pyodide.mountNodeFS(`/${name}`, join(folder, name));
try {
  pyodide.runPython(readFileSync(join(folder, "run.py"), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
