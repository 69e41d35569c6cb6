"""The page around the app: kernels that come and go, the cap, uploads, guided notebooks."""

import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.browser import axe_faults, scrolls_sideways
from tests.support.server import is_running, serve_notebooks, wait_until

NOTEBOOKS = Path(__file__).parents[1] / "fixtures" / "served"


@pytest.fixture(scope="module")
def small_server(chromium):
    with serve_notebooks(NOTEBOOKS, max_visitors=2) as server:
        yield server


@pytest.fixture
def server(small_server):
    wait_until(lambda: small_server.visitors == 0, "the last test's visitors have left")
    return small_server


def count_to(page, clicks):
    for done in range(clicks):
        page.get_by_role("button", name=f"{done} clicks").click()
    expect(page.get_by_role("button", name=f"{clicks} clicks")).to_be_visible()


def test_visitors_keep_their_own_state_and_a_closed_tab_makes_room(server, new_page):
    first, second, third = new_page(), new_page(), new_page(width=360)
    first.goto(server.url)
    count_to(first, 2)
    second.goto(server.url)
    count_to(second, 1)
    expect(first.get_by_role("button", name="2 clicks")).to_be_visible()
    expect(first.locator("#page-loading")).to_be_hidden()

    new_page.expect_errors()
    assert third.goto(server.url).status == 503
    expect(third.get_by_role("heading")).to_have_text("The tutor is full")
    assert axe_faults(third) == []

    kernel = server.kernel_of(first)
    first.close(run_before_unload=True)
    # Well short of the 30 seconds after which a silent page is culled anyway.
    wait_until(lambda: second.title() and not is_running(kernel), "its kernel stops", seconds=20)
    third.get_by_role("button", name="Try again").click()
    count_to(third, 1)


def test_a_lost_kernel_says_so_and_offers_a_reload(server, new_page):
    page = new_page(width=360, color_scheme="dark")
    page.goto(server.url)
    count_to(page, 1)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    new_page.expect_errors()
    server.kernel_of(page).kill()
    expect(page.get_by_role("alert")).to_contain_text("was lost")
    assert axe_faults(page) == [] and not scrolls_sideways(page)
    with page.expect_navigation():
        page.keyboard.press("Enter")
    count_to(page, 1)
    expect(page.locator("#page-lost")).to_be_hidden()


def test_an_upload_larger_than_any_card_sheet_arrives_whole(server, page, tmp_path):
    (tmp_path / "cards.csv").write_bytes(b"x" * 13_000_000)
    page.goto(server.url)
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Upload").click()
    chooser.value.set_files(tmp_path / "cards.csv")
    expect(page.get_by_text("13000000 bytes")).to_be_visible()


def test_a_guided_notebook_shows_its_prose_and_outputs(server, new_page):
    page = new_page(width=360)
    page.goto(server.url + "notebooks/")
    page.get_by_role("link", name="first steps").click()
    expect(page).to_have_title("First steps · Rules Tutor")
    expect(page.get_by_text(f"<b>printed</b> by {sys.prefix}")).to_be_visible()
    expect(page.get_by_text("42", exact=True)).to_be_visible()
    assert axe_faults(page) == [] and not scrolls_sideways(page)
    page.get_by_role("link", name="the next notebook").click()
    expect(page.get_by_text("This page could not be opened")).to_be_visible()


def test_localhost_leads_to_the_one_address_unless_work_is_kept_under_that_name(server, new_page):
    other = server.url.replace("127.0.0.1", "localhost")
    page = new_page(width=360)
    page.goto(other + "?page=learn#kept", wait_until="commit")
    count_to(page, 1)
    assert page.url == server.url + "?page=learn#kept"
    expect(page.locator("#page-address")).to_be_hidden()

    page.goto(other + "notebooks/")
    page.evaluate("localStorage.setItem('tutor:progress', '{}')")
    page.goto(other)
    count_to(page, 1)
    assert page.url == other
    expect(page.get_by_role("link", name="own address")).to_have_attribute("href", server.url)
    assert axe_faults(page) == [] and not scrolls_sideways(page)
    page.get_by_role("button", name="Got it").click()
    page.reload()
    count_to(page, 1)
    expect(page.locator("#page-address")).to_be_hidden()
