"""What a game's `drills` module supplies. It sets boards and never says what the answer is."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Generic, NamedTuple, Protocol

from tutor.engine.state import S, State
from tutor.engine.wording import listed

# Puts an answer into words, given the position after each line; None where one was refused.
Reader = Callable[[Sequence[S | None]], str]
# A move's notation, or several ways to write it where a switch changes the notation.
Move = str | tuple[str, ...]


class Trial(NamedTuple):
    """A scenario's `board`, and lines of play to try on it, each from the same position."""

    board: Mapping[str, object]
    lines: Sequence[Sequence[Move]]
    # Played before the board is drawn.
    opening: Sequence[str] = ()


# What someone with a misconception expects: what the engine makes of a doctored trial, the true
# answer but with these lines allowed or refused, or simply these words.
Belief = Trial | Mapping[int, bool] | str


class Drill(NamedTuple, Generic[S]):
    question: str
    trial: Trial
    read: Reader[S]
    # By key in `data/misconceptions.toml`, likeliest first. One that is right here is dropped.
    beliefs: Mapping[str, Belief]
    # For an answer that lists all that is allowed: the kinds of move asked about, in notation.
    # The question is put only if the lines take in every such move that the engine allows.
    asks_about: Sequence[str] = ()


class Topic(NamedTuple, Generic[S]):
    make: Callable[[Random], Drill[S]]
    # Further clauses whose events belong in the explanation.
    related: tuple[str, ...] = ()


class Drills(Protocol[S]):
    # By the clause that each one practises.
    @property
    def TOPICS(self) -> Mapping[str, Topic[S]]: ...


def reached(end: S | None) -> S:
    """The position after a line that no setting of the switches refuses."""
    assert end is not None
    return end


def which(*labels: str, none: str, joined: str = "and") -> Reader[State]:
    """Reads the allowed lines, one to a label, as all that is allowed. It needs `asks_about`."""

    def read(ends: Sequence[State | None]) -> str:
        allowed = [label for label, end in zip(labels, ends, strict=True) if end is not None]
        if not allowed:
            return none
        words = listed(allowed, joined) + ("" if allowed[1:] else " only")
        return words[0].upper() + words[1:]

    return read


def each_of(*labels: str) -> Reader[State]:
    """Reads a yes or a no for each line, and says nothing of any other move."""

    def read(ends: Sequence[State | None]) -> str:
        verdicts = list(zip(labels, ends, strict=True))
        allowed = [label for label, end in verdicts if end is not None]
        refused = [label for label, end in verdicts if end is None]
        if not allowed:
            return f"Neither {' nor '.join(refused)}"
        if not refused:
            return f"Each is allowed: {listed(allowed)}"
        words = f"{listed(allowed, 'or')}, but not {listed(refused, 'or')}"
        return words[0].upper() + words[1:]

    return read
