"""What a game's optional `questions` module supplies, so that Ask can work out what it is told."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple, Protocol

from tutor.engine.cards import Catalog
from tutor.engine.errors import DataPath
from tutor.engine.switches import Switches


class ToldClash(NamedTuple):
    """One attack, as a question tells of it."""

    # As `tutor resolve` takes it, with only the numbers that were given.
    clash: Mapping[str, object]
    # The responses that it names. After one that leads on come those made next.
    responses: tuple[str, ...]
    # The fields whose values this question does not turn on, even where the verdict shows them.
    spare: frozenset[str] = frozenset()
    # What the words say of a number that they do not give: the least and the most that it can be.
    ranges: Mapping[DataPath, tuple[int, int]] = {}
    # What the reader should check before taking the verdict as the ruling.
    doubts: tuple[str, ...] = ()
    # What was made up to fill the clash, and changes nothing in the verdict.
    assumed: tuple[str, ...] = ()


class Working(NamedTuple):
    """A question as it was understood, and what the engine made of it."""

    question: str
    text: str
    rules: tuple[str, ...]


class ToldDuration(NamedTuple):
    length: int
    # Whether the effect landed in the asker's own turn; None if they do not say.
    own_turn: bool | None


class Questions(Protocol):
    """Each gives None unless it has understood every number that could matter."""

    def clash(self, text: str, cards: Catalog) -> ToldClash | None: ...

    def duration(self, text: str) -> ToldDuration | None: ...

    def work(self, subject: str, text: str, cards: Catalog, switches: Switches) -> Working | None:
        """For the game's other subjects, as its answers name them under `worked-out`."""
