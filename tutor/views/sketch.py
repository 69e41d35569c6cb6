"""Boxes and arrows, described once and inked two ways: for a page, or to stand alone."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING, Literal, NamedTuple

from tutor.views.labels import Box, caption

if TYPE_CHECKING:
    from tutor.views.digraph import Diagram

FONT = "Helvetica"
# The last two have the same widths, for a machine that lacks the first.
_FONTS = f"{FONT},Arial,Liberation Sans,sans-serif"
# Graphviz has no classes for text, so small print is marked by a colour that is swapped for one.
SMALL_PRINT = "#010203"

# What a box stands for. diagrams.css has a class for each.
Kind = Literal[
    "head", "option", "good", "bad", "mixed", "refused", "unknown", "now", "step", "outside"
]
# "across" goes to the next column, and "around" passes the boxes of a single one.
Route = Literal["straight", "across", "around", "hidden"]

# Each kind's fill, outline and text, as the stylesheet's tokens.
_PAINTS: dict[Kind, tuple[str, str, str]] = {
    "head": ("ink", "ink", "panel"),
    "good": ("good-soft", "good", ""),
    "bad": ("bad-soft", "bad", ""),
    "mixed": ("warn-soft", "warn", ""),
    "now": ("accent-soft", "accent", ""),
    "step": ("sunken", "", ""),
    "refused": ("", "", "muted"),
    "unknown": ("", "", "muted"),
}
_DASHED: tuple[Kind, ...] = ("refused", "unknown", "outside")
_BOLD = "2.4"


@cache
def colour(token: str) -> str:
    """The light theme's value of a token of the stylesheet, such as "good-soft"."""
    css = (files("tutor.views") / "static" / "tokens.css").read_text("utf-8")
    found = re.search(rf"--tutor-{token}:[^#;]*#(\w+)", css)
    assert found is not None
    digits = found[1]
    return "#" + (digits if len(digits) == 6 else "".join(each + each for each in digits))


def blank_diagram(name: str, **layout: str) -> Diagram:
    """Its look is all in `graph_attr`, `node_attr` and `edge_attr`, where a user can change it."""
    from tutor.views.digraph import Diagram

    text = {"fontname": _FONTS, "fontsize": "13", "fontcolor": colour("ink")}
    line = {"color": colour("line-strong")}
    shape = {"shape": "box", "style": "rounded,filled", "margin": "0.12,0.08", "height": "0.4"}
    return Diagram(
        name,
        graph_attr={"bgcolor": colour("panel"), "pad": "0.15", **text, **layout},
        node_attr={**shape, "fillcolor": colour("panel"), **line, **text},
        edge_attr={"arrowsize": "0.75", **line, **text, "fontsize": "11"},
    )


class _Node(NamedTuple):
    name: str
    box: Box
    kind: Kind
    taken: bool
    group: str


class _Edge(NamedTuple):
    tail: str
    head: str
    route: Route
    label: str
    weight: int


class Sketch:
    """`layout` is Graphviz's own attributes of the graph."""

    def __init__(self, name: str, **layout: str) -> None:
        self.name, self.layout = name, layout
        self._nodes: dict[str, _Node] = {}
        self._edges: list[_Edge] = []

    def box(self, name: str, box: Box, kind: Kind, taken: bool = False, group: str = "") -> None:
        """`taken` marks the line that was really played. Boxes of one `group` line up."""
        self._nodes[name] = _Node(name, box, kind, taken, group)

    def arrow(self, tail: str, head: str, route: Route, label: str = "", weight: int = 1) -> None:
        self._edges.append(_Edge(tail, head, route, label, weight))

    def page_source(self) -> str:
        """DOT with classes and no colours, for `lay_out`."""
        from graphviz import Digraph

        # Text is measured smaller than it is shown, so that a Box alone decides its width.
        text = {"fontname": FONT, "fontsize": "11"}
        shape = {"shape": "box", "style": "rounded", "margin": "0.12,0.08", "height": "0.4"}
        graph = Digraph(
            graph_attr=self.layout, node_attr=shape | text, edge_attr={"arrowsize": "0.75", **text}
        )
        for node in self._nodes.values():
            look = {"class": _classes(node), "group": node.group or None}
            graph.node(node.name, node.box.label(9, SMALL_PRINT), **look)
        for edge in self._edges:
            routing = _routing(edge)
            if edge.route == "across":
                routing["class"] = f"across {_classes(self._nodes[edge.head])}"
            elif edge.route == "around":
                routing["class"] = "around"
            graph.edge(edge.tail, edge.head, **routing)
        return str(graph.source)

    def diagram(self) -> Diagram:
        """A Digraph that carries its own colours and fonts."""
        # A page redraws the arrows itself; here Graphviz routes them, and needs more room.
        graph = blank_diagram(self.name, **self.layout | {"splines": "spline", "ranksep": "0.4"})
        for node in self._nodes.values():
            small = colour("panel" if node.kind == "head" else "muted")
            label = node.box.label(11, small)
            graph.node(node.name, label, group=node.group or None, **_paint(node))
        for edge in self._edges:
            look = {"weight": "0"} if edge.route == "around" else _routing(edge)
            if self._nodes[edge.head].taken:
                look |= {"color": colour("accent"), "penwidth": _BOLD}
            graph.edge(edge.tail, edge.head, **look)
        return graph


def _classes(node: _Node) -> str:
    return f"{node.kind} taken" if node.taken else node.kind


def _routing(edge: _Edge) -> dict[str, str]:
    if edge.route == "around":
        return {"constraint": "false"}
    routing = {"weight": str(edge.weight)}
    if edge.label:
        routing["label"] = caption(edge.label)
    if edge.route == "hidden":
        routing["style"] = "invis"
    return routing


def _paint(node: _Node) -> dict[str, str]:
    kind = "now" if node.taken and node.kind == "option" else node.kind
    tokens = zip(("fillcolor", "color", "fontcolor"), _PAINTS.get(kind, ()), strict=False)
    paint = {key: colour(token) for key, token in tokens if token}
    if kind in _DASHED:
        paint["style"] = "rounded,filled,dashed"
    if node.taken or kind == "now":
        paint["penwidth"] = _BOLD
    return paint
