"""Arrows between the boxes that Graphviz has placed. Its splines tangle in a narrow space."""

from __future__ import annotations

from typing import NamedTuple

_BEND = 7
_LANE = 13


class Frame(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self) -> float:
        return (self.top + self.bottom) / 2


def _elbow(x1: float, y1: float, lane: float, x2: float, y2: float) -> str:
    """Out to the vertical line `lane`, along it, and in to the end, with an arrowhead."""
    out, back = (1 if lane > x1 else -1), (1 if x2 > lane else -1)
    bend = min(_BEND, abs(y2 - y1) / 2)
    down = bend if y2 > y1 else -bend
    turns = (
        f"H{lane - out * bend:.1f}q{out * bend:.1f} 0 {out * bend:.1f} {down:.1f}"
        f"V{y2 - down:.1f}q0 {down:.1f} {back * bend:.1f} {down:.1f}"
    )
    return (
        f'<path d="M{x1:.1f} {y1:.1f}{turns if bend else ""}H{x2 - back * 6:.1f}"/>'
        f'<path class="tip" d="M{x2 - back:.1f} {y2:.1f}l{-7 * back} -3.5v7z"/>'
    )


def across(start: Frame, end: Frame) -> str:
    """To the next column. Arrows from one box share a stem."""
    return _elbow(start.right, start.middle, end.left - 17, end.left, end.middle)


class Lanes:
    """Arrows that go round a single column: back up on its left, and onward on its right."""

    def __init__(self, left: float, right: float) -> None:
        self.left, self.right = left, right
        self._edges = (left, right)
        self._lanes: dict[bool, dict[Frame, int]] = {True: {}, False: {}}

    def around(self, start: Frame, end: Frame) -> str:
        """Call it for the shortest arrows first. Arrows to one box share a lane."""
        back = end.top <= start.top
        lanes = self._lanes[back]
        offset = 6 + _LANE * lanes.setdefault(end, len(lanes) + 1)
        leaves, arrives = start.bottom - 13, end.top + 15
        if back:
            self.left = min(self.left, lane := self._edges[0] - offset)
            return _elbow(start.left, leaves, lane, end.left, arrives)
        self.right = max(self.right, lane := self._edges[1] + offset)
        return _elbow(start.right, leaves, lane, end.right, arrives)
