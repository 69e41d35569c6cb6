"""One learner's day in the real app. A page load is slow, so there are only two."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import axe_faults, scrolls_sideways

SAMPLE = Path(__file__).parents[1] / "fixtures" / "formats" / "progress-1.json"
STARS = "Object.keys(JSON.parse(localStorage['tutor:progress']).data.stars).length"


def test_a_learner_keeps_stars_drills_and_a_game_across_two_tabs(server, new_page):
    page = new_page(width=360)
    page.goto(server.url + "?page=learn&game=obsidian")
    page.locator(".tutor-continue").click()
    page.locator('button.tutor-action[data-move^="attack"]').first.click()
    expect(page.locator(".tutor-verdict.good")).to_be_visible()

    page.get_by_role("link", name="Play", exact=True).click()
    page.get_by_label("I go second").check()
    page.get_by_role("button", name="Deal").click()
    expect(page.locator(".tutor-reason").first).to_contain_text("The bot:")
    expect(page.locator("button.tutor-action").first).to_be_visible()
    assert not scrolls_sideways(page)

    other = page.context.new_page()
    other.goto(page.url)
    expect(other.locator("h1", has_text="You against the gentle bot")).to_be_visible(timeout=60_000)
    expect(other.get_by_label("Preview what each move would do")).to_be_checked()
    other.get_by_role("link", name="Learn", exact=True).click()
    expect(other.get_by_role("img", name="3 of 3 stars")).to_have_count(1)
    other.get_by_label("Merge a saved file").set_input_files(SAMPLE)
    page.wait_for_function(f"() => {STARS} === 3")

    page.get_by_role("link", name="Learn", exact=True).click()
    page.get_by_role("link", name="Drills").click()
    page.locator("[data-answer]").first.click()
    expect(page.locator("[data-next]")).to_be_focused()
    assert axe_faults(page) == []
    assert not scrolls_sideways(page)

    other.wait_for_function("() => localStorage['tutor:progress'].includes('OC-')")
    with other.expect_download() as saving:
        other.get_by_role("button", name="Save as a file").click()
    saved = json.loads(saving.value.path().read_text())["data"]
    assert len(saved["stars"]) == 3
    assert set(saved["drills"]) == {"renshin", "obsidian"}
