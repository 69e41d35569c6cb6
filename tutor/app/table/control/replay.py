"""Shows again the steps that led here. The game itself stays where it is."""

from __future__ import annotations

from tutor.app.table.control.turns import TurnTaker
from tutor.session.tree import Node


class Replay:
    """The latest steps, from the start of the opponent's turn if they reach into it."""

    def __init__(self, turns: TurnTaker, you: int | None) -> None:
        steps = turns.recent()
        begun = [step.parent.state for step in steps if step.parent and you is not None]
        turn = next((state.turn for state in reversed(begun) if state.active != you), None)
        while (before := steps[0].parent) and before.parent and before.parent.state.turn == turn:
            steps.insert(0, before)
        self._steps = steps = [step for step in steps if step.parent]
        ends = [step.parent for step in steps if step.parent and turns.starts_beat(step)]
        # The position before the first step, and then the one after each.
        self._frames = [*ends, turns.session.node]
        self.at = 0
        self.paused = False

    @property
    def node(self) -> Node:
        return self._frames[self.at]

    @property
    def length(self) -> int:
        return len(self._frames) - 1

    @property
    def steps(self) -> list[Node]:
        """Those shown so far."""
        return [step for step in self._steps if step.depth <= self.node.depth]
