import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.sheets import SHEET, as_ods, as_text, as_xlsx, example_rows, repacked
from tutor.engine.errors import TutorError
from tutor.files.sheets import parse_sheet, read_sheet
from tutor.games import get_game

GAME = get_game("renshin")
HEADER, *BODY = ROWS = example_rows()
STATS = "Name,Type,Level,Attack,Defense,Speed,Cost,Stamina\n"


def read(content):
    return parse_sheet(GAME, content, "mine.csv")


def places(sheet):
    return [(problem.row, problem.column) for problem in sheet.problems]


def refusal(content):
    with pytest.raises(TutorError) as raised:
        read(content)
    return str(raised.value)


def with_column(title, change):
    at = HEADER.index(title)
    return [HEADER, *([*row[:at], row[at] and change(row[at]), *row[at + 1 :]] for row in BODY)]


def test_the_example_sheet_gives_its_nine_cards():
    sheet = read_sheet(GAME, SHEET)
    cards = sheet.to_dict()["cards"]
    assert (len(cards), sheet.problems, sheet.notes) == (9, [], [])
    stats = ("name", "type", "level", "attack", "defense", "speed", "cost", "stamina")
    assert [[card[stat] for stat in stats] for card in (cards[0], cards[2], cards[5])] == [
        ["Tin Scout", "Kaijin", 0, 10, 10, 20, 0, 1],
        ["Heron, Tidecaller", "Rider", 2, 30, 40, 30, 2, 3],
        ["Second Wind", "Utility", None, None, None, None, 1, None],
    ]
    assert list(cards[3]["number_parts"].values()) == ["DEM", "K001", "004", "Rider", "FFR"]
    assert cards[3]["text"] == "When it enters, both players swap seats."
    assert [(line.row, line.suggestion) for line in sheet.unautomated] == [
        (5, ""),
        (7, ""),
        (10, ""),
    ]


SHORT = ["Card name", "No.", "TYPE", "character", "Lv", "ATK", "Defend", "SPD", "FP", "HP"]
SAVED = {
    "semicolons": lambda: as_text(ROWS, ";").encode(),
    "sep line": lambda: "sep=;\n" + as_text(ROWS, ";"),
    "pasted cells": lambda: as_text(ROWS, "\t"),
    "bom and crlf": lambda: as_text(ROWS, end="\r\n").encode("utf-8-sig"),
    "utf-16": lambda: as_text(ROWS, "\t").encode("utf-16"),
    "windows-1252": lambda: as_text(ROWS).encode("cp1252"),
    "decomposed accents": lambda: unicodedata.normalize("NFD", as_text(ROWS)),
    "title": lambda: "Our cards; name, level and all\n\n" + as_text(ROWS, ";"),
    "empty rows": lambda: as_text([HEADER, [], *BODY[:3], [""] * 12, *BODY[3:], []]),
    "headings and a total": lambda: as_text([HEADER, ["Riders"], *BODY, ["Total: 9 cards"]]),
    "header again": lambda: as_text([*ROWS[:4], *(row[::-1] for row in [HEADER, *ROWS[4:]])]),
    "reordered": lambda: as_text(row[::-1] for row in ROWS),
    "row counter": lambda: as_text([at or "No", *row] for at, row in enumerate(ROWS)),
    "short headers": lambda: as_text([[*SHORT, "Element", "Effect (English)"], *BODY]),
    "no type column": lambda: as_text([*row[:2], *row[3:]] for row in ROWS),
    "lower case": lambda: as_text(with_column("Type", str.lower)),
    "lower-case numbers": lambda: as_text(with_column("Number", str.lower)),
    "30.0": lambda: as_text(with_column("Attack", "{}.0".format)),
    "30,0": lambda: as_text(with_column("Attack", "{},0".format), ";"),
    "Lv. 2": lambda: as_text(with_column("Level", "Lv. {}".format)),
    "symbol codes": lambda: as_text(with_column("Symbol", lambda name: name[:2].upper())),
    "dashes for blanks": lambda: as_text([cell or "—" for cell in row] for row in ROWS),
    "padding": lambda: as_text(ROWS).replace('",', '" , ').replace("Aqua", "\xa0Aqua\u200b "),
    "fenced": lambda: f"```csv\n{as_text(ROWS)}```",
    "markdown": lambda: as_text([["", *r, ""] for r in [HEADER, [":--"] * 12, *BODY]], "|"),
    "xlsx": lambda: as_xlsx(Notes=[["Read me"]], Cards=[["Set one"], [], *ROWS]),
    "xlsx on two tabs": lambda: as_xlsx(Riders=ROWS[:6], Others=[HEADER, *ROWS[6:]]),
    "ods": lambda: as_ods([["Set one"], [], *ROWS]),
}


