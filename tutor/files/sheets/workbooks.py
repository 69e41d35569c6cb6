"""XLSX and ODS files. Both are small on disk however large they are, so they are measured first."""

from __future__ import annotations

import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any
from xml.parsers import expat

from tutor.engine.errors import TutorError
from tutor.files.sheets import limits
from tutor.files.sheets.table import Row, Table, clean

_LAST_ROW = 1_048_576
_MOST_XLSX_CELLS = 20_000_000
_MOST_ODS_CELLS = 2_000_000
_SAVE_AGAIN = "Open it in a spreadsheet program, and save it as XLSX, ODS or CSV."

# By row number and column index, the last row that a cell is merged down to.
Merges = dict[int, dict[int, int]]
Tab = tuple[str, Iterable[Sequence[object]], Merges]


def is_workbook(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6", b"\xd0\xcf\x11\xe0"))


def read_workbook(data: bytes) -> list[Table]:
    """Every tab that is not hidden."""
    if not data.startswith(b"PK"):
        raise TutorError("This is an old XLS workbook, or one with a password.", _SAVE_AGAIN)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            # openpyxl warns of each style and extension that it skips.
            warnings.simplefilter("ignore")
            if sum(part.file_size for part in archive.infolist()) > limits.LARGEST_UNPACKED:
                raise limits.over_unpacked()
            read = _ods if "content.xml" in archive.namelist() else _xlsx
            return _tables(read(data, archive))
    except TutorError:
        raise
    # Between them, zipfile, expat and the two readers raise a dozen kinds for a damaged file.
    except Exception:
        raise TutorError("This workbook is damaged, or is no spreadsheet.", _SAVE_AGAIN) from None


def _tables(tabs: Iterable[Tab]) -> list[Table]:
    tables: list[Table] = []
    filled = size = 0
    for name, cells, merges in tabs:
        if len(tables) == limits.MOST_TABS:
            raise limits.over(f"{limits.MOST_TABS} tabs")
        rows = []
        for number, values in _unmerged(cells, merges):
            if not any(texts := list(map(clean, values))):
                continue
            rows.append(Row(number, texts))
            # One stored text can fill any number of cells.
            filled, size = filled + 1, size + sum(map(len, texts))
            if filled > limits.MOST_ROWS:
                raise limits.over_rows()
            if size > limits.LARGEST_UNPACKED:
                raise limits.over_unpacked()
        tables.append(Table(rows, clean(name)))
    return tables


def _unmerged(
    cells: Iterable[Sequence[object]], merges: Merges
) -> Iterator[tuple[int, list[object]]]:
    """The filled rows, by number. A cell merged down several rows counts in each, as it looks."""
    running: dict[int, tuple[int, object]] = {}
    for number, row in enumerate(cells, 1):
        if row.count(None) + row.count("") == len(row):
            continue
        values = list(row)
        running = {at: merged for at, merged in running.items() if merged[0] >= number}
        for at, (_, value) in running.items():
            values += [None] * (at + 1 - len(values))
            values[at] = value
        for at, last in merges.get(number, {}).items():
            if at < len(values):
                running[at] = last, values[at]
        yield number, values


def _xlsx(data: bytes, archive: zipfile.ZipFile) -> Iterator[Tab]:
    # openpyxl streams. calamine would make room for every cell up to a stray one far away.
    from openpyxl import load_workbook

    def book(saved_values: bool) -> Any:
        return load_workbook(io.BytesIO(data), True, data_only=saved_values, keep_links=False)

    parts = (archive.read(name) for name in archive.namelist() if "worksheets/" in name)
    # A file that a program wrote has formulas with no saved result. They must not read as blank.
    unsaved = any(re.search(rb"</f>(?!\s*<v>[^<])", part) for part in parts)
    formulas = book(saved_values=False) if unsaved else None
    for tab in book(saved_values=True).worksheets:
        if tab.sheet_state == "visible":
            rows = _xlsx_rows(tab, formulas[tab.title] if formulas else None)
            # When it streams, openpyxl offers no merged ranges, nor a public path to its part.
            yield tab.title, rows, _xlsx_merges(archive.read(tab._worksheet_path))


def _xlsx_merges(part: bytes) -> Merges:
    from openpyxl.utils import column_index_from_string

    merges: Merges = {}
    for column, first, last in re.findall(rb'mergeCell ref="([A-Z]+)(\d+):[A-Z]+(\d+)"', part):
        merges.setdefault(int(first), {})[column_index_from_string(column.decode()) - 1] = int(last)
    return merges


def _xlsx_rows(tab: Any, formulas: Any) -> Iterator[Sequence[object]]:
    from openpyxl.utils.escape import unescape

    def rows(of: Any) -> Iterator[Any]:
        # The size that a tab states for itself is often wrong.
        of.reset_dimensions()
        return islice(of.iter_rows(), _LAST_ROW)

    written = rows(formulas) if formulas else None
    passed = 0
    for cells in rows(tab):
        typed = next(written) if written else cells
        if (passed := passed + len(cells)) > _MOST_XLSX_CELLS:
            raise limits.over(f"{_MOST_XLSX_CELLS:,} cells, counting formatted empty ones")
        if not cells:
            yield ()
            continue
        values = [
            # A formula that gave an empty text is marked "str", and is truly blank.
            formula.value if cell.value is None and cell.data_type == "n" else cell.value
            for cell, formula in zip(cells[: limits.MOST_COLUMNS], typed, strict=False)
        ]
        yield [unescape(v) if isinstance(v, str) and "_x" in v else v for v in values]


def _ods(data: bytes, archive: zipfile.ZipFile) -> Iterator[Tab]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    gauge = _OdsGauge()
    gauge.measure(archive.read("content.xml"))
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for tab, merges in zip(book.sheets_metadata, gauge.merges, strict=False):
        if tab.visible == SheetVisibleEnum.Visible:
            rows = book.get_sheet_by_name(tab.name).to_python(skip_empty_area=False)
            yield tab.name, (row[: limits.MOST_COLUMNS] for row in rows), merges


class _OdsGauge:
    """Refuses an ODS file whose "repeat this N times" marks would fill the memory.

    On the way it notes each tab's merged cells, which calamine does not report for ODS.
    """

    def __init__(self) -> None:
        self.rows = self.columns = self.width = 0
        self.merges: list[Merges] = []
        self.down = self.across = 1
        self.area = self.earlier_area = self.text = 0

    def measure(self, content: bytes) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._element
        parser.CharacterDataHandler = lambda text: self._add_text(len(text.strip()))
        parser.StartDoctypeDeclHandler = self._doctype
        parser.Parse(content, True)

    def _doctype(self, *_: object) -> None:
        raise ValueError("A spreadsheet declares no entities.")

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        if name in ("table:table-cell", "table:covered-table-cell"):
            self.across = max(1, int(attributes.get("table:number-columns-repeated", 1)))
            if (span := int(attributes.get("table:number-rows-spanned", 1))) > 1:
                self.merges[-1].setdefault(self.rows, {})[self.columns] = self.rows + span - 1
            self.columns += self.across
            if any(key.startswith(("office:", "table:formula")) for key in attributes):
                self._add_text(1 + len(attributes.get("office:string-value", "")))
        elif name == "table:table-row":
            self.down = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            self.rows, self.columns = self.rows + self.down, 0
        elif name == "table:table":
            self.merges.append({})
            self.earlier_area += self.area
            self.rows = self.columns = self.width = self.area = 0
            self.down = self.across = 1
        elif name == "text:s":
            self._add_text(max(1, int(attributes.get("text:c", 1))))

    def _add_text(self, length: int) -> None:
        if not length:
            return
        self.text += length * self.down * self.across
        self.width = max(self.width, self.columns)
        self.area = self.rows * self.width
        if self.text > limits.LARGEST_UNPACKED:
            raise limits.over_unpacked()
        if self.earlier_area + self.area > _MOST_ODS_CELLS:
            raise limits.over(f"{_MOST_ODS_CELLS:,} cells, counted up to the last filled one")
