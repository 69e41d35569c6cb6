"""The deck check: a pasted list or many files, against the visitor's cards or a sheet."""

from __future__ import annotations

from functools import partial

from tutor.app.judge.deck_pile import DeckPile
from tutor.app.kit.pane import Form, Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Catalog
from tutor.engine.errors import TutorError
from tutor.files.deck_list import DeckList, parse_deck_list, write_deck_list
from tutor.files.sheets import SUFFIXES
from tutor.games.interfaces.card_rules import Finding
from tutor.judge.deck import DeckReport, check_deck
from tutor.judge.decks import CheckedList, check_list, summary_csv, tally
from tutor.judge.verdict import signature


class DeckCheck:
    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.game, self.pane = visit, visit.game, pane
        self.cards, self.found, self.summary = pane.child(), pane.child(), pane.child()
        self.pile, self.profile = DeckPile(visit), visit.profile
        self.list = ""
        # By name and text, for as long as the sheet stays the same.
        self._checked: dict[tuple[str, str], CheckedList] = {}
        pane.on_change(self._typed)
        pane.on_submit(self._submitted)
        pane.on_upload(self._uploaded)
        pane.on("example", lambda _: self.show(self._example()))
        pane.on("drop-sheet", self._drop_sheet)
        pane.on("open-list", self._open)
        pane.on("remove-list", self._remove)
        pane.on("clear-lists", lambda _: self._remove(*self.pile.files))
        pane.on("print", lambda _: visit.browser.print())
        pane.on("save-summary", self._save)

    def show(self, deck_list: str) -> None:
        self.list = self.pile.typed = deck_list
        page = {"desk": self, "game": self.game, "profile": self.profile}
        self.pane.show(render("judge/deck.html", suffixes=SUFFIXES, **page), reset=True)
        self._draw()

    def _example(self) -> str:
        return write_deck_list(self.game, self.visit.tutorial.decks(self.game)[0])

    def _typed(self, form: Form) -> None:
        self.list = self.pile.typed = form.get("list")
        self._check()

    def _submitted(self, form: Form) -> None:
        if not form.get("list").strip():
            raise TutorError("There is no list to check.", "Paste one, or choose a file.")
        self._typed(form)
        self.visit.browser.focus(".tutor-deck-result")

    def _uploaded(self, file: Upload) -> None:
        if file.field == "sheet":
            self.pile.use_sheet(file)
            self._checked.clear()
            self._draw()
            return
        name, files = self.pile.add(file), self.pile.files
        if isinstance(given := files[name], TutorError):
            self._summarise()
            self.visit.screen.warn(f"{name}: {given}")
        else:
            self.show(given)
        if len(files) > 1:
            self.visit.browser.reveal(".tutor-deck-summary h2")

    def _drop_sheet(self, _: str) -> None:
        self.pile.drop_sheet()
        self._checked.clear()
        self._draw()

    def _open(self, name: str) -> None:
        if isinstance(given := self.pile.files.get(name), str):
            self.show(given)
            self.visit.browser.focus(".tutor-deck-result")

    def _remove(self, *names: str) -> None:
        self.pile.files = {k: v for k, v in self.pile.files.items() if k not in names}
        self._summarise()

    def _save(self, _: str) -> None:
        self.visit.browser.download("deck-check.csv", summary_csv(self._lists(), self.profile))

    def _draw(self) -> None:
        imported = len(self.visit.imported_cards(self.game))
        self.cards.show(render("judge/deck_cards.html", sheet=self.pile.sheet, imported=imported))
        self._check()
        self._summarise()

    def _catalog(self) -> Catalog:
        known, kind = self.visit.catalog(self.game), self.game.card_class
        if (sheet := self.pile.sheet) is None:
            return known
        # No other card may stand in for a row that has a problem.
        others = [card for card in known if card.folded not in sheet.left_out]
        return Catalog(kind, sheet.cards, Catalog(kind, others))

    def _read(self, given: str | TutorError) -> DeckList:
        if isinstance(given, TutorError):
            raise given
        return parse_deck_list(self.game, given, self._catalog())

    def _left_out(self) -> list[Finding]:
        faults = sheet.problems if (sheet := self.pile.sheet) else ()
        return [Finding(f"A card is left out. {problem}") for problem in faults]

    def _lists(self) -> list[CheckedList]:
        lists = []
        for name, given in self.pile.files.items():
            if (key := (name, str(given))) not in self._checked:
                read = partial(self._read, given)
                self._checked[key] = check_list(self.game, self.profile, name, read)
            lists.append(self._checked[key])
        return sorted(lists, key=lambda each: (each.report.legal, each.file.casefold()))

    def _summarise(self) -> None:
        if len(lists := self._lists()) < 2:
            self.summary.show("")
            return
        summary = render(
            "judge/deck_summary.html",
            lists=lists,
            tally=tally(lists),
            left_out=map(str, self._left_out()),
            signed=signature(self.game, self.profile),
        )
        self.summary.show(summary)

    def _report(self, deck_list: DeckList) -> DeckReport:
        game, profile = self.game, self.profile
        report = check_deck(game, deck_list, profile.chosen(game), profile.banned)
        return report._replace(warnings=(*report.warnings, *self._left_out()))

    def _check(self) -> None:
        if not self.list.strip():
            self.found.show("")
            return
        try:
            report = self._report(deck_list := self._read(self.list))
        except TutorError as error:
            self.found.show(render("judge/deck_result.html", error=str(error)))
            return
        counts = ", ".join(f"{heading} {count}" for heading, count in report.counts.items())
        signed = signature(self.game, self.profile)
        lines = [
            f"Deck check: {'legal' if report.legal else 'NOT LEGAL'}. {counts}",
            *(f"Problem: {each}" for each in report.problems),
            *(f"Warning: {each}" for each in report.warnings),
            signed,
        ]
        text = "\n".join([*lines, "", "The list:", self.list.strip()])
        shown = {"report": report, "counts": counts, "signed": signed, "text": text}
        self.found.show(
            render(
                "judge/deck_result.html",
                error="",
                game=self.game,
                unread=deck_list.problems,
                **shown,
            )
        )


def open_view(visit: Visit, pane: Pane) -> None:
    desk = DeckCheck(visit, pane)
    desk.show(desk.pile.typed)
