"""Finds the card that a line of a deck list means: by name, by card number, or by both."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from tutor.engine.cards import Card, Catalog, named
from tutor.engine.names import fold
from tutor.games import Game

# How alike two names are, out of 100.
_WORTH_SUGGESTING, _LIKELY = 60, 80
_MOST_WORDS = 16
_LEVEL = re.compile(r"l(?:v|vl|evel)?[. ]*[0-9]")
_COUNT = re.compile(r"[x×] ?[0-9]+|[0-9]+ ?(?:[x×]|cop(?:y|ies))")
_WRAPPING = '()[]"“”,;:|-– '


class Nearest(NamedTuple):
    """The closest name or number, if any is close, and whether it is surely the one meant."""

    name: str = ""
    likely: bool = False


class CardFinder:
    def __init__(self, game: Game, cards: Catalog) -> None:
        self.game, self.cards = game, cards
        self.rules = game.sheet_rules
        self._numbered: dict[str, list[Card]] = {}
        layer: Catalog | None = cards
        while layer:
            # A sheet's own card wins over a demo card with its number.
            below = set(layer.base or ())
            own: dict[str, list[Card]] = {}
            for card in layer:
                if card.number and card not in below:
                    own.setdefault(self.rules.identity(card.number), []).append(card)
            self._numbered, layer = own | self._numbered, layer.base
        self._numbered.pop("", None)

    def find(self, text: str, notes: Sequence[str] = ()) -> list[Card]:
        """The different cards that it could be. Printings of one card count as one.

        `notes` stood beside the name. They may tell its cards apart, or show that it is none.
        """
        found = self._whole(text) or self._whole(text.strip('"“”')) or self._in_two_parts(text)
        for note in notes if found else ():
            found = self._noted(text, found, note)
        distinct: dict[object, Card] = {}
        for card in found:
            distinct.setdefault(self.rules.identity(card.number) or card, card)
        return list(distinct.values())

    def names_one(self, text: str) -> bool:
        """Whether the text is a card's name, or a number that is more than a count."""
        return not text.isdigit() and bool(self._whole(text))

    def _noted(self, name: str, cards: Sequence[Card], note: str) -> Sequence[Card]:
        inside = re.match(r"[(\[{<](.*)[)\]}>]", note)
        mark = (inside[1] if inside else note).strip(_WRAPPING)
        if marked := self._marked(cards, mark):
            return marked
        # "Kite (Gale)" is Kite Gale, and "Kite (L3)" is no Kite of Level 1.
        if longer := self._whole(f"{name} {mark}") or self._whole(f"{name}, {mark}"):
            return longer
        levelled = any(card.tag for card in cards) and _LEVEL.fullmatch(fold(mark))
        return () if levelled or _COUNT.fullmatch(mark) or self._other_number(mark) else cards

    def _other_number(self, mark: str) -> bool:
        return not mark.isdigit() and bool(self._number(mark))

    @cached_property
    def one_of_each_type(self) -> dict[str, Card]:
        return {card.type: card for card in (*self.game.demo_cards, *self.cards)}

    def _whole(self, text: str) -> Sequence[Card]:
        return [card for card in self.cards.matches(text) if not card.inert] or self._number(text)

    def _number(self, text: str) -> Sequence[Card]:
        return self._numbered.get(self.rules.identity(text), ())

    def _in_two_parts(self, text: str) -> Sequence[Card]:
        """A name with its number before or after it, or with its tag: "Kite (L2)"."""
        for gap in list(re.finditer(r"[ ,;]", text))[:_MOST_WORDS]:
            left, right = text[: gap.start()], text[gap.end() :]
            for name, mark in ((left, right), (right, left)):
                cards = self.cards.matches(name) or self.cards.matches(name.strip('",;:|-– '))
                if cards and (found := self._marked(cards, mark.strip(_WRAPPING))):
                    return found
        return ()

    def _marked(self, cards: Sequence[Card], mark: str) -> list[Card]:
        numbered = self._number(mark)
        # "Lv. 2" and "Level 2" are long ways to write "L2".
        tag = re.sub(r"^(\w)[^\W\d]*[. ]*(?=\d+$)", r"\1", fold(mark))
        tagged = [card for card in cards if card.tag and fold(card.tag) == tag]
        return [card for card in cards if card in numbered] or tagged

    def spellings(self, cards: Sequence[Card]) -> list[str]:
        """A way to write each card that tells it from the others."""
        return [card.number or f"{ref.name}#{ref.tag}" for ref, card in named(cards).items()]

    @cached_property
    def _spellings(self) -> dict[str, str]:
        names = {card.folded: card.name for card in self.cards}
        return names | {fold(number): number for number in self._numbered}

    def nearest(self, text: str, section: str = "") -> Nearest:
        """A card of that part of the deck is preferred, if one is as good as sure."""
        plain = fold(text)
        shortened = re.sub(r" ?[(\[|].*", "", plain) or plain
        options = [self._nearest(each, self._spellings) for each in (plain, shortened)]
        if section:
            of = self.game.deck_rules.section
            own = {card.folded: card.name for card in self.cards if of(card) == section}
            options.insert(0, self._nearest(shortened, own))
        return max(options, key=lambda near: (near.likely, bool(near.name)))

    def _nearest(self, plain: str, spellings: dict[str, str]) -> Nearest:
        from rapidfuzz import fuzz, process
        from rapidfuzz.distance import OSA

        best = process.extractOne(plain, spellings.keys(), scorer=fuzz.ratio)
        if best and best[1] >= _LIKELY:
            return Nearest(spellings[best[0]], likely=True)
        # In a short name one slip of the fingers, as in "Wern", is a large share of the letters.
        slips = process.extract(plain, spellings.keys(), scorer=OSA.distance, score_cutoff=1)
        if len(slips) == 1 and len(plain) > 3:
            return Nearest(spellings[slips[0][0]], likely=True)
        if best and best[1] >= _WORTH_SUGGESTING:
            return Nearest(spellings[best[0]])
        # People shorten a long name to one of its words.
        holders = (name for key, name in spellings.items() if len(plain) > 3 and plain in key)
        return Nearest(next(holders, ""))
