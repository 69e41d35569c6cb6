"""Bot against bot, and what the games add up to."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from random import Random
from time import process_time
from typing import NamedTuple

from tutor.engine.cards import Deck
from tutor.engine.notation import Action
from tutor.engine.state import State, mover
from tutor.games import Game, get_game
from tutor.learn.bots import LEVELS, Bot

PLAYERS = ("random", *LEVELS)


class Played(NamedTuple):
    # The contestant (0 or 1) and the deck (0 or 1) in the first seat.
    first: int
    first_deck: int
    # The winning seat, or None for a draw.
    winner: int | None
    turns: int
    slowest_move: float


def _player(game: Game, name: str, seed: int) -> Callable[[State], Action]:
    if name == "random":
        chance = Random(seed)
        return lambda state: chance.choice(game.legal_actions(state))
    bot = Bot(game, name, seed)
    return lambda state: bot.choose(state).action


@dataclass(frozen=True)
class Match:
    game: str
    players: tuple[str, str]
    decks: tuple[Deck, Deck]
    switches: Mapping[str, str]
    seed: int = 0
    defences: int = 5

    def play(self, number: int) -> Played:
        """Seats alternate every game, and decks so that each pairing comes once in four."""
        game, seed = get_game(self.game), self.seed + number
        first, first_deck = number % 2, number // 2 % 2
        seats = [_player(game, self.players[first ^ at], 2 * seed + at) for at in (0, 1)]
        decks = [self.decks[first_deck ^ at] for at in (0, 1)]
        state, _ = game.new(decks, seed, game.read_switches(self.switches), self.defences)
        slowest = 0.0
        while state.outcome is None:
            began = process_time()
            action = seats[mover(state)](state)
            slowest = max(slowest, process_time() - began)
            state, _ = game.apply(state, action)
        return Played(first, first_deck, state.outcome.winner, state.turn, slowest)

    def run(self, games: int, jobs: int | None = None) -> Iterator[Played]:
        jobs = min(jobs or os.cpu_count() or 1, games)
        if jobs == 1:
            yield from map(self.play, range(games))
            return
        pool = ProcessPoolExecutor(jobs)
        try:
            yield from pool.map(self.play, range(games))
        finally:
            pool.shutdown(cancel_futures=True)

    def report(self, results: Iterable[Played]) -> dict[str, object]:
        played = list(results)
        decided = [each for each in played if each.winner is not None]

        def wins(names: Sequence[str], in_first_seat: Callable[[Played], int]) -> list[object]:
            winners = [in_first_seat(each) ^ bool(each.winner) for each in decided]
            return [{"name": name, "wins": winners.count(at)} for at, name in enumerate(names)]

        return {
            "game": self.game,
            "games": len(played),
            "players": wins(self.players, lambda each: each.first),
            "decks": wins([deck.name for deck in self.decks], lambda each: each.first_deck),
            "draws": len(played) - len(decided),
            "first_player_wins": sum(each.winner == 0 for each in decided),
            "mean_turns": round(sum(each.turns for each in played) / len(played), 1),
            "slowest_move_seconds": round(max(each.slowest_move for each in played), 3),
        }
