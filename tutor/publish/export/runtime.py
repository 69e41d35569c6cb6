"""Pyodide and Graphviz for the browser: pinned by checksum, fetched once, and kept in a cache."""

from __future__ import annotations

import os
import shutil
import subprocess
import tarfile
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from hashlib import sha256
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from typing import NamedTuple
from urllib.request import urlopen

from platformdirs import user_cache_path

from tutor.engine.errors import TutorError
from tutor.files.folders import files_under

_PATIENCE = 30
_LARGEST_FILE = 20_000_000


class Package(NamedTuple):
    name: str
    version: str
    # Where its makers say to load it from, in the order to try.
    downloads: Sequence[str]
    # The SHA-256 of each file that a site needs, by its path in the package.
    files: Mapping[str, str]

    def __str__(self) -> str:
        return f"{self.name}@{self.version}"


PYODIDE = Package(
    "pyodide",
    "314.0.8",
    (
        "https://cdn.jsdelivr.net/pyodide/v{version}/full/",
        "https://cdn.jsdelivr.net/npm/pyodide@{version}/",
    ),
    {
        "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
        "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
        "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
        "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    },
)
# Pyodide wants a list of the packages that it may fetch. A site has none.
LOCK_FILE = b'{"info": {"abi_version": "2026_0", "python": "3.14.2"}, "packages": {}}'
GRAPHVIZ = Package(
    "@hpcc-js/wasm-graphviz",
    "1.30.0",
    ("https://cdn.jsdelivr.net/npm/@hpcc-js/wasm-graphviz@{version}/",),
    {
        "dist/index.js": "77d45a274928484dd1daccd55ab3e41ddda5b4262e29240e205f7188839d9d5d",
        "LICENSE": "1eb85fc97224598dad1852b5d6483bbcf0aa8608790dcc657a5a2a761ae9c8c6",
    },
)
PACKAGES = (PYODIDE, GRAPHVIZ)


class NoRuntime(TutorError):
    """It is not in the cache, and could not be fetched."""


def cache_folder() -> Path:
    return Path(os.environ.get("TUTOR_CACHE") or user_cache_path("tcg-rules-tutor", False))


def keep(file: Path, content: bytes) -> None:
    """Another export may be reading the cache, so a file appears whole."""
    file.parent.mkdir(parents=True, exist_ok=True)
    partial = file.with_name(f".{file.name}.{os.getpid()}")
    partial.write_bytes(content)
    partial.replace(file)


class Runtime:
    """The files that have been found so far, by their names without a folder."""

    def __init__(self, packages: Sequence[Package] = PACKAGES) -> None:
        self.packages = packages
        self.files: dict[str, bytes] = {}
        self._wanted = {
            digest: PurePosixPath(path).name
            for package in packages
            for path, digest in package.files.items()
        }

    def missing(self, package: Package) -> list[str]:
        return [path for path in package.files if PurePosixPath(path).name not in self.files]

    def offer(self, content: bytes) -> bool:
        """Takes a file only if it is, byte for byte, one of those pinned."""
        if name := self._wanted.get(sha256(content).hexdigest()):
            self.files[name] = content
        return bool(name)

    def search(self, folder: Path) -> None:
        """Looks through a folder, and the archives in it."""
        for file in sorted(files_under(folder, hidden=True)):
            with suppress(OSError, EOFError, tarfile.TarError):
                if file.name in self._wanted.values():
                    self.offer(file.read_bytes())
                elif file.name.endswith((".tgz", ".tar.gz", ".tar.bz2")):
                    for content in self._unpacked(file):
                        self.offer(content)

    def _unpacked(self, file: Path) -> Iterator[bytes]:
        with tarfile.open(file) as archive:
            for member in archive:
                named = PurePosixPath(member.name).name in self._wanted.values()
                if named and member.isfile() and (stream := archive.extractfile(member)):
                    yield stream.read(_LARGEST_FILE)


def find_runtime(folder: Path | None = None, packages: Sequence[Package] = PACKAGES) -> Runtime:
    """From `folder` or the cache; with no folder, then through npm, then by download."""
    runtime = Runtime(packages)
    cache = cache_folder() / "runtime" / "-".join(package.version for package in packages)
    runtime.search(cache)
    cached = set(runtime.files)
    try:
        if folder is not None:
            _from_folder(runtime, folder)
        for package in packages:
            _fetch(runtime, package)
    finally:
        # With no cache to write to, the export still works.
        with suppress(OSError):
            for name in runtime.files.keys() - cached:
                keep(cache / name, runtime.files[name])
    return runtime


def _from_folder(runtime: Runtime, folder: Path) -> None:
    fix = f"Run “npm pack {' '.join(map(str, runtime.packages))}” in a folder, and name that."
    if not folder.is_dir():
        raise TutorError("There is no such folder.", fix, str(folder))
    runtime.search(folder)
    missing = {str(package): runtime.missing(package) for package in runtime.packages}
    if lacks := [f"{name} ({', '.join(paths)})" for name, paths in missing.items() if paths]:
        cause = f"This folder lacks, or has another version of, {' and '.join(lacks)}."
        raise TutorError(cause, fix, str(folder))


def _fetch(runtime: Runtime, package: Package) -> None:
    reasons = []
    for way in (_through_npm, _download):
        if runtime.missing(package):
            reasons.append(way(runtime, package))
    if runtime.missing(package):
        raise NoRuntime(
            f"{package} could not be fetched: {'; '.join(reasons)}.",
            "Export again with a connection, or name a copy with --runtime DIR.",
        )


def _through_npm(runtime: Runtime, package: Package) -> str:
    """Returns what to say if the package is still missing afterwards."""
    if (npm := shutil.which("npm")) is None:
        return "npm is not installed"
    options = ["--ignore-scripts", "--fetch-retries=0", f"--fetch-timeout={_PATIENCE * 4000}"]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            command = [npm, "pack", str(package), *options]
            subprocess.run(
                command, cwd=scratch, capture_output=True, check=True, timeout=_PATIENCE * 5
            )
        except (OSError, subprocess.SubprocessError):
            return f"“npm pack {package}” failed"
        runtime.search(Path(scratch))
    return "what npm gave has the wrong checksum"


def _download(runtime: Runtime, package: Package) -> str:
    reason = ""
    for base in package.downloads:
        for path in runtime.missing(package):
            address = base.format(version=package.version) + path
            try:
                with urlopen(address, timeout=_PATIENCE) as response:
                    if not runtime.offer(response.read(_LARGEST_FILE)):
                        reason = f"{address} has the wrong checksum"
            except (OSError, HTTPException) as error:
                reason = f"{address} did not load ({getattr(error, 'reason', error)})"
                break
    return reason
