import json
import shutil
from pathlib import Path

import pytest

import tutor
from tests.support.screen import visit_app
from tutor.cli import main
from tutor.files.tutorial import open_tutorial
from tutor.games import get_game
from tutor.publish.export.engine import _own_files
from tutor.publish.export.fragments import Files
from tutor.publish.export.material import material_of

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"
FILE = "scenarios/obsidian/_mined.jsonl"


def printed(capsys, *arguments, status=0):
    assert main([*map(str, arguments), "--json"]) == status
    return json.loads(capsys.readouterr().out)


@pytest.fixture
def stocked(tmp_path):
    shop = Path(shutil.copytree(FORMATS / "tutorial-1", tmp_path / "shop"))
    shutil.copy(FORMATS / "mined-1.jsonl", shop / FILE)
    return shop


def own_ids(shop):
    return [each.id for each in open_tutorial(shop).library.mined(get_game("obsidian"))[0]]


def test_puzzles_lists_ids_themes_and_an_estimate(capsys):
    listing = printed(capsys, "puzzles", "--game", "obsidian", "--theme", "events")
    assert "estimate" in listing["difficulty_note"]
    assert listing["puzzles"]
    for row in listing["puzzles"]:
        assert row["id"].startswith("obsidian/mined/")
        assert "events" in row["themes"]
        assert row["difficulty"] in (1, 2, 3, 4, 5)


def test_mining_adds_a_proven_puzzle_of_the_publishers_cards_and_keeps_the_old(stocked, capsys):
    before = own_ids(stocked)
    sheet, deck = stocked.parent / "beasts.csv", stocked.parent / "beasts.txt"
    rows = [f"Beast {n},Esper,{1 + n % 2},{1 + n % 4},{1 + n % 5}" for n in range(10)]
    sheet.write_text("\n".join(["Name,Type,Cost,AT,HP", *rows]))
    deck.write_text("".join(f"3 Beast {n}\n" for n in range(10)) + "5 Granite Gate")
    options = ("--game", "obsidian", "--cards", sheet, "--decks", deck, "--count", 1)
    mined = printed(capsys, "mine", stocked, *options)
    assert own_ids(stocked) == [*before, *mined["added"]]
    assert len(mined["added"]) == 1
    # A puzzle holds its own cards: the tutorial knows nothing of this sheet.
    assert "Beast" in (stocked / FILE).read_text().splitlines()[-1]
    checked = printed(capsys, "check", stocked / FILE)["scenarios"]
    assert [row["id"] for row in checked if row["ok"]] == [*before, *mined["added"]]


def test_a_publishers_own_are_listed_served_loaded_and_exported(stocked, capsys, monkeypatch):
    id = own_ids(stocked)[0]
    listing = printed(capsys, "puzzles", "--game", "obsidian", "--tutorial", stocked)["puzzles"]
    assert listing[0]["id"] == id
    assert id in visit_app("?page=puzzles&theme=own", stocked).html
    for each in (id, listing[-1]["id"]):
        assert visit_app(f"?scenario={each}", stocked).moves
    tutorial = open_tutorial(stocked)
    exported = _own_files(tutorial, material_of(tutorial, Files()))
    assert (stocked / FILE).read_bytes() in exported.values()
    monkeypatch.chdir(stocked)
    assert tutor.load(id).scenario.id == id


def test_a_file_saved_on_windows_reads_the_same(stocked):
    ids, text = own_ids(stocked), (stocked / FILE).read_text()
    (stocked / FILE).write_bytes(text.replace("\n", "\r\n\r\n").encode("utf-16"))
    assert own_ids(stocked) == ids


def test_a_damaged_line_is_named_and_the_file_is_left_alone(stocked, capsys):
    damaged = (stocked / FILE).read_bytes()[:-20]
    (stocked / FILE).write_bytes(damaged)
    assert main(["mine", str(stocked), "--game", "obsidian"]) == 2
    assert f"_mined.jsonl:{len(damaged.splitlines())}" in capsys.readouterr().err
    assert (stocked / FILE).read_bytes() == damaged


def test_check_fails_a_puzzle_whose_solution_is_wrong(stocked, capsys):
    head, line, *_ = (stocked / FILE).read_text().splitlines()
    (stocked / FILE).write_text(f"{head}\n{json.dumps({**json.loads(line), 'solution': ['end']})}")
    (row,) = printed(capsys, "check", stocked / FILE, status=1)["scenarios"]
    assert "_mined.jsonl:2" in row["problems"][0]
