// Starts Pyodide from files in memory. All that we use beyond its documented API is here; the
// version is pinned, and the site's tests start it both afresh and from a snapshot.

const HOME = "/site";

export async function importModule(bytes) {
  const address = URL.createObjectURL(new Blob([bytes], { type: "text/javascript" }));
  return import(address).finally(() => URL.revokeObjectURL(address));
}

// The archive is a zip file with nothing compressed. Python's own reader would take far longer.
function unpack(FS, bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const folders = new Set();
  for (let at = 0; view.getUint32(at, true) === 0x04034b50; ) {
    const nameEnd = at + 30 + view.getUint16(at + 26, true);
    const start = nameEnd + view.getUint16(at + 28, true);
    const path = `${HOME}/${new TextDecoder().decode(bytes.subarray(at + 30, nameEnd))}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) FS.mkdirTree(folder);
    folders.add(folder);
    at = start + view.getUint32(at + 18, true);
    FS.writeFile(path, bytes.subarray(start, at), { canOwn: true });
  }
}

// `parts` holds a promise of each file's bytes.
export async function startPython(parts, { snapshot, makeSnapshot = false }) {
  const [loader, module, wasm] = await Promise.all([
    parts.loader.then(importModule),
    parts.module.then(importModule),
    parts.wasm.then((bytes) => WebAssembly.compile(bytes)),
  ]);
  const stdlib = await parts.stdlib;
  // Pyodide fetches these two by name, and would wait for ever if the second failed to start.
  const { fetch } = self;
  const failed = new Promise((_, reject) => {
    self.fetch = async (address) => new Response(String(address).endsWith(".zip") ? stdlib : "");
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(wasm, imports).then((instance) => ({ instance, module: wasm }), reject);
  });
  const started = loader.loadPyodide({
    indexURL: new URL(".", location).href,
    lockFileContents: JSON.parse(new TextDecoder().decode(await parts.lock)),
    _makeSnapshot: makeSnapshot,
    _loadSnapshot: snapshot,
    async createPyodideModule(settings) {
      const made = await module.default(settings);
      // Pyodide does not make room for a snapshot that has outgrown its first memory.
      if (snapshot?.length > made.HEAP8.length) made.growMemory(snapshot.length);
      return made;
    },
  });
  const python = await Promise.race([started, failed]).finally(() => (self.fetch = fetch));
  for (const name of ["libraries", "tutor", "material"]) unpack(python.FS, await parts[name]);
  // Pyodide has its own copies of these, but keeps hold of ours.
  for (const spent of [await parts.wasm, await parts.module, stdlib, snapshot].filter(Boolean)) {
    structuredClone(spent.buffer, { transfer: [spent.buffer] });
  }
  if (!snapshot) python.runPython(`import sys; sys.path.append("${HOME}")`);
  return python;
}

export const takeSnapshot = (python) => python.makeMemorySnapshot();