@pytest.mark.parametrize("way", SAVED)
def test_the_same_sheet_gives_the_same_cards_however_it_was_saved(way):
    sheet = read(SAVED[way]())
    assert (sheet.problems, sheet.cards) == ([], read_sheet(GAME, SHEET).cards)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp932"])
@pytest.mark.parametrize("name", ["青サギ", "蒼鷺"])
def test_japanese_names_survive(name, encoding):
    assert read(f"Name,Type\n{name},Maiden".encode(encoding)).cards[0].name == name


@pytest.mark.parametrize("name", ["Jackal’s Echo", "Éléonore", "“Ace”s", "Größe"])
def test_windows_1252_is_not_taken_for_shift_jis(name):
    assert read(f"Name,Type\n{name},Maiden".encode("cp1252")).cards[0].name == name


@pytest.mark.parametrize("save", [as_text, as_ods, lambda rows: as_xlsx(Cards=rows)])
def test_all_problems_come_at_once_by_the_spreadsheets_own_rows(save):
    rows = [[], ["Title"], [*SHORT, "Symbol", "Text"], [], *example_rows()[1:]]
    rows[4][11] = "Two\nlines"
    rows[5][5], rows[5][6] = "", "lots"
    rows[6][2] = "Ridder"
    rows[7][1] = "DEM-4"
    rows[8][9] = "0"
    sheet = read(save(rows))
    assert places(sheet) == [(6, "ATK"), (6, "Defend"), (7, "TYPE"), (8, "No."), (9, "HP")]
    assert "never taken for 0" in sheet.problems[0].message
    assert "Did you mean “Rider”?" in str(sheet.problems[2])
    assert [row for row, _ in sheet.rows] == [5, 10, 11, 12, 13]
    with pytest.raises(TutorError, match=r"mine\.csv: The sheet has 5 problems"):
        sheet.require_clean()


@pytest.mark.parametrize(
    "cell", ["-10", "−10", "2.5", ".5", "1.000", "1e3", "3O", "30%", "10-20", "2 FP", "#REF!", "?"]
)
def test_a_stat_that_is_no_whole_number_is_never_guessed(cell):
    assert places(read(f"{STATS}Ace,Rider,1,{cell},10,10,1,1")) == [(2, "Attack")]


def test_a_formula_with_no_saved_result_is_not_a_blank():
    sheet = read(as_xlsx(Cards=[["Name", "Type", "Cost"], ["Soup", "Utility", "=1+1"]]))
    assert "formula with no saved result" in sheet.problems[0].message


def test_a_cell_merged_down_counts_in_each_of_its_rows():
    rows = example_rows()
    rows[3][3] = rows[4][3] = ""
    merge = b'</sheetData><mergeCells><mergeCell ref="D3:D5"/></mergeCells>'
    xlsx = repacked(
        as_xlsx(Cards=rows), "xl/worksheets/sheet1.xml", lambda x: x.replace(b"</sheetData>", merge)
    )
    rows[2][3] = "Merged"
    cell = b"><text:p>Merged<"
    span = b' table:number-rows-spanned="3"><text:p>Heron<'
    ods = repacked(as_ods(rows), "content.xml", lambda xml: xml.replace(cell, span))
    assert read(xlsx).cards == read(ods).cards == read_sheet(GAME, SHEET).cards


def test_a_missing_column_is_one_problem_and_its_misspelling_is_pointed_out():
    sheet = read(as_text(ROWS).replace("Stamina", "Stamnia"))
    assert places(sheet) == [(1, "Stamina")]
    assert sheet.notes[0].message == "This column is ignored. Did you mean “Stamina”?"
    assert len(sheet.cards) == 4


def test_two_columns_for_one_stat_must_agree():
    sheet = read("Name,Type,Cost,Cost\nSoup,Utility,1,1\nStew,Utility,1,2")
    assert places(sheet) == [(3, "Cost")]


def test_an_unquoted_comma_does_not_cut_the_text_short():
    assert places(read("Name,Type,Text\nBog,Reality,Sink, then swim")) == [(2, "D")]


