"""Joins JavaScript modules into one script: neither a widget nor `file://` can import a file."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path

_IMPORT = re.compile(r'^import \{[^}]*\} from "(\.[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?!default)", re.MULTILINE)
_DECLARED = re.compile(r"^(?:const|let|class|function|async function) (\w+)", re.MULTILINE)


@cache
def bundle(entry: Path) -> str:
    """The module after all that it imports. They share one scope, so no name may repeat."""
    sources: dict[Path, str] = {}

    def add(path: Path) -> None:
        source = path.read_text("utf-8")
        for name in _IMPORT.findall(source):
            if (imported := (path.parent / name).resolve()) not in sources:
                add(imported)
        sources[path] = _EXPORT.sub("", _IMPORT.sub("", source))

    add(entry.resolve())
    script = "\n".join(sources.values())
    names = _DECLARED.findall(script)
    if repeated := sorted({name for name in names if names.count(name) > 1}):
        raise ValueError(f"Two modules of {entry.name} declare {', '.join(repeated)}.")
    return script
