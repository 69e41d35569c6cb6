"""`tutor simulate`: bot against bot."""

from __future__ import annotations

import argparse
from collections.abc import Iterator, Mapping
from typing import Any

from tqdm import tqdm

from tutor.cli.options import add_game, add_json, add_profile, print_json, profile_of
from tutor.engine.cards import Deck
from tutor.engine.errors import TutorError
from tutor.engine.switches import Switches
from tutor.engine.wording import plural
from tutor.games import Game, get_game
from tutor.learn.matches import PLAYERS, Match


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"“{text}” is not a whole number from 1 up")
    return int(text)


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    add = parser.add_argument
    add("--games", type=_positive, default=20, metavar="N", help="how many (default: 20)")
    add(
        "--bots",
        nargs=2,
        type=str.lower,
        choices=PLAYERS,
        default=("strong", "strong"),
        metavar="BOT",
        help=f"two of: {', '.join(PLAYERS)} (default: strong strong)",
    )
    add("--seed", type=int, default=0, metavar="N", help="the first game's seed (default: 0)")
    add("--decks", nargs=2, metavar="FILE", help="two deck lists (default: the starter decks)")
    add("--cards", metavar="SHEET", help="the card sheet that those lists draw on")
    add("--short", action="store_true", help="start with two shields or gates")
    add("--jobs", type=_positive, metavar="N", help="processes (default: one for each core)")
    add_profile(parser)
    add_json(parser)


def _decks(game: Game, options: argparse.Namespace, switches: Switches) -> tuple[Deck, Deck]:
    if not options.decks:
        if options.cards:
            raise TutorError("A card sheet is only used by deck lists.", "Add --decks FILE FILE.")
        return game.starter_decks[0], game.starter_decks[1]
    from tutor.files.deck_list import read_deck_list
    from tutor.files.sheets import read_sheet
    from tutor.judge.deck import legal_deck

    catalog = None
    if options.cards:
        sheet = read_sheet(game, options.cards)
        sheet.require_clean()
        catalog = sheet.catalog()
    first, second = (read_deck_list(game, path, catalog) for path in options.decks)
    return legal_deck(game, first, switches), legal_deck(game, second, switches)


def _lines(game: Game, report: Mapping[str, Any]) -> Iterator[str]:
    games = report["games"]

    def row(name: str, count: int) -> str:
        return f"  {name:<28}{count:>5}  {count / games:>6.1%}"

    yield f"{game.title}: {plural(games, 'game')}, seats and decks alternating"
    yield "Wins by bot"
    yield from (row(f"{at}. {p['name']}", p["wins"]) for at, p in enumerate(report["players"], 1))
    yield row("draws", report["draws"])
    yield "Wins by deck"
    yield from (row(deck["name"], deck["wins"]) for deck in report["decks"])
    yield "First-player advantage"
    yield row("going first", report["first_player_wins"])
    yield row("going second", games - report["draws"] - report["first_player_wins"])
    yield f"Mean length: {report['mean_turns']} turns"
    yield f"Slowest move: {report['slowest_move_seconds']:.2f} s"


def run(options: argparse.Namespace) -> int:
    game = get_game(options.game)
    switches = profile_of(options).switches_for(game)
    bots, decks = (options.bots[0], options.bots[1]), _decks(game, options, switches)
    match = Match(game.key, bots, decks, switches, options.seed, 2 if options.short else 5)
    results = match.run(options.games, options.jobs)
    report = match.report(
        tqdm(results, total=options.games, unit="game", disable=None, leave=False)
    )
    if options.json:
        print_json(report)
    else:
        print("\n".join(_lines(game, report)))
    return 0
