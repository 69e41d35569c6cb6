"""Why a goal is lost, worked out by the engine.

A goal that has failed names the condition that it broke. One that is only out of reach is
explained by the line that would have met it: the move of it that is now refused, or its new end.
"""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from tutor.engine.errors import IllegalAction
from tutor.engine.events import Cause, Refusal
from tutor.engine.moves import find_move
from tutor.engine.notation import PASS, Action, Ref
from tutor.engine.state import State
from tutor.files.conditions import names_move
from tutor.games import Game
from tutor.learn.goals import Exercise, GoalProgress, least
from tutor.learn.solver import Solver

_THOUGHT = 4_000
# Steps in which a line is played out; only an idle move that goes round in a circle needs more.
_LONGEST = 300


class Reason(NamedTuple):
    text: str
    rules: tuple[str, ...] = ()


class _Planned(NamedTuple):
    """A move of the line that met the goal, and the position that it was made in."""

    state: State
    move: Action


class _Barred(NamedTuple):
    planned: _Planned
    refusals: tuple[Refusal, ...]
    # Whether other moves of the line came first.
    later: bool


def move_name(game: Game, state: State, seat: int, move: Action) -> str:
    """A move as its button reads, with the card that it is listed under."""
    label = game.label(game.view(state, seat), move)
    card = move.subject.name or (move.using[0].name if move.using else "")
    listed_under = card and card in label.group and card not in label.text
    return f"“{label.text}” for {card}" if listed_under else f"“{label.text}”"


def _shortfall(exercise: Exercise, end: GoalProgress) -> str:
    goal, state = exercise.goal, end.state
    if state.outcome and state.outcome.winner == 1 - exercise.seat:
        return "the opponent as the winner"
    parts = (goal.keep, goal.at_end) if end.reached else (goal.keep, goal.reach, goal.at_end)
    unmet = [test for part in parts for test in part.unmet(state, end.marks)]
    return unmet[0].left(state) if unmet else "the goal unmet"


def why_failed(exercise: Exercise, end: GoalProgress) -> Reason:
    """`end` is the position at which the verdict fell."""
    left = _shortfall(exercise, end)
    if end.state.outcome or not exercise.goal.keep.hold(end.state, end.marks):
        return Reason(f"That left {left}.")
    over = "Time ran out" if end.state.turn > exercise.last_turn else "The attack ended"
    return Reason(f"{over}, leaving {left}.")


def _loosened(move: Action) -> Action:
    """The same cards doing the same thing, wherever they now stand."""
    subject, target = (Ref(ref.name, enemy=ref.enemy) for ref in (move.subject, move.target))
    return Action(move.verb, subject, tuple(Ref(ref.name) for ref in move.using), target)


class _Retrial:
    """Plays what is left of the line that met the goal, from the position that lost it."""

    def __init__(self, solver: Solver, now: GoalProgress) -> None:
        self.solver, self.exercise, self.now = solver, solver.exercise, now
        self.game = self.exercise.game
        self.barred: list[_Barred] = []
        self._followed = False
        self._steps = 0

    def _moment(self, state: State) -> tuple[int, int]:
        """The turn, and how far on it is."""
        phases = [phase.key for phase in self.game.phases]
        return state.turn, phases.index(state.phase) if state.phase in phases else 0

    def _choices(self) -> Iterator[tuple[Action, ...]]:
        """The learner's options, each time that play comes back to them."""
        while self.now.verdict == "open" and self._steps < _LONGEST:
            self._steps += 1
            if self.now.state.to_move == self.exercise.seat:
                yield self.exercise.options(self.now.state)
            else:
                self._play(self.solver.defence(self.now, _THOUGHT))

    def _play(self, move: Action) -> None:
        self.now = self.exercise.play(self.now, move)

    def _try(self, planned: _Planned) -> None:
        game, move, attempts = self.game, planned.move, list[tuple[Refusal, ...]]()
        for options in self._choices():
            alike = (each for each in options if names_move(game, _loosened(move), each))
            if found := move if move in options else next(alike, None):
                self._play(found)
                self._followed = True
                return
            if game.verbs[move.verb].sub_choice:
                return
            state = self.now.state
            try:
                find_move(game, state, move)
            except IllegalAction as error:
                attempts.append(tuple(error.refusals))
            if state.turn > planned.state.turn:
                break
            if PASS in options or game.verbs[options[0].verb].sub_choice:
                self._play(least(game, options))
            elif self._moment(state) < self._moment(planned.state):
                self._play(self.exercise.onward(state))
            else:
                break
        if attempts:
            # What is said against it at its own moment, if that ever came.
            timely = [each for each in attempts if all(r.cause is not Cause.TIMING for r in each)]
            self.barred.append(_Barred(planned, (timely or attempts)[-1], self._followed))

    def run(self, plan: list[_Planned]) -> None:
        for planned in plan:
            self._try(planned)
        for _ in self._choices():
            self._play(least(self.game, self.game.legal_actions(self.now.state)))


def _plan(solver: Solver, before: GoalProgress, played: list[Action]) -> list[_Planned]:
    """The learner's part of a line that met the goal, less the moves since made anyway."""
    exercise, game, now, plan = solver.exercise, solver.exercise.game, before, []
    for player, move in solver.line(before, _THOUGHT):
        if player == exercise.seat and move.verb not in game.passing_verbs:
            done = [each for each in played if names_move(game, _loosened(move), each)]
            if done:
                played.remove(done[0])
            else:
                plan.append(_Planned(now.state, move))
        now = exercise.play(now, move)
    return plan


def why_out_of_reach(
    solver: Solver, before: GoalProgress, now: GoalProgress, played: list[Action]
) -> Reason:
    """`played` are the learner's moves from `before`, which could still win, to `now`."""
    exercise, game = solver.exercise, solver.exercise.game
    plan = _plan(solver, before, list(played))
    retrial = _Retrial(solver, now)
    retrial.run(plan)
    for planned, refusals, later in retrial.barred:
        if reasons := [each for each in refusals if each.cause is not Cause.ABSENT]:
            name = move_name(game, planned.state, exercise.seat, planned.move)
            why = " ".join(game.explain(each, exercise.seat).text for each in reasons)
            when = "by then" if later else "now"
            text = f"The way to the goal went through {name}, which would {when} be refused: {why}"
            return Reason(text, tuple(rule for each in reasons for rule in each.rules))
    said = []
    for planned, *_ in retrial.barred[:1]:
        name = move_name(game, planned.state, exercise.seat, planned.move)
        said.append(f"The way to the goal went through {name}, which can no longer be played.")
    if retrial.now.verdict == "failed":
        left = _shortfall(exercise, retrial.now)
        said.append(f"Playing on would leave {left}, and no other line meets the goal either.")
    return Reason(" ".join(said) or "No line of play from here meets the goal.")
