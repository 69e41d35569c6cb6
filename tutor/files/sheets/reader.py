"""Turns a sheet's rows into cards, and gathers every problem on the way."""

from __future__ import annotations

import gc
import os
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from tutor.engine.cards import Card, CardField
from tutor.engine.effects.parser import lines_of
from tutor.engine.errors import TutorError
from tutor.engine.fields import Kind, Value
from tutor.engine.names import fold
from tutor.files.limits import too_large
from tutor.files.sheets.cells import is_blank, letters, read_value
from tutor.files.sheets.columns import CHOICES_FIELD, FORMAT_FIELD, Columns, Headers
from tutor.files.sheets.delimited import read_delimited
from tutor.files.sheets.limits import LARGEST_SHEET
from tutor.files.sheets.sheet import FORMAT, Remark, Sheet
from tutor.files.sheets.table import Row, Table
from tutor.files.sheets.workbooks import is_workbook, read_workbook
from tutor.files.text import Decoded, decoded, read_bytes, tidy
from tutor.games import Game
from tutor.games.interfaces.card_rules import CardNumber

# The lines and fences of a table that was pasted from a chat or a web page.
_RULING = re.compile(r"[-=:+]*|```\w*")
_ASIDE = re.compile(r"#\s|//|(grand |sub)?totals?\b[\d :]*(cards|rows)?$|\d+ (cards|rows)$")


def read_sheet(game: Game, path: str | os.PathLike[str]) -> Sheet:
    return parse_sheet(game, read_bytes(path, LARGEST_SHEET), os.fspath(path))


def parse_sheet(game: Game, content: bytes | str, name: str = "") -> Sheet:
    """An upload's bytes, or pasted text. Raises TutorError only if no table of cards is there."""
    headers = Headers(game.card_class)
    try:
        with _collector_paused():
            return _Reader(game, headers, name).read(_tables(content, headers))
    except TutorError as error:
        place = ", ".join(part for part in (name, error.place) if part)
        raise TutorError(error.cause, error.fix, place) from None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Nearly all that a large sheet allocates is kept, so looking for garbage only slows it."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if collecting:
            gc.enable()


def _tables(content: bytes | str, headers: Headers) -> list[Table]:
    if len(content) > LARGEST_SHEET:
        raise too_large(LARGEST_SHEET)
    if isinstance(content, str):
        text, note = Decoded(tidy(content))
    elif is_workbook(data := bytes(content)):
        return read_workbook(data)
    else:
        text, note = decoded(data, "", LARGEST_SHEET)
    return [read_delimited(text, headers.score)._replace(notes=((0, note),) if note else ())]


