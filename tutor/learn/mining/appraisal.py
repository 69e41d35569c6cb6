"""Whether a solvable position makes a puzzle: one idea, seldom found by luck."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.names import fold
from tutor.engine.notation import NOTHING, PASS, Action
from tutor.files.scenario import is_whole_move
from tutor.games import Game
from tutor.learn.goals import GoalProgress
from tutor.learn.solver import Solver

FEWEST_CHOICES = 4
LONGEST = 5
# In bits: a player who moves at random solves at most one in eight.
LEAST_SURPRISE = 3.0
# A puzzle of one move must hide it among this many.
CROWD = 6


class Fork(NamedTuple):
    """One of the learner's decisions along the solution."""

    played: Action
    choices: tuple[Action, ...]
    # The choices after which the goal can still be forced, in any number of moves.
    sound: tuple[Action, ...]


class Appraisal(NamedTuple):
    forks: tuple[Fork, ...]
    par: int
    # The rules that the solution's events cite, in the order of play.
    cited: tuple[str, ...]

    @property
    def solution(self) -> list[Action]:
        """As a person writes it: with a pass only where the next move would be played too soon."""
        written: list[Action] = []
        for fork in reversed(self.forks):
            if fork.played != PASS or (written and written[0] in (PASS, *fork.choices)):
                written.insert(0, fork.played)
        return written


def _fork(solver: Solver, now: GoalProgress, played: Action, most: int, budget: int) -> Fork | None:
    """None if more than `most` choices are sound, or if any is beyond the budget."""
    exercise, sound = solver.exercise, []
    limit, choices = len(solver) + budget, exercise.options(now.state)
    for choice in choices:
        result = solver.solve(exercise.play(now, choice), limit - len(solver)).result
        if result == "solved":
            sound.append(choice)
        if result == "unknown" or len(sound) > most:
            return None
    return Fork(played, choices, tuple(sound))


def _is_one_idea(solver: Solver, first: Fork, line: Sequence[Action]) -> bool:
    """Every sound first move is a move of the solution, at most in another order or lane."""
    game = solver.exercise.game
    own = {(move.verb, move.subject.name, move.using) for move in line}
    # In a Combination Attack it does not matter who leads and who joins.
    joining = {move.subject.name for move in line if game.verbs[move.verb].sub_choice}
    return all(
        not is_whole_move(game, move)
        or (move.verb, move.subject.name, move.using) in own
        or (move.verb == first.played.verb and move.subject.name in joining)
        for move in first.sound
    )


def appraise(solver: Solver, budget: int) -> Appraisal | None:
    """None unless at least two first moves in three are proven to fail."""
    exercise = solver.exercise
    game, now = exercise.game, exercise.start
    answer, choices = solver.solve(now, budget), len(exercise.options(now.state))
    if answer.action is None or not 1 <= answer.moves <= LONGEST or choices < FEWEST_CHOICES:
        return None
    if not is_whole_move(game, answer.action):
        return None
    if (first := _fork(solver, now, answer.action, choices // 3, budget)) is None:
        return None
    line = solver.line(now, budget)
    own = [move for player, move in line if player == exercise.seat]
    blank = game.card_class.blank().folded
    named = (ref for _, move in line for ref in (move.subject, *move.using, move.target))
    if not own or any(fold(ref.name) == blank for ref in named):
        return None
    if not _is_one_idea(solver, first, own):
        return None
    forks: list[Fork] = []
    cited: list[str] = []
    for player, move in line:
        if player == exercise.seat and (options := exercise.options(now.state)) != (PASS,):
            if (fork := _fork(solver, now, move, len(options), budget)) is None:
                return None
            forks.append(fork)
        state, events = game.apply(now.state, move)
        cited += (rule for event in events for rule in event.rules)
        now = exercise.after(now, move, state, events)
    return Appraisal(tuple(forks), answer.moves, tuple(dict.fromkeys(cited)))


def surprise_of(game: Game, appraisal: Appraisal) -> float:
    """In bits: choosing at random keeps the goal at every fork once in 2 ** surprise tries.

    Knowing when to pass or to go on to the next phase earns nothing.
    """
    forks = (fork for fork in appraisal.forks if fork.played.verb not in game.passing_verbs)
    return sum(math.log2(len(fork.choices) / len(fork.sound)) for fork in forks)


def is_worth_solving(game: Game, appraisal: Appraisal) -> bool:
    first, *later = appraisal.forks
    if appraisal.par == 1:
        # A single move must bring in a second card: a bare Dodge is a drill.
        helped = first.played.using or any(game.verbs[f.played.verb].sub_choice for f in later)
        return bool(helped) and len(first.choices) >= CROWD
    # Sending everyone at one card is what anybody would try first.
    moves = [fork.played for fork in appraisal.forks if is_whole_move(game, fork.played)]
    kinds = {move._replace(subject=NOTHING) for move in moves}
    piling_on = len(kinds) == 1 and first.played.target != NOTHING
    return not piling_on and surprise_of(game, appraisal) >= LEAST_SURPRISE
