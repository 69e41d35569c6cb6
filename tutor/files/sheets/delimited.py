"""CSV and TSV, with whichever separator they were saved with."""

from __future__ import annotations

import csv
import io
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import islice

from tutor.engine.errors import TutorError
from tutor.files.limits import MOST_ROWS, too_many
from tutor.files.sheets.limits import LONGEST_CELL, MOST_COLUMNS, over_rows
from tutor.files.sheets.table import Row, Table, clean, undefused

_SEPARATORS = ",\t;|"
_LINES_TO_SEARCH = 100
Score = Callable[[Sequence[str]], int]


def _separated(text: str, score: Score) -> tuple[str, str]:
    """The separator is the one that shows the best header row, as `score` rates it."""
    # Excel obeys this line and shows no row for it.
    text = re.sub(r'\A"?sep=."?[,;\t]*\n', "", text, flags=re.IGNORECASE)
    opening = [line[:5000] for line in text.lstrip().split("\n", _LINES_TO_SEARCH)[:-1] or [text]]
    return text, max(_SEPARATORS, key=lambda mark: max(score(each.split(mark)) for each in opening))


def exact_rows(text: str, score: Score) -> list[Row]:
    """The rows that are not empty, with each cell's text just as it was written."""
    records = _records(*_separated(text, score), quoted=True)
    filled = (Row(n, [*map(undefused, row[:MOST_COLUMNS])]) for n, row in records if any(row))
    if len(rows := list(islice(filled, MOST_ROWS + 1))) > MOST_ROWS:
        raise too_many(MOST_ROWS, "rows")
    return rows


def read_delimited(text: str, score: Score) -> Table:
    text, separator = _separated(text, score)
    try:
        rows = _rows(text, separator)
    except _BadQuote:
        rows = _rows_with_loose_quotes(text, separator)
    return Table(rows, separator=separator)


class _BadQuote(TutorError):
    pass


def _rows_with_loose_quotes(text: str, separator: str) -> list[Row]:
    try:
        return _rows(re.sub(rf'" +(?=[{separator}\n]|\Z)', '"', text), separator)
    except _BadQuote:
        if separator != "\t":
            raise
    # Cells pasted from a spreadsheet keep their own quotation marks, undoubled.
    return _rows(text, separator, quoted=False)


def _rows(text: str, separator: str, quoted: bool = True) -> list[Row]:
    rows = []
    tidied = cache(lambda cell: undefused(clean(cell)))
    for number, cells in _records(text, separator, quoted):
        if not "".join(cells).strip():
            continue
        if any(cells := list(map(tidied, cells[:MOST_COLUMNS]))):
            rows.append(Row(number, cells))
            if len(rows) > MOST_ROWS:
                raise over_rows()
    return rows


def _records(text: str, separator: str, quoted: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text.rstrip("\n")),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    number = 0
    try:
        for number, cells in enumerate(reader, 1):
            yield number, cells
    except csv.Error as error:
        if "limit" in str(error):
            cause = "A cell is far too long, or a quotation mark is never closed."
            fix = f"Close it, and keep each cell to {LONGEST_CELL:,} characters."
        else:
            cause = "A cell starts with a quotation mark, and does not end with one."
            fix = 'Put the whole cell in quotes and double those inside it: "The ""Ace"" card".'
        raise _BadQuote(cause, fix, f"row {number + 1}") from None
