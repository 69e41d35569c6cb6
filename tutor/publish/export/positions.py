"""Chooses the positions of a scenario that a site draws ahead."""

from __future__ import annotations

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.engine.errors import TutorError
from tutor.engine.notation import PASS, Action
from tutor.learn.coach import THOUGHT, Coach
from tutor.learn.goals import GoalProgress, Verdict
from tutor.learn.solver import BUDGET, Answer
from tutor.session.tree import Node

# New positions that the solver may play out for a hint off the solution.
_HINT_BUDGET = THOUGHT // 8


@dataclass(eq=False)
class Position:
    """A moment at which the reader chooses, or learns the verdict."""

    node: Node
    verdict: Verdict
    actions: tuple[Action, ...]
    # What the solver makes of it; None in a ruling.
    answer: Answer | None
    # The next move of a shortest solution, or of a ruling's line.
    advised: Action | None
    # An action that is not here is left to the engine.
    steps: dict[Action, Edge] = field(default_factory=dict)


class Edge(NamedTuple):
    """The reader's move, and the automatic ones after it."""

    nodes: list[Node]
    to: Position


class Explorer:
    def __init__(self, coach: Coach) -> None:
        assert coach.scenario is not None
        self.scenario, self.session, self.coach = coach.scenario, coach.session, coach
        self.positions: list[Position] = []
        self._known: dict[tuple[GoalProgress, int], Position] = {}
        coach.settle()
        self.start = self._position(BUDGET)

    def explore(self, cap: int, wrong_steps: bool = True) -> None:
        """A shortest solution and each step off it, whatever `cap` is; then more, up to `cap`.

        The rest is breadth-first in the number of steps taken against the hints, so that a reader
        who strays once and then follows them can finish.
        """
        line = self._solution()
        if not wrong_steps:
            return
        queue = deque(
            self._step(here, action).to
            for here in line
            for action in here.actions
            if action not in here.steps
        )
        for here in queue:
            self._follow_advice(here, cap)
        waiting = deque(self.positions)
        while waiting:
            here, known = waiting.popleft(), len(self.positions)
            for action in here.actions:
                if len(self.positions) >= cap:
                    return
                if action not in here.steps:
                    self._follow_advice(self._step(here, action).to, cap)
            waiting += self.positions[known:]

    @property
    def left_out(self) -> int:
        """How many moves are not drawn ahead."""
        return sum(len(each.actions) - len(each.steps) for each in self.positions)

    def _solution(self) -> list[Position]:
        line = [self.start]
        while (action := (here := line[-1]).advised) and action not in here.steps:
            line.append(self._step(here, action, BUDGET).to)
        if self.scenario.goal and line[-1].verdict != "met":
            raise TutorError(
                "No way to meet the goal was found.",
                "Run “tutor check” to see what broke.",
                self.scenario.source.name,
            )
        return line

    def _follow_advice(self, here: Position, cap: int) -> None:
        while len(self.positions) < cap:
            # A wrong move that is still under way plays out by the way that asks least.
            forced = here.actions[0] if len(here.actions) == 1 else None
            action = here.advised or forced or (PASS if PASS in here.actions else None)
            if action is None or action in here.steps:
                return
            here = self._step(here, action).to

    def _step(self, here: Position, action: Action, budget: int = _HINT_BUDGET) -> Edge:
        self.session.go_to(here.node)
        self.session.play(action)
        nodes = [self.session.node, *self.coach.settle()]
        step = here.steps[action] = Edge(nodes, self._position(budget))
        return step

    def _position(self, budget: int) -> Position:
        coach, progress = self.coach, self.coach.progress()
        advised = None if coach.exercise else coach.written_action()
        # The stars at the end depend on the number of moves.
        same = progress, coach.status().moves
        # A ruling's line may come back to a position, and then goes on differently.
        if advised is None and (known := self._known.get(same)):
            return known
        answer = None if coach.solver is None else coach.solver.solve(progress, budget)
        verdict = coach.status().goal
        actions = coach.actions() if verdict == "open" else ()
        if answer and actions:
            advised = answer.action
        position = Position(self.session.node, verdict, actions, answer, advised)
        self.positions.append(position)
        # What the coach says of a lost position depends on the way there, so none is shared.
        if answer is None or answer.result == "solved":
            self._known.setdefault(same, position)
        return position
