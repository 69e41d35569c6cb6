"""The files that run the whole app in a browser, and their licences."""

from __future__ import annotations

import json
import sysconfig
import zlib
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from importlib import metadata
from pathlib import Path
from typing import NamedTuple, TypedDict

from tutor.app.kit.scripts import bundle
from tutor.files.library import CHAPTER_FILE
from tutor.files.tutorial import Tutorial
from tutor.publish.export import packages
from tutor.publish.export.bytecode import compiled
from tutor.publish.export.fragments import Files
from tutor.publish.export.runtime import GRAPHVIZ, LOCK_FILE, PYODIDE, Runtime
from tutor.publish.export.worker.host import MATERIAL, OWN_SCENARIOS
from tutor.publish.export.worker.material import Material

LICENCES = "tutor-licences.txt"
_HERE = Path(__file__).parent


class Part(TypedDict):
    path: str
    size: int


class Engine(NamedTuple):
    """What `static/engine.js` starts."""

    worker: str
    parts: dict[str, Part]
    # Changes with any part.
    version: str
    precompiled: bool


def add_engine(files: Files, runtime: Runtime, tutorial: Tutorial, material: Material) -> Engine:
    sources = {
        "stdlib": packages.standard_library(runtime.files["python_stdlib.zip"]),
        "libraries": packages.libraries(),
        "tutor": packages.tutor(),
    }
    bytecode = compiled(runtime, sources)
    trees = {**(bytecode or sources), "material": _own_files(tutorial, material)}
    contents = {
        "loader": runtime.files["pyodide.mjs"],
        "module": runtime.files["pyodide.asm.mjs"],
        "wasm": runtime.files["pyodide.asm.wasm"],
        "lock": LOCK_FILE,
        "graphviz": runtime.files["index.js"],
        **{name: packages.zipped(tree) for name, tree in trees.items()},
    }
    parts: dict[str, Part] = {}
    for name, content in contents.items():
        # Many hosts compress no binary file, or give a module or WebAssembly the wrong type.
        packed = _gzipped(content)
        parts[name] = {"path": files.add("assets", ".bin", packed), "size": len(packed)}
    worker = files.add("assets", ".js", bundle(_HERE / "static" / "worker.js").encode())
    files[LICENCES] = "\n\n".join(_licences(runtime)).encode("utf-8-sig")
    version = sha256(json.dumps([worker, parts], sort_keys=True).encode()).hexdigest()[:12]
    return Engine(worker, parts, version, bytecode is not None)


def _gzipped(content: bytes) -> bytes:
    """WebAssembly comes out smaller in short blocks, and Python in long ones."""
    packers = (zlib.compressobj(9, wbits=31, memLevel=level) for level in (6, 8))
    return min((each.compress(content) + each.flush() for each in packers), key=len)


def _own_files(tutorial: Tutorial, material: Material) -> packages.Tree:
    """Only what the library lists: nothing else in a tutorial's folder is published."""
    tree = {MATERIAL: json.dumps(material).encode()}
    root = tutorial.library.root
    if not material["own"]:
        return tree
    files = [each.path for each in map(tutorial.library.mined_file, tutorial.games) if each.puzzles]
    for chapter in tutorial.library.top.walk():
        files += (chapter.path / CHAPTER_FILE, *(entry.path for entry in chapter.entries))
    for file in files:
        if file.is_file() and file.resolve().is_relative_to(root.resolve()):
            tree[f"{OWN_SCENARIOS}/{file.relative_to(root).as_posix()}"] = file.read_bytes()
    return tree


def _titled(title: str, text: str) -> str:
    return f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{text.strip()}\n"


def _licences_of(distribution: metadata.Distribution) -> Iterator[tuple[str, str]]:
    for path in distribution.files or ():
        named = path.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
        if named and path.parts[0].endswith(".dist-info"):
            yield path.name, path.read_binary().decode(errors="replace")


def _licences(runtime: Runtime) -> Iterator[str]:
    notice = (_HERE / "templates" / "licences.txt").read_text("utf-8")
    yield notice.format(pyodide=PYODIDE.version, graphviz=GRAPHVIZ.version)
    yield _titled("Pyodide", (_HERE / "templates" / "MPL-2.0.txt").read_text("utf-8"))
    for folder in (sysconfig.get_path("stdlib"), sysconfig.get_config_var("installed_base")):
        with suppress(OSError):
            yield _titled("Python", (Path(folder) / "LICENSE.txt").read_text("utf-8"))
    yield _titled(GRAPHVIZ.name, runtime.files["LICENSE"].decode())
    with suppress(metadata.PackageNotFoundError):
        bundled = dict(_licences_of(metadata.distribution("pygraphviz")))
        if text := bundled.get("LICENSE.graphviz"):
            yield _titled("Graphviz", text)
    for each in packages.dependencies():
        stated = each.metadata.get_all("License-Expression") or each.metadata.get_all("License")
        texts = [text for _, text in _licences_of(each)] or stated or []
        yield _titled(f"{each.name} {each.version}", "\n\n".join(texts))
