"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path

import pytest

from tutor.cli import COMMANDS
from tutor.games import all_games

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def name(page):
    return page.relative_to(ROOT).as_posix()


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=name)
def test_the_python_examples_run_in_order(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for block in blocks(page, "python"):
        exec(compile(block, str(page), "exec"), names)
    assert names.keys() - {"__builtins__"}


def links(page):
    """Each link or picture within the project, as its file and its heading."""
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.S)
    for file, heading in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose):
        yield (page.parent / file).resolve() if file else page, heading


def headings(page):
    titles = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles}


@pytest.mark.parametrize("page", PAGES, ids=name)
def test_every_link_within_the_project_leads_to_a_file_and_its_heading(page):
    assert [file for file, _ in links(page) if not file.exists()] == []
    assert [(file, at) for file, at in links(page) if at and at not in headings(file)] == []


def test_every_picture_is_shown():
    shown = {file for page in PAGES for file, _ in links(page)}
    assert {file.resolve() for file in (ROOT / "docs" / "pictures").iterdir()} <= shown


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.key)
def test_every_switch_is_listed_with_its_options_in_order(game):
    page = (ROOT / "docs" / "rules.md").read_text("utf-8")
    rows = [re.findall(r"`(.+?)`", line) for line in page.splitlines()]
    listed = [[switch.name, *switch.options] for switch in game.switches]
    assert [switch for switch in listed if switch not in rows] == []


def test_the_readme_lists_every_page_and_command():
    readme = PAGES[0].read_text("utf-8")
    assert [name(page) for page in PAGES[1:] if name(page) not in readme] == []
    assert [command for command in COMMANDS if f"tutor {command}" not in readme] == []


def test_ci_runs_the_readmes_test_command():
    (command,) = [
        line for b in blocks(PAGES[0], "sh") for line in b.splitlines() if "pytest" in line
    ]
    assert command in (ROOT / ".ci" / "run").read_text("utf-8")
