// Run by Node at export: node precompile.mjs RUNTIME SITE [OTHER...]. See ../bytecode.py.

import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const [runtime, site, ...folders] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")));
const pyodide = await loadPyodide({
  indexURL: runtime,
  env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/site", site);
pyodide.pyimport("sys").path.append("/site");
const precompile = pyodide.pyimport("tutor.publish.export.worker.precompile");
precompile.compile_templates();
for (const [number, folder] of folders.entries()) {
  pyodide.mountNodeFS(`/compile/${number}`, folder);
  precompile.compile_modules(`/compile/${number}`);
}
