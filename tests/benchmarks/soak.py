"""Seeded games with random cards under random switches, on all cores, with every move checked.

python -m tests.benchmarks.soak [GAMES_OF_EACH] [FIRST_SEED]
"""

import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from tqdm import tqdm

from tests.support.soaking import GAMES_A_DECK, play
from tutor.games import GAME_KEYS, get_game

FAULT = "fault"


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


def main(games=50_000, first=0):
    seeds, faults = range(int(first), int(first) + int(games)), 0
    runs = [seeds[at : at + 4 * GAMES_A_DECK] for at in range(0, len(seeds), 4 * GAMES_A_DECK)]
    for key in GAME_KEYS:
        endings, seen = Counter(), Counter()
        with ProcessPoolExecutor() as pool:
            for ended, saw in tqdm(
                pool.map(partial(soak, key), runs), key, len(runs), disable=None
            ):
                endings += ended
                seen += saw
        faults += (found := endings.pop((FAULT, FAULT), 0))
        links = seen.pop("links", 0)
        print(f"{key}: {found} faults in {games} games; {links} links, {len(seen)} kinds of event")
        for (players, ending), count in sorted(endings.items()):
            print(f"  {count:>6} {players}, ended by {ending}")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
