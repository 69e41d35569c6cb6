import csv
import io

import openpyxl
import pytest

from tests.support.sheets import FIXTURES, SHEET, as_text
from tutor.engine.errors import TutorError
from tutor.files.sheets import parse_sheet, read_sheet, sheet_bytes, template_cards, write_sheet
from tutor.games import all_games, get_game

GAME = get_game("renshin")
NAMES = [
    '<img src=x onerror=alert(1)> "A\\B": =1+1',
    "=1+1",
    "+2",
    "-",
    "@SUM(A1)",
    "'=quoted",
    "'Tis",
    "007",
    "_x0041_",
    "None",
    "Total",
    "青サギ; =2",
]
each_game = pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
each_kind = pytest.mark.parametrize("kind", ["csv", "tsv", "xlsx"])


def awkward_cards():
    text = "=HYPERLINK(1) | not automated: draw 1 | draw 2 | not automated: -"
    values = {"type": "Utility", "cost": 0, "text": text}
    return tuple(GAME.card_class.make({"name": name, **values}) for name in NAMES)


@each_game
@each_kind
def test_the_demo_cards_round_trip(game, kind):
    sheet = parse_sheet(game, sheet_bytes(game, game.demo_cards, kind))
    assert (sheet.cards, sheet.problems, sheet.notes) == (tuple(game.demo_cards), [], [])


@each_kind
def test_awkward_names_and_text_that_is_not_automated_round_trip(kind):
    cards = awkward_cards() + read_sheet(GAME, SHEET).cards
    assert parse_sheet(GAME, sheet_bytes(GAME, cards, kind)).cards == cards


def test_markup_in_a_name_is_read_exactly():
    assert (
        parse_sheet(GAME, as_text([["Name", "Type"], [NAMES[0], "Maiden"]])).cards[0].name
        == NAMES[0]
    )


def test_no_exported_cell_would_run_as_a_formula():
    text = sheet_bytes(GAME, awkward_cards(), "csv").decode("utf-8-sig")
    cells = [cell for row in csv.reader(io.StringIO(text)) for cell in row]
    assert "'=1+1" in cells
    assert not any(cell.startswith(tuple("=+-@\t\r")) for cell in cells)
    tab = openpyxl.load_workbook(io.BytesIO(sheet_bytes(GAME, awkward_cards(), "xlsx"))).active
    assert (tab["A3"].value, tab["A3"].quotePrefix) == ("=1+1", True)
    assert "f" not in {cell.data_type for row in tab for cell in row}


@each_game
def test_the_template_shows_every_type_and_fills_every_column(game):
    cards, fields = template_cards(game), game.card_class.FIELDS
    assert {key for card in cards for key in card.definition} == {field.key for field in fields}
    assert {card.type for card in cards} == set(fields[0].needed_by)


def test_a_file_is_never_overwritten(tmp_path):
    (mine := tmp_path / "mine.csv").write_text("precious")
    with pytest.raises(TutorError, match="exists"):
        write_sheet(GAME, GAME.demo_cards, mine)
    assert mine.read_text() == "precious"


@pytest.mark.parametrize("name", ["cards.pdf", "nowhere/cards.csv"])
def test_a_name_that_cannot_be_written_leaves_nothing_behind(tmp_path, name):
    with pytest.raises(TutorError, match=name):
        write_sheet(GAME, GAME.demo_cards, tmp_path / name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_a_sheet_stored_in_format_1_still_opens(suffix):
    sheet = read_sheet(GAME, FIXTURES / "formats" / f"card-sheet-1.{suffix}")
    assert (sheet.problems, sheet.notes) == ([], [])
    heron, soup = sheet.cards
    assert (heron.name, heron.level, heron.attack) == ("Heron, Tidecaller", 2, 30)
    assert heron.skills[0].cost("fp") == 1
    assert (soup.name, [skill.automated for skill in soup.skills]) == ("=Soup", [True, False])


@pytest.mark.parametrize("label", ["Total", ""])
def test_a_total_that_sums_the_format_column_is_not_a_newer_format(label):
    stored = (FIXTURES / "formats" / "card-sheet-1.csv").read_text("utf-8-sig")
    commas = "," * stored.partition("\n")[0].count(",")
    sheet = parse_sheet(GAME, f"{stored}{label}{commas}2\n")
    assert (len(sheet.cards), sheet.problems) == (2, [])
