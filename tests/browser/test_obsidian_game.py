"""A game of Obsidian played to a win by clicking, in the real app."""

from playwright.sync_api import expect


def test_destroying_the_last_gate_wins_the_game(server, page):
    page.goto(f"{server.url}?scenario=obsidian/rulings/the-fifth-gate")
    page.locator('button.tutor-action[data-move="attack Thunder Ram@1 > gate@5"]').click()
    expect(page.locator(".tutor-diagram svg", has_text="AT 4 ≥ HP 1")).to_have_count(1)
    for move in ("defend with Cinder Pup", "attack Wisp@2 > gate@5", "decline"):
        page.locator(f'button.tutor-action[data-move="{move}"]').click()
    expect(page.locator(".tutor-app")).to_contain_text("gates are destroyed")
    expect(page.locator("button.tutor-action[data-move]")).to_have_count(0)
    assert not {"shield", "shields", "rider"} & set(page.inner_text(".tutor-app").lower().split())
