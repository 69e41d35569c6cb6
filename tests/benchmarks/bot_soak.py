"""Bots, hints and reviews with decks of random cards, under random switches. Every game must end.

python -m tests.benchmarks.bot_soak [GAMES] [FIRST_SEED]
"""

import random
import sys
import traceback
from collections import Counter
from time import process_time

from tests.support.invented import invented_decks
from tutor import Session
from tutor.games import GAME_KEYS, get_game
from tutor.learn.bots import Bot
from tutor.learn.hints import Adviser
from tutor.learn.review import review

PAIRS = (("gentle", "expert"), ("gentle", "gentle"), ("expert", "strong"), ("strong", "gentle"))
MOST_MOVES = 5_000


def play(key, seed):
    """How the game ended, the most moves in a turn, and the slowest move in seconds."""
    game, rng = get_game(key), random.Random(seed)
    switches = game.read_switches({s.name: rng.choice(s.options) for s in game.switches})
    table = Session(game, game.new(invented_decks(game, seed), seed, switches, 2)[0])
    bots, adviser = [Bot(game, level, seed) for level in PAIRS[seed % 4]], Adviser(game)
    moves, slowest = Counter(), 0.0
    while table.outcome is None:
        assert moves.total() < MOST_MOVES, f"no end, at turn {table.state.turn}"
        moves[table.state.turn] += 1
        if rng.random() < 0.02:
            assert adviser.hint(table.state).option.action in table.legal_actions()
        began = process_time()
        action, reason = bots[table.to_move].choose(table.state)
        slowest = max(slowest, process_time() - began)
        assert reason
        table.play(action)
    for miss in review(game, table.node, seed % 2) if seed % 3 == 0 else ():
        assert miss.win or miss.played.results != miss.better.results
    return table.outcome.reason, max(moves.values()), slowest


def main(games=48, first=0):
    faults = 0
    for key in GAME_KEYS:
        played = []
        for seed in range(int(first), int(first) + int(games)):
            try:
                played.append(play(key, seed))
            except Exception:
                print(f"{key}, seed {seed}\n{traceback.format_exc()}", file=sys.stderr)
                faults += 1
        endings, longest, slowest = zip(*played, strict=True)
        print(f"{key}: {len(played)} of {games} ended, {dict(Counter(endings))}; at most "
              f"{max(longest)} moves in a turn and {max(slowest):.2f} s a move")  # fmt: skip
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
