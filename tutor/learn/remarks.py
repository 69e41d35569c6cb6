"""Which of an author's remarks is about a move. Each belongs to one position, and only there."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress

from tutor.engine.errors import IllegalAction
from tutor.engine.moves import find_move
from tutor.engine.notation import PASS, Action
from tutor.files.conditions import names_move
from tutor.files.scenario import Remark
from tutor.learn.goals import GoalProgress
from tutor.learn.solver import Solver

# The learner's moves from the start, passes left out.
Line = tuple[Action, ...]

_THOUGHT = 4_000
_MOST_POSITIONS = 300


class Remarks:
    """A remark's position is the one that its `after` leads to.

    With no `after`, it is the first at which the move can lose the goal: on the written
    solution if there is such a position, and otherwise the one nearest the start.
    """

    def __init__(self, solver: Solver) -> None:
        self.solver, self.exercise = solver, solver.exercise
        self.game = self.exercise.game
        self._places: dict[int, Line | None] = {}

    def on(self, line: Line, move: Action) -> Remark | None:
        """The remark on playing `move` after `line`."""
        for remark in self.exercise.scenario.mistakes:
            if names_move(self.game, remark.move, move):
                after = self.place(remark) if remark.after is None else remark.after
                if after is not None and self._is_line(after, line):
                    return remark
        return None

    def place(self, remark: Remark) -> Line | None:
        """The first line after which the remark's move can lose the goal, if there is one."""
        if (key := id(remark)) not in self._places:
            after = remark.after
            lines = (
                line
                for line, now in self._positions(after)
                if after is None or self._is_line(after, line)
                for move in self.exercise.options(now.state)
                if names_move(self.game, remark.move, move) and self._can_lose(now, move)
            )
            self._places[key] = next(lines, None)
        return self._places[key]

    def _is_line(self, written: Sequence[Action], line: Line) -> bool:
        return len(written) == len(line) and all(
            names_move(self.game, *pair) for pair in zip(written, line, strict=True)
        )

    def _is_lost(self, now: GoalProgress) -> bool:
        return self.solver.solve(now, _THOUGHT).result == "impossible"

    def _can_lose(self, now: GoalProgress, move: Action) -> bool:
        """Whether the move loses the goal, or can by a choice that finishes it."""
        if self._is_lost(then := self.exercise.play(now, move)):
            return True
        return any(self._can_lose(then, each) for each in self._finishing(then))

    def _finishing(self, now: GoalProgress) -> list[Action]:
        """The learner's ways to finish a move that they have begun."""
        if now.verdict != "open" or now.state.to_move != self.exercise.seat:
            return []
        options = self.exercise.options(now.state)
        return [each for each in options if self.game.verbs[each.verb].sub_choice]

    def _replied(self, now: GoalProgress) -> GoalProgress:
        while now.verdict == "open" and now.state.to_move != self.exercise.seat:
            now = self.exercise.play(now, self.solver.defence(now, _THOUGHT))
        return now

    def _step(self, line: Line, now: GoalProgress, move: Action) -> tuple[Line, GoalProgress]:
        then = self._replied(self.exercise.play(now, move))
        return line if move == PASS else (*line, move), then

    def _solution(self) -> Iterator[tuple[Line, GoalProgress]]:
        line: Line = ()
        now = self._replied(self.exercise.start)
        moves = deque(step.move for step in self.exercise.scenario.solution if step.move)
        while now.verdict == "open":
            yield line, now
            move = PASS
            with suppress(IllegalAction, IndexError):
                move = find_move(self.game, now.state, moves[0])
                moves.popleft()
            if move not in self.exercise.options(now.state):
                return
            line, now = self._step(line, now, move)

    def _positions(self, toward: Line | None) -> Iterator[tuple[Line, GoalProgress]]:
        """Where the learner can choose before the goal is lost, those of the solution first."""
        yield from self._solution()
        queue = deque[tuple[Line, GoalProgress]]([((), self._replied(self.exercise.start))])
        seen: set[GoalProgress] = set()
        while queue and len(seen) < _MOST_POSITIONS:
            line, now = queue.popleft()
            astray = toward is not None and not self._is_line(toward[: len(line)], line)
            if astray or now in seen or now.verdict != "open":
                continue
            if self._is_lost(now) and not self._finishing(now):
                continue
            seen.add(now)
            yield line, now
            queue.extend(self._step(line, now, move) for move in self.exercise.options(now.state))
