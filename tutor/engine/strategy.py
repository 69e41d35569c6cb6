"""What a game's `strategy` module supplies to the bots. It is opinion, and holds no rule."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Protocol

from tutor.engine.notation import Action


class Strategy(Protocol):
    # For each term of `worth`, why a move is good that raises one's own, or lowers the other's.
    REASONS: Mapping[str, tuple[str, str]]
    # Why the bot makes a move that gains nothing, by verb.
    IDLE_REASONS: Mapping[str, str]
    # The gap in worth at which one response is clearly better than another.
    CLEAR_GAP: float

    def worth(self, view: Any, player: int) -> Mapping[str, float]:
        """What the player's half of the table is worth, term by term."""

    def shortlist(self, view: Any, actions: Sequence[Action]) -> Sequence[Action]:
        """The legal actions worth weighing; never empty."""

    def guesses(self, view: Any, chance: Random) -> Sequence[Any]:
        """Positions that the view might really be, for a game in which hidden cards decide."""
