"""The real app when its kernel or its server is killed, and when visitors come together."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import action
from tests.support.crowd import play_at_once
from tests.support.server import is_running, serve, wait_until

LESSONS = "?scenario=renshin/first-moves/"


def play(page, move, then):
    action(page, move).click()
    expect(action(page, then)).to_be_visible()


def what_is_shown(page):
    parts = (".tutor-goal", ".tutor-board", ".tutor-choices", ".tutor-table-record")
    return [page.locator(part).first.inner_text() for part in parts]


def reload_as_offered(page, shown):
    with page.expect_navigation():
        page.get_by_role("button", name="Reload").click()
    wait_until(lambda: what_is_shown(page) == shown, "the table is as it was", seconds=30)


@pytest.mark.slow
def test_killing_the_kernel_and_then_the_server_in_mid_lesson_loses_nothing(new_page, tmp_path):
    # A card in flight would be read as part of the board.
    page = new_page(reduced_motion="reduce")
    new_page.expect_errors()
    # A killed server cannot remove its temporary folder.
    with serve(env={"TMPDIR": str(tmp_path)}) as server:
        page.goto(server.url + LESSONS + "win-in-one-move")
        action(page, "capture with Kite@3").click()
        expect(page.locator(".tutor-verdict")).to_contain_text("Goal met")
        page.evaluate("to => history.pushState(null, '', to)", LESSONS + "one-action-each")
        page.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
        # A wrong line, taken back, must still be in the move tree afterwards.
        action(page, "next").click()
        expect(page.locator(".tutor-choices")).to_contain_text("Kite alone")
        page.get_by_role("button", name="Undo", exact=True).click()
        action(page, "henshin Floe > @4").click()
        expect(page.locator(".tutor-table-record")).to_contain_text("Floe")
        shown = what_is_shown(page)
        server.kernel_of(page).kill()
        reload_as_offered(page, shown)

        play(page, "next", then="break shield@2 with Kite@2")
        action(page, "break shield@2 with Kite@2").click()
        expect(page.locator(".tutor-table-record")).to_contain_text("shield")
        shown, kernels = what_is_shown(page), server.kernels()
        server.process.kill()
        wait_until(lambda: not any(map(is_running, kernels)), "the orphaned kernels stop")

    with serve(port=urlsplit(server.url).port):
        reload_as_offered(page, shown)
        expect(page.locator("header")).to_contain_text("1 of ")
        action(page, "break shield@4 with Floe@4").click()
        expect(page.locator(".tutor-verdict .tutor-stars")).to_have_accessible_name("3 of 3 stars")
        expect(page.locator("header")).to_contain_text("2 of ")


@pytest.mark.slow
def test_visitors_at_once_keep_their_own_games_and_take_their_kernels_away(server, new_page):
    pages = [new_page() for _ in range(3)]
    assert play_at_once(pages, server.url, rounds=3) == len(pages)
    kernels = {server.kernel_of(page) for page in pages}
    assert len(kernels) == len(pages)
    for page in pages:
        page.goto("about:blank")
    wait_until(lambda: not any(map(is_running, kernels)), "their kernels stop")
