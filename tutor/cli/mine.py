"""`tutor mine`: adds puzzles from bot games to a tutorial folder."""

from __future__ import annotations

import argparse
from collections.abc import Sequence
from itertools import islice

from tqdm import tqdm

from tutor.cli.chosen_decks import chosen_decks
from tutor.cli.options import add_game, add_json, add_profile, positive, print_json, tutorial_of
from tutor.engine.cards import Deck
from tutor.engine.errors import TutorError
from tutor.engine.wording import plural
from tutor.files.tutorial import Tutorial
from tutor.games import Game, get_game
from tutor.learn.mining.miner import finds_of
from tutor.learn.mining.selection import Selection


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("tutorial", metavar="DIR", help="the tutorial folder that gets them (see “tutor new”)")
    add_game(parser)
    add("--decks", nargs="+", metavar="FILE", help="deck lists (default: the tutorial's)")
    add("--cards", metavar="SHEET", help="the sheet that they draw on (default: the tutorial's)")
    add("--games", type=positive, default=20, metavar="N", help="bot games to play (default: 20)")
    add("--count", type=positive, metavar="N", help="stop at this many new puzzles")
    add("--seed", type=int, default=0, metavar="N", help="the first game's seed (default: 0)")
    add_profile(parser)
    add_json(parser)


def _decks(game: Game, tutorial: Tutorial, options: argparse.Namespace) -> Sequence[Deck]:
    """Two or more. One list plays against itself."""
    decks = chosen_decks(game, options, tutorial)
    return [decks[0], decks[0]] if len(decks) == 1 else decks or game.demo_decks


def run(options: argparse.Namespace) -> int:
    game, tutorial = get_game(options.game), tutorial_of(options)
    if game not in tutorial.games:
        fix = f"Add --game {tutorial.game_keys[0]}, or list {game.key} in tutorial.yaml."
        raise TutorError(f"This tutorial does not teach {game.title}.", fix, options.tutorial)
    decks, switches = _decks(game, tutorial, options), tutorial.profile.switches_for(game)
    file = tutorial.library.mined_file(game)
    own, built_in = tutorial.library.mined(game)
    selection = Selection(game, own, unlike=built_in)
    seeds = range(options.seed, options.seed + options.games)
    games = tqdm(seeds, "Mining", unit="game", disable=None, leave=False)
    finds = (find for seed in games for find in finds_of(game, decks, switches, seed))
    # Each is saved as it is found, so Ctrl-C loses nothing.
    for _ in islice(filter(selection.offer, finds), options.count):
        file.add(selection.kept[-1:])
    added, total = [each.id for each in selection.kept], len(file.puzzles)
    if options.json:
        print_json({"file": str(file.path), "added": added, "total": total})
    elif added:
        print(f"Added {plural(len(added), 'puzzle')} to {file.path}, which now holds {total}.")
    else:
        print(f"Found no new puzzle. For other games, add --seed {seeds.stop}, or raise --games.")
    return 0