def test_only_rarities_of_one_card_share_a_number():
    sheet = read(
        "Name,Number\nAda,X/K1-1/Maiden M\nAda,X/K1-1/Maiden MP\n"
        "Ada,X/K1-1/Maiden M\nBea,X/K1-001/Maiden C"
    )
    assert places(sheet) == [(4, "Number"), (5, "Number")]
    assert "“Ada” (row 2)" in sheet.problems[1].message


def test_effects_are_automated_and_a_misspelt_one_is_reported_but_is_no_problem():
    sheet = read('Name,Type,Passive,Active\nAda,Maiden,"draw 1\nHum.",at 3 shields lost: gian 2 FP')
    assert sheet.problems == []
    assert [skill.automated for skill in sheet.cards[0].skills] == [True, False, False]
    assert [line.suggestion for line in sheet.unautomated] == ["", "Did you mean “gain 2 fp”?"]


def test_a_demo_card_does_not_stand_in_for_a_bad_row():
    catalog = read(f"{STATS}Kite,Rider,1,,10,10,1,1\nFloe,Rider,1,99,10,10,1,1").catalog()
    assert not catalog.matches("Kite")
    assert (catalog.find("Floe").attack, catalog.find("Wren").type) == (99, "Maiden")


def test_obsidian_sheets_have_their_own_columns():
    text = 'Name,Type,Summon cost,ATK,Health\nImp,esper,1,"1,500",2\nArch,gate,,,\nElf,Esper,1,2,'
    sheet = parse_sheet(get_game("obsidian"), text)
    cards = sheet.to_dict()["cards"]
    assert [(card["at"], card["hp"]) for card in cards] == [(1500, 2), (None, None)]
    assert places(sheet) == [(4, "Health")]


def repeated(mark):
    return repacked(as_ods(ROWS), "content.xml", lambda xml: xml.replace(b"<table:table-row", mark))


UNUSABLE = {
    "is empty": lambda: b"",
    "has no cards": lambda: STATS,
    "No row names the columns": lambda: as_text(BODY),
    "row 1: No column is headed Name": lambda: "Type,Level\nRider,1",
    "row 3: A cell starts with a quotation mark": lambda: (
        'Name,Type\nA,Maiden\n"B,Maiden\nC,Maiden'
    ),
    "not a text file": lambda: b"\x89PNG\r\n\x1a\n\0\0\x81",
    "damaged": lambda: as_xlsx(Cards=ROWS)[:-200],
    "old XLS": lambda: b"\xd0\xcf\x11\xe0" + bytes(500),
    "format 2": lambda: "Name,Type,Sheet format\nAda,Maiden,2",
    "limit of 5 MB": lambda: b"x" * 5_000_001,
    "20,000 rows": lambda: "Name,Type\n" + "x\n" * 20_001,
    "30 MB when unpacked": lambda: repacked(
        as_ods(ROWS), "content.xml", lambda _: bytes(31 * 10**6)
    ),
    "over the limit": lambda: repeated(b'<table:table-row table:number-rows-repeated="999999999"'),
}


@pytest.mark.parametrize("said", UNUSABLE)
def test_an_unusable_file_is_refused_with_its_name_and_the_cause(said):
    message = refusal(UNUSABLE[said]())
    assert message.startswith("mine.csv") and said in message


def test_a_stray_cell_in_the_far_corner_costs_nothing():
    stray = b'<row r="90000"><c r="XFD90000"><v>1</v></c></row></sheetData>'
    book = repacked(
        as_xlsx(Cards=ROWS),
        "xl/worksheets/sheet1.xml",
        lambda xml: xml.replace(b"</sheetData>", stray),
    )
    assert len(read(book).cards) == 9


def test_five_thousand_cards_load():
    rows = (f"Ace {n},Rider,1,{n},10,10,1,1,Hum tune {n}." for n in range(5000))
    sheet = read(STATS.replace("\n", ",Text\n") + "\n".join(rows))
    assert (len(sheet.unautomated), sheet.cards[-1].attack) == (5000, 4999)


CELLS = st.sampled_from([cell for row in ROWS for cell in row]) | st.text(max_size=6)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 11), CELLS), max_size=6))
def test_any_cells_give_a_sheet_or_a_tutor_error(changes):
    rows = example_rows()
    for row, column, text in changes:
        rows[row][column] = text
    try:
        result = read(as_text(rows)).to_dict()
    except TutorError as error:
        assert error.fix
    else:
        assert result["cards"] or result["problems"]
