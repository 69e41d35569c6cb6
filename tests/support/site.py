"""For tests of the static site."""

from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

# Follows the third hint until there is a verdict. One script, since there are many lessons.
_SOLVE = """async () => {
  const $ = (selector) => document.querySelector(selector);
  const played = () => document.querySelectorAll("[data-node]").length;
  while (!$(".tutor-verdict")) {
    for (let hint = 0; hint < 3; hint++) $("[data-do=hint]").click();
    const before = played();
    if (!$("button.tutor-action.site-advised")) return "no hint: " + $(".tutor-choices").innerText;
    $("button.tutor-action.site-advised").click();
    while (played() === before) {
      if ($(".site-edge:not([hidden]), .tutor-toast:not([hidden])")) return "stuck";
      await new Promise((resume) => setTimeout(resume));
    }
  }
  return $(".tutor-verdict .tutor-stars")?.ariaLabel ?? $(".tutor-verdict").innerText;
}"""


_TURN = """async (query) => {
  const before = document.querySelector("h1");
  const link = document.body.appendChild(document.createElement("a"));
  link.setAttribute("href", query);
  link.click();
  link.remove();
  while (before.isConnected && !document.querySelector(".tutor-toast:not([hidden])")) {
    await new Promise((resume) => setTimeout(resume));
  }
}"""


def solve(page):
    """Solves the open lesson by its hints, and returns its stars: "3 of 3 stars"."""
    return page.evaluate(_SOLVE)


def turn_to(page, query):
    """Follows a link within the site, which is quicker than loading the page afresh."""
    page.evaluate(_TURN, query)


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    """Serves plain files on loopback, and yields the address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder)) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
