// What a site keeps in the browser, apart from every other site on its host.

import { browserStore } from "../../../app/kit/js/store.js";
import { home } from "./contents.js";

const PREFIX = `tutor@${new URL(home).pathname.replaceAll(":", "%3A")}:`;
const SHARED = "tutor:";

// Earlier exports kept their stars under one key for the whole host. Each site copies them once,
// and leaves them for the others.
function takeSharedProgress() {
  const mark = `tutor-moved@${PREFIX}`;
  try {
    const shared = localStorage.getItem(`${SHARED}progress`);
    if (shared === null || localStorage.getItem(mark)) return;
    if (localStorage.getItem(`${PREFIX}progress`) === null) localStorage.setItem(`${PREFIX}progress`, shared);
    localStorage.setItem(mark, "1");
  } catch {
    // The browser stores nothing here.
  }
}

takeSharedProgress();
const lasting = browserStore(PREFIX);
// What the browser would not take lasts as long as the page does.
const passing = new Map();

export const store = {
  ...lasting,
  write(name, text) {
    passing.set(name, text);
    lasting.write(name, text);
    passing.delete(name);
  },
  // Every entry, whether it will outlast the page or not.
  entries() {
    const all = Object.entries({ ...lasting.read(), ...Object.fromEntries(passing) });
    return Object.fromEntries(all.filter(([, text]) => text !== null));
  },
  passing: () => [...passing],
  // False if it will not outlast the page.
  keep(name, text) {
    try {
      this.write(name, text);
      return true;
    } catch {
      return false;
    }
  },
};

// The text of a file that an editor may have saved again as UTF-16, with a byte order mark or not.
export function decodeFile(buffer) {
  const bytes = new Uint8Array(buffer);
  const little = bytes[0] === 0xff || bytes[1] === 0;
  const big = bytes[0] === 0xfe || bytes[0] === 0;
  return new TextDecoder(little ? "utf-16le" : big ? "utf-16be" : "utf-8").decode(bytes);
}

// As in files/limits.py.
const [DEEPEST, MOST_VALUES] = [30, 1_000_000];

// Null if it is broken, or over the limits.
export function parseJson(text) {
  let values = 0;
  const fits = (value, depth) => ++values <= MOST_VALUES &&
    (Object(value) !== value || (depth < DEEPEST && Object.values(value).every((each) => fits(each, depth + 1))));
  try {
    const data = JSON.parse(text);
    return fits(data, 0) ? data : null;
  } catch {
    return null;
  }
}

export const isTable = (value) => value !== null && typeof value === "object" && !Array.isArray(value);

export function saveFile(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
