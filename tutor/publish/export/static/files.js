// A site's files and caches, for its workers. Each file but those at the top is named by its hash.

// Every site on a host has caches of its own.
export const cachePrefix = (home) => `tutor ${new URL(home).pathname} `;

export async function ownCaches(home) {
  const names = await globalThis.caches?.keys().catch(() => []);
  return (names ?? []).filter((name) => name.startsWith(cachePrefix(home)));
}

// From this edition's cache or any other: the same name means the same content.
export async function findKept(home, path) {
  for (const cacheName of await ownCaches(home)) {
    const found = await caches.match(new URL(path, home), { cacheName });
    if (found) return found;
  }
}

// A host may answer with a login page, or with a file that is still being uploaded.
export async function checkName(path, blob) {
  const named = path.match(/\/([0-9a-f]{12})\.\w+$/)?.[1];
  if (!named || !crypto.subtle) return;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
  const hex = [...digest.subarray(0, 6)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  if (hex !== named) throw new Error(`${path} is not the file that was exported`);
}
