"""Writes cards as a sheet that reads back the same, and that no spreadsheet will run."""

from __future__ import annotations

import io
import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from tutor.engine.cards import Card, CardField
from tutor.engine.errors import TutorError
from tutor.engine.fields import Kind
from tutor.files.folders import write_new_file
from tutor.files.sheets.csv_text import csv_bytes
from tutor.files.sheets.sheet import CHOICES_HEADER, FORMAT, FORMAT_HEADER, typed_values
from tutor.files.sheets.table import clean, defused, letter
from tutor.games import Game

Cells = list[int | str | None]


def template_cards(game: Game) -> list[Card]:
    """Demo cards that show every type, plain where it can be, and each column filled for it."""
    chosen: list[Card] = []
    shown: set[tuple[str, str]] = set()
    for card in game.demo_cards:
        shows = {(card.type, key) for key in card.definition}
        if not shows <= shown:
            chosen.append(card)
            shown |= shows
    return chosen


def sheet_bytes(game: Game, cards: Iterable[Card], kind: str = "csv") -> bytes:
    """The file's content. `kind` is "csv", "tsv" or "xlsx"."""
    fields = game.card_class.FIELDS
    rows: list[Cells] = [[*(field.label for field in fields), FORMAT_HEADER]]
    labels = {field.key: field.label for field in fields}
    choices: Cells = []
    for card in cards:
        values = typed_values(game, card).values()
        rows.append([*(clean(v) if isinstance(v, str) else v for v in values), FORMAT])
        lines = [f"{labels[text.slot]}: {text.stored}" for text in game.printed.choices(card)]
        choices.append(clean("\n".join(lines)) or None)
    if any(choices):
        rows = [[*row, cell] for row, cell in zip(rows, [CHOICES_HEADER, *choices], strict=True)]
    if kind == "xlsx":
        return _xlsx(fields, rows)
    if kind not in ("csv", "tsv"):
        raise TutorError(
            "Sheets are written as CSV, TSV or XLSX.", "End the name in .csv or .xlsx."
        )
    return csv_bytes(rows, "," if kind == "csv" else "\t")


def write_sheet(game: Game, cards: Iterable[Card], path: str | os.PathLike[str]) -> None:
    """Writes a new file, of the kind that its name ends in."""
    file, place = Path(path), os.fspath(path)
    try:
        content = sheet_bytes(game, cards, file.suffix.lower().removeprefix("."))
    except TutorError as error:
        raise TutorError(error.cause, error.fix, place) from None
    write_new_file(path, content)


def _xlsx(fields: Sequence[CardField], rows: Sequence[Cells]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Alignment, Font
    from openpyxl.worksheet.datavalidation import DataValidation

    book = Workbook(write_only=True)
    tab = book.create_sheet("Cards")
    tab.freeze_panes = "B2"
    for at, column in enumerate(zip(*rows, strict=True)):
        longest = max(len(str(value or "")) for value in column)
        tab.column_dimensions[letter(at)].width = min(longest + 3, 60)
    for at, field in enumerate(fields):
        if field.kind is Kind.CHOICE:
            options = ",".join(dict.fromkeys(field.choices.values()))
            menu = DataValidation("list", f'"{options}"', allow_blank=True)
            menu.add(f"{letter(at)}2:{letter(at)}{len(rows) + 1000}")
            tab.data_validations.append(menu)

    def cell(value: int | str | None, bold: bool) -> object:
        if not isinstance(value, str):
            return value
        # XLSX would read "_x0041_" as the letter A.
        made = WriteOnlyCell(tab, re.sub("_(?=x[0-9A-Fa-f]{4}_)", "_x005F_", value))
        made.data_type = "s"
        if defused(value) != value:
            made.quotePrefix = True
        if bold:
            made.font = Font(bold=True)
        if "\n" in value:
            made.alignment = Alignment(wrap_text=True)
        return made

    for number, row in enumerate(rows):
        tab.append([cell(value, bold=number == 0) for value in row])
    content = io.BytesIO()
    book.save(content)
    return content.getvalue()
