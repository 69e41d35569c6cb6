"""Every card that a deck may take, a page at a time."""

from __future__ import annotations

from collections.abc import Mapping

from tutor.app.deck_box import DeckBox
from tutor.app.decks.counts import Counts
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.engine.cards import Card
from tutor.files.card_search import CardSearch
from tutor.files.deck_list import DeckList
from tutor.games.interfaces.card_rules import DeckLine
from tutor.judge.bans import banned_in
from tutor.views.card import card_thumb

PAGE = 12


class Pool:
    def __init__(self, box: DeckBox, pane: Pane) -> None:
        self.box, self.pane = box, pane
        self.results = pane.child()
        self.counts = Counts(self.results)
        # A list counts the printings of one card as that card.
        identity = box.game.sheet_rules.identity
        printings: dict[object, Card] = {}
        for card in box.lists.cards:
            printings.setdefault(identity(card.number) or card, card)
        self.found = list(printings.values())
        self._search = CardSearch(self.found)
        self._copies: Mapping[Card, int] = {}
        self.page = 0
        pane.on_change(self._narrow)
        pane.on("leaf", self._leaf)
        types = list(dict.fromkeys(card.type for card in self.found))
        mixed = len({card.demo for card in self.found}) > 1
        own = bool(box.visit.imported_cards(box.game))
        pane.show(
            render("decks/pool.html", results=self.results, types=types, mixed=mixed, own=own)
        )
        self._draw()

    def show_copies(self, copies: Mapping[Card, int]) -> None:
        self._copies = copies
        self.counts.show(self._shown, copies)

    @property
    def _shown(self) -> list[Card]:
        return self.found[self.page * PAGE :][:PAGE]

    def _narrow(self, form: Form) -> None:
        self.found = [
            card
            for card in self._search.find(form.get("search")[:200])
            if form.get("type") in ("", card.type) and not (form.get("no-demo") and card.demo)
        ]
        self.page = 0
        self._draw()

    def _leaf(self, page: str) -> None:
        self.page = int(page)
        self._draw()
        self.box.visit.browser.focus(".decks-found")

    def _draw(self) -> None:
        game, visit, shown = self.box.game, self.box.visit, self._shown
        art = visit.tutorial.art(game)
        lines = tuple(DeckLine(card, 1, at) for at, card in enumerate(shown))
        banned = {shown[f.line] for f in banned_in(game, DeckList("", lines), visit.profile.banned)}
        self.show_copies(self._copies)
        cards = [(card, face := game.face(card), card_thumb(face, art)) for card in shown]
        self.results.show(
            render("decks/found.html", pool=self, cards=cards, banned=banned, size=PAGE)
        )
