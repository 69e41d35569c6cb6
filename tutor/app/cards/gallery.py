"""Every card that the visitor can use, a page at a time."""

from __future__ import annotations

from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Card
from tutor.files.card_search import CardSearch
from tutor.games import Game
from tutor.views.card import card_html

PAGE = 12


def is_manual(card: Card) -> bool:
    return not all(skill.automated for skill in card.skills)


class Gallery:
    def __init__(self, visit: Visit, pane: Pane, game: Game) -> None:
        self.visit, self.pane, self.game = visit, pane, game
        self.cards = pane.child()
        self.query, self.which = "", "own"
        pane.on_change(self._narrow)
        pane.on("leaf", self._leaf)

    def draw(self) -> None:
        self.own = set(self.visit.imported_cards(self.game))
        self.search = CardSearch(self.visit.catalog(self.game))
        self.which = "own" if self.own else "all"
        self.pane.show(render("cards/gallery.html", gallery=self), reset=True)
        self._draw_cards(0)

    def _narrow(self, form: Form) -> None:
        self.query, self.which = form.get("search"), form.get("which", self.which)
        self._draw_cards(0)

    def _leaf(self, page: str) -> None:
        self._draw_cards(int(page))
        self.visit.browser.focus(".create-count")

    def _draw_cards(self, page: int) -> None:
        tests = {"own": self.own.__contains__, "manual": is_manual}
        found = list(filter(tests.get(self.which), self.search.find(self.query)))
        art, first = self.visit.tutorial.art(self.game), page * PAGE
        cards = [card_html(self.game.face(card), art) for card in found[first : first + PAGE]]
        self.cards.show(
            render("cards/cards.html", cards=cards, count=len(found), first=first, page=page)
        )
