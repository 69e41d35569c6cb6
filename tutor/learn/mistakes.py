"""What the coach says once a goal is lost: the author's remark, or the engine's own account."""

from __future__ import annotations

from collections.abc import Callable
from itertools import takewhile
from typing import NamedTuple

from tutor.engine.events import Event
from tutor.engine.notation import PASS, Action
from tutor.files.scenario import Remark
from tutor.learn.advice import rules_of
from tutor.learn.authoring.naming import as_text
from tutor.learn.goals import GoalProgress
from tutor.learn.loss import Reason, move_name, why_failed, why_out_of_reach
from tutor.learn.remarks import Remarks
from tutor.learn.solver import Solver
from tutor.session.tree import Node

_MOST_TOLD = 4


class Mistake(NamedTuple):
    """`text` is Markdown only when it is `authored`. `back_to` is the node to try again from."""

    text: str
    rules: tuple[str, ...]
    back_to: Node
    authored: bool = False


class _Choice(NamedTuple):
    """A step of the learner's other than a forced one."""

    node: Node
    before: Node
    action: Action


class Mistakes:
    def __init__(
        self, solver: Solver, progress: Callable[[Node], GoalProgress], viewer: int | None
    ) -> None:
        self.solver, self.exercise = solver, solver.exercise
        self.game, self.seat = self.exercise.game, self.exercise.seat
        self.remarks = Remarks(solver)
        self._progress, self._viewer = progress, viewer

    def at(self, here: Node, wrong: Node | None) -> Mistake:
        """`wrong` is the learner's step, on the way to `here`, that lost the goal."""
        path = here.path()
        own = [
            _Choice(node, node.parent, node.action)
            for node in path
            if node.mover == self.seat and node.parent and node.action
        ]
        blamed = next((each for each in own if each.node is wrong), None)
        if blamed is None:
            return Mistake(self._why(path, path[0], []).text, (), path[0])
        whole, later = self._whole_move(own, own.index(blamed))
        told = _telling(path[blamed.node.depth :], self.seat)
        name = move_name(self.game, blamed.before.state, self.seat, blamed.action)
        if remark := self._remark(path, own, whole[::-1]):
            # The remark speaks of the board as that move left it.
            moved_on = any(each.action != PASS and self._had_choice(each) for each in later)
            text = f"Back at {as_text(name)}: {remark.text}" if moved_on else remark.text
            return Mistake(text, remark.rules or rules_of(told), blamed.before, True)
        played = [each.action for each in own[own.index(blamed) :]]
        why = self._why(path, blamed.before, played)
        sentences = [self.game.explain(e.seen_by(self._viewer), self.seat).text for e in told]
        text = " ".join([f"{name} lost the goal.", *dict.fromkeys(sentences), why.text])
        return Mistake(text, (*dict.fromkeys((*rules_of(told), *why.rules)),), blamed.before)

    def _whole_move(self, own: list[_Choice], at: int) -> tuple[list[_Choice], list[_Choice]]:
        """The steps of the move that `own[at]` is part of, and those that came after it."""
        finishes = [self.game.verbs[each.action.verb].sub_choice for each in own]
        start, end = at, at + 1
        while start and finishes[start]:
            start -= 1
        while end < len(own) and finishes[end]:
            end += 1
        return own[start:end], own[end:]

    def _had_choice(self, step: _Choice) -> bool:
        return len(self.exercise.options(step.before.state)) > 1

    def _remark(self, path: list[Node], own: list[_Choice], steps: list[_Choice]) -> Remark | None:
        # From a snapshot, or after an adjustment, the moves no longer say what the position is.
        if path[0].state != self.exercise.start.state or not all(n.action for n in path[1:]):
            return None
        for step in steps:
            line = tuple(each.action for each in own[: own.index(step)] if each.action != PASS)
            if remark := self.remarks.on(line, step.action):
                return remark
        return None

    def _why(self, path: list[Node], before: Node, played: list[Action]) -> Reason:
        for node in path:
            if (end := self._progress(node)).verdict == "failed":
                return why_failed(self.exercise, end)
        now = self._progress(path[-1])
        return why_out_of_reach(self.solver, self._progress(before), now, played)


def _telling(nodes: list[Node], seat: int) -> list[Event]:
    """The few events that show what the first of these steps came to.

    That is the learner's first loss, with the comparison before it; or else how the step ended.
    """
    for node in nodes:
        if hurt := [at for at, event in enumerate(node.events) if event.facts.get("harm") == seat]:
            return list(node.events[max(hurt[0] - 1, 0) : hurt[-1] + 1][:_MOST_TOLD])
    first = nodes[0]
    events = list(first.events)
    if first.parent and first.parent.state.turn != first.state.turn:
        # The rest is the next turn's draw and income.
        return events[:1]
    for node in takewhile(lambda node: node.mover != seat or node.action == PASS, nodes[1:]):
        if node.state.turn == first.state.turn:
            events += node.events[node.action == PASS :]
    return events[-_MOST_TOLD:]