class _Reader:
    def __init__(self, game: Game, headers: Headers, name: str) -> None:
        self.sheet = Sheet(game, name)
        self.headers = headers
        self.rules = game.sheet_rules
        self.fields = {field.key: field for field in game.card_class.FIELDS}
        # By identity, each printing so far: its number, its name and where it is.
        self.printings: dict[str, list[tuple[str, str, str]]] = {}
        self.tab = ""
        # Most cells repeat down their column, so each text is read once.
        self.values: dict[tuple[str, ...], int | str | None] = {}

    def read(self, tables: Sequence[Table]) -> Sheet:
        found = [(table, self.headers.find(table)) for table in tables if table.rows]
        headed = [(table, Columns(self.headers, row)) for table, row in found if row]
        named = [(table, columns) for table, columns in headed if "name" in columns.places]
        if not named:
            labels = ", ".join(field.label for field in self.fields.values())
            if headed:
                place = f"row {headed[0][1].row.number}"
                raise TutorError("No column is headed Name.", "Add one, or rename it.", place)
            cause = "No row names the columns." if found else "This sheet is empty."
            raise TutorError(cause, f"Start with a header row, using these: {labels}.")
        for table, _ in found:
            if all(table is not other for other, _ in named):
                self._note(0, "", f"The tab “{table.tab}” has no table of cards, and is ignored.")
        for table in (each for each in tables if not each.rows):
            self._notes_of(table)
        for table, columns in named:
            self.tab = table.tab if len(named) > 1 else ""
            self._notes_of(table)
            self._table(table, columns)
        if not (self.sheet.rows or self.sheet.problems):
            raise TutorError("This sheet has no cards.", "Add one to a row, under the headers.")
        return self.sheet

    def _note(self, row: int, column: str, message: str) -> None:
        self.sheet.notes.append(Remark(row, column, message.strip(), self.tab, self.sheet.name))

    def _notes_of(self, table: Table) -> None:
        for row, message in table.notes:
            self._note(row, "", message)

    def _problem(self, row: int, column: str, message: str) -> None:
        self.sheet.problems.append(Remark(row, column, message, self.tab, self.sheet.name))

    def _table(self, table: Table, columns: Columns) -> None:
        rows = [row for row in table.rows if row.number > columns.row.number]
        # A header that comes again, with the columns perhaps in another order, starts a new block.
        blocks: list[tuple[Columns, list[Row]]] = [(columns, [])]
        for row in rows:
            again = columns.headers.score(row.cells) >= max(3, len(columns.places) / 2)
            if again and "name" in (later := Columns(self.headers, row)).places:
                blocks.append((later, []))
            else:
                blocks[-1][1].append(row)
        for columns, rows in blocks:
            self._drop_row_counter(columns, rows)
            for title, guess in columns.unused(rows):
                self._note(columns.row.number, title, f"This column is ignored. {guess}")
            missed: set[str] = set()
            for row in rows:
                if not self._is_aside(columns, row):
                    self._check_format(columns, row)
                    self._row(table, columns, row, missed)

    def _check_format(self, columns: Columns, row: Row) -> None:
        for text in columns.texts(row, FORMAT_FIELD.key):
            if (stated := re.match(r"[0-9]{1,9}", text)) and int(stated[0]) > FORMAT:
                raise TutorError(
                    f"This sheet is in format {text}, and this tutor reads up to {FORMAT}.",
                    "Upgrade the tutor to open it.",
                    f"row {row.number}",
                )

    def _drop_row_counter(self, columns: Columns, rows: Sequence[Row]) -> None:
        """A column headed "No." or "ID" may hold card numbers, or just count the rows."""
        field = self.fields["number"]
        kept = [
            at
            for at in columns.places.pop("number", ())
            if columns.is_exact(field, at)
            or any(self.rules.identity(row.cells[at]) for row in rows if at < len(row.cells))
        ]
        if kept:
            columns.places["number"] = kept

    def _is_aside(self, columns: Columns, row: Row) -> bool:
        """Whether the row is a heading, a comment or a total, and so no card."""
        keys = (key for key in self.fields if not all(map(is_blank, columns.texts(row, key))))
        filled = list(islice(keys, 2))
        if not filled or all(_RULING.fullmatch(text) for text in row.cells):
            return True
        first = fold(next(text for text in row.cells if text))
        if len(filled) > 1 and not _ASIDE.match(first):
            return False
        kinds = [letters(kind) for kind in self.fields["type"].choices]
        plurals = {re.sub("y$", "ie", kind) + "s" for kind in kinds}
        heading = len(filled) == 1 and letters(first) in (*kinds, *plurals)
        typed = any(letters(text) in kinds for text in columns.texts(row, "type"))
        named = not all(map(is_blank, columns.texts(row, "name")))
        numbered = named and any(map(self.rules.identity, columns.texts(row, "number")))
        if heading or (_ASIDE.match(first) and not (typed or numbered)):
            self._note(row.number, "", "This row is not a card, and is skipped.")
            return True
        return False

    def _row(self, table: Table, columns: Columns, row: Row, missed: set[str]) -> None:
        values: dict[str, Value] = {}
        faults: dict[str, TutorError] = {}
        for key, field in self.fields.items():
            cells = (key, table.separator, *columns.texts(row, key))
            try:
                if cells not in self.values:
                    self.values[cells] = _value(field, cells[2:], table)
                if (value := self.values[cells]) is not None:
                    values[key] = value
            except TutorError as error:
                faults[key] = error
        if "number" in values:
            try:
                self._number(values, columns, row)
            except TutorError as error:
                faults["number"] = error
        faults = dict(self.rules.faults(values)) | faults
        stated = values | faults
        absent = [field for field in self._needed(values) if field.key not in stated]
        for field in absent:
            if field.key in columns.places:
                faults[field.key] = _blank(field, values)
            elif field.key not in missed:
                missed.add(field.key)
                cause = f"No column is headed {field.label}, and the card on row {row.number}"
                self._problem(columns.row.number, field.label, f"{cause} needs one. Add it.")
        for key, field in self.fields.items():
            if key in faults:
                self._problem(row.number, columns.title_of(field), str(faults[key]))
        if self._spills(table, columns, row) or faults or absent:
            self.sheet.left_out.add(fold(str(values.get("name", ""))))
        else:
            card = self.sheet.game.printed.make(values)
            self.sheet.rows.append((row.number, self._with_choices(card, columns, row)))

    def _with_choices(self, card: Card, columns: Columns, row: Row) -> Card:
        """A choice holds only while the card prints the words that it was made for."""
        slots = {field.label: key for key, field in self.fields.items()}
        for line in lines_of("\n".join(columns.texts(row, CHOICES_FIELD.key))):
            label, _, stored = line.partition(": ")
            if chosen := self.sheet.game.printed.with_choice(card, slots.get(label, ""), stored):
                card = chosen
            elif not is_blank(line):
                message = (
                    f"“{line[:80]}” is ignored: it fits no text of this card as it now stands."
                )
                self._note(row.number, columns.title_of(CHOICES_FIELD), message)
        return card

    def _needed(self, values: dict[str, Value]) -> list[CardField]:
        kind = values.get("type")
        fields = self.fields.values()
        return [f for f in fields if f.key in ("name", "type") or kind in f.needed_by]

    def _spills(self, table: Table, columns: Columns, row: Row) -> bool:
        width = len(columns.row.cells)
        if table.separator in ("", "\t") or not any(row.cells[width:]):
            return False
        self._problem(
            row.number,
            columns.title(width),
            "This row has more cells than there are headers. "
            f"Put double quotes around any text that contains “{table.separator}”.",
        )
        return True

    def _number(self, values: dict[str, Value], columns: Columns, row: Row) -> None:
        number = self.rules.read_number(str(values["number"]))
        values["number"] = number.text
        if (kind := number.parts.get("type", "")) in self.fields["type"].choices.values():
            if all(map(is_blank, columns.texts(row, "type"))):
                values["type"] = kind
            elif values.get("type", kind) != kind:
                message = f"The card number says {kind}. The card is read as {values['type']}."
                self._note(row.number, columns.title_of(self.fields["type"]), message)
        self._register(number, str(values.get("name", "")), row)

    def _register(self, number: CardNumber, name: str, row: Row) -> None:
        """Only printings of one card in different rarities may share a number."""
        earlier = self.printings.setdefault(number.identity, [])
        for text, other, place in earlier:
            if fold(text) == fold(number.text) or (name and other and fold(name) != fold(other)):
                raise TutorError(
                    f"{number.identity} is already the number of “{other}” ({place}).",
                    "Give each card its own number, or delete the repeated row.",
                )
        earlier.append((number.text, name, Remark(row.number, "", "", self.tab).place))


def _value(field: CardField, texts: Sequence[str], table: Table) -> int | str | None:
    # A card may be called "None".
    filled = [text for text in texts if (text if field.key == "name" else not is_blank(text))]
    values = [read_value(field, text, table.separator == ";") for text in filled]
    if field.kind is Kind.EFFECTS:
        return "\n".join(map(str, values)).strip() or None
    if len(set(values)) > 1:
        raise TutorError(
            f"Two columns give the {field.label}, as “{filled[0][:60]}” and “{filled[-1][:60]}”.",
            "Delete or rename one of them.",
        )
    return values[0] if values else None


def _blank(field: CardField, values: dict[str, Value]) -> TutorError:
    cause = f"{values.get('name', 'This card')} has no {field.label}."
    if field.kind is Kind.NUMBER:
        return TutorError(cause, "Type it in, even if it is 0: a blank is never taken for 0.")
    if field.kind is Kind.CHOICE:
        return TutorError(cause, f"Use one of: {', '.join(dict.fromkeys(field.choices.values()))}.")
    return TutorError(cause, "Type it in, or delete the row.")
