"""Graphviz: boxes of text in, an SVG that the stylesheet colours out."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterable
from functools import lru_cache
from html import escape
from typing import Any, NamedTuple

from markupsafe import Markup

from tutor.engine.errors import TutorError

_FONT = "Helvetica"
# Graphviz has no classes for text, so small print is marked by a colour that is swapped for one.
_SMALL = "#010203"
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_PAINT = re.compile(
    r' (?:id|fill|stroke|stroke-\w+|font-family|xml:space|text-anchor(?=="start))="[^"]*"'
)


class Drawing(NamedTuple):
    # The inside of the <svg>.
    shapes: Markup
    width: float
    height: float


def new_graph(direction: str, **attributes: str) -> Any:
    from graphviz import Digraph

    return Digraph(
        graph_attr={"rankdir": direction, "bgcolor": "transparent", "pad": "0.06", **attributes},
        node_attr={"shape": "box", "style": "rounded", "fontname": _FONT, "fontsize": "13"}
        | {"margin": "0.12,0.08", "height": "0.4"},
        edge_attr={"fontname": _FONT, "fontsize": "11", "arrowsize": "0.65"},
    )


def _lines(text: str, columns: int) -> list[str]:
    # Graphviz reads backslashes as escapes even inside an HTML-like label.
    return [
        escape(line).replace("\\", "\\\\")
        for line in textwrap.wrap(_UNPRINTABLE.sub(" ", text), columns, break_on_hyphens=False)
    ]


def box(title: str, lines: Iterable[str] = (), small: str = "", width: int = 170) -> str:
    """A node's label: a bold title, plain lines and small print, wrapped to `width` points."""
    rows = [f"<B>{line}</B>" for line in _lines(title, int(width / 6.9))]
    rows += [line for text in lines for line in _lines(text, int(width / 6.1))]
    rows += [
        f'<FONT POINT-SIZE="11" COLOR="{_SMALL}">{line}</FONT>'
        for line in _lines(small, int(width / 5.5))
    ]
    cells = "".join(f'<TR><TD ALIGN="LEFT" WIDTH="{width}">{row}</TD></TR>' for row in rows or " ")
    return f'<<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="1">{cells}</TABLE>>'


def caption(text: str, columns: int = 16) -> str:
    """An edge's label."""
    lines = "".join(f' {line} <BR ALIGN="LEFT"/>' for line in _lines(text, columns))
    return f"<{lines}>" if lines else ""


def _run_dot(source: str) -> str:
    try:
        from pygraphviz import AGraph
    except ImportError:
        from graphviz import ExecutableNotFound, Source

        try:
            return str(Source(source).pipe(format="svg", encoding="utf-8"))
        except ExecutableNotFound:
            raise TutorError(
                "Diagrams need Graphviz, and it is not installed.",
                "Run `pip install pygraphviz`, or install Graphviz so that `dot` is on the PATH.",
            ) from None
    graph = AGraph(string=source)
    try:
        return str(graph.draw(format="svg", prog="dot").decode())
    finally:
        graph.close()


@lru_cache(maxsize=64)
def lay_out(source: str) -> Drawing:
    """Lays out DOT. Raises TutorError if there is no Graphviz to do it."""
    svg = _run_dot(source)
    size = re.search(r'viewBox="[-\d.]+ [-\d.]+ ([\d.]+) ([\d.]+)"', svg)
    assert size is not None
    shapes = svg[svg.index("<g ") : svg.rindex("</svg>")]
    shapes = re.sub(r"<!--.*?-->|<title>.*?</title>|\n", "", shapes, flags=re.DOTALL)
    shapes = re.sub(
        r'<polygon fill="(?:none|white)" stroke="(?:none|transparent)"[^>]*>', "", shapes
    )
    return Drawing(Markup(re.sub(r"<[^>]+>", _bare, shapes)), float(size[1]), float(size[2]))


def _bare(tag: re.Match[str]) -> str:
    text = tag[0].replace(f'fill="{_SMALL}"', 'class="small"').replace(' font-size="13.00"', "")
    return re.sub(r"(\.\d)\d+", r"\1", _PAINT.sub("", text)).replace(".0 ", " ").replace('.0"', '"')
