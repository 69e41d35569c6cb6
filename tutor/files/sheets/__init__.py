"""Card sheets: a game's cards as the rows of a CSV, TSV, XLSX or ODS file."""

from tutor.files.sheets.limits import LARGEST_SHEET
from tutor.files.sheets.reader import parse_sheet, read_sheet
from tutor.files.sheets.sheet import Remark, Sheet, Unautomated
from tutor.files.sheets.writer import sheet_bytes, template_cards, write_sheet

SUFFIXES = (".csv", ".tsv", ".xlsx", ".ods")

__all__ = [
    "LARGEST_SHEET",
    "SUFFIXES",
    "Remark",
    "Sheet",
    "Unautomated",
    "parse_sheet",
    "read_sheet",
    "sheet_bytes",
    "template_cards",
    "write_sheet",
]
