"""Bot against bot, and what the games add up to."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from time import process_time
from typing import NamedTuple, TypedDict

from tutor.engine.cards import Deck
from tutor.engine.notation import Action
from tutor.engine.state import State, mover
from tutor.engine.switches import Switches
from tutor.games import Game, get_game
from tutor.learn import intervals
from tutor.learn.bots import LAST_TURN, LEVELS, Bot
from tutor.learn.intervals import Interval
from tutor.learn.workers import in_parallel

PLAYERS = ("random", *LEVELS)

# Takes a position, and perhaps its twin: see `Bot.choose`.
Player = Callable[[State, State | None], Action]


class Played(NamedTuple):
    # The contestant (0 or 1) and the deck (0 or 1) in the first seat.
    first: int
    first_deck: int
    # The winning seat, or None for a draw.
    winner: int | None
    turns: int
    slowest_move: float = 0.0

    @property
    def won_by_first_deck(self) -> bool:
        return self.winner == self.first_deck


class Wins(TypedDict):
    name: str
    wins: int


class Intervals(TypedDict):
    """At 95%: for shares of the games, and for the mean length."""

    players: list[Interval]
    decks: list[Interval]
    draws: Interval
    first_player_wins: Interval
    mean_turns: Interval | None


class MatchReport(TypedDict):
    game: str
    games: int
    players: list[Wins]
    decks: list[Wins]
    draws: int
    first_player_wins: int
    mean_turns: float
    slowest_move_seconds: float
    intervals: Intervals


def goes_on(state: State) -> bool:
    """A game that outlasts the bots' efforts by this much is one that its cards never let end."""
    return state.outcome is None and state.turn < 2 * LAST_TURN


def _player(game: Game, name: str, seed: int, afresh: bool) -> Player:
    if name == "random":
        chance = Random(seed)
        return lambda state, _: chance.choice(game.legal_actions(state))
    bot = Bot(game, name, seed)

    def move(state: State, twin: State | None) -> Action:
        if afresh:
            bot.forget()
        return bot.choose(state, twin).action

    return move


@dataclass(frozen=True)
class Match:
    game: str
    players: tuple[str, str]
    decks: tuple[Deck, Deck]
    switches: Mapping[str, str]
    seed: int = 0
    defences: int = 5

    def seated(self, number: int) -> tuple[str, str]:
        """Seats alternate every game, and decks so that each pairing comes once in four."""
        return self.players[number % 2], self.players[1 - number % 2]

    def deal(
        self, number: int, switches: Switches, afresh: bool = False
    ) -> tuple[State, list[Player]]:
        """With `afresh`, no bot follows a plan, so each move turns on its own position alone."""
        game, seed = get_game(self.game), self.seed + number
        seats = [
            _player(game, name, 2 * seed + at, afresh)
            for at, name in enumerate(self.seated(number))
        ]
        decks = [self.decks[number // 2 % 2 ^ at] for at in (0, 1)]
        return game.new(decks, seed, switches, self.defences)[0], seats

    def result(self, number: int, end: State, slowest_move: float = 0.0) -> Played:
        winner = end.outcome.winner if end.outcome else None
        return Played(number % 2, number // 2 % 2, winner, end.turn, slowest_move)

    def play(self, number: int) -> Played:
        game = get_game(self.game)
        state, seats = self.deal(number, game.read_switches(self.switches))
        slowest = 0.0
        while goes_on(state):
            began = process_time()
            action = seats[mover(state)](state, None)
            slowest = max(slowest, process_time() - began)
            state, _ = game.apply(state, action)
        return self.result(number, state, slowest)

    def run(self, games: int, jobs: int | None = None) -> Iterator[Played]:
        return in_parallel(self.play, games, jobs)

    def report(self, results: Iterable[Played]) -> MatchReport:
        played = list(results)
        decided = [each for each in played if each.winner is not None]

        def wins(names: Sequence[str], in_first_seat: Callable[[Played], int]) -> list[Wins]:
            winners = [in_first_seat(each) ^ bool(each.winner) for each in decided]
            return [{"name": name, "wins": winners.count(at)} for at, name in enumerate(names)]

        players = wins(self.players, lambda each: each.first)
        decks = wins([deck.name for deck in self.decks], lambda each: each.first_deck)
        games, turns = len(played), [each.turns for each in played]
        draws, first = games - len(decided), sum(each.winner == 0 for each in decided)
        return {
            "game": self.game,
            "games": games,
            "players": players,
            "decks": decks,
            "draws": draws,
            "first_player_wins": first,
            "mean_turns": round(sum(turns) / games, 1),
            "slowest_move_seconds": round(max(each.slowest_move for each in played), 3),
            "intervals": {
                "players": [intervals.of_share(each["wins"], games) for each in players],
                "decks": [intervals.of_share(each["wins"], games) for each in decks],
                "draws": intervals.of_share(draws, games),
                "first_player_wins": intervals.of_share(first, games),
                "mean_turns": intervals.of_mean(turns),
            },
        }
