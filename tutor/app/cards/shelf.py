"""A visitor's own cards: reading a sheet, its report, and a gallery."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tutor.app.cards.gallery import Gallery, is_manual
from tutor.app.cards.own_cards import Affected, OwnCards
from tutor.app.create.confirm import Confirm
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Card
from tutor.engine.effects.parser import near_miss
from tutor.engine.errors import TutorError
from tutor.engine.wording import listed, plural
from tutor.files.collection import Change, Merge, for_one_sheet, merge, with_choices
from tutor.files.sheets import SUFFIXES, Sheet, parse_sheet, sheet_bytes, template_cards
from tutor.games import Game
from tutor.printed.reading import Reading

# Lines of a report on the page. The downloaded one has them all.
LISTED = 100


def _with(sheet: Sheet, new: Mapping[Card, Card]) -> Sheet:
    return replace(sheet, rows=[(row, new.get(card, card)) for row, card in sheet.rows])


class Shelf:
    def __init__(self, visit: Visit, pane: Pane, game: Game) -> None:
        self.visit, self.pane, self.game = visit, pane, game
        self.report = pane.child()
        self.gallery = Gallery(visit, pane.child(), game, self._keep_choices)
        self.sheet: Sheet | None = None
        self.store, self.confirm = OwnCards(visit, game), Confirm(pane)
        # What the last sheet did to the cards, and the lessons that the last change reached.
        self.merged: Merge | None = None
        self.lessons: Sequence[Affected] = ()
        visit.use_style("create")
        visit.use_style("cards")
        pane.on("show-cards", self._show_cards)
        pane.on_upload(lambda file: self._read(file.content, file.name))
        pane.on_submit(lambda form: self._read(form.get("pasted"), ""))
        pane.on("template", lambda kind: self._download("template", template_cards(game), kind))
        pane.on("export", self._export)
        pane.on("report", self._download_report)
        pane.on("renamed", lambda answer: self._merge_again(answer == "yes"))
        pane.on("only-sheet", lambda _: self._ask_to_keep(self._in_sheet()))
        pane.on("forget", lambda _: self._ask_to_keep(()))
        pane.on("unimport", lambda _: self._start_over(self.store.undo()))
        pane.on_stored(self._changed_elsewhere)
        pane.show(render("cards/shelf.html", shelf=self, suffixes=",".join(SUFFIXES)))
        self._draw()
        self.gallery.draw("check" if visit.query.get("show") == "check" else "")

    @property
    def own(self) -> list[Card]:
        return self.visit.imported_cards(self.game)

    def _read(self, content: bytes | str, name: str) -> None:
        try:
            self.sheet = parse_sheet(self.game, content, name)
        except TutorError as error:
            self.sheet, self.merged, self.lessons = None, None, ()
            self._draw(str(error))
        else:
            self.sheet = _with(self.sheet, with_choices(self.game, self.own, self.sheet.cards))
            self._merge(self.sheet)
        self.visit.browser.focus(".create-report")

    def _merge(self, sheet: Sheet, renamed: bool | None = None) -> None:
        self.merged = merged = merge(self.game, self.own, sheet.cards, renamed)
        self.lessons = self.store.keep("the import", merged.cards, merged.changes)
        self._redraw()

    def _merge_again(self, renamed: bool) -> None:
        if self.sheet and self.merged:
            self.store.undo()
            self._merge(self.sheet, renamed)

    def _keep_choices(self, changes: Sequence[Change]) -> None:
        new = dict(changes)
        cards = [new.get(card, card) for card in self.own]
        self.lessons = self.store.keep(f"the reading of {changes[0].old.name}", cards, changes)
        if self.sheet and self.merged:
            # Taking back the guess about a number would now take this choice with it.
            self.sheet, self.merged.same_number = _with(self.sheet, new), []
        self.confirm.close()
        self._draw()
        if self.lessons:
            names = listed([f"“{lesson.name}”" for lesson in self.lessons])
            self.visit.screen.tell(f"This card is in {names}, which you should check again.")

    def _show_cards(self, which: str) -> None:
        self.gallery.draw(which)
        self.visit.browser.focus(".create-count")

    def _ask_to_keep(self, cards: Sequence[Card]) -> None:
        going = plural(len(set(self.own) - set(cards)), "card")
        self.confirm.ask(
            f"Remove {going}? Undo brings them back until you close or reload this page.",
            "Remove",
            lambda: self._start_over(self.store.keep(f"removing {going}", cards)),
        )

    def _changed_elsewhere(self, name: str) -> None:
        if name == f"cards.{self.game.key}" and set(self.own) != self.gallery.own:
            self._start_over(())

    def _start_over(self, lessons: Sequence[Affected]) -> None:
        self.sheet, self.merged, self.lessons = None, None, lessons
        self._redraw()

    def _redraw(self) -> None:
        self.confirm.close()
        self._draw()
        self.gallery.draw()

    def _in_sheet(self) -> list[Card]:
        """The visitor's cards that have a row in the last sheet, be it a faulty one."""
        if not self.sheet:
            return self.own
        listed_there = {*self.sheet.cards, *self._still_in_use()}
        return [card for card in self.own if card in listed_there]

    def _still_in_use(self) -> list[Card]:
        """The earlier cards that stand in for the sheet's rows that were left out."""
        if not self.sheet:
            return []
        catalog, read = self.visit.catalog(self.game), set(self.sheet.cards)
        found = (card for name in sorted(self.sheet.left_out) for card in catalog.matches(name))
        return [card for card in found if card not in read and not card.inert]

    def _draw(self, failure: str = "") -> None:
        own = self.own
        rows = self.sheet.rows if self.sheet else [(0, card) for card in own]
        manual = [(row, card) for row, card in rows if is_manual(card)]
        # Reading a text again is slow, so it is done only for the cards that are listed.
        by_card = [(row, card, self._unread(card)) for row, card in manual[:LISTED]]
        self.report.show(
            render(
                "cards/report.html",
                failure=failure,
                sheet=self.sheet,
                own=len(own),
                others=len(set(own) - set(self._in_sheet())),
                manual=len(manual),
                by_card=by_card,
                listed=LISTED,
                undo=self.store.last_edit,
                merged=self.merged,
                lessons=self.lessons,
                spoiled=self.store.spoiled,
                in_use=self._still_in_use(),
                confirm=self.confirm.pane,
            )
        )

    def _download(self, name: str, cards: Sequence[Card], kind: str) -> None:
        content = sheet_bytes(self.game, cards, kind)
        self.visit.browser.download(f"{self.game.key}-{name}.{kind}", content)

    def _unread(self, card: Card) -> list[tuple[Reading, str]]:
        """Each text that is not automated, with a way to mend it if it looks like a slip."""
        return [
            (reading, near_miss(card.VOCABULARY, reading.printed, reading.slot, card.type))
            for reading in self.game.printed.readings(card)
            if not reading.automated
        ]

    def _export(self, kind: str) -> None:
        cards, unnumbered = for_one_sheet(self.game, self.own)
        self._download("cards", cards, kind)
        if unnumbered:
            self.visit.screen.tell(
                "A sheet cannot give one number to two cards, so the export has no number for "
                f"{plural(len(unnumbered), 'card')}, starting with “{unnumbered[0].name}”."
            )

    def _download_report(self, _: str) -> None:
        sheet = self.sheet or Sheet(self.game, rows=[(0, card) for card in self.own])
        lines = [f"Problem: {problem}" for problem in sheet.problems]
        lines += [f"Still in use as it was: {card.name}" for card in self._still_in_use()]
        if self.merged:
            lines += [f"Changed: {each.old.name}: {each}" for each in self.merged.changes]
        lines += [f"Note: {note}" for note in sheet.notes]
        lines += [f"To check: {t.card}, {t.column}: {t.text} {t.why}" for t in sheet.to_check]
        lines += [
            f"Not automated: {line.card}, {line.column}: {line.text} {line.suggestion}".strip()
            for line in sheet.unautomated
        ]
        self.visit.browser.download("card-report.txt", "\n".join(lines) + "\n")
