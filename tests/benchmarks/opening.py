"""From the address bar to a first answered click, with an empty cache."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks import stage
from tests.benchmarks.figure import Figure, medians
from tests.support.server import fetch, serve
from tests.support.site import static_host
from tutor.files.library import built_in
from tutor.files.tutorial import open_tutorial
from tutor.publish.export.site import export_site

ROUNDS = 3
HOME = (".tutor-start", "button.tutor-action")
LESSON = ("button.tutor-action[data-move^=capture]", ".tutor-verdict")
BARE = (stage.BARE_BUTTON, "#clicks-1")


def measure():
    address = f"?scenario={built_in().first().id}"
    with ExitStack() as stack:
        site = Path(stack.enter_context(tempfile.TemporaryDirectory()), "site")
        # The index is whole. Fewer positions off the solution's line only shorten the export.
        assert not export_site(open_tutorial(), site, positions=1).problems
        static, browser, app, stock, ours = map(
            stack.enter_context,
            (
                static_host(site),
                stage.chromium(),
                serve(),
                stage.bare_on_stock_voila(),
                stage.bare_on_our_server(),
            ),
        )

        def opened(url, clicks, before=lambda: None):
            def milliseconds():
                for server in (app, ours):
                    stage.wait_for_spare(server)
                before()
                return stage.first_click(browser, url, *clicks)

            return milliseconds

        # A server's first page also loads its templates.
        for server in (app, stock, ours):
            fetch(server.url)
        took = medians(
            ROUNDS,
            stock=opened(stock.url, BARE),
            static=opened(static + address, LESSON),
            home=opened(app.url, HOME),
            ours=opened(ours.url, BARE),
            lesson=opened(app.url + address, LESSON),
            # Another visitor has just taken the spare kernel.
            cold=opened(app.url, HOME, lambda: fetch(app.url)),
        )
    bare = ("bare page, stock Voilà", took["stock"], "ms", 1.25)
    yield Figure("Opening the home page", took["home"], *bare)
    yield Figure("Opening a lesson", took["lesson"], *bare)
    yield Figure("Opening the home page, no kernel preheated", took["cold"], *bare)
    yield Figure("Opening the home page", took["home"], "bare page, our server", took["ours"], "ms")
    yield Figure("Opening a static lesson", took["static"], "in Voilà", took["lesson"], "ms", 0.2)
