"""What listing moves needs to know of a hand. It is worked out once for each card and each hand."""

from __future__ import annotations

from functools import lru_cache

from tutor.engine.cards import has_twins, named
from tutor.engine.notation import Action, Ref
from tutor.games.renshin.cards import Card
from tutor.games.renshin.field import LANES
from tutor.games.renshin.shortcuts import simple_text


class Held:
    """A card in hand under its name in notation, and the moves that name it."""

    __slots__ = ("card", "cost", "discards", "fights", "henshins", "play", "simple", "works")

    def __init__(self, ref: Ref, card: Card) -> None:
        self.card, self.fights, self.works = card, card.fights, card.works_in_hand
        self.cost = card.cost if card.fights else card.cost_with_text
        self.discards = {verb: Action(verb, ref) for verb in ("discard", "and")}
        # Its moves into every set of lanes, where the lanes count 1, 2, 4, 8 and 16.
        self.henshins: list[tuple[Action, ...]] = [()]
        for lane in LANES[1:] if card.fights else ():
            move = Action("henshin", ref, (), lane)
            self.henshins += [(*moves, move) for moves in self.henshins]
        self.play = Action("play", ref)
        self.simple = simple_text(card)


_held = lru_cache(maxsize=1024)(Held)


@lru_cache(maxsize=1024)
def _held_with_no_twin(card: Card) -> Held:
    return Held(card.ref, card)


class Hand:
    """Its distinct cards, sorted by what can be done with them."""

    __slots__ = ("cards", "distinct", "fighters", "prices_itself", "usable", "utilities")

    def __init__(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards
        if has_twins(cards):
            self.distinct = [_held(ref, card) for ref, card in named(cards).items()]
        else:
            self.distinct = list(map(_held_with_no_twin, dict.fromkeys(cards)))
        self.fighters: list[Held] = []
        self.utilities: list[Held] = []
        # Those with a skill that is used from the hand.
        self.usable: tuple[Card, ...] = ()
        # Whether some card's text changes its own cost.
        self.prices_itself = False
        for held in self.distinct:
            if held.fights:
                self.fighters.append(held)
            elif held.card.type == "Utility":
                self.utilities.append(held)
            if held.works:
                self.usable += (held.card,) if held.card.from_hand else ()
                self.prices_itself |= held.card.says("cheaper")


hand_of = lru_cache(maxsize=16)(Hand)
