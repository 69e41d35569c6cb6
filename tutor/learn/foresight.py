"""Looks just far enough ahead to see what one move comes to."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from tutor.engine.events import Event
from tutor.engine.notation import PASS, Action
from tutor.engine.state import State
from tutor.games import Game
from tutor.session.lines import can_pass

WIN = 1000.0
# Steps looked at for one move. Past it, each further choice takes its first option.
_BUDGET = 50


class Prospect(NamedTuple):
    """Where a move leads if each choice on the way is made well."""

    value: float
    state: State
    events: tuple[Event, ...] = ()


class Foresight:
    """Works on `player`'s view, so it knows no card that the player does not."""

    def __init__(self, game: Game, player: int) -> None:
        self.game = game
        self.player = player
        self.strategy = game.strategy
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
        if action.verb in self.game.passing_verbs and not self.game.is_attacking(view):
            return Prospect(self.value(view), view)
        self._left = _BUDGET
        return self._through(view, action, floor)

    def _forced_choices(self, view: State) -> Sequence[Action]:
        game = self.game
        if view.outcome:
            return ()
        if can_pass(game, view):
            return (PASS,) if game.is_attacking(view) else ()
        if any(game.verbs[word].sub_choice for word in game.open_verbs(view)):
            return game.legal_actions(view)
        return [each for each in game.responses(view) if not any(game.refusals(view, each))]

    def _through(self, view: State, action: Action, floor: float) -> Prospect:
        self._left -= 1
        view, events = self.game.apply(view, action)
        if not (choices := self._forced_choices(view)) or self._left < -_BUDGET:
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
