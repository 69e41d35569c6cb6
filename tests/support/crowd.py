"""Several visitors at once, each in a game of their own."""

import random

import tutor
from tutor.engine.notation import PASS
from tutor.games import GAME_KEYS
from tutor.session.share import link_of, open_link

_ARRIVAL_MS = 180_000


def play_at_once(pages, url, rounds):
    """Returns how many pages end in the position that their own deal and moves lead to."""
    games = {
        page: tutor.new_game(GAME_KEYS[seed % len(GAME_KEYS)], seed)
        for seed, page in enumerate(pages)
    }
    for page, session in games.items():
        # Unlike `goto`, this does not wait for the page.
        page.evaluate("to => { location.href = to }", f"{url}#{link_of(session)}")
    rng = random.Random(0)
    for _ in range(rounds):
        before = {}
        for page, session in games.items():
            page.wait_for_selector("button.tutor-action", timeout=_ARRIVAL_MS)
            buttons = page.locator("button.tutor-action:not(:has([data-moves]))")
            before[page], button = page.url, buttons.nth(rng.randrange(buttons.count()))
            session.play(button.get_attribute("data-move"))
            while session.legal_actions() == (PASS,):
                session.play(PASS)
            button.dispatch_event("click")
        for page, address in before.items():
            page.wait_for_function("before => location.href !== before", arg=address, polling=100)
    return sum(
        open_link(page.url.partition("#")[2]).state == session.state
        for page, session in games.items()
    )
