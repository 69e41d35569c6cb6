"""A real `tutor` server and a real Chromium, shared by the browser tests."""

import pytest

from tests.support.browser import PATIENCE_MS, Visitors, find_chromium
from tests.support.server import needs, serve


@pytest.fixture(scope="session")
def chromium():
    return needs(find_chromium(), "No Chromium on PATH. Install it, or set TUTOR_CHROMIUM.")


# Playwright keeps an event loop running, which tests elsewhere must not inherit.
@pytest.fixture(scope="module")
def browser(chromium):
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def server(chromium):
    """The built-in app. `server.url` ends with a slash."""
    with serve() as server:
        yield server


@pytest.fixture
def new_page(browser):
    """`new_page(width=360)` is a new visitor. A script error or outside request fails the test."""
    visitors = Visitors(browser)
    yield visitors
    assert visitors.close() == []


@pytest.fixture
def page(new_page):
    return new_page()
