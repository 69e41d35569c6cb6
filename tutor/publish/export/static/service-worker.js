// Keeps one edition of the site, whole. The export puts EDITION, its version and files, above this.
/* global EDITION */

import { cachePrefix, checkName, findKept, ownCaches } from "./files.js";

const HOME = self.registration.scope;
const CACHE = cachePrefix(HOME) + EDITION.version;
const INDEX = "index.html";
const isHashed = (path) => /^(art|assets|data)\/[0-9a-f]{12}\.\w+$/.test(path);

async function download(path) {
  const response = await fetch(new URL(path, HOME), { cache: isHashed(path) ? "default" : "reload" });
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const blob = await response.blob();
  await checkName(path, blob);
  if (path === INDEX && !(await blob.text()).includes(EDITION.version)) {
    throw new Error(`${INDEX} is of another edition`);
  }
  // A new response, because one that was redirected may not answer a navigation.
  return new Response(blob);
}

// Throws unless every file is there. What did arrive is kept for the next try.
async function fill() {
  const cache = await caches.open(CACHE);
  const held = new Set((await cache.keys()).map((request) => request.url));
  const waiting = EDITION.files.filter((path) => !held.has(new URL(path, HOME).href));
  async function work() {
    for (let path; (path = waiting.pop()); ) {
      const kept = isHashed(path) && (await findKept(HOME, path));
      await cache.put(new URL(path, HOME), kept || (await download(path)));
    }
  }
  await Promise.all([work(), work(), work(), work()]);
}

async function answer(request, path) {
  const kept = isHashed(path)
    ? await findKept(HOME, path)
    : await caches.match(new URL(path, HOME), { cacheName: CACHE });
  if (kept) return kept;
  if (!path.startsWith("data/")) return fetch(request);
  // A lesson as it was drawn ahead. With an empty script in its place, the engine draws it.
  const drawn = await fetch(request).catch(() => null);
  return drawn?.ok ? drawn : new Response("", { headers: { "Content-Type": "text/javascript" } });
}

// An installed page is seldom closed, so a whole new edition does not wait for that.
self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));

self.addEventListener("activate", (event) => {
  async function tidy() {
    const editions = (await ownCaches(HOME)).filter((name) => !name.endsWith(" snapshot"));
    // A page that is still open may need the edition before.
    const older = editions.slice(0, Math.max(0, editions.indexOf(CACHE) - 1));
    await Promise.all(older.map((name) => caches.delete(name)));
    await self.clients.claim();
  }
  event.waitUntil(tidy());
});

self.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || !(origin + pathname).startsWith(HOME)) return;
  const path = (origin + pathname).slice(HOME.length).replace(/^(index)?$/, INDEX);
  // Anything else under this address, such as another site, is not ours.
  if (isHashed(path) || EDITION.files.includes(path)) event.respondWith(answer(event.request, path));
});

// A page asks which edition is kept, and whether the browser has left it whole.
self.addEventListener("message", (event) => {
  const reply = (whole) => event.ports[0].postMessage({ version: EDITION.version, whole });
  event.waitUntil(fill().then(() => reply(true), () => reply(false)));
});
