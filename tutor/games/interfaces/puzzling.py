"""What a game's `puzzling` module supplies to the puzzle miner. It proposes; the solver decides."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

from tutor.engine.notation import Action
from tutor.engine.state import S

T = TypeVar("T")


class Aim(NamedTuple):
    title: str
    text: str
    # A scenario's `goal`, without its text.
    goal: Mapping[str, object]


class Setup(NamedTuple, Generic[S]):
    """A position cut down for solving, in which every hidden card is blank."""

    # A key of `[ideas]` in the game's puzzles.toml.
    idea: str
    state: S
    seat: int
    # Each ladder goes from modest to bold. Its boldest aim that can be met is the puzzle.
    ladders: Sequence[Sequence[Aim]]
    opening: tuple[Action, ...] = ()
    allow: tuple[str, ...] = ()
    open_hands: bool = False


class Puzzling(Protocol[S]):
    def setups(self, state: S, chance: Random) -> Iterator[Setup[S]]:
        """What might be made of a position at the start of a phase, for either player."""


def some(items: Sequence[T], most: int, chance: Random) -> tuple[T, ...]:
    """Up to `most` of them, in their order."""
    kept = chance.sample(range(len(items)), min(most, len(items)))
    return tuple(items[at] for at in sorted(kept))
