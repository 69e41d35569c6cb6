"""For tests of the static site."""

import fcntl
import os
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

from tests.support.browser import action
from tutor.publish.export.runtime import PACKAGES, find_runtime

READY, OFFLINE = "html[data-engine=ready]", "html[data-offline=ready]"

# Follows the third hint until there is a verdict. One script, since there are many lessons.
_SOLVE = """async () => {
  const $ = (selector) => document.querySelector(selector);
  const all = (selector) => [...document.querySelectorAll(selector)];
  async function click(element, done) {
    const deadline = Date.now() + 50_000;
    element.click();
    do {
      await new Promise((resume) => setTimeout(resume));
      $("[data-skip]")?.click();
      if ($(".tutor-toast-error") || Date.now() > deadline) throw new Error($("main").textContent);
    } while (!done());
  }
  const state = () => $(".tutor-choices").innerHTML;
  const changing = (element, before = state()) => click(element, () => state() !== before);
  while (!$(".tutor-verdict")) {
    for (const count of [1, 2, 3]) {
      await click($("[data-hint]"), () => all(".tutor-hints > li").length === count);
    }
    const hint = all(".tutor-hints > li")[2].textContent;
    const hinted = () => $("button.tutor-action:has(.tutor-pointer)");
    if (hinted()?.querySelector("[data-moves]")) await changing(hinted());
    if (!hinted() || !hint.includes(`“${hinted().firstElementChild.textContent}”`)) {
      return `no button for: ${hint}`;
    }
    await click(hinted(), () => !$(".tutor-hints") && $(".tutor-verdict, button.tutor-action"));
  }
  return $(".tutor-verdict .tutor-stars")?.ariaLabel ?? $(".tutor-verdict").textContent;
}"""


_TURN = """async (query) => {
  const before = document.querySelector("main h1");
  const link = before.parentElement.appendChild(document.createElement("a"));
  link.setAttribute("href", query);
  link.click();
  link.remove();
  while (before.isConnected && !document.querySelector(".tutor-toast-error")) {
    await new Promise((resume) => setTimeout(resume));
  }
  await new Promise((resume) => setTimeout(resume));
}"""


def once(tmp_path_factory, name, make):
    """A folder that is made once for the whole run, however many workers ask for it."""
    base = tmp_path_factory.getbasetemp()
    base = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with (base / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (base / name / "index.html").exists():
            make(base / name)
    return base / name


def solve(page):
    """Solves the open lesson by its hints, and returns its stars: "3 of 3 stars"."""
    return page.evaluate(_SOLVE)


def turn_to(page, query):
    """Follows a link within the site, which is quicker than loading the page afresh."""
    page.evaluate(_TURN, query)


def move(page, notation):
    action(page, notation).click()


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass

    def send_head(self):
        if self.server.asked is not None:
            self.server.asked.append(self.path)
        return super().send_head()


@contextmanager
def static_host(folder, port=0, asked=None):
    """Serves plain files on loopback, and yields the address. `asked` collects each path."""
    with ThreadingHTTPServer(("127.0.0.1", port), partial(_Quiet, directory=folder)) as server:
        server.asked = asked
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def runtime_through_npm():
    """The browser's runtime from the cache or through npm. A test downloads nothing by itself."""
    return find_runtime(packages=[package._replace(downloads=()) for package in PACKAGES])
