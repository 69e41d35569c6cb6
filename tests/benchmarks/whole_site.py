"""The whole app as a site, beside the same pages in Voilà."""

import gzip
import json
import random
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from urllib.parse import urlsplit

import psutil

import tutor
from tests.benchmarks import clicks, stage
from tests.benchmarks.figure import Figure, medians, percentile
from tests.support.browser import PATIENCE_MS, find_chromium
from tests.support.server import fetch, serve
from tests.support.site import OFFLINE, runtime_through_npm, static_host
from tutor.files.tutorial import open_tutorial
from tutor.games import GAME_KEYS, get_game
from tutor.publish.export.site import export_site
from tutor.session.share import link_of

ROUNDS = 3
DESK = "?page=judge&game=renshin"
VERDICT = ("[data-example]", "[data-copy-link]")


def profile(browser, folder):
    """A browser of its own that keeps its data on disk, as a reader's does."""
    context = browser.browser_type.launch_persistent_context(
        folder, executable_path=find_chromium(), args=stage.ALONE, viewport=stage.WINDOW
    )
    context.set_default_timeout(PATIENCE_MS)
    return closing(context)


def install(browser, site, folder):
    """A first visit. Gives the address, whose server is gone, and the bytes sent, gzipped."""
    with static_host(site, asked=(asked := [])) as host, profile(browser, folder) as context:
        context.pages[0].goto(host + DESK)
        context.pages[0].wait_for_selector(OFFLINE)
    files = (site / (urlsplit(path).path[1:] or "index.html") for path in asked)
    return host, sum(len(gzip.compress(file.read_bytes(), 6)) for file in files)


def second_visit(browser, folder, host):
    with profile(browser, folder) as context:
        page = context.pages[0]
        # The browser's own start is not the site's.
        page.wait_for_timeout(1500)
        page.add_init_script(stage.FIRST_CLICK % json.dumps(VERDICT))
        page.goto(host + DESK, wait_until="commit")
        return page.wait_for_function("window.answered", polling=100).json_value()


def megabytes_after_a_game(host):
    """On a first visit. The tab's process also holds its workers."""
    with stage.chromium() as browser:
        page, rng = stage.new_page(browser), random.Random(1)
        page.goto(f"{host}#{link_of(tutor.new_game(GAME_KEYS[0], 1))}")
        page.wait_for_selector(OFFLINE)
        while moves := page.eval_on_selector_all("button.tutor-action", clicks.MOVES):
            at = moves.index(clicks.eager(moves, rng))
            page.evaluate(clicks.TIMED_CLICK, ["button.tutor-action", at, [".tutor-table"]])
        page.wait_for_selector(".tutor-result")
        found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
        tabs = (psutil.Process(each["id"]) for each in found if each["type"] == "renderer")
        memory = max((tab.memory_info() for tab in tabs), key=lambda each: each.rss)
        return memory.rss / 1e6, (memory.rss - memory.shared) / 1e6


def mid_game_clicks(browser, host, app, key):
    pages = [stage.new_page(browser) for _ in range(2)]
    on_site, served = map(clicks.table_clicks, pages, (host, app.url), (key, key))
    next(on_site), next(served)
    pages[0].wait_for_selector(OFFLINE)
    stage.wait_for_spare(app)
    timed = [(next(on_site)[0], next(served)[0]) for _ in range(clicks.CLICKS)]
    for page in pages:
        stage.leave(page)
    for rank in (50, 95):
        ours, theirs = (percentile(times, rank) for times in zip(*timed, strict=True))
        name = f"Click in mid-game, {get_game(key).title.split()[0]}, p{rank}"
        yield Figure(name, ours, "in Voilà", theirs, "ms", 1.0)


def measure():
    with ExitStack() as stack:
        scratch = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        site, kept = scratch / "site", scratch / "profile"
        report = export_site(open_tutorial(), site, positions=1, runtime=runtime_through_npm())
        assert not report.problems and report.engine.precompiled
        host, app = map(stack.enter_context, (static_host(site), serve()))
        with stage.chromium() as browser:
            gone, download = install(browser, site, kept)
            fetch(app.url)

            def when_quiet(visit, *arguments):
                stage.wait_for_spare(app)
                return visit(browser, *arguments)

            took = medians(
                ROUNDS,
                served=lambda: when_quiet(stage.first_click, app.url + DESK, *VERDICT),
                first=lambda: when_quiet(stage.first_click, host + DESK, *VERDICT),
                second=lambda: when_quiet(second_visit, kept, gone),
            )
            served = ("in Voilà, first visit", took["served"], "ms")
            yield Figure("To a first verdict, second visit, offline", took["second"], *served, 1.0)
            yield Figure("To a first verdict, first visit", took["first"], *served, 2.5)
            for key in GAME_KEYS:
                yield from mid_game_clicks(browser, host, app, key)
        yield Figure("Download for the whole app, gzipped", download / 1e6, "limit", 9, "MB", 1)
        resident, own = megabytes_after_a_game(host)
        yield Figure("Tab memory after a whole game", resident, "limit", 400, "MB", 1)
        yield Figure("The same, less shared pages", own, "limit", 400, "MB")
