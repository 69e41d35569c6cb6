"""Workbooks that LibreOffice saved, with what a real sheet gathers over time."""

import io
import zipfile

import pytest

from tests.support.sheets import FIXTURES, SHEET
from tutor.files.sheets import parse_sheet, read_sheet
from tutor.games import get_game

SAVED = FIXTURES / "cards" / "libreoffice"
RENSHIN = get_game("renshin")


@pytest.fixture(params=["ods", "xlsx"], scope="module")
def awkward(request):
    return read_sheet(get_game("obsidian"), SAVED / f"awkward.{request.param}")


@pytest.mark.parametrize("kind", ["ods", "xlsx"])
def test_a_workbook_gives_the_cards_of_the_csv_that_it_was_made_from(kind):
    assert read_sheet(RENSHIN, SAVED / f"cards.{kind}").cards == read_sheet(RENSHIN, SHEET).cards


def test_a_number_keeps_the_zeros_that_it_shows(awkward):
    card = awkward.cards[0]
    assert (card.name, card.number, card.at, len(card.skills)) == ("007", "007", 3, 2)


def test_a_formulas_error_is_a_problem_and_never_a_blank(awkward):
    assert [(each.row, each.column) for each in awkward.problems] == [(3, "Effect"), (5, "Effect")]
    assert "#DIV/0!" in awkward.problems[0].message


def test_what_is_hidden_is_pointed_out(awkward):
    assert [card.name for card in awkward.cards] == ["007", "Retired"]
    hidden = [note for note in awkward.notes if "hidden" in note.message]
    assert [note.row for note in hidden] == [0, 4] and "Old" in hidden[0].message


def test_strict_open_xml_reads_like_any_other_workbook():
    with (
        zipfile.ZipFile(SAVED / "cards.xlsx") as usual,
        zipfile.ZipFile(out := io.BytesIO(), "w") as strict,
    ):
        for name in usual.namelist():
            content = usual.read(name).replace(b"<workbook ", b'<workbook conformance="strict" ')
            for part in (b"spreadsheetml", b"officeDocument", b"drawingml"):
                known = b"schemas.openxmlformats.org/%s/2006" % part
                content = content.replace(known, b"purl.oclc.org/ooxml/%s" % part)
            strict.writestr(name, content)
    assert parse_sheet(RENSHIN, out.getvalue()).cards == read_sheet(RENSHIN, SHEET).cards


def test_a_guessed_code_page_is_named():
    sheet = parse_sheet(RENSHIN, "Name,Type\nЦапля,Maiden".encode("cp1251"))
    assert sheet.cards[0].name == "Цапля" and "Windows-1251" in sheet.notes[0].message
