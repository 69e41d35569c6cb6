"""Seeded games with random cards under random switches, on all cores, with every move checked.

python -m tests.benchmarks.soak [GAME GAMES [FIRST_SEED]]
"""

import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tqdm import tqdm

from tests.support.soaking import GAMES_A_DECK, play
from tutor.games import get_game

FAULT = "fault"
# A Renshin game has three times the moves.
GAMES = {"renshin": 40_000, "obsidian": 60_000}


def soak(key, seeds):
    """How many games each kind of player ended in each way, and what came up in them."""
    endings, seen = Counter(), Counter()
    for seed in seeds:
        try:
            endings[play(get_game(key), seed, seen)] += 1
        except Exception:
            print(f"{key}, seed {seed}\n{traceback.format_exc()}", file=sys.stderr)
            endings[FAULT, FAULT] += 1
    return endings, seen


def faults_in(key, games, first=0):
    """Plays on all cores, and prints what came of it."""
    seeds, size = range(int(first), int(first) + int(games)), 2 * GAMES_A_DECK
    runs = [seeds[at : at + size] for at in range(0, len(seeds), size)]
    endings, seen = Counter(), Counter()
    with ProcessPoolExecutor() as pool:
        for ended, saw in tqdm(pool.map(partial(soak, key), runs), key, len(runs), disable=None):
            endings += ended
            seen += saw
    faults, links = endings.pop((FAULT, FAULT), 0), seen.pop("links", 0)
    print(f"{key}: {faults} faults in {games} games; {links} links, {len(seen)} kinds of event")
    for (players, ending), count in sorted(endings.items()):
        print(f"  {count:>6} {players}, ended by {ending}")
    return faults


if __name__ == "__main__":
    asked = [sys.argv[1:]] if sys.argv[1:] else GAMES.items()
    sys.exit(sum(faults_in(*each) for each in asked) > 0)
