// The web worker: it fetches the engine, runs worker/host.py, and carries its messages.

import { cachePrefix, checkName, findKept } from "./files.js";
import { importModule, startPython, takeSnapshot } from "./python.js";

const HOST = "tutor.publish.export.worker.host";
let host;
// While a visit is being opened, its updates are held, to go as one.
let held = null;

async function download({ home, edition }, path, count) {
  const address = new URL(path, home);
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  const chunks = [];
  const reader = response.body.getReader();
  for (let next; !(next = await reader.read()).done; count(next.value.length)) chunks.push(next.value);
  const blob = new Blob(chunks);
  await checkName(path, blob);
  try {
    // The service worker will find it there, and not fetch it a second time.
    await (await caches.open(cachePrefix(home) + edition)).put(address, new Response(blob));
  } catch {
    // Without a cache, it is fetched on each visit.
  }
  return blob;
}

// A promise of each part's bytes.
function fetchParts(job) {
  const entries = Object.entries(job.engine.parts);
  const total = entries.reduce((sum, [, part]) => sum + part.size, 0);
  let loaded = 0;
  const count = (bytes) => postMessage({ kind: "progress", loaded: (loaded += bytes), total });

  async function bytesOf({ path, size }) {
    const kept = await findKept(job.home, path);
    if (kept) count(size);
    const packed = kept ? kept.body : (await download(job, path, count).catch(unfetched)).stream();
    const plain = new Response(packed.pipeThrough(new DecompressionStream("gzip")));
    return new Uint8Array(await plain.arrayBuffer());
  }

  return Object.fromEntries(entries.map(([name, part]) => [name, bytesOf(part)]));
}

function unfetched(error) {
  throw Object.assign(new Error(error.message), { name: "NotFetched" });
}

async function load(job, options) {
  const parts = fetchParts(job);
  const [python, graphviz] = await Promise.all([
    startPython(parts, options),
    parts.graphviz.then(importModule).then((module) => module.Graphviz.load()),
    ...Object.values(parts),
  ]);
  return [python, (source, engine) => graphviz.layout(source, "svg", engine)];
}

// The memory of a Python that has opened every page. It is large, so it is made on the device.
function snapshots({ home, engine }) {
  const cacheName = `${cachePrefix(home)}snapshot`;
  const address = new URL(`snapshot/${engine.version}`, home);
  return {
    find: async () => globalThis.caches?.match(address, { cacheName }).catch(() => {}),
    async keep(bytes) {
      await caches.delete(cacheName);
      await (await caches.open(cacheName)).put(address, new Response(bytes));
    },
  };
}

const jobs = {
  async start(job) {
    // An empty snapshot says that snapshots do not work in this browser.
    if (job.afresh) await snapshots(job).keep("").catch(() => {});
    const found = job.afresh ? null : await snapshots(job).find();
    const bytes = found && new Uint8Array(await found.arrayBuffer());
    const snapshot = bytes?.length ? bytes : undefined;
    postMessage({ kind: "starting", fromSnapshot: Boolean(snapshot) });
    const [python, layOut] = await load(job, { snapshot });
    const post = (text) => (held ? held.push(text) : postMessage({ kind: "update", text }));
    host = python.pyimport(HOST).Host(post, layOut);
    postMessage({ kind: "done" });
  },

  async snapshot(job) {
    if (!(await snapshots(job).find())) {
      const [python, layOut] = await load(job, { makeSnapshot: true });
      python.pyimport(HOST).warm_up(layOut);
      await snapshots(job).keep(takeSnapshot(python));
    }
    postMessage({ kind: "done" });
  },

  open({ text, buffers }) {
    held = [];
    host.open(text, ...buffers);
    postMessage({ kind: "done", result: held });
    held = null;
  },

  message: ({ text, buffers }) => host.receive(text, ...buffers),
};

self.onmessage = async ({ data }) => {
  try {
    await jobs[data.kind](data);
  } catch (error) {
    postMessage({ kind: "failed", name: error.name, message: String(error.message ?? error) });
  }
};
