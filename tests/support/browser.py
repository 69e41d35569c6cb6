"""Chromium for the browser tests: pages that notice errors, and an accessibility check."""

import json
import os
import shutil
from urllib.parse import urlsplit

PATIENCE_MS = 60_000
_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")


def find_chromium():
    """The browser named by TUTOR_CHROMIUM, or else the one on PATH."""
    chosen = os.environ.get("TUTOR_CHROMIUM")
    return next(filter(None, map(shutil.which, [chosen] if chosen else _NAMES)), None)


class Visitors:
    """Opens pages, each in a browser profile of its own, and collects what goes wrong in them."""

    def __init__(self, browser):
        self.browser = browser
        self.contexts = []
        self.faults = []

    def __call__(self, width=1280, height=900, **options):
        """A new page. The options are Playwright's: `color_scheme="dark"`, `has_touch=True`."""
        context = self.browser.new_context(viewport={"width": width, "height": height}, **options)
        self.contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("page", self._watch)
        return context.new_page()

    def _watch(self, page):
        servers = set()

        def check_request(request):
            address = urlsplit(request.url)
            if address.scheme not in ("http", "https"):
                return
            if request.is_navigation_request() and address.hostname in ("127.0.0.1", "localhost"):
                servers.add(address.netloc)
            if address.netloc not in servers:
                self.faults.append(f"Request outside the server: {request.url}")

        def check_console(message):
            if message.type == "error":
                self.faults.append(
                    f"Console error: {message.text[:500]} ({message.location['url']})"
                )

        page.on("request", check_request)
        page.on("console", check_console)
        page.on("pageerror", lambda error: self.faults.append(f"JavaScript error: {error}"))

    def expect_errors(self):
        """For a test that breaks a page on purpose. Outside requests still count."""
        self.faults = _OnlyRequests(self.faults)

    def close(self):
        """Closes every page as a person would, which frees its kernel. Returns the faults."""
        faults = list(self.faults)
        for context in self.contexts:
            for page in context.pages:
                page.goto("about:blank")
            context.close()
        return faults


class _OnlyRequests(list):
    def append(self, fault):
        if fault.startswith("Request"):
            super().append(fault)


def axe_faults(page, within=None):
    """What axe-core finds serious or critical, one line each. Assert that it is empty."""
    from axe_playwright_python.sync_playwright import Axe

    # A card in flight is half faded.
    page.evaluate(
        "document.querySelector('.mat')?.getAnimations({subtree: true}).forEach(a => a.finish())"
    )
    page.wait_for_function("!document.querySelector('.mat .ghost')")
    return [
        f"{fault['id']}: {node['html'][:160]} {node.get('failureSummary', '')}"
        for fault in Axe().run(page, context=within).response["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


def scrolls_sideways(page):
    root = "document.documentElement"
    return page.evaluate(f"{root}.scrollWidth > {root}.clientWidth")


def action(page, move, press=lambda button: button.click()):
    """A move's button. If it is the second step of another, `press` is given that one first."""
    own = page.locator(f"button.tutor-action[data-move={json.dumps(move, ensure_ascii=False)}]")
    intent = page.locator(f"button.tutor-action:has([data-moves*={json.dumps(json.dumps(move))}])")
    own.or_(intent).first.wait_for()
    if intent.count():
        press(intent)
    return own


def place(page, key):
    return page.locator(f'[data-spot="{key}"], [data-row="{key}"]')


def drag(page, card, onto, touch=False):
    """Carries a card to a place, with the mouse or with a real finger."""
    boxes = (place(page, key).bounding_box() for key in (card, onto))
    start, end = ({"x": b["x"] + b["width"] / 2, "y": b["y"] + b["height"] / 2} for b in boxes)
    if touch:
        screen = page.context.new_cdp_session(page)
        for kind, points in (("Start", [start]), ("Move", [end]), ("End", [])):
            screen.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    else:
        page.mouse.move(**start)
        page.mouse.down()
        page.mouse.move(**end, steps=2)
        page.mouse.up()


# A part is in view if it is what the screen shows near each end of it.
_OUT_OF_VIEW = """async () => {
  await new Promise((resume) => requestAnimationFrame(() => requestAnimationFrame(resume)));
  const shows = (part, y) => {
    const { left, width } = part.getBoundingClientRect();
    return part.contains(document.elementFromPoint(left + width / 2, y));
  };
  const ends = (part) => {
    const { top, bottom } = part.getBoundingClientRect();
    return shows(part, top + 4) && shows(part, bottom - 4);
  };
  const all = (selector) => [...document.querySelectorAll(selector)];
  const start = (part) => shows(part, part.getBoundingClientRect().top + 8);
  const onward = all(".tutor-choices :is(button.tutor-action, .tutor-button)");
  const seen = {
    board: all(".mat").every(ends),
    hand: all(".lower .hand").every(ends),
    result: all(".tutor-latest, .tutor-verdict h2, .tutor-result").every(start),
    "next move": !onward.length || onward.some(ends),
    width: document.documentElement.scrollWidth <= innerWidth,
  };
  return Object.keys(seen).filter((name) => !seen[name]);
}"""


def out_of_view(page):
    """Which of the board, the latest result and the way on are off the screen, or covered."""
    return page.evaluate(_OUT_OF_VIEW)
