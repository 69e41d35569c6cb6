"""Chromium for the browser tests: pages that notice errors, and an accessibility check."""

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

    return [
        f"{fault['id']}: {node['html'][:160]} {node.get('failureSummary', '')}"
        for fault in Axe().run(page, context=within).response["violations"]
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"]
    ]


def scrolls_sideways(page):
    root = "document.documentElement"
    return page.evaluate(f"{root}.scrollWidth > {root}.clientWidth")
