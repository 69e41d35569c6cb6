"""What a game's `outlook` module supplies to the expert bot, hints and the review.

It is a player's rough reckoning, and decides nothing: the engine plays every move that is weighed.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Protocol

from tutor.engine.notation import Action
from tutor.engine.state import S


class Outlook(Protocol[S]):
    # The phases whose moves are planned together with those of the next.
    @property
    def PLANNED_WITH_NEXT(self) -> tuple[str, ...]: ...

    def standing(self, view: S) -> float:
        """How far ahead the turn's player is, as the table stands."""

    def forecast(self, view: S, done: bool) -> tuple[float, float]:
        """What the turn's player may gain by the attacks that are left, of which there are none
        once it is `done`, and what it may lose in the other's next turn.
        """

    def promising(self, view: S, actions: Sequence[Action]) -> Sequence[Action]:
        """The few legal actions that deserve the engine's time, with all that only move play on."""

    def deals(self, view: S) -> Sequence[tuple[float, S]]:
        """The view with the defender's hand filled in, in several ways, each with its odds."""

    def is_near_win(self, view: S) -> bool:
        """Whether a search for a win in this turn is worth making."""
