"""ODS files. The libraries for them drop formula errors, leading zeros and what is hidden."""

from __future__ import annotations

import re
from xml.parsers import expat

from tutor.files.limits import MOST_ROWS
from tutor.files.sheets import limits
from tutor.files.sheets.tab import Merges, Tab

_MOST_CELLS = 2_000_000
_CELLS = ("table:table-cell", "table:covered-table-cell")
_SPACES = {"text:s": " ", "text:tab": " ", "text:line-break": "\n"}
_PADDED = re.compile(r"(\D*0\d+|.*[^\W\d].*\b0\d+)\D*")
Attributes = dict[str, str]


def ods_tabs(content: bytes) -> list[Tab]:
    """`content` is the file content.xml."""
    reader, parser = _Reader(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = reader.start
    parser.EndElementHandler = reader.end
    parser.CharacterDataHandler = reader.text
    parser.StartDoctypeDeclHandler = _refuse_doctype
    parser.Parse(content, True)
    return reader.tabs


def _refuse_doctype(*_: object) -> None:
    raise ValueError("A spreadsheet declares no entities.")


def _times(attributes: Attributes, key: str) -> int:
    return max(1, int(attributes.get(key, 1)))


def _value(cell: Attributes, shown: str) -> object:
    if cell.get("calcext:value-type") == "error":
        return shown or "#VALUE!"
    if "office:value" in cell:
        return shown if _PADDED.fullmatch(shown) else float(cell["office:value"])
    if "table:formula" in cell and "office:value-type" not in cell and not shown:
        # A program wrote the formula with no result. It must not read as blank.
        return "" if cell.get("shown") else "=" + cell["table:formula"].partition("=")[2]
    return shown or cell.get("office:string-value", "")


class _Reader:
    """Refuses "repeat this N times" marks that would fill the memory, before it obeys them."""

    def __init__(self) -> None:
        self.tabs: list[Tab] = []
        self.hidden_styles: set[str] = set()
        self.open: list[tuple[str, Attributes]] = []
        self.rows: list[tuple[int, list[object]]] = []
        self.merges: Merges = {}
        self.hidden_rows: set[int] = set()
        self.values: list[object] = []
        self.pieces: list[str] = []
        # How many of the open elements lie between a cell and its own paragraph; -1 outside one.
        self.paragraph = -1
        self.row = self.column = self.cells = self.size = 0

    def start(self, name: str, attributes: Attributes) -> None:
        parent, inherited = self.open[-1] if self.open else ("", {})
        if name == "style:table-properties" and attributes.get("table:display") == "false":
            self.hidden_styles.add(inherited.get("style:name", ""))
        elif name == "table:table":
            self.rows, self.merges, self.hidden_rows, self.row = [], {}, set(), 0
        elif name == "table:table-row":
            self.values, self.column = [], 0
        elif name in _CELLS:
            self.pieces = []
        elif name == "text:p" and parent in _CELLS:
            # A comment's paragraphs lie deeper, and are no part of the value.
            self.paragraph, inherited["shown"] = len(self.open), "yes"
            self.pieces.append("\n")
        elif name in _SPACES:
            self.spend(_times(attributes, "text:c"))
            self.text(_SPACES[name])
        self.open.append((name, attributes))

    def text(self, text: str) -> None:
        if self.paragraph >= 0:
            self.pieces.append(text)

    def end(self, name: str) -> None:
        _, attributes = self.open.pop()
        if self.paragraph == len(self.open):
            self.paragraph = -1
        elif name in _CELLS:
            self.end_cell(attributes)
        elif name == "table:table-row":
            self.end_row(attributes)
        elif name == "table:table":
            hidden = attributes.get("table:style-name") in self.hidden_styles
            title = attributes.get("table:name", "")
            self.tabs.append(Tab(title, self.rows, self.merges, self.hidden_rows, hidden))

    def end_cell(self, cell: Attributes) -> None:
        across = _times(cell, "table:number-columns-repeated")
        if (down := _times(cell, "table:number-rows-spanned")) > 1:
            self.merges.setdefault(self.row + 1, {})[self.column] = self.row + down
        value = _value(cell, "".join(self.pieces).strip())
        if value != "":
            self.spend(len(str(value)) * across)
            end = min(self.column + across, limits.MOST_COLUMNS)
            self.values += [None] * (min(self.column, end) - len(self.values))
            self.values += [value] * (end - self.column)
        self.column += across

    def end_row(self, row: Attributes) -> None:
        down = _times(row, "table:number-rows-repeated")
        if self.values:
            self.cells += len(self.values) * down
            if self.cells > _MOST_CELLS:
                raise limits.over(f"{_MOST_CELLS:,} cells, counted up to the last filled one")
            if len(self.rows) + down > MOST_ROWS:
                raise limits.over_rows()
            numbers = range(self.row + 1, self.row + down + 1)
            self.rows += ((number, self.values) for number in numbers)
            if row.get("table:visibility", "visible") != "visible":
                self.hidden_rows.update(numbers)
        self.row += down

    def spend(self, characters: int) -> None:
        self.size += characters
        if self.size > limits.LARGEST_UNPACKED:
            raise limits.over_unpacked()
