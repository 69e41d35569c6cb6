"""XLSX and ODS files. Both are small on disk however large they are, so they are measured first."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Iterable, Sequence

from tutor.engine.errors import TutorError
from tutor.files.limits import MOST_ROWS
from tutor.files.sheets import limits
from tutor.files.sheets.ods import ods_tabs
from tutor.files.sheets.tab import Tab
from tutor.files.sheets.table import Row, Table, clean
from tutor.files.sheets.xlsx import xlsx_tabs

_SAVE_AGAIN = "Open it in a spreadsheet program, and save it as XLSX, ODS or CSV."


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6", b"\xd0\xcf\x11\xe0"))


def read_workbook(data: bytes) -> list[Table]:
    """Every tab. A hidden one has no rows."""
    if not data.startswith(b"PK"):
        raise TutorError("This is an old XLS workbook, or one with a password.", _SAVE_AGAIN)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            # openpyxl warns of each style and extension that it skips.
            warnings.simplefilter("ignore")
            if sum(part.file_size for part in archive.infolist()) > limits.LARGEST_UNPACKED:
                raise limits.over_unpacked()
            if "content.xml" in archive.namelist():
                return _tables(ods_tabs(archive.read("content.xml")))
            return _tables(xlsx_tabs(data, archive))
    except TutorError:
        raise
    # Between them, zipfile, expat and openpyxl raise a dozen kinds for a damaged file.
    except Exception:
        raise TutorError("This workbook is damaged, or is no spreadsheet.", _SAVE_AGAIN) from None


def _tables(tabs: Iterable[Tab]) -> list[Table]:
    tables: list[Table] = []
    filled = size = 0
    for tab in tabs:
        if len(tables) == limits.MOST_TABS:
            raise limits.over(f"{limits.MOST_TABS} tabs")
        if tab.hidden:
            note = f"The tab “{clean(tab.name)}” is hidden, and is not read."
            tables.append(Table([], notes=((0, note),)))
            continue
        rows = []
        for number, values in tab.filled_rows():
            if not any(texts := list(map(clean, values))):
                continue
            rows.append(Row(number, texts))
            # One stored text can fill any number of cells.
            filled, size = filled + 1, size + sum(map(len, texts))
            if filled > MOST_ROWS:
                raise limits.over_rows()
            if size > limits.LARGEST_UNPACKED:
                raise limits.over_unpacked()
        hidden = [row.number for row in rows if row.number in tab.hidden_rows]
        tables.append(Table(rows, clean(tab.name), notes=_hidden_note(hidden)))
    return tables


def _hidden_note(numbers: Sequence[int]) -> tuple[tuple[int, str], ...]:
    if not numbers:
        return ()
    others = ", ".join(map(str, numbers[1:20])) + (" and more" if len(numbers) > 20 else "")
    said = "This row is hidden, but is read."
    if others:
        said = f"This row is hidden, but is read. So are these hidden rows: {others}."
    return ((numbers[0], f"{said} To leave a card out, delete its row."),)
