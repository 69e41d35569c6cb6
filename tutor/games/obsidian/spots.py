"""How moves and buttons point at cards: names in notation, and the keys of the playmat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from tutor.engine.cards import Card as AnyCard
from tutor.engine.cards import has_twins, named
from tutor.engine.notation import Action, Ref
from tutor.games.obsidian.cards import Card
from tutor.games.obsidian.state import Place, State


@lru_cache(maxsize=256)
def in_hand(hand: tuple[Card, ...]) -> Mapping[Ref, Card]:
    return named(hand)


@lru_cache(maxsize=4096)
def move_with(verb: str, ref: Ref) -> Action:
    """The move that a verb makes with one card."""
    return Action(verb, using=(ref,)) if verb == "defend" else Action(verb, ref)


def moves_with(verb: str, hand: tuple[Card, ...], cards: Sequence[Card]) -> list[Action]:
    """The verb's moves with these cards of the hand. Naming a card is slow only beside its twin."""
    if has_twins(hand):
        return [move_with(verb, ref) for ref, card in in_hand(hand).items() if card in cards]
    moves = []
    for card in dict.fromkeys(cards):
        moves.append(card.moves[verb])
    return moves


def esper_spot(player: int, slot: int) -> str:
    return f"p{player}-esper-{slot}"


def gate_spot(player: int, gate: int) -> str:
    return f"p{player}-gate-{gate}"


def pile_spot(player: int, zone: str, at: int) -> str:
    return f"p{player}-{zone}-{at + 1}"


def spots_of(player: int, zone: str, cards: tuple[Card, ...], card: AnyCard) -> tuple[str, ...]:
    """Every copy, so that a click on any of them finds the move."""
    return tuple(pile_spot(player, zone, at) for at, each in enumerate(cards) if each is card)


def hand_spots(state: State, player: int, card: AnyCard) -> tuple[str, ...]:
    return spots_of(player, "hand", state.sides[player].hand, card)


def title(state: State, place: Place) -> str:
    """An esper's name, with its slot when a neighbour has the same name."""
    name = state.at(place).card.name
    twins = sum(esper.card.name == name for esper in state.sides[place.player].field)
    return f"{name} (slot {place.slot})" if twins > 1 else name
