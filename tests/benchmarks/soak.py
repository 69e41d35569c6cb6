"""Seeded random games under random switches, on all cores, with every move checked.

python -m tests.benchmarks.soak [GAMES]
"""

import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tqdm import tqdm

from tests.support.invariants import check_game
from tutor.games import GAME_KEYS, get_game

FAULT = "fault"


def ending(key, seed):
    try:
        return check_game(get_game(key), seed).reason
    except Exception:
        print(f"{key}, seed {seed}\n{traceback.format_exc()}", file=sys.stderr)
        return FAULT


def soak(key, games):
    """How many of the games ended in each way."""
    with ProcessPoolExecutor() as pool:
        endings = pool.map(partial(ending, key), range(games), chunksize=10)
        return Counter(tqdm(endings, key, games, unit="game", disable=None))


def main(games=10_000):
    results = {key: soak(key, int(games)) for key in GAME_KEYS}
    for key, endings in results.items():
        print(f"{key}: {endings[FAULT]} faults in {games} games; {dict(endings.most_common())}")
    return any(endings[FAULT] for endings in results.values())


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
