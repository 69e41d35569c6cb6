"""The lines tried in a session, as a diagram."""

from __future__ import annotations

from collections import deque

from tutor.engine.wording import player_name
from tutor.games import Game
from tutor.session.tree import Node
from tutor.views.html import capital
from tutor.views.labels import Box
from tutor.views.log import is_quiet, move_text
from tutor.views.sketch import Kind, Sketch

# More than this cannot be read on one page. Those nearest to the present position are kept.
MOST_MOVES = 60
_WIDTH = 160


def _move_of(node: Node) -> Node:
    while node.parent and is_quiet(node):
        node = node.parent
    return node


def _end_of(move: Node) -> Node:
    while move.children and is_quiet(move.children[0]):
        move = move.children[0]
    return move


def _nearest(present: Node) -> set[Node]:
    found, waiting = {present}, deque([present])
    while waiting:
        move = waiting.popleft()
        before = [_move_of(move.parent)] if move.parent else []
        for other in (*before, *_end_of(move).children):
            if other not in found and len(found) < MOST_MOVES:
                found.add(other)
                waiting.append(other)
    return found


def _box(game: Game, move: Node, you: int | None, now: bool) -> Box:
    steps = _end_of(move).path()[move.depth :] if move.parent else []
    events = (event.seen_by(you) for step in steps for event in step.events)
    results = [game.wording.say(event, you, "result") for event in events if event.is_result]
    who = "" if move.mover is None else capital(player_name(move.mover, you))
    small = " · ".join(filter(None, (who, "now" if now else "")))
    lines = [line for result in results for line in result.split("\n")]
    return Box(move_text(game, move, you), lines, small, _WIDTH)


def tree_sketch(game: Game, node: Node, you: int | None = None) -> Sketch:
    sketch = Sketch("moves", rankdir="TB", ranksep="0.25", nodesep="0.2", ordering="out")
    present, line = _move_of(node), set(node.path())
    shown = _nearest(present)
    top = min(shown, key=lambda move: move.depth)
    if top.parent:
        sketch.box("earlier", Box("", ["Earlier moves"], width=_WIDTH), "outside")
        sketch.arrow("earlier", "n0", "straight")
    names, waiting = {top: "n0"}, deque([top])
    while waiting:
        move = waiting.popleft()
        name, children = names[move], _end_of(move).children
        kind: Kind = "now" if move is present else "step" if move in line else "option"
        taken = move in line
        box = _box(game, move, you, move is present)
        sketch.box(name, box, kind, taken, group="line" if taken else "")
        for child in filter(shown.__contains__, children):
            names[child] = f"n{len(names)}"
            sketch.arrow(name, names[child], "straight")
            waiting.append(child)
        if not shown.issuperset(children):
            sketch.box(f"{name}more", Box("", ["More moves"], width=_WIDTH), "outside")
            sketch.arrow(name, f"{name}more", "straight")
    return sketch
