import json
import subprocess
import sys

import pytest

import tutor
from tests.support.scenarios import LESSON
from tutor.cli import main
from tutor.files.library import built_in


def check(capsys, *arguments):
    status = main(["check", *map(str, arguments), "--json"])
    return status, json.loads(capsys.readouterr().out)["scenarios"]


def test_every_built_in_scenario_passes():
    command = [sys.executable, "-m", "tutor", "check", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=600)
    result = json.loads(done.stdout)
    assert [problem for each in result["scenarios"] for problem in each["problems"]] == []
    assert (result["problems"], done.stderr, done.returncode) == ([], "", 0)
    assert [each["id"] for each in result["scenarios"]] == [entry.id for entry in built_in()]


def test_a_scenario_is_checked_by_id_or_by_file(capsys):
    entry = built_in().entry("renshin/defending/a-tie-is-fast-enough")
    status, (report,) = check(capsys, entry.id)
    assert (status, report["game"], report["kind"], report["ok"]) == (0, "renshin", "lesson", True)
    assert "RS-9.10" in report["rules"]
    assert check(capsys, entry.path) == (0, [report])


def test_a_malformed_or_impossible_scenario_is_listed_as_broken(capsys, tmp_path):
    (tmp_path / "a.yaml").write_text(LESSON)
    (tmp_path / "b.yaml").write_text("title: [")
    (tmp_path / "c.yaml").write_text(LESSON.replace("gates: [1]", "gates: 9"))
    status, reports = check(capsys, tmp_path)
    assert status == 1
    assert [(each["id"], each["ok"]) for each in reports] == [
        ("a", True),
        ("b", False),
        ("c", False),
    ]
    assert main(["check", str(tmp_path / "c.yaml")]) == 1
    assert f"{tmp_path / 'c.yaml'}:16: " in capsys.readouterr().out


@pytest.mark.parametrize(("name", "words"), [("gone.yaml", "no such file"), ("", "no scenarios")])
def test_nothing_to_check_is_unusable_input(capsys, tmp_path, name, words):
    assert main(["check", str(tmp_path / name)]) == 2
    assert words in capsys.readouterr().err


def test_a_profile_shows_which_lessons_its_readings_break(capsys, tmp_path):
    (lesson := tmp_path / "a.yaml").write_text(LESSON)
    (profile := tmp_path / "cup.yaml").write_text(
        "format: 1\nname: Cup\nswitches: {obsidian: {defence-cost: paid}}"
    )
    assert check(capsys, lesson)[0] == 0
    assert check(capsys, lesson, "--profile", profile)[0] == 1


def test_a_changed_card_in_a_tutorial_names_the_lesson_and_the_move(capsys, tmp_path):
    for folder in ("cards", "scenarios"):
        (tmp_path / folder).mkdir()
    (tmp_path / "tutorial.yaml").write_text("format: 1\ntitle: Shop\ngames: [obsidian]")
    lesson = tmp_path / "scenarios/two.yaml"
    lesson.write_text(LESSON.replace("  Wall: {cost: 2, at: 1, hp: 5}\n", ""))
    sheet = "Name,Type,Cost,AT,HP\nWall,Esper,2,1,{}\n"
    (tmp_path / "cards/obsidian.csv").write_text(sheet.format(5))
    assert tutor.load(lesson).scenario.id == "two"
    assert check(capsys, tmp_path)[0] == check(capsys, lesson)[0] == 0
    lesson.write_text(lesson.read_text().replace("{winner: you}", "{winner: you, you: {grave: 1}}"))
    (tmp_path / "cards/obsidian.csv").write_text(sheet.format(1))
    status, (report,) = check(capsys, tmp_path)
    assert (status, report["id"]) == (1, "two")
    assert "After move 2" in report["problems"][0]
