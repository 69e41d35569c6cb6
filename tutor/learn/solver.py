"""Searches a lesson or a puzzle for the fewest whole moves that meet its goal.

The learner needs one good move, and it must hold against every move of the opponent's. The search
deepens one whole move at a time over one graph of positions, so nothing is played twice.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple

from tutor.engine.notation import Action
from tutor.engine.state import mover
from tutor.files.conditions import names_move
from tutor.files.scenario import is_whole_move
from tutor.learn.goals import Exercise, GoalProgress

BUDGET = 30_000
DEEPEST = 40
_NEVER = 10**6
# Memory, roughly, in words of 8 bytes: a position without its cards, and a move never met before.
_POSITION, _MOVE = 200, 60
# What each position of a budget may take. Only a board of hundreds of cards runs out of this first.
ROOM = 400
# So that a small budget is not spent on meeting the first moves.
_SLACK = 100_000


class Answer(NamedTuple):
    """`moves` and `action`, the learner's next, are given when it is solved."""

    result: Literal["solved", "impossible", "unknown"]
    moves: int = 0
    action: Action | None = None


class _Spent(Exception):
    """The budget has run out."""


class _Position:
    __slots__ = ("at_least", "at_most", "best", "children", "moves", "progress", "refutation")

    def __init__(self, progress: GoalProgress) -> None:
        self.progress = progress
        # What is proved so far of the whole moves that the learner needs from here.
        self.at_least = _NEVER if progress.verdict == "failed" else 0
        self.at_most = 0 if progress.verdict == "met" else _NEVER
        self.moves: list[tuple[Action, int]] | None = None
        self.children: dict[Action, _Position] = {}
        self.best: Action | None = None
        # Where the opponent's best move so far leads.
        self.refutation: _Position | None = None


