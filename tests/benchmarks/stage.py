"""What the browser figures share: Chromium, the bare page, and clocks inside the page."""

import json
import socket
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import nbformat
import psutil
from playwright.sync_api import sync_playwright

from tests.support.browser import PATIENCE_MS, find_chromium
from tests.support.server import running, serve_notebooks, wait_until

ALONE = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
WINDOW = {"width": 1280, "height": 900}
BARE_BUTTON = "button.jupyter-button"
_BARE_PAGE = """
import ipywidgets

def cards(clicks):
    card = '<div style="display:inline-block;width:9em"><b>Card {:03}</b> <i>{:04}</i></div>'
    html = "".join(card.format(number, clicks + number) for number in range(390))
    return f'<div id="clicks-{clicks}">{html}</div>'

def click(_):
    global clicks
    clicks += 1
    board.value = cards(clicks)

clicks = 0
board, button = ipywidgets.HTML(cards(0)), ipywidgets.Button(description="Next")
assert 30_000 <= len(board.value) < 31_000
button.on_click(click)
ipywidgets.VBox([button, board])
"""
_STOCK_VOILA = """
import sys
from voila.app import main
print(f"Voilà is at http://127.0.0.1:{sys.argv[2]}/", flush=True)
main([sys.argv[1], "--no-browser", "--Voila.ip=127.0.0.1", f"--port={sys.argv[2]}"])
"""
# Clicks the moment there is something to click, and notes when the answer has been laid out.
FIRST_CLICK = """(([target, answer]) => {
  let clicked = false;
  const watcher = new MutationObserver(() => {
    if (!clicked && document.querySelector(target)) {
      clicked = true;
      setTimeout(() => document.querySelector(target).click());
    } else if (clicked && document.querySelector(answer)) {
      watcher.disconnect();
      setTimeout(() => (window.answered = document.body.offsetHeight && performance.now()));
    }
  });
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
})(%s)"""


@contextmanager
def chromium():
    """It can reach loopback only, so stock Voilà's requests to a CDN fail at once."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=ALONE)
        yield browser
        browser.close()


def new_page(browser):
    """A first-time visitor: no cache and no storage."""
    context = browser.new_context(viewport=WINDOW, reduced_motion="no-preference")
    context.set_default_timeout(PATIENCE_MS)
    return context.new_page()


def leave(page):
    page.goto("about:blank")
    page.context.close()


@contextmanager
def _bare_notebook():
    with tempfile.TemporaryDirectory() as scratch:
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(_BARE_PAGE)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(notebook, path := Path(scratch, "app.ipynb"))
        yield path


@contextmanager
def bare_on_stock_voila():
    """The baseline: `voila app.ipynb`, with every option at its default."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]

    def listens():
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    with (
        _bare_notebook() as path,
        running(sys.executable, "-c", _STOCK_VOILA, path, port) as server,
    ):
        wait_until(listens, "Voilà listens")
        yield server


@contextmanager
def bare_on_our_server():
    """The same page with our lighter template and a preheated kernel."""
    with _bare_notebook() as path, serve_notebooks(path.parent) as server:
        yield server


def wait_for_quiet(*servers):
    """Until no kernel is starting or working, so that one measure does not slow the next."""

    def cpu_seconds():
        with suppress(psutil.NoSuchProcess):
            return sum(sum(k.cpu_times()[:2]) for server in servers for k in server.kernels())
        return float("nan")

    def quiet():
        before = cpu_seconds()
        time.sleep(0.3)
        return abs(cpu_seconds() - before) < 0.025

    wait_until(quiet, "the kernels are idle")


def wait_for_spare(server):
    wait_until(lambda: len(server.kernels()) > server.visitors, "a spare kernel is started")
    wait_for_quiet(server)


def first_click(browser, url, target, answer):
    """Milliseconds from the start of navigation until a first click has been answered."""
    page = new_page(browser)
    page.add_init_script(FIRST_CLICK % json.dumps([target, answer]))
    page.goto(url, wait_until="commit")
    took = page.wait_for_function("window.answered", polling=100).json_value()
    leave(page)
    return took
