"""Uniformly random playouts: list the legal moves, apply one. Forced moves are not counted."""

import random
import time
from collections import Counter
from functools import partial
from itertools import count

import tutor
from tests.benchmarks.figure import Figure
from tutor.games import GAME_KEYS, get_game

ROUNDS = 12
SLICE_SECONDS = 0.25


def session_playout(key, seed):
    rng, decisions = random.Random(seed), 0
    session = tutor.new_game(key, seed)
    while session.outcome is None:
        legal = session.legal_actions()
        decisions += len(legal) > 1
        session.play(rng.choice(legal))
    return decisions


def chess_playout(seed):
    import chess

    rng, decisions = random.Random(seed), 0
    board = chess.Board()
    # `is_game_over` would list the moves again and look for repetitions, and so flatter us.
    while (legal := list(board.legal_moves)) and board.halfmove_clock < 150:
        decisions += len(legal) > 1
        board.push(rng.choice(legal))
    return decisions


def uno_playout(seed):
    from rlcard.games.uno.game import UnoGame

    rng, decisions = random.Random(seed), 0
    game = UnoGame()
    game.np_random.seed(seed)
    state, _ = game.init_game()
    while not game.is_over():
        legal = state["legal_actions"]
        decisions += len(set(legal)) > 1
        state, _ = game.step(rng.choice(legal))
    return decisions


def rates(playouts):
    """Decisions for each second of CPU time, over whole games, the engines taking turns."""
    decisions, seconds = Counter(), Counter()
    seeds = {name: count(1) for name in playouts}
    for playout in playouts.values():
        playout(0)
    for _ in range(ROUNDS):
        for name, playout in playouts.items():
            start = time.process_time()
            while (spent := time.process_time() - start) < SLICE_SECONDS:
                decisions[name] += playout(next(seeds[name]))
            seconds[name] += spent
    return {name: decisions[name] / seconds[name] for name in playouts}


def measure():
    ours = {key: partial(session_playout, key) for key in GAME_KEYS}
    rate = rates({**ours, "chess": chess_playout, "uno": uno_playout})
    for key in GAME_KEYS:
        name = f"Playout decisions, {get_game(key).title}"
        yield Figure(name, rate[key], "python-chess", rate["chess"], "/s", at_least=0.75)
        yield Figure(name, rate[key], "RLCard UNO", rate["uno"], "/s")
