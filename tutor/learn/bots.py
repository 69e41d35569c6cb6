"""Opponents. Each sees only its own view, and says why it moves."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from tutor.engine.errors import TutorError, suggest
from tutor.engine.notation import Action
from tutor.engine.state import State, mover
from tutor.games import Game
from tutor.learn.foresight import WIN, Foresight, Prospect, results_of

LEVELS = ("gentle", "strong")
# How often each level settles for a move other than its best.
_LAPSES = {"gentle": 0.6, "strong": 0.0}
# A move must gain this much to beat moving on, or two equal moves would alternate for ever.
_WORTHWHILE = 0.01
# What the gentle bot is willing to give up on a move: a slip, never a self-defeating one.
_SLIP = 0.5


class Choice(NamedTuple):
    action: Action
    reason: str


class Bot:
    def __init__(self, game: Game, level: str = "strong", seed: int = 0) -> None:
        if level not in LEVELS:
            raise TutorError(f"There is no bot called “{level}”.", suggest(level, LEVELS))
        self.game = game
        self.level = level
        self.seed = seed

    def choose(self, state: State, twin: State | None = None) -> Choice:
        """A move for the player to move. The same view and seed give the same move.

        Given its `twin`, the same position under other switches, the bot has the luck that it
        would have there, so that only the rules can make it choose otherwise.
        """
        game, player = self.game, mover(state)
        options = len(game.legal_actions(game.view(twin, player))) if twin else 0
        return self._choose(game.view(state, player), options)

    def _choose(self, view: State, options: int = 0) -> Choice:
        game = self.game
        legal = game.legal_actions(view)
        sight = Foresight(game, mover(view))
        actions = sight.strategy.shortlist(view, legal) if legal[1:] else legal
        if not actions[1:] and (reason := sight.strategy.IDLE_REASONS.get(actions[0].verb)):
            return Choice(actions[0], reason)
        tallies = game.tallies(view, sight.player)
        chance = Random(f"{self.seed} {view.turn} {tallies} {options or len(legal)}")
        views = sight.strategy.guesses(view, chance)
        lapses = chance.random() < _LAPSES[self.level]
        prospects = self._prospects(sight, views, actions, exact=lapses or len(views) > 1)
        values = {a: sum(p.value for p in found) / len(views) for a, found in prospects.items()}
        for rank, verb in enumerate(reversed(game.passing_verbs), 1):
            if Action(verb) in values:
                values[Action(verb)] += _WORTHWHILE * rank
        action = max(values, key=values.__getitem__)
        if lapses and values[action] < WIN / 2:
            action = chance.choice(self._lesser(values) or [action])
        return Choice(action, self._reason(sight, action, views, prospects[action]))

    def _prospects(
        self, sight: Foresight, views: Sequence[State], actions: Sequence[Action], exact: bool
    ) -> dict[Action, list[Prospect]]:
        """Unless `exact`, a move is weighed only until it is known not to be the best."""
        prospects, floor = {}, -math.inf
        for action in sorted(actions, key=lambda each: each.verb not in self.game.passing_verbs):
            prospects[action] = [sight.after(view, action, floor) for view in views]
            floor = floor if exact else max(floor, prospects[action][0].value)
        return prospects

    def _lesser(self, values: dict[Action, float]) -> list[Action]:
        """The moves that a casual player might make instead of the best."""
        game = self.game
        idle = [value for action, value in values.items() if action.verb in game.passing_verbs]
        floor = max(idle) - _SLIP if idle else -WIN / 2
        # Skipping a whole turn, or moving cards to and fro, would only look broken.
        left_out = (*game.minor_verbs, game.passing_verbs[-1])
        return [a for a, value in values.items() if value >= floor and a.verb not in left_out]

    def _reason(
        self,
        sight: Foresight,
        action: Action,
        views: Sequence[State],
        prospects: Sequence[Prospect],
    ) -> str:
        strategy, me = sight.strategy, sight.player
        if action.verb in strategy.IDLE_REASONS:
            return strategy.IDLE_REASONS[action.verb]
        if all(prospect.value == WIN for prospect in prospects):
            return "This wins the game, unless you have an answer."
        blows = [e for e in prospects[0].events if e.harmed is not None or e.is_test]
        if not views[1:] and (results := results_of(self.game, blows, 1 - me)):
            harmed = {event.harmed for event in blows} - {None}
            opening = "It is the loss I mind least" if harmed == {me} else "I expect"
            return f"{opening}: {'; '.join(results[:3])}."
        gains: dict[str, float] = {}
        for view, prospect in zip(views, prospects, strict=True):
            for side, (player, sign) in enumerate(((me, 1), (1 - me, -1))):
                before, after = strategy.worth(view, player), strategy.worth(prospect.state, player)
                for term, words in strategy.REASONS.items():
                    gain = sign * (after[term] - before[term])
                    gains[words[side]] = gains.get(words[side], 0) + gain
        best = max(gains, key=gains.__getitem__)
        return best if gains[best] > 0 else "I saw nothing better."
