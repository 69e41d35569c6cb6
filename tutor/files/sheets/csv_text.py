"""Rows as a CSV file that any spreadsheet opens, and in which text stays text."""

from __future__ import annotations

import csv
import io
from collections.abc import Iterable

from tutor.files.sheets.table import defused


def csv_bytes(rows: Iterable[Iterable[int | str | None]], delimiter: str = ",") -> bytes:
    text = io.StringIO()
    # All text is quoted, or a program that also splits at ";" could find a formula in mid-cell.
    writer = csv.writer(text, delimiter=delimiter, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([defused(v) if isinstance(v, str) else v for v in row] for row in rows)
    # Without the BOM, Excel reads UTF-8 as Windows-1252.
    return text.getvalue().encode("utf-8-sig")
