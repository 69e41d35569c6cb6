"""What a game's `strategy` module supplies to the bots. It is opinion, and holds no rule."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random
from typing import Protocol

from tutor.engine.notation import Action
from tutor.engine.state import S


class Strategy(Protocol[S]):
    # For the terms of `worth`, why a move is good that raises one's own, or lowers the other's.
    @property
    def REASONS(self) -> Mapping[str, tuple[str, str]]: ...
    # Why the bot makes a move that gains nothing, by verb.
    @property
    def IDLE_REASONS(self) -> Mapping[str, str]: ...
    # The same two, as they are put to a learner.
    @property
    def ADVICE(self) -> Mapping[str, tuple[str, str]]: ...
    @property
    def IDLE_ADVICE(self) -> Mapping[str, str]: ...
    # The verbs that start an attack.
    @property
    def ATTACKS(self) -> tuple[str, ...]: ...
    # The gap in worth at which one response is clearly better than another.
    @property
    def CLEAR_GAP(self) -> float: ...

    def worth(self, view: S, player: int) -> Mapping[str, float]:
        """What the player's half of the table is worth, term by term."""

    def shortlist(self, view: S, actions: Sequence[Action]) -> Sequence[Action]:
        """The legal actions worth weighing; never empty."""

    def guesses(self, view: S, chance: Random) -> Sequence[S]:
        """Positions that the view might really be, for a game in which hidden cards decide."""
