"""The engine behind the built-in course: when it loads, and that it takes over unnoticed."""

import gzip
import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_faults, scrolls_sideways
from tests.support.site import READY, move, solve, static_host, turn_to
from tutor.app.judge.page import VIEWS
from tutor.app.pages import PAGES
from tutor.files.library import built_in
from tutor.files.sheets import parse_sheet
from tutor.games import GAME_KEYS, get_game

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"
METERED = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
CAPTURE = "?scenario=renshin/first-moves/one-action-each"
RULING = next(
    entry.id for entry in built_in().entries("renshin", "ruling") if built_in().read(entry).readings
)


@pytest.fixture
def asked():
    return []


@pytest.fixture
def site(course, asked):
    with static_host(course.parent, asked=asked) as host:
        yield f"{host}a%20club/"


@pytest.fixture
def frugal(new_page):
    """A reader on a metered line, for whom the engine loads only when it is needed."""
    page = new_page(reduced_motion="reduce")
    page.add_init_script(METERED)
    return page


def test_every_lesson_and_puzzle_is_solved_at_par_by_its_hints_from_a_file(course, new_page):
    page = new_page(reduced_motion="reduce")
    page.goto((course / "index.html").as_uri())
    page.wait_for_selector("h1")
    # Painting each board is most of the cost, and other tests look at the page.
    page.add_style_tag(content="body { display: none }")
    entries = [entry for entry in built_in() if entry.kind != "ruling"]
    stars = {}
    for entry in entries:
        turn_to(page, f"?scenario={entry.id}")
        stars[entry.id] = solve(page)
    assert entries and stars == dict.fromkeys(stars, "3 of 3 stars")
    page.goto(f"{(course / 'index.html').as_uri()}?page=learn&game={GAME_KEYS[0]}")
    count = len(built_in().entries(GAME_KEYS[0], "lesson"))
    expect(page.locator(".tutor-course-head p")).to_contain_text(f"{count} of {count} lessons")
    turn_to(page, "?page=judge")
    expect(page.locator("main")).to_contain_text("opened as a file")


@pytest.mark.parametrize("game", GAME_KEYS)
def test_a_first_move_takes_under_300_kb_and_a_metered_line_carries_no_more(
    course, site, asked, frugal, game
):
    frugal.goto(f"{site}index.html?game={game}")
    frugal.get_by_text("Make your first move").click()
    frugal.locator("button.tutor-action").first.click()
    frugal.wait_for_selector("[data-node='1'][aria-current]")
    expect(frugal.locator("html")).to_have_attribute("data-engine", "idle")
    names = [path.partition("club/")[2].partition("?")[0] for path in asked]
    assert 0 < sum((course / name).stat().st_size for name in names) < 300_000


def test_all_that_an_installed_copy_keeps_is_under_9_mb_gzipped(course):
    script = (course / "tutor-offline.js").read_text("utf-8")
    kept = json.loads(re.match(r"const EDITION = (.*);", script)[1])["files"]
    assert sum(len(gzip.compress((course / name).read_bytes(), 6)) for name in kept) < 9e6
    assert not any(
        b"notebooks/" in (course / name).read_bytes() for name in kept if "data/" in name
    )
    licences = (course / "tutor-licences.txt").read_text("utf-8")
    assert all(name in licences for name in ("Mozilla Public", "Apache License", "Jinja2", "PSF"))


def test_the_engine_takes_over_with_the_lines_hints_card_and_open_rule_as_they_were(site, frugal):
    page = frugal
    page.goto(site + CAPTURE)
    page.locator("button.tutor-action:not(:has([data-moves]))").first.click()
    page.wait_for_selector("[data-node='1'][aria-current]")
    page.click("[data-undo]")
    for count in (1, 2):
        page.click("[data-hint]")
        expect(page.locator(".tutor-hints > li")).to_have_count(count)
    page.locator(".tutor-board .lit").first.click()
    page.locator(".tutor-hints .tutor-cite summary").first.click()
    parts = [".tutor-brief", ".tutor-choices", ".tutor-table-board", ".tutor-table-phases"]
    before = [page.inner_text(part) for part in parts]
    page.evaluate("document.getElementById('site-fetch').click()")
    page.wait_for_selector(READY)
    assert [page.inner_text(part) for part in parts] == before
    assert page.evaluate("document.activeElement.matches('.tutor-cite[open] > summary')")
    page.click("[data-redo]")
    page.wait_for_selector(".tutor-tree li:nth-child(2) > [aria-current]")


def test_a_move_that_was_not_drawn_ahead_waits_for_the_engine_and_is_played(site, frugal):
    frugal.goto(f"{site}?scenario={RULING}&reading=1")
    expect(frugal.locator(".tutor-goal")).to_contain_text("Under this reading")
    # Another reading has only its written line.
    frugal.locator(".tutor-turn-moves button.tutor-action").last.click()
    frugal.wait_for_selector(READY)
    expect(frugal.locator("[data-undo]")).to_have_attribute("aria-disabled", "false")
    expect(frugal.locator(".tutor-toast-error")).to_have_count(0)
    frugal.reload()
    frugal.wait_for_selector(READY)
    expect(frugal.locator(".tutor-goal")).to_contain_text("Under this reading")


def test_every_page_works_and_files_go_in_and_out(site, new_page):
    page = new_page(360, color_scheme="dark", reduced_motion="reduce")
    page.goto(f"{site}?page=answers&game=renshin&q=can+I+dodge+with+equal+speed")
    expect(page.locator(".site-tool progress")).to_be_visible()
    expect(page.locator("main")).to_contain_text("RS-9.10")
    views = [f"judge&view={view}" for view in VIEWS]
    for name in [*(each for each in PAGES if each not in ("table", "judge")), *views]:
        turn_to(page, f"?page={name}&game=renshin")
        assert (name, page.locator(".tutor-toast-error").all_inner_texts()) == (name, [])
        assert not scrolls_sideways(page)
    assert axe_faults(page) == []

    turn_to(page, "?page=cards&game=renshin")
    page.set_input_files("main input[type=file]", FORMATS / "card-sheet-1.xlsx")
    with page.expect_download() as saving:
        page.click("[data-export=xlsx]")
    sheets = (Path(saving.value.path()), FORMATS / "card-sheet-1.xlsx")
    out, back = (parse_sheet(get_game("renshin"), file.read_bytes()).cards for file in sheets)
    assert out and out == back

    turn_to(page, "?scenario=renshin/defending/a-tie-is-fast-enough&move=dodge")
    expect(page.locator(".tutor-verdict.good")).to_contain_text("earn no stars")
    page.click("[data-undo]")
    move(page, "dodge")
    page.wait_for_selector(".tutor-verdict.good .tutor-stars")
    expect(page.locator(".tutor-diagram.resolution svg").first).to_contain_text("Dodge")