class Solver:
    """Keeps what it has proved, so later questions about one exercise cost little."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._known: dict[GoalProgress, _Position] = {}
        # What is left of the budget: positions, and memory.
        self._left = self._room = 0
        self._held = 0
        cards = (exercise.game.cards(exercise.start.state, player) for player in (0, 1))
        self._weight = _POSITION + sum(map(len, cards))
        self._line = [step.move for step in exercise.scenario.solution if step.move]
        self._ranks: dict[Action, int] = {}
        # One copy of each move with its cost, which all the positions that offer it share.
        self._shared: dict[tuple[Action, int], tuple[Action, int]] = {}

    def __len__(self) -> int:
        return len(self._known)

    def moves_seen(self) -> set[Action]:
        """Every move, of either side, that the search had to weigh."""
        return {move for move, _ in self._shared}

    def _begin(self, budget: int) -> None:
        """Starts afresh once it holds more than a whole budget's worth."""
        if self._held > max(budget, BUDGET) * ROOM:
            self._known, self._held = {}, 0
        self._allow(budget)

    def _allow(self, budget: int) -> None:
        self._left, self._room = budget, budget * ROOM

    def _hold(self, words: int) -> None:
        self._held += words
        self._room -= words

    def _position(self, progress: GoalProgress) -> _Position:
        if (position := self._known.setdefault(progress, new := _Position(progress))) is new:
            self._hold(self._weight)
        return position

    def _is_learners(self, position: _Position) -> bool:
        return bool(position.progress.state.to_move == self.exercise.seat)

    def _rank(self, action: Action) -> int:
        # The author's moves go first: they are likely to be right, and hints then follow them.
        if action not in self._ranks:
            fits = [names_move(self.exercise.game, move, action) for move in self._line]
            self._ranks[action] = [*fits, True].index(True)
        return self._ranks[action]

    def _moves(self, position: _Position) -> list[tuple[Action, int]]:
        if position.moves is None:
            exercise, progress = self.exercise, position.progress
            game = exercise.game
            if self._is_learners(position):
                options = sorted(exercise.options(progress.state), key=self._rank)
                moves: list[tuple[Action, int]] = [(a, is_whole_move(game, a)) for a in options]
            else:
                legal = game.legal_actions(progress.state)
                first = exercise.reply(progress, legal)
                replies = dict.fromkeys((first, *(() if exercise.scripted else legal)))
                moves = [(each, 0) for each in replies]
            before = len(self._shared)
            position.moves = [self._shared.setdefault(move, move) for move in moves]
            self._hold(len(moves) + _MOVE * (len(self._shared) - before))
        return position.moves

    def _child(self, position: _Position, action: Action) -> _Position:
        if (child := position.children.get(action)) is None:
            if self._left <= 0 or self._room <= -_SLACK:
                raise _Spent
            self._left -= 1
            child = self._position(self.exercise.play(position.progress, action))
            position.children[action] = child
        return child

    def _exits(self, position: _Position) -> Iterator[tuple[Action, _Position]]:
        """Where a run of the opponent's moves can end, nearest first, with its first move.

        Going round in a circle ends nowhere, so it is no defence.
        """
        seen = {position}
        queue: deque[tuple[Action | None, _Position]] = deque([(None, position)])
        while queue:
            first, here = queue.popleft()
            for action, _ in self._moves(here):
                if (child := self._child(here, action)) in seen:
                    continue
                seen.add(child)
                if child.progress.verdict != "open" or self._is_learners(child):
                    yield first or action, child
                else:
                    queue.append((first or action, child))

    def _wins(self, position: _Position, moves: int) -> bool:
        if position.at_most <= moves:
            return True
        if position.at_least > moves:
            return False
        if self._is_learners(position):
            for action, cost in self._moves(position):
                if cost <= moves and self._wins(self._child(position, action), moves - cost):
                    position.at_most, position.best = moves, action
                    return True
        elif position.refutation is None or self._wins(position.refutation, moves):
            ends = (end for _, end in self._exits(position))
            position.refutation = next((end for end in ends if not self._wins(end, moves)), None)
            if position.refutation is None:
                position.at_most = moves
                return True
        position.at_least = moves + 1
        return False

    def _is_closed(self, root: _Position) -> bool:
        """Whether the refutations found shut the learner into positions that never win."""
        seen, stack = {root}, [root]
        while stack:
            here = stack.pop()
            if here.at_least == _NEVER:
                continue
            if here.at_most < _NEVER:
                return False
            if here.refutation is not None:
                onward = {here.refutation}
            elif self._is_learners(here) and here.moves and len(here.children) == len(here.moves):
                onward = set(here.children.values())
            else:
                return False
            stack += onward - seen
            seen |= onward
        for here in seen:
            here.at_least = _NEVER
        return True

    def _solve(self, root: _Position, most: int = DEEPEST) -> Answer:
        try:
            while root.at_least <= most:
                if self._wins(root, root.at_least):
                    return Answer("solved", root.at_most, root.best)
                self._is_closed(root)
        except (_Spent, RecursionError):
            return Answer("unknown")
        return Answer("impossible" if root.at_least == _NEVER else "unknown")

    def solve(self, progress: GoalProgress, budget: int = BUDGET) -> Answer:
        """`budget` is how many new positions it may play out; fewer, if they are very large."""
        self._begin(budget)
        return self._solve(self._position(progress))

    def defence(self, progress: GoalProgress, budget: int = BUDGET) -> Action:
        """The opponent's move: in a puzzle, one that stops the goal or else delays it longest."""
        reply = self.exercise.reply(progress)
        if self.exercise.scripted or progress.verdict != "open":
            return reply
        self._begin(budget)
        root = self._position(progress)
        if len(self._moves(root)) == 1:
            return reply
        best = self._solve(root)
        self._allow(budget)

        def is_best(end: _Position) -> bool:
            if best.result == "solved":
                return not self._wins(end, best.moves - 1)
            # Even when the budget ran out, this is the move that has held out longest.
            return end is root.refutation

        with suppress(_Spent):
            scripted = best.result != "unknown" and self.exercise.script(progress)
            if scripted and self._solve(self._child(root, reply))[:2] == best[:2]:
                return reply
            self._allow(budget)
            return next((action for action, end in self._exits(root) if is_best(end)), reply)
        return reply

    def line(self, progress: GoalProgress, budget: int = BUDGET) -> list[tuple[int, Action]]:
        """A shortest solution against the opponent, as (player, move); empty if none is found."""
        line = []
        while progress.verdict == "open":
            answer = self.solve(progress, budget)
            if answer.result != "solved":
                return []
            action = answer.action or self.defence(progress, budget)
            line.append((mover(progress.state), action))
            progress = self.exercise.play(progress, action)
        return line
