"""Twenty visitors at once, each in a browser profile and a game of their own."""

import time

from tests.benchmarks import stage
from tests.benchmarks.figure import Check
from tests.support.crowd import play_at_once
from tests.support.server import is_running, serve

VISITORS = 20
MOVES = 2
MINUTE = 60


def measure():
    with stage.chromium() as browser, serve() as server:
        pages = [stage.new_page(browser) for _ in range(VISITORS)]
        kept = play_at_once(pages, server.url, MOVES)
        kernels = {server.kernel_of(page) for page in pages}
        yield Check(
            f"{VISITORS} visitors at once",
            f"{kept} kept their own game, in {len(kernels)} kernels",
            missed=not kept == len(kernels) == VISITORS,
        )
        left = time.monotonic()
        for number, page in enumerate(pages):
            # Half say goodbye, and half vanish as a phone does.
            stage.leave(page) if number % 2 else page.context.close()
        while any(map(is_running, kernels)) and time.monotonic() - left < MINUTE:
            time.sleep(0.2)
        remaining = sum(map(is_running, kernels))
        found = f"{remaining} remain {time.monotonic() - left:.0f} s after they began to leave"
        yield Check("Their kernels", found, missed=remaining > 0)
