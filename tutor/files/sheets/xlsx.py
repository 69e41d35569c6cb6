"""XLSX files, streamed so that a stray cell far away costs no memory."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from tutor.files.sheets import limits
from tutor.files.sheets.tab import Merges, Tab

_LAST_ROW = 1_048_576
_MOST_CELLS = 20_000_000
# These are the names of XML vocabularies, and are never fetched.
_STRICT = re.compile(rb"http://purl\.oclc\.org/ooxml/(\w+)/")
_TRANSITIONAL = rb"http://schemas.openxmlformats.org/\1/2006/"
_PADDED = re.compile(r'(?P<before>(?:"[^"]*"|\\.|[-/ ])*)(?P<zeros>00+)')


def xlsx_tabs(data: bytes, archive: zipfile.ZipFile) -> Iterator[Tab]:
    from openpyxl import load_workbook

    data = _transitional(archive) or data

    def book(saved_values: bool) -> Any:
        return load_workbook(io.BytesIO(data), True, data_only=saved_values, keep_links=False)

    parts = (archive.read(name) for name in archive.namelist() if "worksheets/" in name)
    # A file that a program wrote has formulas with no saved result. They must not read as blank.
    unsaved = any(re.search(rb"</f>(?!\s*<v>[^<])", part) for part in parts)
    formulas = book(saved_values=False) if unsaved else None
    for tab in book(saved_values=True).worksheets:
        rows = _rows(tab, formulas[tab.title] if formulas else None)
        # When it streams, openpyxl offers no merged or hidden rows, nor a public path to its part.
        part = archive.read(tab._worksheet_path)
        hidden = tab.sheet_state != "visible"
        yield Tab(tab.title, enumerate(rows, 1), _merges(part), _hidden_rows(part), hidden)


def _transitional(archive: zipfile.ZipFile) -> bytes:
    """A Strict Open XML workbook under the names that openpyxl knows; empty for any other."""
    names = [name for name in archive.namelist() if name.endswith((".xml", ".rels"))]
    if "_rels/.rels" not in names or not _STRICT.search(archive.read("_rels/.rels")):
        return b""
    with zipfile.ZipFile(renamed := io.BytesIO(), "w") as copy:
        for name in names:
            copy.writestr(name, _STRICT.sub(_TRANSITIONAL, archive.read(name)))
    return renamed.getvalue()


def _hidden_rows(part: bytes) -> set[int]:
    tags = re.findall(rb"<(?:\w+:)?row [^<>]*>", part)
    hidden = (tag for tag in tags if re.search(rb' hidden="(?:1|true)"', tag))
    return {int(number[1]) for tag in hidden if (number := re.search(rb' r="(\d+)"', tag))}


def _as_shown(value: object, number_format: str | None) -> object:
    """A whole number with the zeros, and any words before them, that its format gives it."""
    padded = _PADDED.fullmatch(number_format or "")
    if padded and isinstance(value, int | float) and value >= 0 and value % 1 == 0:
        before = re.sub(r'"|\\(?=.)', "", padded["before"])
        return f"{before}{int(value):0{len(padded['zeros'])}}"
    return value


def _merges(part: bytes) -> Merges:
    from openpyxl.utils import column_index_from_string

    merges: Merges = {}
    for column, first, last in re.findall(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"', part):
        merges.setdefault(int(first), {})[column_index_from_string(column.decode()) - 1] = int(last)
    return merges


def _rows(tab: Any, formulas: Any) -> Iterator[Sequence[object]]:
    from openpyxl.utils.escape import unescape

    def rows(of: Any) -> Iterator[Any]:
        # The size that a tab states for itself is often wrong.
        of.reset_dimensions()
        return islice(of.iter_rows(), _LAST_ROW)

    written = rows(formulas) if formulas else None
    passed = 0
    for cells in rows(tab):
        typed = next(written) if written else cells
        if (passed := passed + len(cells)) > _MOST_CELLS:
            raise limits.over(f"{_MOST_CELLS:,} cells, counting formatted empty ones")
        if not cells:
            yield ()
            continue
        values = [
            # A formula that gave an empty text is marked "str", and is truly blank.
            formula.value
            if cell.value is None and cell.data_type == "n"
            else _as_shown(cell.value, cell.number_format if cell.data_type == "n" else "")
            for cell, formula in zip(cells[: limits.MOST_COLUMNS], typed, strict=False)
        ]
        yield [unescape(v) if isinstance(v, str) and "_x" in v else v for v in values]
