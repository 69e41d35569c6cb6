"""Opponents. Each sees only its own view, and says why it moves."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from tutor.engine.errors import TutorError, suggest
from tutor.engine.notation import Action
from tutor.engine.state import State, mover
from tutor.games import Game
from tutor.learn.foresight import WIN, WORTHWHILE, Foresight, Prospect
from tutor.learn.planner import Expert
from tutor.learn.reasons import Case, chief, expected, gains

LEVELS = ("gentle", "strong", "expert")
# How often the gentle bot settles for a move other than its best.
_LAPSES = 0.6
# What it is willing to give up on such a move: a slip, never a self-defeating one.
_SLIP = 0.5
# How often it makes an attack that has a good answer, if it has one to make.
_INVITES = 0.55
# In one turn, the most times that a bot makes one move, and the most moves that it makes.
_REPEATS = 6
_MOVES = 60
# Cards can refill a deck for ever. After this turn a bot does the least, so that the decks run out.
LAST_TURN = 200

_INVITATION = "I think you have an answer to this one. Can you find it?"
_NO_REASON = "I saw nothing better."


class Choice(NamedTuple):
    action: Action
    reason: str


def allowed(
    game: Game, legal: Sequence[Action], made: Collection[Action], turn: int = 0
) -> Sequence[Action]:
    """The moves left to a bot that has `made` these in this turn.

    Cards can be written that repeat without end and seem to gain each time, so no test of a move's
    worth is enough. This count ends every turn, whatever the cards say.
    """
    idle = (*game.idle_verbs, *game.passing_verbs)
    counts = Counter(action for action in made if action.verb not in idle)
    most = _REPEATS if counts.total() < _MOVES and turn <= LAST_TURN else 0
    return [each for each in legal if each.verb in idle or counts[each] < most] or legal


class _Unanswered(Foresight):
    """Expects the other player to do the least."""

    def choices(self, view: State) -> Sequence[Action]:
        choices = super().choices(view)
        if view.to_move == self.player:
            return choices
        return [each for each in choices if each.verb in self.game.idle_verbs][:1] or choices


class Bot:
    def __init__(self, game: Game, level: str = "strong", seed: int = 0) -> None:
        if level not in LEVELS:
            raise TutorError(f"There is no bot called “{level}”.", suggest(level, LEVELS))
        self.game = game
        self.level = level
        self.seed = seed
        self._expert = Expert(game)
        self._turn = 0
        # Its moves in that turn, for each seat.
        self._made: tuple[list[Action], list[Action]] = ([], [])

    def choose(
        self, state: State, twin: State | None = None, made: Collection[Action] | None = None
    ) -> Choice:
        """A move for the player to move. The same views and seed give the same moves.

        `made` is what that player has done in this turn; if not given, it is what this bot chose.
        Given its `twin`, the same position under other switches, the bot has the luck that it
        would have there, so that only the rules can make it choose otherwise.
        """
        game, player = self.game, mover(state)
        if self._turn != state.turn:
            self._turn, self._made = state.turn, ([], [])
        view = game.view(state, player)
        legal = game.legal_actions(view)
        actions = allowed(game, legal, self._made[player] if made is None else made, state.turn)
        if self.level == "expert":
            choice = self._planned(view, actions)
        else:
            options = len(game.legal_actions(game.view(twin, player)) if twin else legal)
            choice = self._weighed(view, actions, options)
        self._made[player].append(choice.action)
        return choice

    def forget(self) -> None:
        """Has the next move planned afresh."""
        self._expert = Expert(self.game)

    def _planned(self, view: State, actions: Sequence[Action]) -> Choice:
        game, idle_reasons = self.game, self.game.strategy.IDLE_REASONS
        if not actions[1:] and actions[0].verb in idle_reasons:
            return Choice(actions[0], idle_reasons[actions[0].verb])
        step = self._expert.steps(view, actions)[0]
        if reason := idle_reasons.get(step.action.verb) or expected(game, mover(view), step.cases):
            return Choice(step.action, reason)
        motive = step.motive(game)
        return Choice(step.action, motive.said if motive else "It is a step in my plan.")

    def _weighed(self, view: State, actions: Sequence[Action], options: int) -> Choice:
        game = self.game
        sight = Foresight(game, mover(view))
        actions = sight.strategy.shortlist(view, actions) if actions[1:] else actions
        if not actions[1:] and (reason := sight.strategy.IDLE_REASONS.get(actions[0].verb)):
            return Choice(actions[0], reason)
        chance = Random(f"{self.seed} {view.turn} {game.tallies(view, sight.player)} {options}")
        views = sight.strategy.guesses(view, chance)
        gentle = self.level == "gentle"
        lapses = chance.random() < _LAPSES and gentle
        attacks = [action for action in actions if action.verb in sight.strategy.ATTACKS]
        invites = gentle and bool(attacks) and chance.random() < _INVITES
        prospects = self._prospects(sight, views, actions, lapses or invites or len(views) > 1)
        values = {a: sum(p.value for p in found) / len(views) for a, found in prospects.items()}
        for rank, verb in enumerate(reversed(game.passing_verbs), 1):
            if Action(verb) in values:
                values[Action(verb)] += WORTHWHILE * rank
        action = max(values, key=values.__getitem__)
        if invites and values[action] < WIN / 2:
            chance.shuffle(attacks)
            for attack in attacks:
                if values[attack] > -WIN / 2 and self._is_answered(
                    views, attack, prospects[attack]
                ):
                    return Choice(attack, _INVITATION)
        if lapses and values[action] < WIN / 2:
            action = chance.choice(self._lesser(values) or [action])
        cases = [Case(1 / len(views), *each) for each in zip(views, prospects[action], strict=True)]
        return Choice(action, self._reason(action, sight.player, cases))

    def _prospects(
        self, sight: Foresight, views: Sequence[State], actions: Sequence[Action], exact: bool
    ) -> dict[Action, list[Prospect]]:
        """Unless `exact`, a move is weighed only until it is known not to be the best."""
        prospects, floor = {}, -math.inf
        for action in sorted(actions, key=lambda each: each.verb not in self.game.passing_verbs):
            prospects[action] = [sight.after(view, action, floor) for view in views]
            floor = floor if exact else max(floor, prospects[action][0].value)
        return prospects

    def _is_answered(
        self, views: Sequence[State], attack: Action, prospects: Sequence[Prospect]
    ) -> bool:
        """Whether the attack hurts a defender who does the least, yet most likely has an answer."""
        idle, answered = _Unanswered(self.game, mover(views[0])), 0
        for view, prospect in zip(views, prospects, strict=True):
            harmed = {event.harmed for event in prospect.events}
            if idle.player in harmed or 1 - idle.player not in harmed:
                answered += idle.after(view, attack).value > prospect.value + WORTHWHILE
        return 2 * answered > len(views)

    def _lesser(self, values: dict[Action, float]) -> list[Action]:
        """The moves that a casual player might make instead of the best."""
        game = self.game
        idle = [value for action, value in values.items() if action.verb in game.passing_verbs]
        floor = max(idle) - _SLIP if idle else -WIN / 2
        # Skipping a whole turn, moving cards to and fro or doing nothing would only look broken.
        left_out = (*game.minor_verbs, game.passing_verbs[-1])
        nothing = max(idle, default=WIN)
        return [
            action
            for action, value in values.items()
            if value >= floor and action.verb not in left_out
            if action.verb in game.passing_verbs or not 0 <= nothing - value < 4 * WORTHWHILE
        ]

    def _reason(self, action: Action, me: int, cases: Sequence[Case]) -> str:
        game = self.game
        if reason := game.strategy.IDLE_REASONS.get(action.verb) or expected(game, me, cases):
            return reason
        motive = chief(gains(game, me, cases))
        return motive.said if motive else _NO_REASON
