"""Playing a Utility."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tutor.engine.events import Refusal
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.games.renshin.cards import CHANGES_PRICES, Card
from tutor.games.renshin.choices import idle_refusals
from tutor.games.renshin.flow import hand_over
from tutor.games.renshin.hand import Hand, hand_of
from tutor.games.renshin.hooks import hooks_in_play
from tutor.games.renshin.shortcuts import would_work
from tutor.games.renshin.spots import hand_spots
from tutor.games.renshin.state import PendingEffect, State
from tutor.games.renshin.stats import discount, use_discounts
from tutor.games.renshin.transition import Position, Transition
from tutor.games.renshin.triggers import announce, note_manual_text, spend
from tutor.games.renshin.verbs.base import (
    HandMove,
    afford,
    group_of,
    in_hand,
    limit_refusals,
    mover,
    paid,
    price_of,
    queue_costs,
)


@lru_cache(maxsize=1024)
def _lines_of(player: int, card: Card) -> tuple[PendingEffect, ...]:
    return tuple(PendingEffect(player, card, skill) for skill in card.activated.values())


def _cost_of(position: Position, card: Card) -> int:
    return max(0, card.cost_with_text - discount(position, mover(position), "Utilities"))


def _text_refusals(position: Position, card: Card) -> tuple[Refusal, ...]:
    """A Utility may be played if any one line of its text can work."""
    first: tuple[Refusal, ...] = ()
    for pending in _lines_of(mover(position), card):
        against = (*limit_refusals(position, pending), *idle_refusals(position, pending, "RS-13.5"))
        if not against:
            return ()
        first = first or against
    return first


class Play(HandMove):
    word, usage, rules, called = "play", "play Utility", ("RS-13.5",), "Playing a Utility"

    def candidates(self, state: State) -> Iterable[Action]:
        return [held.play for held in hand_of(state.sides[mover(state)].hand).utilities]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        card = in_hand(state, action.subject)
        yield from afford(state, card, _cost_of(state, card), "RS-13.5", "R48")
        yield from _text_refusals(state, card)

    def legal_from(self, state: State, player: int, hand: Hand) -> Iterable[Action]:
        side = state.sides[player]
        actions, budget = [], side.fp
        if side.effects or CHANGES_PRICES in hooks_in_play(state):
            budget += discount(state, player, "Utilities")
        for held in hand.utilities:
            if held.cost <= budget:
                works = held.simple and would_work(state, player, held.simple)
                if works or (works is None and not _text_refusals(state, held.card)):
                    actions.append(held.play)
        return actions

    def make(self, play: Transition, action: Action) -> None:
        player, card = mover(play), in_hand(play, action.subject)
        lines = [
            pending for pending in _lines_of(player, card) if not any(limit_refusals(play, pending))
        ]
        # The price may count the cards in a pile, so it is settled before this one moves.
        play.pay(player, cost := _cost_of(play, card))
        play.discard(player, card)
        use_discounts(play, player, "Utilities")
        text = " ".join(f"“{pending.skill.text}”" for pending in lines)
        rules = ("RS-13.5", "RS-15.7", "R48")
        play.tell("played", rules, player=player, card=card, paid=paid(cost), text=text)
        note_manual_text(play, card)
        for pending in lines:
            spend(play, pending)
            play.queue(pending)
            queue_costs(play, pending)
        announce(play, "plays", player)
        hand_over(play, player)

    def label(self, state: State, action: Action) -> Label:
        card = in_hand(state, action.subject)
        spots = hand_spots(state, mover(state), card)
        return Label(
            f"Play {card}",
            price_of(_cost_of(state, card), next(iter(card.activated.values()), None)),
            group_of(action.subject),
            spots,
        )


PLAY = Play()
VERBS = (PLAY,)
