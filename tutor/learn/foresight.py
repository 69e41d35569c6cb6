"""Looks just far enough ahead to see what one move comes to."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.engine.events import Event
from tutor.engine.notation import Action
from tutor.engine.state import State
from tutor.games import Game
from tutor.session.lines import can_pass, unwritten

WIN = 1000.0
# A move must gain this much to beat moving on, or two equal moves would alternate for ever.
WORTHWHILE = 0.01
# Steps looked at for one move. Past it, each further choice takes its first option.
_BUDGET = 50


class Prospect(NamedTuple):
    """Where a move leads if each choice on the way is made well."""

    value: float
    state: State
    events: tuple[Event, ...] = ()


def is_unsettled(game: Game, view: State) -> bool:
    """Whether a move has been made that has not yet come to anything."""
    return game.is_attacking(view) or (can_pass(game, view) and bool(game.open_answers(view)))


class Foresight:
    """Works on `player`'s view, so it knows no card that the player does not."""

    def __init__(self, game: Game, player: int) -> None:
        self.game = game
        self.player = player
        self.strategy = game.strategy
        # The engine's steps taken so far, for callers with a budget.
        self.steps = 0
        self._left = 0

    def value(self, view: State) -> float:
        if outcome := view.outcome:
            return 0.0 if outcome.winner is None else WIN if outcome.winner == self.player else -WIN
        worth = self.strategy.worth
        return sum(worth(view, self.player).values()) - sum(worth(view, 1 - self.player).values())

    def after(self, view: State, action: Action, floor: float = -math.inf) -> Prospect:
        """A move that only moves play along is worth the position as it stands.

        Once an answer holds the move to `floor` or less, worse answers are not looked for.
        """
        game = self.game
        declared = self._has_declared(view)
        if action.verb in game.passing_verbs and not (declared or is_unsettled(game, view)):
            return Prospect(self.value(view), view)
        self._left = _BUDGET
        prospect = self._through(view, action, -math.inf if declared else floor)
        return self._settled(prospect, view) if self._has_declared(prospect.state) else prospect

    def _has_declared(self, view: State) -> bool:
        return view.active == self.player and self.game.waiting_attacks(view) > 0

    def _settled(self, prospect: Prospect, before: State) -> Prospect:
        """Plays out the waiting attacks one by one, and tells only of one that is new."""
        game, last = self.game, prospect
        while self._has_declared(last.state) and (onward := unwritten(game, last.state)):
            self._left = _BUDGET
            last = self._through(last.state, onward, -math.inf)
        is_new = game.waiting_attacks(prospect.state) > game.waiting_attacks(before)
        return last._replace(events=prospect.events + (last.events if is_new else ()))

    def choices(self, view: State) -> Sequence[Action]:
        """What must be decided before the move in hand has come to anything."""
        game = self.game
        if view.outcome:
            return ()
        if can_pass(game, view):
            return game.open_answers(view)
        if any(game.verbs[word].sub_choice for word in game.open_verbs(view)):
            return game.legal_actions(view)
        return [each for each in game.responses(view) if not any(game.refusals(view, each))]

    def _through(self, view: State, action: Action, floor: float) -> Prospect:
        self._left -= 1
        self.steps += 1
        view, events = self.game.apply(view, action)
        if not (choices := self.choices(view)) or self._left < -_BUDGET:
            return Prospect(self.value(view), view, events)
        mine = view.to_move == self.player
        best = self._through(view, choices[0], floor)
        for choice in choices[1:]:
            if self._left <= 0 or (not mine and best.value <= floor):
                break
            other = self._through(view, choice, max(floor, best.value) if mine else floor)
            best = (max if mine else min)(best, other, key=lambda each: each.value)
        return best._replace(events=events + best.events)


def results_of(game: Game, events: Iterable[Event], you: int | None) -> list[str]:
    """The short outcomes among `events`, as `you` may read them."""
    seen = (event.seen_by(you) for event in events)
    return [game.wording.say(e, you, "result") for e in seen if e.is_result]
