"""Compiles a site's Python ahead, with Pyodide under Node, and keeps the result in the cache."""

from __future__ import annotations

import shutil
import subprocess
import tempfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from tutor.publish.export.packages import Tree, unzipped, zipped
from tutor.publish.export.runtime import LOCK_FILE, PYODIDE, Runtime, cache_folder, keep
from tutor.publish.export.worker import precompile
from tutor.publish.export.worker.host import COMPILED_TEMPLATES

_SCRIPT = Path(__file__).with_name("static") / "precompile.mjs"
# Of each part, so that two installed releases do not push each other out.
_KEPT = 3


def compiled(runtime: Runtime, sources: Mapping[str, Tree]) -> dict[str, Tree] | None:
    """`sources` are "stdlib", "libraries" and "tutor". None if there is no Node that can do it."""
    cache = cache_folder() / "bytecode"
    recipe = _SCRIPT.read_bytes() + Path(precompile.__file__).read_bytes()
    digest, places, done = sha256(PYODIDE.version.encode() + recipe), {}, {}
    for part, tree in sources.items():
        # A template's bytecode depends on the Jinja in the part before.
        digest.update(zipped(tree))
        places[part] = cache / f"{part}-{digest.hexdigest()[:16]}.zip"
        with suppress(OSError, zipfile.BadZipFile):
            done[part] = unzipped(places[part].read_bytes())
    if missing := [part for part in sources if part not in done]:
        try:
            done |= _compile(runtime, sources, missing)
        except (OSError, subprocess.SubprocessError):
            return None
    with suppress(OSError):
        for part in missing:
            keep(places[part], zipped(done[part]))
            by_age = sorted(cache.glob(f"{part}-*.zip"), key=lambda file: file.stat().st_mtime)
            for file in by_age[:-_KEPT]:
                file.unlink()
    return done


def _compile(runtime: Runtime, sources: Mapping[str, Tree], parts: list[str]) -> dict[str, Tree]:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        _write(scratch / "runtime", runtime.files | {"pyodide-lock.json": LOCK_FILE})
        _write(scratch / "site", sources["libraries"] | sources["tutor"])
        for part in parts:
            _write(scratch / part, sources[part])
        folders = [scratch / folder for folder in ("runtime", "site", *parts)]
        node = shutil.which("node") or "node"
        subprocess.run([node, _SCRIPT, *folders], capture_output=True, check=True, timeout=900)
        if "tutor" in parts:
            (scratch / "site" / COMPILED_TEMPLATES).rename(scratch / "tutor" / COMPILED_TEMPLATES)
        return {part: _read(scratch / part) for part in parts}


def _write(folder: Path, tree: Tree) -> None:
    for name, content in tree.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _read(folder: Path) -> Tree:
    files = (file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
