"""Narrows cards by a few typed words."""

from __future__ import annotations

from collections.abc import Iterable

from tutor.engine.cards import Card
from tutor.engine.names import fold


class CardSearch:
    def __init__(self, cards: Iterable[Card]) -> None:
        self._texts = {card: fold(" ".join(map(str, card.definition.values()))) for card in cards}

    def find(self, query: str) -> list[Card]:
        """The cards that hold every word anywhere on them. Those named so come first."""
        phrase = fold(query)
        words = phrase.split()
        found = [card for card, text in self._texts.items() if all(word in text for word in words)]
        return sorted(found, key=lambda card: (card.folded != phrase, phrase not in card.folded))
