"""What shared code may read of any game's position."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, Self, TypeVar

from tutor.engine.events import Outcome
from tutor.engine.switches import Switches


class State(Protocol):
    """A position: immutable, hashable, and with no history."""

    @property
    def to_move(self) -> int | None: ...
    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def turn(self) -> int:
        """1 for the first player's first turn, 2 for the second player's; 0 during set-up."""

    @property
    def active(self) -> int:
        """Whose turn it is."""

    @property
    def phase(self) -> str: ...
    @property
    def switches(self) -> Switches: ...
    def _replace(self, *, switches: Switches) -> Self: ...
    def __hash__(self) -> int: ...


def mover(state: State) -> int:
    """The player to move, in a game that is not over."""
    assert state.to_move is not None
    return state.to_move


# A game's own kind of position. Left unsaid, as in a bare `Game`, it is just a State.
# Python 3.11 has no default for a type variable, so only mypy is told of it.
if TYPE_CHECKING:
    S = TypeVar("S", bound=State, default=State)
else:
    S = TypeVar("S", bound=State)
