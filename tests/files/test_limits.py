"""One set of limits, met through each reader of data from outside."""

import json
import os
import shutil
from pathlib import Path

import pytest

from tests.support.scenarios import scenario_of
from tests.support.screen import visit_app
from tutor import TutorError, scenario
from tutor.cli import main
from tutor.files.limits import DEEPEST, MOST_VALUES, OverLimit, is_too_dense, parse_json
from tutor.files.mined import FILE_NAME, MinedFile
from tutor.files.yaml_file import parse_yaml
from tutor.games import get_game
from tutor.learn.check import check_scenario
from tutor.learn.progress import parse_progress
from tutor.publish.export.folder import MANIFEST, SiteFolder
from tutor.publish.shelf import Notebook
from tutor.views.html import inline_markdown, markdown

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"


def nested(depth):
    return "[" * depth + "]" * depth


def entry_with(value):
    return f'{{"format":1,"data":{{"stars":{{"a":3}},"later":{value}}}}}'


EXCESS = pytest.mark.parametrize(
    ("value", "complaint"),
    [(nested(800), "30 deep"), (f"[{'0,' * MOST_VALUES}0]", "1,000,000 values")],
    ids=["deep", "many"],
)


def test_the_limit_is_exact_and_signs_inside_text_do_not_count():
    assert parse_json(nested(DEEPEST))
    with pytest.raises(OverLimit):
        parse_json(nested(DEEPEST + 1))
    text = '\\"[{,' * (MOST_VALUES // 2)
    assert parse_json(json.dumps([text])) == [text]


def test_half_a_character_is_refused_and_a_whole_one_is_not():
    assert parse_json(json.dumps("🂡")) == "🂡"
    with pytest.raises(ValueError):
        parse_json('"\\ud83c"')


@EXCESS
def test_each_file_of_json_is_refused_by_name(value, complaint, tmp_path):
    with pytest.raises(TutorError, match=f"mine.json: .*{complaint}"):
        parse_progress(entry_with(value).encode(), "mine.json")

    (tmp_path / "obsidian").mkdir()
    (tmp_path / "obsidian" / FILE_NAME).write_text(entry_with(value))
    with pytest.raises(TutorError, match=f"{FILE_NAME}.*{complaint}"):
        _ = MinedFile(get_game("obsidian"), tmp_path).puzzles

    (tmp_path / MANIFEST).write_text(entry_with(value))
    with pytest.raises(TutorError, match=MANIFEST):
        SiteFolder(tmp_path)

    author = visit_app("?page=create")
    author.upload("drafts.json", entry_with(value).encode(), field="backup")
    assert "drafts.json" in author.notice and complaint in author.notice


@EXCESS
def test_a_stored_entry_over_the_limits_is_set_aside_whole(value, complaint):
    visitor = visit_app("?page=learn", storage={"progress": entry_with(value)})
    assert "is damaged" in visitor.notice
    (aside,) = (name for name in visitor.storage if name.startswith("progress"))
    assert aside.startswith("progress.damaged") and visitor.storage[aside] == entry_with(value)


@pytest.mark.parametrize(
    ("name", "address", "grow"),
    [
        ("editor.renshin", "?page=editor", lambda data: data["board"].update(x=[0] * 50_000)),
        ("lesson.1", "?page=create", lambda data: data["board"]["linked"].extend("a" * 50_000)),
        (
            "decks.renshin.files",
            "?page=judge&view=deck",
            lambda data: data.update({f"{n}.txt": {"text": "1 A"} for n in range(500)}),
        ),
    ],
)
def test_so_is_one_with_more_than_its_page_could_have_stored(name, address, grow):
    entry = json.loads(json.loads((FORMATS / "browser-storage.json").read_text("utf-8"))[name])
    grow(entry["data"])
    assert f"“{name}” is damaged" in visit_app(address, storage={name: json.dumps(entry)}).notice


def test_keys_that_are_kept_for_another_release_do_not_grow():
    saved = entry_with(f'["{"é" * 5000}",{",".join([nested(25)] * 400)}]').encode()
    again = parse_progress(saved).to_file().encode()
    assert json.loads(again)["data"]["later"] == json.loads(saved)["data"]["later"]
    assert len(again) < len(saved) + 100


def test_a_backup_of_more_than_a_megabyte_opens():
    backup = json.loads((FORMATS / "drafts-backup-1.json").read_text("utf-8"))
    backup["drafts"][0]["closing"] = "Well played. " * 100_000
    author = visit_app("?page=create")
    author.upload("drafts.json", json.dumps(backup).encode(), field="backup")
    assert len(author.storage["lesson.1"]) > 1_000_000


def test_an_alias_counts_the_keys_that_it_repeats():
    with pytest.raises(TutorError, match="aliases written out"):
        parse_yaml(f"a: &a\n  ? {'k' * 100_000}\n  : 1\nb: [{'*a, ' * 20}]")


def test_a_mapping_counts_each_use_of_a_part_that_it_shares():
    board = ["card"]
    for _ in range(20):
        board = [board] * 9
    with pytest.raises(TutorError, match="1,000,000 values"):
        scenario({"game": "renshin", "board": board})


def test_a_notebook_too_deep_to_parse_is_no_notebook(tmp_path):
    (tmp_path / "deep.ipynb").write_text(nested(200_000))
    with pytest.raises(TutorError, match="not a notebook"):
        Notebook(tmp_path / "deep.ipynb", tmp_path).cells()


@pytest.mark.parametrize(
    "prose",
    [
        "![" * 400_000,
        "|a" * 999 + "\n" + "|-" * 999 + "\nb" * 999,
        "[a] " * 999 + f"\n\n[a]: {'b' * 99_999}",
    ],
    ids=["brackets", "padded table", "named links"],
)
def test_prose_too_dense_to_format_is_shown_whole_as_text_and_its_author_is_told(prose):
    assert markdown(f"<b>{prose}") == f"<p>&lt;b&gt;{prose}</p>"
    assert inline_markdown(f"<b>{prose}") == f"&lt;b&gt;{prose}"
    report = check_scenario(scenario_of(prose=json.dumps(prose)))
    assert report.ok and "s.yaml:5: This has too many signs" in report.warnings[0]


def test_a_very_long_ordinary_lesson_is_still_formatted():
    paragraph = "A **Dodge** costs one Fierce Point, and a tie in Speed is enough. " * 4 + "\n\n"
    assert not is_too_dense(paragraph * 300 + "|Level|Cost|\n|-|-|\n" + "|1|2|\n" * 50)


@pytest.mark.parametrize(
    ("under", "command"),
    [
        ("scenarios/obsidian", "check ."),
        ("scenarios/obsidian", "export . --out site --lessons-only"),
        ("decks/obsidian", "check ."),
        ("art/obsidian", "check ."),
        ("notebooks", "serve . --notebooks --no-browser --port 0"),
        ("../loose", "check ../loose"),
        ("../loose", "deck ../loose --game obsidian"),
        ("../loose", "export . --out site --runtime ../loose"),
    ],
)
def test_each_walk_stops_at_folders_nested_too_deep(under, command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(shutil.copytree(FORMATS / "tutorial-1", tmp_path / "shop"))
    monkeypatch.setattr("tutor.publish.export.runtime.cache_folder", lambda: tmp_path / "cache")
    Path(under, *"a" * (DEEPEST + 1)).mkdir(parents=True)
    assert main(command.split()) in (1, 2)
    assert f"{os.sep}a: This is nested more than 30 deep" in "".join(capsys.readouterr())


def test_no_folder_is_made_too_deep_to_remove(tmp_path, capsys):
    assert main(["new", str(tmp_path.joinpath(*"a" * 1100))]) == 2
    assert "Nothing can be written here" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
