"""Playing on the board in the real app, by mouse, touch and keyboard."""

import json
import random

import pytest
from playwright.sync_api import expect

import tutor
from tests.browser.test_table_in_browser import open_in_place
from tests.support.browser import action, axe_faults, drag, out_of_view, place
from tutor.session.share import link_of

SIZES = {
    "phone": {"width": 360, "height": 740, "has_touch": True, "is_mobile": True},
    "laptop": {"width": 1280, "height": 800},
}
MOVE = "button.tutor-action"


def position(game, **board):
    scenario = tutor.scenario({"game": game, "board": board})
    return "?page=play&bot=gentle&seat=0#" + link_of(tutor.Session(scenario.game, scenario.state))


def depth(page):
    return json.loads(page.get_attribute("[data-scene]", "data-scene"))["at"]


def moved_on(page, since):
    at = "JSON.parse(document.querySelector('[data-scene]').dataset.scene).at"
    page.wait_for_function(f"since => {at} !== since", arg=since)


def play_on(page, moves, rng):
    """Clicks only action buttons. Nothing may be out of view after any move, the bot's included."""
    for _ in range(moves):
        page.wait_for_selector(f"{MOVE}, [data-skip], .tutor-result")
        assert out_of_view(page) == []
        if page.locator(".tutor-result").count():
            return
        since = depth(page)
        if page.locator("[data-pause]").count():
            page.evaluate("document.querySelector('[data-skip]')?.click()")
        else:
            buttons = page.locator(MOVE)
            button = buttons.nth(rng.randrange(max(1, buttons.count() - 1)))
            if held := button.locator("span").first.get_attribute("data-moves"):
                button = action(
                    page, json.loads(held)[0], lambda each: each.dispatch_event("click")
                )
            button.dispatch_event("click")
        moved_on(page, since)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.slow
def test_cards_are_played_on_the_board_and_all_stays_in_view(server, new_page, size):
    page, touch = new_page(**SIZES[size]), size == "phone"
    you = {"fp": 6, "field": {3: "Cinder", 4: "Jolt"}, "hand": ["Kite", "Otter"]}
    theirs = {"field": {3: "Cairn"}, "hand": 0}
    page.goto(server.url + position("renshin", phase="jingle", you=you, opponent=theirs))

    drag(page, "hand-0-0", "lane-1-1", touch)
    expect(page.locator(".tutor-rebuff")).to_contain_text("RS-7.4")
    expect(page.locator(".tutor-rebuff")).to_be_in_viewport(ratio=0.99)
    assert axe_faults(page) == []
    drag(page, "hand-0-0", "lane-0-1", touch)
    expect(place(page, "lane-0-1")).to_contain_text("Kite")

    place(page, "hand-0-0").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".mat .lit")).to_have_count(2)
    page.keyboard.press("ArrowUp")
    expect(page.locator(".mat .lit:focus")).to_have_count(1)
    page.keyboard.press("Escape")
    expect(page.locator(".mat .lit")).to_have_count(0)

    action(page, "next").click()
    expect(page.locator(".middle [aria-current]")).to_have_text("Attack")
    # With a second Rider beside it, the attack may be made alone or in combination.
    for key in ("lane-0-3", "lane-1-3"):
        place(page, key).tap() if touch else place(page, key).click()
    page.locator('.tutor-beside button[data-move="attack Cinder@3 > Cairn@3"]').click()
    expect(page.locator(".cue", has_text="ATK")).to_be_visible()
    expect(page.locator(".overlay polygon")).to_have_count(1)

    rng = random.Random(1)
    play_on(page, 8, rng)
    open_in_place(page, "?page=play&bot=gentle&seat=0#" + link_of(tutor.new_game("obsidian", 2)))
    expect(place(page, "p0-gate-1")).to_be_visible()
    page.locator("[data-hint]").click()
    expect(page.locator(".overlay .hint")).to_have_count(1)
    expect(page.locator(".tutor-hints")).to_be_in_viewport(ratio=0.99)
    expect(page.locator(f"{MOVE}:has(.tutor-pointer)")).to_be_in_viewport(ratio=0.99)
    assert out_of_view(page) == []
    drag(page, "p0-hand-1", "row-0-sacrifice-zone", touch)
    expect(page.locator(".lower .row.small button")).to_have_count(1)
    play_on(page, 10, rng)

    open_in_place(page, "?scenario=renshin/defending/a-tie-is-fast-enough")
    action(page, "block").click()
    expect(page.locator(".cue.harm")).to_have_text("−2")
    expect(page.locator("[data-retry]")).to_be_visible()
    assert out_of_view(page) == []
    assert axe_faults(page) == []
    page.get_by_label("Diagram of the attack").click()
    expect(page.locator(".resolution .picture")).to_be_in_viewport(ratio=0.99)
    page.get_by_label("Back to the board").click()
    expect(page.locator(".mat")).to_be_in_viewport(ratio=0.99)

    open_in_place(page, "?scenario=renshin/real-cards/three-of-each")
    for lane in (1, 4):
        action(page, f"henshin Floe Cub > @{lane}").click()
        expect(place(page, f"lane-0-{lane}")).to_contain_text("Floe Cub")
    closing = page.locator(".tutor-verdict .tutor-prose")
    expect(closing).to_be_in_viewport(ratio=0.99)
    words, onward = closing.bounding_box(), page.get_by_text("Next lesson").bounding_box()
    assert words["y"] + words["height"] <= onward["y"] + 1
    open_in_place(page, "?scenario=obsidian/rulings/the-fifth-gate")
    for move in ("attack Thunder Ram@1 > gate@5", "decline"):
        action(page, move).press("Enter")
    expect(page.locator(".tutor-result")).to_be_in_viewport(ratio=0.99)
    assert out_of_view(page) == []
