"""The deck check: a pasted or uploaded list, against the visitor's cards or a sheet."""

from __future__ import annotations

from tutor.app.kit.pane import Form, Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Catalog
from tutor.engine.errors import TutorError
from tutor.files.deck_list import LARGEST_LIST, parse_deck_list, write_deck_list
from tutor.files.sheets import SUFFIXES, Sheet, parse_sheet
from tutor.files.text import decode
from tutor.games.interfaces.card_rules import Finding
from tutor.judge.deck import DeckReport, check_deck
from tutor.judge.verdict import signature


class DeckCheck:
    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.game, self.pane = visit, visit.game, pane
        self.cards, self.found = pane.child(), pane.child()
        self.list = self.text = ""
        self.sheet: Sheet | None = None
        pane.on_change(self._typed)
        pane.on_submit(self._submitted)
        pane.on_upload(self._uploaded)
        pane.on("example", lambda _: self.show(self._example()))
        pane.on("drop-sheet", lambda _: self._use(None))
        pane.on("copy-text", lambda _: visit.browser.copy(self.text))

    def show(self, deck_list: str = "") -> None:
        self.list = deck_list
        page = {"desk": self, "game": self.game, "profile": self.visit.profile}
        self.pane.show(render("judge/deck.html", suffixes=SUFFIXES, **page), reset=True)
        self._use(self.sheet)

    def _example(self) -> str:
        return write_deck_list(self.game, self.visit.tutorial.decks(self.game)[0])

    def _typed(self, form: Form) -> None:
        self.list = form.get("list")
        self._check()

    def _submitted(self, form: Form) -> None:
        if not form.get("list").strip():
            raise TutorError("There is no list to check.", "Paste one, or choose a file.")
        self._typed(form)
        self.visit.browser.focus(".tutor-deck-result")

    def _uploaded(self, file: Upload) -> None:
        if file.field == "sheet":
            self._use(parse_sheet(self.game, file.content, file.name))
        else:
            self.show(decode(file.content, file.name, LARGEST_LIST))

    def _use(self, sheet: Sheet | None) -> None:
        self.sheet = sheet
        imported = len(self.visit.imported_cards(self.game))
        self.cards.show(render("judge/deck_cards.html", sheet=sheet, imported=imported))
        self._check()

    def _catalog(self) -> Catalog:
        known, kind = self.visit.catalog(self.game), self.game.card_class
        if self.sheet is None:
            return known
        # No other card may stand in for a row that has a problem.
        others = [card for card in known if card.folded not in self.sheet.left_out]
        return Catalog(kind, self.sheet.cards, Catalog(kind, others))

    def _report(self) -> DeckReport:
        deck_list = parse_deck_list(self.game, self.list, self._catalog())
        report = check_deck(self.game, deck_list, self.visit.profile.chosen(self.game))
        faults = self.sheet.problems if self.sheet else ()
        left_out = (Finding(f"A card is left out. {problem}") for problem in faults)
        return report._replace(warnings=(*report.warnings, *left_out))

    def _check(self) -> None:
        if not self.list.strip():
            self.found.show("")
            return
        try:
            report = self._report()
        except TutorError as error:
            self.found.show(render("judge/deck_result.html", error=str(error)))
            return
        counts = ", ".join(f"{heading} {count}" for heading, count in report.counts.items())
        signed = signature(self.game, self.visit.profile)
        lines = [
            f"Deck check: {'legal' if report.legal else 'NOT LEGAL'}. {counts}",
            *(f"Problem: {each}" for each in report.problems),
            *(f"Warning: {each}" for each in report.warnings),
            signed,
        ]
        self.text = "\n".join([*lines, "", "The list:", self.list.strip()])
        shown = {"report": report, "counts": counts, "signed": signed, "text": self.text}
        self.found.show(render("judge/deck_result.html", error="", game=self.game, **shown))


def open_view(visit: Visit, pane: Pane) -> None:
    DeckCheck(visit, pane).show()
