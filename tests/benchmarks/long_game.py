"""A step at move 2,000 of one Session, against the same step at move 20."""

import random
import time
from functools import partial

import tutor
from tests.benchmarks.figure import Figure, medians
from tests.support.screen import visit_app

EARLY, LATE = 20, 2000


def session_at(depth):
    """Repositioning is free, so a Renshin turn can be drawn out to any length on one board."""
    session, rng = tutor.new_game("renshin", 7), random.Random(7)
    while session.node.depth < depth:
        legal = session.legal_actions()
        wanted = (a for verb in ("move", "henshin", "keep", "next", "pass") for a in legal
                  if a.verb == verb)  # fmt: skip
        verb = next(wanted, legal[0]).verb
        session.play(rng.choice([action for action in legal if action.verb == verb]))
    return session


def _stay(session, node):
    """Forgets the timed step, so that the next is computed afresh at the same depth."""
    session.node, node.latest = node, None
    node.children.clear()


def step_microseconds(session):
    node, start = session.node, time.process_time()
    for _ in range(200):
        session.play(next(a for a in session.legal_actions() if a.verb == "move"))
        _stay(session, node)
    return (time.process_time() - start) / 200 * 1e6


def at_the_table(session):
    """A function that times the kernel's whole answer to a move: board, log, diagrams, link."""
    visitor = visit_app()
    visitor.app.visit.open_table(session)

    def milliseconds():
        spent = 0
        for _ in range(2):
            moves = [move for move in visitor.moves if move.startswith("move")]
            press, start = visitor.aim_at_move(moves[0]), time.process_time()
            press()
            spent += time.process_time() - start
        return spent / 2 * 1e3

    return milliseconds


def measure():
    early, late = session_at(EARLY), session_at(LATE)
    step = medians(
        25, early=partial(step_microseconds, early), late=partial(step_microseconds, late)
    )
    yield Figure("A step at move 2,000", step["late"], "move 20", step["early"], "µs", 1.5)
    click = medians(10, early=at_the_table(early), late=at_the_table(late))
    name = "A click at move 2,000, in the kernel"
    yield Figure(name, click["late"], "move 20", click["early"], "ms", 1.5)
