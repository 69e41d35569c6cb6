"""How many copies of each card the deck has, beside the buttons that change it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping

from tutor.app.kit.pane import Pane
from tutor.engine.cards import Card


class Counts:
    """Each number is a pane, so a click leaves its button undrawn and a quick second one counts."""

    def __init__(self, parent: Pane) -> None:
        self._parent = parent
        self.panes: dict[Card, Pane] = {}

    def show(self, cards: Iterable[Card], copies: Mapping[Card, int]) -> None:
        before = self.panes
        self.panes = {
            card: before.pop(card) if card in before else self._parent.child() for card in cards
        }
        for pane in before.values():
            pane.close()
        for card, pane in self.panes.items():
            pane.show(str(copies.get(card, 0)))

    def card(self, fingerprint: str) -> Card | None:
        return next((card for card in self.panes if card.fingerprint == fingerprint), None)
