"""Plays bot games, and searches each of their phases for puzzles."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random

from tutor.engine.cards import Deck
from tutor.engine.state import State, mover
from tutor.engine.switches import Switches
from tutor.games import Game
from tutor.learn.matches import Match
from tutor.learn.mining.search import Find, find_in

# The gentle bot's slips leave more to find than good play does.
_PLAYERS = ("gentle", "gentle")
# Cutting a position down another way costs less than playing another game.
_CUTS = 3
# A game that drags on only repeats its positions.
_LAST_TURN = 40
_MOST_MOVES = 2_000


def positions(
    game: Game, decks: Sequence[Deck], switches: Switches, number: int
) -> Iterator[State]:
    """The start of each phase of one game. Its number picks the decks, the seats and the deal."""
    pairs = list(combinations(decks, 2))
    match = Match(game.key, _PLAYERS, pairs[number // 4 % len(pairs)], switches)
    state, seats = match.deal(number, switches)
    seen = set()
    for _ in range(_MOST_MOVES):
        if state.outcome or state.turn > _LAST_TURN:
            return
        if (phase := (state.turn, state.phase)) not in seen and game.write_board(state, str):
            seen.add(phase)
            yield state
        state, _ = game.apply(state, seats[mover(state)](state, None))


def finds_of(game: Game, decks: Sequence[Deck], switches: Switches, number: int) -> Iterator[Find]:
    chance = Random(number)
    for state in positions(game, decks, switches, number):
        setups = (setup for _ in range(_CUTS) for setup in game.puzzling.setups(state, chance))
        yield from filter(None, (find_in(game, setup) for setup in setups))
