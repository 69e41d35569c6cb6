"""A visitor's own cards: reading a sheet, its report, and a gallery."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby

from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Card
from tutor.engine.errors import TutorError
from tutor.files.card_search import CardSearch
from tutor.files.sheets import SUFFIXES, Sheet, parse_sheet, sheet_bytes, template_cards
from tutor.games import Game
from tutor.views.card import card_html

PAGE = 12
# Lines of a report on the page. The downloaded one has them all.
LISTED = 100


def _is_manual(card: Card) -> bool:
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
        tests = {"own": self.own.__contains__, "manual": _is_manual}
        found = list(filter(tests.get(self.which), self.search.find(self.query)))
        art, first = self.visit.tutorial.art(self.game), page * PAGE
        cards = [card_html(self.game.face(card), art) for card in found[first : first + PAGE]]
        self.cards.show(
            render("cards/cards.html", cards=cards, count=len(found), first=first, page=page)
        )


class Shelf:
    def __init__(self, visit: Visit, pane: Pane, game: Game) -> None:
        self.visit, self.pane, self.game = visit, pane, game
        self.report = pane.child()
        self.gallery = Gallery(visit, pane.child(), game)
        self.sheet: Sheet | None = None
        # The cards before the last change, for Undo.
        self.before: list[Card] | None = None
        visit.use_style("create")
        pane.on_upload(lambda file: self._read(file.content, file.name))
        pane.on_submit(lambda form: self._read(form.get("pasted"), ""))
        pane.on("template", lambda kind: self._download("template", template_cards(game), kind))
        pane.on("export", lambda kind: self._download("cards", self.own, kind))
        pane.on("report", self._download_report)
        pane.on("only-sheet", lambda _: self._keep(self.sheet.cards if self.sheet else self.own))
        pane.on("forget", lambda _: self._start_over([]))
        pane.on("unimport", lambda _: self._start_over(self.before or []))
        pane.show(render("cards/shelf.html", shelf=self, suffixes=",".join(SUFFIXES)))
        self._draw()
        self.gallery.draw()

    @property
    def own(self) -> list[Card]:
        return self.visit.imported_cards(self.game)

    def _read(self, content: bytes | str, name: str) -> None:
        try:
            self.sheet = sheet = parse_sheet(self.game, content, name)
        except TutorError as error:
            self.sheet = None
            self._draw(str(error))
        else:
            named = {card.folded for card in sheet.cards}
            self._keep([*sheet.cards, *(card for card in self.own if card.folded not in named)])
        self.visit.browser.focus(".create-report")

    def _start_over(self, cards: Sequence[Card]) -> None:
        self.sheet = None
        self._keep(cards)

    def _keep(self, cards: Sequence[Card]) -> None:
        if list(cards) != self.own:
            self.before = self.own
            self.visit.import_cards(self.game, cards)
        self._draw()
        self.gallery.draw()

    def _draw(self, failure: str = "") -> None:
        own = self.own
        rows = self.sheet.rows if self.sheet else [(0, card) for card in own]
        manual = [(row, card) for row, card in rows if _is_manual(card)]
        # Looking for a slip in a line is slow, so it is done only for those that are shown.
        lines = Sheet(self.game, rows=manual[:LISTED]).unautomated
        by_card = groupby(lines, lambda line: (line.row, line.card))
        self.report.show(
            render(
                "cards/report.html",
                failure=failure,
                sheet=self.sheet,
                own=len(own),
                others=len(set(own) - set(self.sheet.cards)) if self.sheet else 0,
                manual=len(manual),
                by_card=[(key, list(group)) for key, group in by_card],
                listed=LISTED,
                can_undo=self.before is not None,
            )
        )

    def _download(self, name: str, cards: Sequence[Card], kind: str) -> None:
        content = sheet_bytes(self.game, cards, kind)
        self.visit.browser.download(f"{self.game.key}-{name}.{kind}", content)

    def _download_report(self, _: str) -> None:
        sheet = self.sheet or Sheet(self.game, rows=[(0, card) for card in self.own])
        lines = [f"Problem: {problem}" for problem in sheet.problems]
        lines += [f"Note: {note}" for note in sheet.notes]
        lines += [
            f"Not automated: {line.card}, {line.column}: {line.text} {line.suggestion}".strip()
            for line in sheet.unautomated
        ]
        self.visit.browser.download("card-report.txt", "\n".join(lines) + "\n")
