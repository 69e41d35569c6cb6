"""A position as plain, read-only values: the same ones that a scenario's goal can test."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from tutor.engine.state import State
from tutor.games import Game


@dataclass(frozen=True)
class Player:
    # Such as "fp", "shields" and "hand".
    numbers: Mapping[str, int]
    # Those in play, each with its "name", its "lane" and its stats as they now stand.
    cards: tuple[Mapping[str, int | str | bool], ...]

    def __repr__(self) -> str:
        return f"Player(numbers={dict(self.numbers)}, cards={tuple(map(dict, self.cards))})"


@dataclass(frozen=True)
class Position:
    turn: int
    phase: str
    # Whose turn it is, which in a response is not the player to move.
    active: int
    players: tuple[Player, ...]

    def to_dict(self) -> dict[str, object]:
        players = [
            {"numbers": dict(player.numbers), "cards": [dict(card) for card in player.cards]}
            for player in self.players
        ]
        return {"turn": self.turn, "phase": self.phase, "active": self.active, "players": players}


def position_of(game: Game, state: State) -> Position:
    players = (
        Player(
            MappingProxyType(dict(game.tallies(state, player))),
            tuple(MappingProxyType(dict(card)) for card in game.pieces(state, player)),
        )
        for player in (0, 1)
    )
    return Position(state.turn, state.phase, state.active, tuple(players))
