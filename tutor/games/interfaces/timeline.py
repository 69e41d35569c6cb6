"""What a game's optional `timeline` module supplies, to show when a timed effect ends."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from tutor.engine.switches import Switches


class TimedTurn(NamedTuple):
    """A turn during which the effect holds."""

    player: int
    # The duration that is left during the turn, and after it.
    before: int
    after: int
    # Cited by the engine as the effect ends.
    rules: tuple[str, ...] = ()


class Timer(Protocol):
    # An effect to ask about, the unit of its duration, and the moment at which that counts down.
    @property
    def EFFECT(self) -> str: ...
    @property
    def UNIT(self) -> str: ...
    @property
    def MOMENT(self) -> str: ...

    def turns(self, duration: int, active: int, switches: Switches) -> Iterator[TimedTurn]:
        """Plays from the turn of `active` in which the effect lands, until it has ended."""
