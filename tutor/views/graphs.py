"""Graphviz: boxes of text in, an SVG that the stylesheet colours out."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache
from html import escape, unescape
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from tutor.engine.errors import TutorError
from tutor.views.arrows import Frame, Lanes, across

if TYPE_CHECKING:
    from graphviz import Digraph

_FONT = "Helvetica"
_WIDTHS = dict.fromkeys(" \xa0ijltfrI.,:;'’!()·-", 0.29) | dict.fromkeys("mwMW@", 0.86)
# Graphviz has no classes for text, so small print is marked by a colour that is swapped for one.
_SMALL = "#010203"
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_PAINT = re.compile(r' (?:fill|stroke\S*|font-family|font-size|xml:space|text-anchor)="[^"]*"')
_GROUP = re.compile(r'class="((?:node|edge)[^"]*)">\s*<title>(.*?)</title>(.*?)</g>', re.DOTALL)
# A comparison may break before its sign, but a sum or a short bracket stays whole.
_SIGN = re.compile(r"(?<=[+=<>≥]) | (?=[+=] )|(?<=\(\d) | (?=\d\))")
_MARGIN = 3


class Drawing(NamedTuple):
    # The inside of the <svg>.
    shapes: Markup
    view_box: str
    width: int
    # How far in the second column of boxes starts.
    second_column: int


def new_graph(direction: str, **attributes: str) -> Digraph:
    from graphviz import Digraph

    # Text is measured smaller than it is shown, so that `box` alone decides how wide a box is.
    return Digraph(
        graph_attr={"rankdir": direction, **attributes},
        node_attr={"shape": "box", "style": "rounded", "fontname": _FONT, "fontsize": "11"}
        | {"margin": "0.12,0.08", "height": "0.4"},
        edge_attr={"fontname": _FONT, "fontsize": "11", "arrowsize": "0.75"},
    )


def _ems(text: str) -> float:
    """Roughly how wide the text is in Helvetica."""
    return sum(
        _WIDTHS.get(c) or (1 if c > "\u2e7f" else 0.7 if c.isupper() else 0.55) for c in text
    )


def _broken(word: str, ems: float) -> list[str]:
    """The word on as many lines as it needs, parted at a hard space where it has one."""
    lines = [""]
    for character in word:
        if _ems(lines[-1] + character) > ems:
            kept, _, carried = lines[-1].rpartition("\xa0")
            lines[-1:] = [kept, carried] if kept else [lines[-1], ""]
        lines[-1] += character
    return lines


def _lines(text: str, ems: float) -> list[str]:
    lines: list[str] = []
    for word in filter(None, _SIGN.sub("\xa0", _UNPRINTABLE.sub(" ", text)).split(" ")):
        if lines and _ems(f"{lines[-1]} {word}") <= ems:
            lines[-1] += f" {word}"
        else:
            lines += _broken(word, ems)
    # Graphviz reads backslashes as escapes even inside an HTML-like label.
    return [escape(line).replace("\\", "\\\\") for line in lines]


def box(title: str, lines: Iterable[str] = (), small: str = "", width: int = 170) -> str:
    """A node's label: a bold title, plain lines and small print, wrapped to `width` points."""
    rows = [(17, f"<B>{line}</B>") for line in _lines(title, width / 14.2)]
    rows += [(16, line) for text in lines for line in _lines(text, width / 13.2)]
    rows += [
        (14, f'<FONT POINT-SIZE="9" COLOR="{_SMALL}">{line}</FONT>')
        for text in small.split("\n")
        for line in _lines(text, width / 11.2)
    ]
    cells = "".join(
        f'<TR><TD ALIGN="LEFT" WIDTH="{width}" HEIGHT="{height}">{row}</TD></TR>'
        for height, row in rows or [(16, " ")]
    )
    return f'<<TABLE BORDER="0" CELLSPACING="0" CELLPADDING="0">{cells}</TABLE>>'


def caption(text: str) -> str:
    """An edge's label."""
    lines = "".join(f'  {line} <BR ALIGN="LEFT"/>' for line in _lines(text, 9))
    return f"<{lines}>" if lines else ""


def _draw(source: str) -> str:
    from pygraphviz import AGraph

    graph = AGraph(string=source)
    try:
        return str(graph.draw(format="svg", prog="dot").decode())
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
            _draw("digraph { a }")
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)


def _run_dot(source: str) -> str:
    from graphviz import ExecutableNotFound, Source

    with suppress(ImportError):
        _start_quietly()
        return _draw(source)
    try:
        return str(Source(source).pipe(format="svg", encoding="utf-8", quiet=True))
    except ExecutableNotFound:
        raise TutorError(
            "Diagrams need Graphviz, and it is not installed.",
            "Run `pip install pygraphviz`, or install Graphviz so that `dot` is on the PATH.",
        ) from None


@lru_cache(maxsize=64)
def lay_out(source: str) -> Drawing:
    """Lays out DOT. Raises TutorError if there is no Graphviz to do it.

    An edge of class `across` or `around` is redrawn with square corners.
    """
    groups = _GROUP.findall(_run_dot(source))
    frames = {name: _frame(inside) for classes, name, inside in groups if "node" in classes}
    lefts, tops, rights, bottoms = zip(*frames.values(), strict=True)
    lanes = Lanes(min(lefts), max(rights))
    edges: list[str] = []
    nodes: list[str] = []

    def ends(name: str) -> list[Frame]:
        return [frames[each] for each in unescape(name).split("->")]

    def length(group: tuple[str, str, str]) -> float:
        return abs(ends(group[1])[0].top - ends(group[1])[-1].top)

    for classes, name, inside in sorted(groups, key=length):
        kinds = classes.split()
        if "across" in kinds:
            inside = across(*ends(name))
        elif "around" in kinds:
            inside = lanes.around(*ends(name))
        else:
            inside = re.sub(r"<[^>]+>", _bare, inside.replace("\n", ""))
        (nodes if "node" in kinds else edges).append(f'<g class="{classes}">{inside}</g>')
    # The arrow that was taken goes over the stem that it shares.
    edges.sort(key=lambda edge: " taken" in edge.partition(">")[0])
    left, top = lanes.left - _MARGIN, min(tops) - _MARGIN
    width, height = lanes.right + _MARGIN - left, max(bottoms) + _MARGIN - top
    second = min((each for each in lefts if each > min(rights)), default=left)
    return Drawing(
        Markup("".join(edges + nodes)),
        f"{left:.0f} {top:.0f} {width:.0f} {height:.0f}",
        round(width),
        round(second - left),
    )


def _frame(node: str) -> Frame:
    outline = node.partition(' d="')[2].partition('"')[0]
    numbers = [float(each) for each in re.findall(r"-?[\d.]+", outline)]
    return Frame(min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2]))


def _bare(tag: re.Match[str]) -> str:
    text = _PAINT.sub("", tag[0].replace(f'fill="{_SMALL}"', 'class="small"'))
    return re.sub(r"\.\d+", "", text)
