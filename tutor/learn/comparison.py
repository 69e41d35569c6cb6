"""Which readings matter: each game of a match is played again under every other option."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from statistics import fmean
from time import process_time
from typing import NamedTuple, TypedDict

from tutor.engine.notation import PASS, Action
from tutor.engine.state import State, mover
from tutor.engine.switches import NotedSwitches, Switches, changed
from tutor.games import get_game
from tutor.learn import intervals
from tutor.learn.intervals import Interval
from tutor.learn.matches import Match, MatchReport, Played, goes_on
from tutor.learn.workers import in_parallel


class Replayed(NamedTuple):
    played: Played
    # Whether any move but a pass, or the final position, came out otherwise.
    changed: bool


# One game, then what became of it under each (switch, option).
Paired = tuple[Played, Mapping[tuple[str, str], Replayed]]


class Share(TypedDict):
    count: int
    interval: Interval


class Shift(TypedDict):
    """A figure under the option, and how far it moved from the same games without it."""

    value: float
    change: float
    interval: Interval | None


class Effect(TypedDict):
    switch: str
    option: str
    games_changed: Share
    winner_changed: Share
    # Shares of the games.
    first_deck_wins: Shift
    first_player_wins: Shift
    mean_turns: Shift


class ComparisonReport(MatchReport):
    method: str
    # Weightiest first.
    readings: list[Effect]


class _Game(NamedTuple):
    played: Played
    moves: list[Action]
    end: State


class Replayer:
    """One game under many options. A bot thinks again only where it had read that switch."""

    def __init__(self, match: Match, number: int) -> None:
        self.match, self.number, self.game = match, number, get_game(match.game)
        self.base = self.game.read_switches(match.switches)
        self.consulted: set[str] = set()
        self.slowest_move = 0.0
        self.thoughts: dict[State, tuple[Action, set[str]]] = {}

    def first(self) -> _Game:
        # One for the engine's steps, and a fresh one for each move that a player weighs.
        noted = NotedSwitches(self.base)
        state, seats = self.match.deal(self.number, noted, afresh=True)
        moves, slowest = [], 0.0
        while goes_on(state):
            weighed, began = NotedSwitches(self.base), process_time()
            moves.append(move := seats[mover(state)](state._replace(switches=weighed), None))
            slowest = max(slowest, process_time() - began)
            if self.match.seated(self.number)[mover(state)] != "random":
                self.thoughts[state._replace(switches=self.base)] = move, weighed.read
            self.consulted |= weighed.read
            state, _ = self.game.apply(state, move)
        self.consulted |= noted.read
        self.slowest_move = slowest
        return self._over(state, moves)

    def under(self, switch: str, option: str) -> _Game:
        state, seats = self.match.deal(
            self.number, Switches({**self.base, switch: option}), afresh=True
        )
        moves = []
        while goes_on(state):
            move, read = self.thoughts.get(twin := state._replace(switches=self.base), (None, ()))
            if move is None or switch in read:
                move = seats[mover(state)](state, twin if move else None)
            moves.append(move)
            state, _ = self.game.apply(state, move)
        return self._over(state, moves)

    def _over(self, end: State, moves: list[Action]) -> _Game:
        played = self.match.result(self.number, end)
        return _Game(played, [m for m in moves if m != PASS], end._replace(switches=self.base))


def _share(flags: list[bool]) -> Share:
    return {"count": sum(flags), "interval": intervals.of_share(sum(flags), len(flags))}


def _shift_in_wins(pairs: list[tuple[bool, bool]]) -> Shift:
    gained, lost = pairs.count((False, True)), pairs.count((True, False))
    return {
        "value": round(fmean(after for _, after in pairs), 3),
        "change": round((gained - lost) / len(pairs), 3),
        "interval": intervals.of_shift(gained, lost, len(pairs)),
    }


def _effect(switch: str, option: str, games: list[Paired]) -> Effect:
    replays = [others[switch, option] for _, others in games]
    pairs = [(first, again.played) for (first, _), again in zip(games, replays, strict=True)]
    longer = [after.turns - before.turns for before, after in pairs]
    return {
        "switch": switch,
        "option": option,
        "games_changed": _share([each.changed for each in replays]),
        "winner_changed": _share([before.winner != after.winner for before, after in pairs]),
        "first_deck_wins": _shift_in_wins(
            [(b.won_by_first_deck, a.won_by_first_deck) for b, a in pairs]
        ),
        "first_player_wins": _shift_in_wins([(b.winner == 0, a.winner == 0) for b, a in pairs]),
        "mean_turns": {
            "value": round(fmean(after.turns for _, after in pairs), 1),
            "change": round(fmean(longer), 1),
            "interval": intervals.of_mean(longer),
        },
    }


@dataclass(frozen=True)
class Comparison:
    match: Match

    def options(self) -> list[tuple[str, str]]:
        game = get_game(self.match.game)
        base = game.read_switches(self.match.switches)
        return [(s.name, each) for s in game.switches for each in s.options if each != base[s.name]]

    def play(self, number: int) -> Paired:
        replayer = Replayer(self.match, number)
        first, others = replayer.first(), {}
        for switch, option in self.options():
            again = replayer.under(switch, option) if switch in replayer.consulted else first
            others[switch, option] = Replayed(again.played, again != first)
        return first.played._replace(slowest_move=replayer.slowest_move), others

    def run(self, games: int, jobs: int | None = None) -> Iterator[Paired]:
        return in_parallel(self.play, games, jobs)

    def method(self, games: int) -> str:
        match, game = self.match, get_game(self.match.game)
        chosen = changed(game.switches, game.read_switches(match.switches))
        base = ", ".join(f"{name}: {option}" for name, option in chosen.items())
        length = "" if match.defences == 5 else f" with {match.defences} {game.defence}s each"
        return (
            f"{games} bot games{length} ({' against '.join(match.players)}; "
            f"{' and '.join(deck.name for deck in match.decks)}; seeds from {match.seed}), played "
            f"under {base or 'the default readings'} and again from the same deal under each other "
            "option alone. The 95% intervals are Wilson's for shares, Agresti and Min's for a "
            "change in wins, and Student's for a change in length."
        )

    def report(self, results: Iterable[Paired]) -> ComparisonReport:
        games = list(results)
        effects = [_effect(switch, option, games) for switch, option in self.options()]
        effects.sort(key=lambda e: (-e["winner_changed"]["count"], -e["games_changed"]["count"]))
        baseline = self.match.report(first for first, _ in games)
        return {**baseline, "method": self.method(len(games)), "readings": effects}
