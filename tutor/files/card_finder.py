"""Finds the card that a line of a deck list means: by name, by card number, or by both."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cached_property

from tutor.engine.cards import Card, Catalog, named
from tutor.engine.names import fold
from tutor.games import Game

# How alike two names are, out of 100.
_WORTH_SUGGESTING, _LIKELY = 60, 80
_MOST_WORDS = 16
_WRAPPING = '()[]"“”,;:|-– '


class CardFinder:
    def __init__(self, game: Game, cards: Catalog) -> None:
        self.cards = cards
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

    def find(self, text: str) -> list[Card]:
        """The different cards that it could be. Printings of one card count as one."""
        found = self._whole(text) or self._whole(text.strip('"“”')) or self._in_two_parts(text)
        distinct: dict[object, Card] = {}
        for card in found:
            distinct.setdefault(self.rules.identity(card.number) or card, card)
        return list(distinct.values())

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

    def nearest(self, text: str) -> tuple[str, bool]:
        """The closest name or number, if any is close, and whether it is surely the one meant."""
        from rapidfuzz import fuzz, process

        plain = fold(text)
        best = process.extractOne(plain, self._spellings.keys(), scorer=fuzz.ratio)
        if best and best[1] >= _WORTH_SUGGESTING:
            return self._spellings[best[0]], best[1] >= _LIKELY
        # People shorten a long name to one of its words.
        holders = (name for key, name in self._spellings.items() if len(plain) > 3 and plain in key)
        return next(holders, ""), False
