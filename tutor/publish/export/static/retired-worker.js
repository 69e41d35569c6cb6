// Takes the place of the service worker in a site with no engine, and frees an installed copy.

import { ownCaches } from "./files.js";

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("activate", (event) => {
  async function retire() {
    for (const name of await ownCaches(self.registration.scope)) await caches.delete(name);
    await self.registration.unregister();
  }
  event.waitUntil(retire());
});

self.addEventListener("message", (event) => event.ports[0].postMessage({ version: "", whole: false }));
