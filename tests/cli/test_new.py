"""`tutor new` writes a tutorial that works, and never over a person's files."""

import json

import pytest

from tutor.cli import main
from tutor.files.tutorial import open_tutorial
from tutor.games import GAME_KEYS, get_game


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_new_tutorial_has_one_of_everything_and_passes_its_check(key, tmp_path, capsys):
    folder, game = tmp_path / "shop" / "tutorial", get_game(key)
    assert main(["new", str(folder), "--game", key, "--title", "Corner: Shop"]) == 0
    tutorial = open_tutorial(folder)
    assert (tutorial.title, tutorial.games, tutorial.problems()) == ("Corner: Shop", [game], [])
    assert tutorial.logo and len(tutorial.art(game)) == 1 and len(tutorial.deck_lists(game)) == 2
    capsys.readouterr()
    assert main(["check", str(folder), "--json"]) == 0
    (lesson,) = json.loads(capsys.readouterr().out)["scenarios"]
    assert (lesson["game"], lesson["kind"], lesson["ok"]) == (key, "lesson", True)


@pytest.mark.parametrize("target", [".", "notes.txt", "notes.txt/inside"])
def test_a_place_that_is_in_use_is_left_as_it_is(target, tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("mine")
    assert main(["new", str(tmp_path / target)]) == 2
    assert str(tmp_path) in capsys.readouterr().err
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"notes.txt": "mine"}


def test_a_fresh_repository_counts_as_empty(tmp_path):
    (tmp_path / ".git").mkdir()
    assert main(["new", str(tmp_path)]) == 0
