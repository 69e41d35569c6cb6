"""The example sheet and deck list, and ways to save rows as a spreadsheet program would."""

import csv
import io
import zipfile
from pathlib import Path

import openpyxl
from odf import opendocument, table, text

FIXTURES = Path(__file__).parents[1] / "fixtures"
SHEET = FIXTURES / "cards" / "cards.csv"
DECK = FIXTURES / "cards" / "deck.txt"


def example_rows():
    return list(csv.reader(io.StringIO(SHEET.read_text("utf-8"))))


def as_text(rows, delimiter=",", end="\n"):
    out = io.StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator=end).writerows(rows)
    return out.getvalue()


def as_xlsx(**tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in tabs.items():
        tab = book.create_sheet(name)
        for row in rows:
            tab.append([float(cell) if str(cell).isdigit() else cell or None for cell in row])
    book.save(out := io.BytesIO())
    return out.getvalue()


def as_ods(rows):
    book, tab = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards")
    for row in rows:
        tab.addElement(line := table.TableRow())
        for value in row or [""]:
            kind = {"valuetype": "string"} if value else {}
            if value.isdigit():
                kind = {"valuetype": "float", "value": value}
            line.addElement(cell := table.TableCell(**kind))
            if value:
                cell.addElement(text.P(text=value))
    book.spreadsheet.addElement(tab)
    book.write(out := io.BytesIO())
    return out.getvalue()


def repacked(workbook, part, change):
    """The workbook with `change` applied to one of the files inside it."""
    with (
        zipfile.ZipFile(io.BytesIO(workbook)) as old,
        zipfile.ZipFile(out := io.BytesIO(), "w") as new,
    ):
        for name in old.namelist():
            content = old.read(name)
            new.writestr(name, change(content) if name == part else content, zipfile.ZIP_DEFLATED)
    return out.getvalue()
