// A site answers the app's addresses, and a few of its own.

import { parseJson, store } from "./storage.js";

const KEPT_LINES = 12;
const OWN_PAGES = {
  summary: { page: "rules", view: "summary" },
  answers: { page: "judge", view: "ask" },
  live: { page: "play" },
};

// The latest lines that this reader played, so that a reload is not taken for someone else's link.
function ownLines() {
  const lines = parseJson(store.entries().lines ?? "")?.data;
  return Array.isArray(lines) ? lines : [];
}

export function keepOwnLine(id, moves) {
  const line = JSON.stringify([id, ...moves]);
  const others = ownLines().filter((each) => parseJson(each)?.[0] !== id);
  store.keep("lines", JSON.stringify({ format: 1, data: [line, ...others].slice(0, KEPT_LINES) }));
}

export function isSitesOwn(address) {
  const query = new URL(address, location.href).searchParams;
  return query.has("move") || query.has("reading") || Object.hasOwn(OWN_PAGES, query.get("page"));
}

// The app's address for it, and the journal (see worker/journal.py) that it spells out.
export function readAddress(address) {
  const url = new URL(address, location.href);
  const query = url.searchParams;
  const reading = Number(query.get("reading"));
  const journal = Number.isInteger(reading) && reading > 0 ? [{ kind: "reading", number: reading }] : [];
  const moves = query.getAll("move");
  const lent = !ownLines().includes(JSON.stringify([query.get("scenario"), ...moves]));
  for (const move of moves) journal.push({ kind: "played", move, replies: [], lent });
  query.delete("move");
  query.delete("reading");
  const page = query.get("page");
  if (Object.hasOwn(OWN_PAGES, page)) {
    for (const [key, value] of Object.entries(OWN_PAGES[page])) query.set(key, value);
  }
  return { url, journal };
}

export const queryText = (pairs) => `?${new URLSearchParams(pairs).toString().replaceAll("%2F", "/")}`;
