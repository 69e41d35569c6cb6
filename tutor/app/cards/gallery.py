"""Every card that the visitor can use, a page at a time, each text beside its reading."""

from __future__ import annotations

from collections.abc import Callable

from tutor.app.cards.bench import Bench, Choice
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Card
from tutor.files.card_search import CardSearch
from tutor.files.collection import Change
from tutor.games import Game
from tutor.views.card import card_html

PAGE = 12


def is_manual(card: Card) -> bool:
    return not all(skill.automated for skill in card.skills)


class Gallery:
    """`keep` stores the cards whose reading the visitor has changed."""

    def __init__(
        self, visit: Visit, pane: Pane, game: Game, keep: Callable[[list[Change]], object]
    ) -> None:
        self.visit, self.pane, self.game, self.keep = visit, pane, game, keep
        self.cards = pane.child()
        self.bench: Bench | None = None
        self.query, self.which, self.page = "", "own", 0
        # The cards that fit the search. One stays listed when a choice makes it fit no longer.
        self.found: list[Card] = []
        self._on_bench = 0
        pane.on_change(self._narrow)
        pane.on("leaf", self._leaf)
        pane.on("confirm-reading", lambda text: self._decide(text, game.printed.confirm))
        pane.on("reread", lambda text: self._decide(text, game.printed.reread))
        pane.on("build", lambda text: self._open_bench(*map(int, text.split(":"))))
        pane.on("try", lambda at: self._open_bench(int(at)).try_out("you"))
        pane.on("leave-bench", lambda _: self._return_to(self._on_bench))

    def is_doubtful(self, card: Card) -> bool:
        return any(reading.to_check for reading in self.game.printed.readings(card))

    def draw(self, which: str = "") -> None:
        self.own = set(self.visit.imported_cards(self.game))
        self.which = which or ("own" if self.own else "all")
        if which:
            self.query = ""
        self._search: CardSearch | None = None
        self._find()
        self._close_bench()

    def _find(self) -> None:
        tests = {"own": self.own.__contains__, "manual": is_manual, "check": self.is_doubtful}
        self._search = self._search or CardSearch(self.visit.catalog(self.game))
        self.found = list(filter(tests.get(self.which), self._search.find(self.query)))
        self.page = 0
        self._draw_cards()

    def _narrow(self, form: Form) -> None:
        # The fields of a table on the bench are heard here too.
        if self.bench:
            return
        self.query, self.which = form.get("search"), form.get("which", self.which)
        self._find()

    def _leaf(self, page: str) -> None:
        self.page = int(page)
        self._draw_cards()
        self.visit.browser.focus(".create-count")

    @property
    def shown(self) -> list[Card]:
        return self.found[self.page * PAGE :][:PAGE]

    def _draw_cards(self) -> None:
        game, art = self.game, self.visit.tutorial.art(self.game)
        cards = [
            (card, card_html(game.face(card)._replace(lines=()), art), game.printed.readings(card))
            for card in self.shown
        ]
        place = {"count": len(self.found), "first": self.page * PAGE, "page": self.page}
        self.cards.show(render("cards/cards.html", cards=cards, own=self.own, **place))

    def _decide(self, where: str, decision: Callable[[Card, int], Card]) -> None:
        at, text = map(int, where.split(":"))
        self._choose(at, text, lambda card: decision(card, text))

    def _choose(self, at: int, text: int, choice: Choice) -> None:
        """The choice holds for each printing of the card that has the same words there."""
        chosen = self.shown[at]

        def words(card: Card) -> list[tuple[str, str]]:
            readings = self.game.printed.readings(card)[text : text + 1]
            return [(reading.slot, reading.printed) for reading in readings]

        namesakes = (c for c in self.own if (c.folded, c.tag) == (chosen.folded, chosen.tag))
        new = {card: choice(card) for card in namesakes if words(card) == words(chosen)}
        self.keep([Change(*pair) for pair in new.items()])
        self.own, self._search = set(self.visit.imported_cards(self.game)), None
        self.found = [new.get(card, card) for card in self.found]
        self._draw_cards()
        self._return_to(at)

    def _open_bench(self, at: int, text: int | None = None) -> Bench:
        def choose(choice: Choice) -> None:
            assert text is not None
            self._choose(at, text, choice)

        self._on_bench = at
        self.bench = Bench(self.visit, self.pane.child(), self.game, self.shown[at], text, choose)
        self.pane.show(self.bench.pane.__html__())
        self.visit.browser.focus(".cards-bench")
        return self.bench

    def _close_bench(self) -> None:
        if self.bench:
            self.bench.pane.close()
        self.bench = None
        self.pane.show(render("cards/gallery.html", gallery=self), reset=True)

    def _return_to(self, at: int) -> None:
        self._close_bench()
        self.visit.browser.focus(f"#card-{at}")
