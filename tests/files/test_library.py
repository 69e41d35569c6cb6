import pytest

from tests.support.scenarios import LESSON, text_of
from tutor import TutorError
from tutor.files import library as module
from tutor.files.library import Library, built_in
from tutor.learn.check import library_problems

RULING = text_of(kind="ruling", goal=None, replies=None, teaches="[O11, OC-4.3]")
FILES = {
    "obsidian/basics/_chapter.yaml": "title: First steps\nblurb: Go.\nposition: 1\norder: [z]",
    "obsidian/basics/a10.yaml": LESSON,
    "obsidian/basics/a2.YML": text_of(aliases="[old/name]"),
    "obsidian/basics/z.yaml": LESSON,
    "obsidian/attacking/broken.yaml": "title: [",
    "obsidian/attacking/.hidden.yaml": LESSON,
    "obsidian/rulings/r.yaml": RULING,
}


@pytest.fixture
def library(tmp_path):
    for name, text in FILES.items():
        (file := tmp_path / "scenarios" / name).parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
    (tmp_path / "outside.yaml").write_text(LESSON)
    return Library(tmp_path / "scenarios")


def test_chapters_go_by_position_and_scenarios_by_the_listed_order_then_by_name(library):
    names = ["basics/z", "basics/a2", "basics/a10", "attacking/broken", "rulings/r"]
    assert [entry.id for entry in library] == [f"obsidian/{name}" for name in names]
    assert [(each.title, each.blurb) for each in library.chapters("obsidian")] == [
        ("First steps", "Go."),
        ("Attacking", ""),
        ("Rulings", ""),
    ]
    assert library.entries("renshin") == []
    assert library.after("obsidian/basics/z").id == "obsidian/basics/a2"
    assert library.after("obsidian/attacking/broken") is None


def test_a_scenario_is_found_by_id_or_alias(library):
    assert library.get("Obsidian/Basics/A2") is library.get("old/name")
    with pytest.raises(TutorError, match="Did you mean “obsidian/basics/a10”"):
        library.get("a10")


def test_an_id_never_reaches_another_file(library, tmp_path):
    (library.root / "link.yaml").symlink_to(tmp_path / "outside.yaml")
    (library.root / "up").symlink_to(tmp_path)
    outside = str(tmp_path / "outside")
    for id in ("../outside", outside, f"{outside}.yaml", "link", "up/outside", "", "\0"):
        with pytest.raises(TutorError, match="There is no scenario"):
            library.get(id)
    assert "obsidian/basics/_chapter" not in library


def test_a_broken_file_is_listed_and_says_why_when_opened(library):
    assert library.entry("obsidian/attacking/broken").title == "Broken"
    with pytest.raises(TutorError, match=r"broken\.yaml:\d"):
        library.get("obsidian/attacking/broken")


def test_the_first_lesson_is_found_by_reading_one_scenario(library, monkeypatch):
    read, real = [], module.read_text
    monkeypatch.setattr(module, "read_text", lambda path: read.append(path.name) or real(path))
    assert library.first("obsidian").title == "Two against one"
    assert set(read) == {"z.yaml"}


def test_faults_of_the_folder_are_reported(library):
    (library.root / "obsidian/rulings/_chapter.yaml").write_text("order: [rr]")
    (library.root / "obsidian/rulings/twin.yaml").write_text(text_of(aliases="[OLD/name]"))
    order, alias = library_problems(library)
    assert "“rr”, which is not in this folder" in order
    assert "“OLD/name” also leads to" in alias


def test_the_quick_listing_agrees_with_every_built_in_scenario():
    for entry in built_in():
        whole = built_in().read(entry)
        assert (entry.game, entry.kind, entry.title, entry.teaches, entry.aliases, entry.grade) == (
            (whole.game.key, whole.kind, whole.title, whole.teaches, whole.aliases, whole.grade)
        )
