import json
import shutil
from pathlib import Path

import pytest

from tests.support.markup import CLASH
from tests.support.scenarios import DODGE, LESSON
from tutor.cli import main
from tutor.engine.errors import TutorError
from tutor.files.scenario import parse_scenario
from tutor.learn.coach import Coach
from tutor.publish.export.folder import MANIFEST, SiteFolder
from tutor.publish.export.fragments import Fragments
from tutor.publish.export.positions import Explorer
from tutor.session.start import session_of

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"
OLD, NEW = "data/0123456789ab.js", "data/ba9876543210.js"


def explored(text, cap):
    explorer = Explorer(Coach(session_of(parse_scenario(text))))
    explorer.explore(cap)
    return explorer


def contents(folder):
    return {str(p.relative_to(folder)): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


@pytest.fixture
def shop(tmp_path):
    return shutil.copytree(FORMATS / "tutorial-1", tmp_path / "shop")


def test_the_smallest_cap_still_keeps_a_solution_and_each_step_off_it():
    explorer = explored(LESSON, 1)
    here, moves = explorer.start, 0
    while here.advised:
        assert set(here.steps) == set(here.actions)
        here, moves = here.steps[here.advised].to, moves + 1
    assert (here.verdict, moves) == ("met", 2)


def test_a_cap_stops_the_filling_and_the_moves_past_it_are_counted():
    ruling = CLASH.replace("phase: attack", "phase: jingle").replace("attack Brute > Scout", "next")
    explorer = explored(ruling, 30)
    assert len(explorer.positions) == 30 and explorer.left_out > 0


def test_a_small_lesson_is_exported_whole_with_its_wrong_moves_played_out():
    explorer = explored(DODGE, 60)
    verdicts = {action.verb: step.to.verdict for action, step in explorer.start.steps.items()}
    assert verdicts == {"block": "failed", "dodge": "met", "counter": "failed"}
    assert explorer.left_out == 0


def test_a_card_on_two_boards_is_stored_once():
    fragments, card = Fragments(), "<button class='card'>Scout</button>"
    fragments.add(f"<p>1</p>{card}")
    fragments.add(f"<p>2</p>{card}")
    assert str(fragments.take()).count("Scout") == 1


def test_exporting_again_replaces_its_own_files_and_leaves_all_others(tmp_path):
    SiteFolder(tmp_path).write({"index.html": b"1", OLD: b"old"})
    (tmp_path / "CNAME").write_bytes(b"mine")
    SiteFolder(tmp_path).write({"index.html": b"2", NEW: b"new"})
    found = contents(tmp_path)
    assert found.pop(MANIFEST) and found == {"index.html": b"2", NEW: b"new", "CNAME": b"mine"}


@pytest.mark.parametrize("exported_before", [False, True])
def test_a_persons_own_or_edited_page_stops_the_export(tmp_path, exported_before):
    if exported_before:
        SiteFolder(tmp_path).write({"index.html": b"1", OLD: b"old"})
    (tmp_path / "index.html").write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(TutorError, match=r"index\.html.*changed nothing"):
        SiteFolder(tmp_path).write({"index.html": b"2"})
    assert contents(tmp_path) == before


def test_a_list_of_files_cannot_name_one_that_an_export_would_never_write(tmp_path):
    site = tmp_path / "site"
    SiteFolder(site).write({"index.html": b"1"})
    manifest = json.loads((site / MANIFEST).read_text())
    (tmp_path / "notes.txt").write_bytes(b"1")
    manifest["files"]["../notes.txt"] = manifest["files"]["index.html"]
    (site / MANIFEST).write_text(json.dumps(manifest))
    SiteFolder(site).write({"index.html": b"2"})
    assert (tmp_path / "notes.txt").exists()


@pytest.mark.parametrize(
    ("text", "message"), [('{"format": 2}', "newer release"), ("[1", "not an export's list")]
)
def test_a_newer_or_damaged_list_of_files_is_refused(tmp_path, text, message):
    (tmp_path / MANIFEST).write_text(text)
    with pytest.raises(TutorError, match=message):
        SiteFolder(tmp_path)


def test_a_site_of_format_1_can_be_exported_over(tmp_path):
    site = shutil.copytree(FORMATS / "site-1", tmp_path / "site")
    SiteFolder(site).write({"index.html": b"new"})
    assert (site / "index.html").read_bytes() == b"new"


def test_a_tutorial_is_exported_with_its_pictures_and_the_profile_given(shop, tmp_path, capsys):
    profile, site = tmp_path / "cup.yaml", tmp_path / "site"
    profile.write_text("format: 1\nname: Spring Cup\nswitches: {obsidian: {summons: one}}\n")
    assert (
        main(["export", "--lessons-only", str(shop), "--out", str(site), "--profile", str(profile)])
        == 0
    )
    said = capsys.readouterr().out
    assert "Scenarios: 1 (0 capped)" in said and "no engine" in said and "--lessons-only" in said
    index, everything = (site / "index.html").read_text("utf-8"), b"".join(contents(site).values())
    assert "Corner Shop" in index and "Spring Cup" in index and "Renshin" not in index
    pictures = [f"art/{path.name}".encode() for path in site.glob("art/*.svg")]
    data = b"".join(contents(site / "data").values())
    assert any(path in data for path in pictures) and b";base64," not in everything
    assert b"notebooks/" not in everything
    assert b"reads this differently" in everything and str(tmp_path).encode() not in everything


def test_a_lesson_that_cannot_be_solved_is_named_and_nothing_is_written(shop, tmp_path, capsys):
    lesson = shop / "scenarios" / "obsidian" / "hold-the-gate.yaml"
    lesson.write_text(lesson.read_text().replace("hand: [Hill Tortoise]", "hand: 1"))
    assert main(["export", "--lessons-only", str(shop), "--out", str(tmp_path / "site")]) == 1
    assert "hold-the-gate.yaml" in capsys.readouterr().out and not (tmp_path / "site").exists()


def test_a_file_in_place_of_the_folder_is_a_plain_error(tmp_path, capsys):
    (tmp_path / "site").write_text("mine")
    assert main(["export", "--lessons-only", "--out", str(tmp_path / "site")]) == 2
    assert "This is a file" in capsys.readouterr().err
