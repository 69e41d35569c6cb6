import json

import pytest

from tests.support.sheets import DECK, SHEET
from tutor.cli import main


@pytest.fixture
def tutor(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        status = main(list(map(str, arguments)))
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in arguments else out + err

    return run


@pytest.fixture
def bad_sheet(tmp_path):
    (path := tmp_path / "bad.csv").write_text(SHEET.read_text("utf-8") + "\nSoup,,Utility", "utf-8")
    return path


def test_text_that_is_not_automated_is_reported_and_the_sheet_is_fine(tutor):
    status, said = tutor("cards", SHEET, "--game", "renshin")
    assert status == 0
    assert "9 cards" in said and "row 7, Second Wind" in said


def test_a_bad_row_exits_1_and_is_not_exported_away(tutor, bad_sheet, tmp_path):
    status, result = tutor("cards", bad_sheet, "--json", "--export", "out.csv")
    assert (status, len(result["cards"])) == (1, 9)
    assert [problem["column"] for problem in result["problems"]] == ["Cost"]
    assert set(result["problems"][0]) == {"row", "column", "message"}
    assert not (tmp_path / "out.csv").exists()


def test_an_export_gives_the_same_cards_and_is_written_only_once(tutor):
    _, first = tutor("cards", SHEET, "--json", "--export", "out.xlsx")
    assert tutor("cards", "out.xlsx", "--json") == (0, first)
    assert tutor("cards", SHEET, "--export", "out.xlsx")[0] == 2


@pytest.mark.parametrize("game", ["renshin", "obsidian"])
def test_the_template_needs_no_file_and_is_a_clean_sheet(tutor, game):
    assert tutor("cards", "--game", game, "--template", "new.csv")[0] == 0
    assert tutor("cards", "new.csv", "--game", game)[0] == 0


@pytest.mark.parametrize(
    "arguments",
    [["cards"], ["cards", "no.csv"], ["deck", "no.txt"], ["deck", DECK, "--cards", "."]],
)
def test_input_that_cannot_be_used_exits_2(tutor, arguments):
    status, said = tutor(*arguments)
    assert status == 2 and said.startswith("tutor: ")


def test_the_example_deck_is_legal_with_its_sheet_and_unknown_without(tutor):
    status, result = tutor("deck", DECK, "--game", "renshin", "--cards", SHEET, "--json")
    assert (status, result["legal"], result["problems"]) == (0, True, [])
    status, said = tutor("deck", DECK)
    assert status == 1 and "Line 3: No card is called “Marisol”" in said and "--cards" in said


def test_a_bad_row_that_the_deck_does_not_use_is_only_a_warning(tutor, bad_sheet):
    status, result = tutor("deck", DECK, "--cards", bad_sheet, "--json")
    assert status == 0 and "Soup has no Cost" in result["warnings"][0]["message"]


def test_the_profile_decides_whether_six_realities_are_legal(tutor, tmp_path):
    (tmp_path / "six.txt").write_text(DECK.read_text("utf-8") + "\n3 Open Field", "utf-8")
    profile = "format: 1\nname: Cup\nswitches: {renshin: {most-realities: five}}"
    (tmp_path / "cup.yaml").write_text(profile)
    assert tutor("deck", "six.txt", "--cards", SHEET)[0] == 0
    status, result = tutor("deck", "six.txt", "--cards", SHEET, "--profile", "cup.yaml", "--json")
    assert (status, result["profile"]) == (1, "Cup")
    assert result["problems"][0]["rules"] == ["RS-1.5", "R7"]
