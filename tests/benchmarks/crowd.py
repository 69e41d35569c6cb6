"""Twenty visitors at once, each in a browser profile and a game of their own."""

import random
import time

import tutor
from tests.benchmarks import stage
from tests.benchmarks.figure import Check
from tests.support.server import is_running, serve
from tutor.engine.notation import PASS
from tutor.games import GAME_KEYS
from tutor.session.share import link_of, open_link

VISITORS = 20
MOVES = 2
MINUTE = 60


def _play_a_round(games, rng):
    """All click before any answer is awaited. Each move is also made in the visitor's Session."""
    before = {}
    for page, session in games.items():
        page.wait_for_selector("button.tutor-action", timeout=3 * MINUTE * 1000)
        buttons = page.locator("button.tutor-action")
        before[page], button = page.url, buttons.nth(rng.randrange(buttons.count()))
        session.play(button.get_attribute("data-move"))
        while session.legal_actions() == (PASS,):
            session.play("pass")
        button.dispatch_event("click")
    for page, address in before.items():
        page.wait_for_function("before => location.href !== before", arg=address, polling=100)


def measure():
    with stage.chromium() as browser, serve() as server:
        games = {
            stage.new_page(browser): tutor.new_game(GAME_KEYS[seed % len(GAME_KEYS)], seed)
            for seed in range(VISITORS)
        }
        for page, session in games.items():
            page.evaluate("to => { location.href = to }", f"{server.url}#{link_of(session)}")
        rng = random.Random(0)
        for _ in range(MOVES):
            _play_a_round(games, rng)
        kept = sum(
            open_link(page.url.partition("#")[2]).state == session.state
            for page, session in games.items()
        )
        kernels = {server.kernel_of(page) for page in games}
        yield Check(
            f"{VISITORS} visitors at once",
            f"{kept} kept their own game, in {len(kernels)} kernels",
            missed=not kept == len(kernels) == VISITORS,
        )
        left = time.monotonic()
        for number, page in enumerate(games):
            # Half say goodbye, and half vanish as a phone does.
            stage.leave(page) if number % 2 else page.context.close()
        while any(map(is_running, kernels)) and time.monotonic() - left < MINUTE:
            time.sleep(0.2)
        remaining = sum(map(is_running, kernels))
        found = f"{remaining} remain {time.monotonic() - left:.0f} s after they began to leave"
        yield Check("Their kernels", found, missed=remaining > 0)
