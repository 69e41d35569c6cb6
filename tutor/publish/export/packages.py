"""The Python that a site carries: the tutor, what it depends on, and the standard library."""

from __future__ import annotations

import io
import re
import tomllib
import zipfile
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tutor.files.content import IN_WHEEL, SCENARIOS

Tree = dict[str, bytes]

_TUTOR = Path(__file__).resolve().parents[2]
# These are nothing without their compiled parts, and the tutor does without them in a browser.
_COMPILED = {"pillow", "pygraphviz"}
_IMPORTED = re.compile(rb"^ *(?:from|import) (\w+)", re.MULTILINE)
_BROWSER = {
    "extra": "",
    "os_name": "posix",
    "platform_system": "Emscripten",
    "sys_platform": "emscripten",
}
_NOT_RUN = (
    *("tutor/__main__.py", "tutor/cli/", "tutor/content/", "tutor/learn/mining/"),
    *("tutor/magic.py", "tutor/widgets/"),
)
_UNUSED_SUFFIXES = {".c", ".dll", ".h", ".pth", ".pxd", ".pyc", ".pyd", ".pyi", ".pyx", ".so"}
# The larger parts of the standard library that have no use without a terminal or a network.
_UNUSED_MODULES = (
    *("_pyrepl", "bdb", "doctest", "pdb", "pickletools", "profile", "pstats", "pydoc", "trace"),
    *("ftplib", "imaplib", "mailbox", "poplib", "smtplib", "socketserver", "wsgiref", "xmlrpc"),
    *("_pydatetime", "_pyio", "modulefinder", "optparse", "plistlib", "unittest", "wave"),
    *("argparse", "configparser", "ctypes", "multiprocessing", "tarfile", "xml/dom"),
    *("asyncio/proactor_events", "asyncio/windows_events", "importlib/metadata"),
    *("email/_header_value_parser", "email/contentmanager", "email/headerregistry", "email/mime"),
    *("http/cookiejar", "http/cookies", "http/server", "logging/config", "logging/handlers"),
    *("asyncio/__main__", "asyncio/tools", "cmd", "compileall", "concurrent/interpreters"),
    *("filecmp", "fileinput", "pty", "pyclbr", "rlcompleter", "sched", "shelve", "symtable"),
    *("tabnanny", "timeit", "tracemalloc", "zipapp", "sqlite3", "zoneinfo", "cProfile", "runpy"),
    *("__hello__", "__phello__", "antigravity", "this", "getopt", "getpass", "graphlib", "netrc"),
)


def _declared() -> list[str]:
    if IN_WHEEL:
        return metadata.requires("tcg-rules-tutor") or []
    # An editable install keeps the list that it was made with.
    project = tomllib.loads((_TUTOR.parent / "pyproject.toml").read_text("utf-8"))["project"]
    return list(project["dependencies"])


def _installed(requirements: Iterable[str]) -> Iterator[metadata.Distribution]:
    for wanted in map(Requirement, requirements):
        applies = wanted.marker is None or wanted.marker.evaluate(_BROWSER)
        if applies and canonicalize_name(wanted.name) not in _COMPILED:
            yield metadata.distribution(wanted.name)


def dependencies() -> list[metadata.Distribution]:
    """Those of the declared ones that a site's code imports, and theirs in turn."""
    code = (content for name, content in tutor().items() if name.endswith(".py"))
    imported = {name.decode() for content in code for name in _IMPORTED.findall(content)}
    waiting = [
        each
        for each in _installed(_declared())
        if any(path.parts[0].removesuffix(".py") in imported for path in each.files or ())
    ]
    found: dict[str, metadata.Distribution] = {}
    while waiting:
        if (each := waiting.pop()).name not in found:
            found[each.name] = each
            waiting += _installed(each.requires or ())
    return [found[name] for name in sorted(found)]


def libraries() -> Tree:
    """Without their compiled parts: each has a fallback in pure Python."""
    return {
        path.as_posix(): path.read_binary()
        for distribution in dependencies()
        for path in distribution.files or ()
        if path.parts[0] != ".."
        and not path.parts[0].endswith((".dist-info", ".libs"))
        and path.suffix not in _UNUSED_SUFFIXES
    }


def _tree(folder: Path, under: str) -> Tree:
    files = (file for file in folder.rglob("*") if file.is_file() and file.suffix != ".pyc")
    return {f"{under}/{file.relative_to(folder).as_posix()}": file.read_bytes() for file in files}


def tutor() -> Tree:
    """The package with the built-in scenarios, less what only serves or exports it."""

    def is_used(name: str) -> bool:
        if name.startswith("tutor/publish/"):
            return name.endswith("/__init__.py") or "/worker/" in name
        return not (name.startswith(_NOT_RUN) or name.endswith(".js"))

    code = {name: content for name, content in _tree(_TUTOR, "tutor").items() if is_used(name)}
    return code | _tree(SCENARIOS, "tutor/content/scenarios")


def standard_library(original: bytes) -> Tree:
    unused = tuple(module + end for module in _UNUSED_MODULES for end in (".py", "/"))
    return {name: each for name, each in unzipped(original).items() if not name.startswith(unused)}


def zipped(tree: Tree) -> bytes:
    """Not compressed, and with no dates: the same files give the same bytes."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        # Files of one kind compress better side by side.
        for name in sorted(tree, key=lambda name: (name.rpartition(".")[2], name)):
            writer.writestr(zipfile.ZipInfo(name), tree[name])
    return archive.getvalue()


def unzipped(archive: bytes) -> Tree:
    with zipfile.ZipFile(io.BytesIO(archive)) as reader:
        return {each.filename: reader.read(each) for each in reader.infolist() if not each.is_dir()}
