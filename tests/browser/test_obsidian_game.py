"""A game of Obsidian played to a win by clicking, in the real app."""

from playwright.sync_api import expect

from tests.support.browser import action


def test_destroying_the_last_gate_wins_the_game(server, page):
    page.goto(f"{server.url}?scenario=obsidian/rulings/the-fifth-gate")
    action(page, "attack Thunder Ram@1 > gate@5").click()
    expect(page.locator(".tutor-diagram svg", has_text="AT 4 ≥ HP 1")).to_have_count(1)
    for move in ("defend with Cinder Pup", "attack Wisp@2 > gate@5", "decline"):
        action(page, move).click()
    expect(page.locator(".tutor-app")).to_contain_text("gates are destroyed")
    expect(page.locator("button.tutor-action[data-move]")).to_have_count(0)
    assert not {"shield", "shields", "rider"} & set(page.inner_text(".tutor-app").lower().split())


def test_two_quick_enters_open_no_hand_and_the_hidden_log_keeps_none(server, page):
    page.goto(server.url + "?page=play&game=obsidian")
    page.get_by_label("A friend").check()
    page.get_by_role("button", name="Deal").click()
    page.get_by_role("button", name="show my hand").click()
    hand = page.locator(".half.lower .row.hand .name").all_inner_texts()
    page.get_by_role("button", name="End the turn").focus()
    page.keyboard.press("Enter")
    cover = page.get_by_role("heading", name="Pass the screen to Player 2")
    expect(cover).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_timeout(500)
    expect(cover).to_be_visible()
    everything = page.locator("body").text_content()
    assert hand and not [name for name in hand if name in everything]
