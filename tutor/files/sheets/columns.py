"""Finds a table's header row, and the field that each column holds."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from tutor.engine.cards import Card, CardField
from tutor.engine.errors import did_you_mean
from tutor.engine.fields import Kind
from tutor.files.sheets.cells import letters
from tutor.files.sheets.sheet import CHOICES_HEADER, FORMAT_HEADER
from tutor.files.sheets.table import Row, Table, letter

_ROWS_TO_SEARCH = 100
FORMAT_FIELD = CardField("format", FORMAT_HEADER)
CHOICES_FIELD = CardField("choices", CHOICES_HEADER)


class Headers:
    """The headers that a game's sheets may use."""

    def __init__(self, card_class: type[Card]) -> None:
        self.fields = (*card_class.FIELDS, FORMAT_FIELD, CHOICES_FIELD)
        self._known = {letters(name): f for f in self.fields for name in f.aliases}
        self._known |= {letters(name): f for f in self.fields for name in (f.key, f.label)}
        # Every cell is tried as a header, and most cells of a sheet repeat.
        self.field = lru_cache(maxsize=4096)(self._field)

    def _field(self, header: str) -> CardField | None:
        if not header or len(header) > 60:
            return None
        # "Attack (ATK)" and "Cost [FP]" are known by their first words.
        plain = re.split(r"[(\[]", header)[0]
        return self._known.get(letters(header)) or self._known.get(letters(plain))

    def score(self, cells: Sequence[str]) -> int:
        return len({field.key for cell in cells if (field := self.field(cell))})

    def find(self, table: Table) -> Row | None:
        """The first row that names about as many fields as any does."""
        scores = [(self.score(row.cells), row) for row in table.rows[:_ROWS_TO_SEARCH]]
        best = max((score for score, _ in scores), default=0)
        return next((row for score, row in scores if score >= max(2, best / 2)), None)


class Columns:
    """What one header row says."""

    def __init__(self, headers: Headers, row: Row) -> None:
        self.headers = headers
        self.row = row
        # By field, the places of its columns.
        self.places: dict[str, list[int]] = {}
        for at, header in enumerate(row.cells):
            if field := headers.field(header):
                self.places.setdefault(field.key, []).append(at)
        for field in headers.fields:
            # Beside "Number", an "ID" is the sheet's own business. Effects all count.
            own = [at for at in self.places.get(field.key, ()) if self.is_exact(field, at)]
            if own and field.kind is not Kind.EFFECTS:
                self.places[field.key] = own
        if "name" not in self.places:
            self._borrow_name()

    def _borrow_name(self) -> None:
        for places in list(self.places.values()):
            if letters(self.row.cells[places[0]]).endswith("name"):
                self.places["name"] = places

    def is_exact(self, field: CardField, at: int) -> bool:
        return letters(self.row.cells[at]) == letters(field.label)

    def title(self, at: int) -> str:
        header = self.row.cells[at] if at < len(self.row.cells) else ""
        return header.replace("\n", " ")[:60] or letter(at)

    def title_of(self, field: CardField) -> str:
        return self.title(self.places[field.key][0]) if field.key in self.places else field.label

    def texts(self, row: Row, key: str) -> list[str]:
        return [row.cells[at] for at in self.places.get(key, ()) if at < len(row.cells)]

    def unused(self, rows: Sequence[Row]) -> Iterator[tuple[str, str]]:
        """Each column that holds something and is not read, with a guess at what it was for."""
        used = {at for places in self.places.values() for at in places}
        filled = {at for row in rows for at, text in enumerate(row.cells) if text}
        absent = [field.label for field in self.headers.fields if field.key not in self.places]
        for at in sorted(filled - used):
            yield self.title(at), did_you_mean(self.title(at), absent)
