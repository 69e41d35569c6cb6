"""From a shop's spreadsheet to a lesson that is solved on a static site."""

import subprocess
import sys
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_faults, scrolls_sideways
from tests.support.editor import AWKWARD, MESSY_SHEET


def put_on_the_mat(page, spot, search, name):
    page.click(f'[data-spot="{spot}"]')
    page.get_by_label("Search the cards").fill(search)
    expect(page.locator("[data-pick] b")).to_have_text([name])
    page.click("[data-pick]")
    expect(page.locator(".editor-cards b")).to_have_text([name])


def attack(page):
    """The one attack on a Rider, which may be the second step of the card's button."""
    move = page.locator('button.tutor-action[data-move^="attack"]')
    intent = page.locator("""button.tutor-action:has([data-moves*='"attack '])""")
    move.or_(intent).first.wait_for()
    if intent.count():
        intent.click()
    move.click()


@pytest.mark.slow
def test_a_messy_sheet_becomes_a_lesson_that_is_solved_on_the_static_site(
    server, new_page, tmp_path
):
    page, alerts = new_page(width=360), []
    page.on("dialog", lambda dialog: (alerts.append(dialog.message), dialog.dismiss()))

    def reach(step, heading):
        assert not scrolls_sideways(page)
        page.get_by_role("button", name=f"Next: {step}").first.click()
        expect(page.locator("h1")).to_have_text(heading)

    page.goto(server.url + "?page=create")
    page.get_by_role("button", name="New lesson").click()
    sheet = {"name": "set.csv", "mimeType": "text/csv", "buffer": MESSY_SHEET}
    page.set_input_files("input[name=sheet]", sheet)
    expect(page.locator(".create-report")).to_contain_text("Row 6, column ATK")
    expect(page.locator(".create-gallery .title")).to_have_text([AWKWARD, "Dock Hand"])

    reach("board", "Set up the board")
    put_on_the_mat(page, "lane-0-3", "onerror", AWKWARD)
    put_on_the_mat(page, "lane-1-3", "dock", "Dock Hand")
    assert axe_faults(page) == []

    reach("solution", "Play the solution")
    attack(page)
    page.click('button.tutor-action[data-move="counter"]')
    expect(page.locator(".create-line li")).to_have_count(2)

    reach("words", "Add the words")
    page.get_by_label("Title").fill(AWKWARD)
    page.get_by_label("Caption after").fill(f"{AWKWARD} hits harder.")
    reach("goal", "Pick the goal")
    page.reload()
    page.get_by_label("Get Dock Hand out of play.").check()
    page.get_by_role("button", name="Check the lesson").click()
    expect(page.locator(".create-verdict")).to_contain_text("Par is 1")

    reach("preview", AWKWARD)
    page.get_by_role("link", name="Finish").first.click()
    page.get_by_label("The tutorial’s title").fill("Harbour")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download the tutorial folder").click()
    zipfile.ZipFile(download.value.path()).extractall(tmp_path)

    # Drawing the whole built-in course ahead takes a minute.
    manifest = tmp_path / "harbour" / "tutorial.yaml"
    manifest.write_text(manifest.read_text().replace("include: all", "include: none"))
    export = [sys.executable, "-m", "tutor", "export", "harbour", "--out", "site"]
    export.append("--lessons-only")
    subprocess.run(export, cwd=tmp_path, check=True, timeout=120)
    page.goto((tmp_path / "site" / "index.html").as_uri())
    page.locator('a[href*="scenario="]').first.click()
    expect(page.locator("h1")).to_have_text(AWKWARD)
    expect(page.locator(".tutor-board")).to_contain_text(AWKWARD)
    attack(page)
    expect(page.locator(".tutor-verdict.good")).to_contain_text(f"{AWKWARD} hits harder.")
    expect(page.locator(".tutor-diagram svg").first).to_be_visible()
    assert (alerts, page.locator('img[src="x"]').count()) == ([], 0)
