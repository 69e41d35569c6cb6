"""`tutor simulate`: bot against bot."""

from __future__ import annotations

import argparse
from collections.abc import Iterable, Iterator
from typing import TypeVar

from tqdm import tqdm

from tutor.cli.chosen_decks import chosen_decks
from tutor.cli.options import add_game, add_json, add_profile, positive, print_json, profile_of
from tutor.engine.cards import Deck
from tutor.engine.wording import plural
from tutor.files.profile import Profile
from tutor.files.tutorial import open_tutorial
from tutor.games import Game, get_game
from tutor.learn.comparison import Comparison, ComparisonReport, Share, Shift
from tutor.learn.intervals import Interval, of_share
from tutor.learn.matches import PLAYERS, Match, MatchReport

T = TypeVar("T")


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    add = parser.add_argument
    add("--games", type=positive, default=20, metavar="N", help="how many (default: 20)")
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
    add(
        "--compare-readings",
        action="store_true",
        help="play each game again under every other option of each switch",
    )
    add("--jobs", type=positive, metavar="N", help="processes (default: one for each core)")
    add_profile(parser)
    add_json(parser)


def _decks(game: Game, options: argparse.Namespace, profile: Profile) -> tuple[Deck, Deck]:
    decks = chosen_decks(game, options, open_tutorial(None, profile)) or game.starter_decks
    return decks[0], decks[1]


def _percent(interval: Interval) -> str:
    return f"({interval[0]:.0%} to {interval[1]:.0%})"


def _lines(game: Game, report: MatchReport) -> Iterator[str]:
    games = report["games"]

    def row(name: str, count: int) -> str:
        return f"  {name:<28}{count:>5}  {count / games:>6.1%}  {_percent(of_share(count, games))}"

    yield f"{game.title}: {plural(games, 'game')}, seats and decks alternating"
    yield "In brackets: 95% intervals"
    yield "Wins by bot"
    yield from (row(f"{at}. {p['name']}", p["wins"]) for at, p in enumerate(report["players"], 1))
    yield row("draws", report["draws"])
    yield "Wins by deck"
    yield from (row(deck["name"], deck["wins"]) for deck in report["decks"])
    yield "First-player advantage"
    yield row("going first", report["first_player_wins"])
    yield row("going second", games - report["draws"] - report["first_player_wins"])
    turns = report["intervals"]["mean_turns"]
    spread = f" ({max(turns[0], 0)} to {turns[1]})" if turns else ""
    yield f"Mean length: {report['mean_turns']} turns{spread}"
    yield f"Slowest move: {report['slowest_move_seconds']:.2f} s"


def _readings(report: ComparisonReport) -> Iterator[str]:
    games = report["games"]

    def share(name: str, of: Share) -> str:
        return f"  {name:<28}{of['count'] / games:>6.0%}  {_percent(of['interval'])}"

    def shift(name: str, of: Shift, unit: str, scale: int = 1) -> str:
        ends = " to ".join(f"{scale * end:+.1f}" for end in of["interval"] or ())
        change = f"{scale * of['change']:+.1f} {unit}" + (f" ({ends})" if ends else "")
        value = f"{of['value']:.1f}" if scale == 1 else f"{of['value']:.0%}"
        return f"  {name:<28}{value:>6}  {change}"

    yield "\nThe other readings, by how often each changes the winner"
    idle = [each for each in report["readings"] if not each["games_changed"]["count"]]
    for each in (each for each in report["readings"] if each not in idle):
        yield f"{each['switch']}: {each['option']}"
        yield share("games changed", each["games_changed"])
        yield share("winner changed", each["winner_changed"])
        yield shift(f"{report['decks'][0]['name']} wins", each["first_deck_wins"], "points", 100)
        yield shift("first player wins", each["first_player_wins"], "points", 100)
        yield shift("mean length", each["mean_turns"], "turns")
    if idle:
        yield f"Changed no game {_percent(of_share(0, games))}"
        yield from (f"  {each['switch']}: {each['option']}" for each in idle)
    yield f"\nMethod: {report['method']}"


def run(options: argparse.Namespace) -> int:
    game, games = get_game(options.game), options.games
    switches = (profile := profile_of(options)).switches_for(game)
    bots, decks = (options.bots[0], options.bots[1]), _decks(game, options, profile)
    match = Match(game.key, bots, decks, switches, options.seed, 2 if options.short else 5)

    def shown(results: Iterable[T]) -> Iterator[T]:
        yield from tqdm(results, total=games, unit="game", disable=None, leave=False)

    report: MatchReport
    if options.compare_readings:
        comparison = Comparison(match)
        report = compared = comparison.report(shown(comparison.run(games, options.jobs)))
        lines = [*_lines(game, report), *_readings(compared)]
    else:
        report = match.report(shown(match.run(games, options.jobs)))
        lines = list(_lines(game, report))
    if options.json:
        print_json(report)
    else:
        print("\n".join(lines))
    return 0
