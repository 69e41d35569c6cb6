// A site answers the app's addresses, and a few of its own.

const OWN_PAGES = {
  summary: { page: "rules", view: "summary" },
  answers: { page: "judge", view: "ask" },
  live: { page: "play" },
};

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
  for (const move of query.getAll("move")) journal.push({ kind: "played", move, replies: [] });
  query.delete("move");
  query.delete("reading");
  const page = query.get("page");
  if (Object.hasOwn(OWN_PAGES, page)) {
    for (const [key, value] of Object.entries(OWN_PAGES[page])) query.set(key, value);
  }
  return { url, journal };
}

export const queryText = (pairs) => `?${new URLSearchParams(pairs).toString().replaceAll("%2F", "/")}`;
