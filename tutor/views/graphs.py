"""Lays out a sketch for a page: DOT in, an SVG that the stylesheet colours out."""

from __future__ import annotations

import re
from collections.abc import Mapping
from functools import lru_cache
from html import unescape
from typing import NamedTuple

from markupsafe import Markup, escape

from tutor.views.arrows import Frame, Lanes, across
from tutor.views.dot import run_dot
from tutor.views.sketch import SMALL_PRINT, Kind

_PAINT = re.compile(r' (?:fill|stroke\S*|font-family|font-size|xml:space|text-anchor)="[^"]*"')
_GROUP = re.compile(r'class="((?:node|edge)[^"]*)">\s*<title>(.*?)</title>(.*?)</g>', re.DOTALL)
_MARGIN = 3


class Drawing(NamedTuple):
    # The inside of the <svg>: the arrows, and each box by its name.
    arrows: str
    boxes: Mapping[str, str]
    view_box: str
    width: int
    # How far in the second column of boxes starts.
    second_column: int

    @property
    def shapes(self) -> Markup:
        return Markup(self.arrows + "".join(self.boxes.values()))

    def marking(self, name: str, kind: Kind, suffix: str) -> Drawing:
        """The same layout, with one box of another kind and a word more in its title."""
        box = re.sub(r'class="node [^"]*"', f'class="node {kind}"', self.boxes[name], count=1)
        end = box.index("</text>", box.rindex('font-weight="bold"'))
        return self._replace(boxes={**self.boxes, name: f"{box[:end]}{escape(suffix)}{box[end:]}"})


@lru_cache(maxsize=64)
def lay_out(source: str) -> Drawing:
    """Lays out DOT. Raises TutorError if there is no Graphviz to do it.

    An edge of class `across` or `around` is redrawn with square corners.
    """
    groups = _GROUP.findall(run_dot(source).decode())
    frames = {name: _frame(inside) for classes, name, inside in groups if "node" in classes}
    lefts, tops, rights, bottoms = zip(*frames.values(), strict=True)
    lanes = Lanes(min(lefts), max(rights))
    edges: list[str] = []
    nodes: dict[str, str] = {}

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
        group = f'<g class="{classes}">{inside}</g>'
        if "node" in kinds:
            nodes[name] = group
        else:
            edges.append(group)
    # The arrow that was taken goes over the stem that it shares.
    edges.sort(key=lambda edge: " taken" in edge.partition(">")[0])
    left, top = lanes.left - _MARGIN, min(tops) - _MARGIN
    width, height = lanes.right + _MARGIN - left, max(bottoms) + _MARGIN - top
    second = min((each for each in lefts if each > min(rights)), default=left)
    return Drawing(
        "".join(edges),
        nodes,
        f"{left:.0f} {top:.0f} {width:.0f} {height:.0f}",
        round(width),
        round(second - left),
    )


def _frame(node: str) -> Frame:
    outline = node.partition(' d="')[2].partition('"')[0]
    numbers = [float(each) for each in re.findall(r"-?[\d.]+", outline)]
    return Frame(min(numbers[::2]), min(numbers[1::2]), max(numbers[::2]), max(numbers[1::2]))


def _bare(tag: re.Match[str]) -> str:
    text = _PAINT.sub("", tag[0].replace(f'fill="{SMALL_PRINT}"', 'class="small"'))
    return re.sub(r"\.\d+", "", text)
