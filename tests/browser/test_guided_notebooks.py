"""The guided notebooks in real Voilà, where each table on the page is a game of its own."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import scrolls_sideways


@pytest.mark.parametrize(
    ("name", "title", "move", "closing"),
    [
        ("renshin-03-defending", "Defending", "counter", "A winning Counter stops the attack"),
        ("obsidian-03-defending", "Defending", "defend with Wisp", "a defended gate is safe"),
    ],
    ids=["renshin", "obsidian"],
)
def test_a_lesson_is_solved_at_the_second_table(server, page, name, title, move, closing):
    page.goto(f"{server.url}notebooks/{name}")
    expect(page).to_have_title(f"{title} · Rules Tutor")
    first, second = (page.locator(".tutor-screen").nth(number) for number in (0, 1))
    expect(first.locator(".tutor-board")).to_be_visible()
    untouched = first.locator(".tutor-board").inner_text()

    second.locator(f'button.tutor-action[data-move="{move}"]').click()

    expect(second).to_contain_text(closing)
    assert first.locator(".tutor-board").inner_text() == untouched
    expect(page.get_by_text("import tutor")).to_have_count(0)
    expect(page.locator(".tutor-toast-error")).to_have_count(0)
    assert not scrolls_sideways(page)
