"""Runs Graphviz: the copy in pygraphviz's wheel, or else a `dot` on the PATH."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from tutor.engine.errors import TutorError

# The Graphviz that runs in a browser draws only the first.
PICTURE_FORMATS = ("svg",) if sys.platform == "emscripten" else ("svg", "png", "pdf")

_svg_engine: Callable[[str, str], str] | None = None


def use_svg_engine(lay_out: Callable[[str, str], str] | None) -> None:
    """In a browser, Graphviz is a function from DOT and an engine's name to SVG."""
    global _svg_engine
    _svg_engine = lay_out


def _bundled(source: str, format: str, engine: str) -> bytes:
    from pygraphviz import AGraph

    graph = AGraph(string=source)
    try:
        return bytes(graph.draw(format=format, prog=engine))
    finally:
        graph.close()


@cache
def _start_quietly() -> None:
    # On the first label, the wheel's own fontconfig warns about the system's settings, and a
    # notebook would show that.
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
            _bundled("digraph { a }", "svg", "dot")
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


def run_dot(source: str, format: str = "svg", engine: str = "dot") -> bytes:
    """The picture that DOT describes. Raises TutorError if there is no Graphviz to draw it."""
    if _svg_engine:
        if format != "svg":
            fix = f"Save it as SVG. For {format.upper()}, use the app that `tutor` serves."
            raise TutorError("In a browser, Graphviz draws only SVG.", fix)
        return _svg_engine(source, engine).encode()
    from graphviz import ExecutableNotFound, Source

    with suppress(ImportError):
        _start_quietly()
        return _bundled(source, format, engine)
    try:
        return bytes(Source(source).pipe(format=format, engine=engine, quiet=True))
    except ExecutableNotFound:
        raise TutorError(
            "Diagrams need Graphviz, and it is not installed.",
            "Install your system's “graphviz” package, so that `dot` is on the PATH.",
        ) from None
