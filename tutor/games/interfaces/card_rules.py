"""What a game says about its cards outside play: how they are numbered, and what makes a deck."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from tutor.engine.cards import Card, Values
from tutor.engine.errors import TutorError
from tutor.engine.switches import Switches


class CardNumber(NamedTuple):
    # As the game prints it.
    text: str
    # What every printing of one card shares.
    identity: str
    # By name. A part called "type" gives the card's type.
    parts: Mapping[str, str]


class SheetRules(Protocol):
    def read_number(self, text: str) -> CardNumber:
        """Raises TutorError for text that is no card number."""

    def identity(self, text: str) -> str:
        """The identity of a card number, which may be cut short; "" for anything else."""

    def faults(self, values: Values) -> Iterator[tuple[str, TutorError]]:
        """Each field whose value no such card can have."""


class DeckLine(NamedTuple):
    """A line of a deck list."""

    card: Card
    copies: int
    line: int = 0
    # The name was not understood, and `card` only holds its place, so that one slip of the
    # pen does not also make the deck too small.
    guessed: bool = False


class Finding(NamedTuple):
    """Something wrong with a deck, or worth a second look."""

    message: str
    rules: tuple[str, ...] = ()
    # 0 when it is about the whole list.
    line: int = 0

    def to_dict(self) -> dict[str, object]:
        return {"message": self.message, "rules": list(self.rules), "line": self.line or None}

    def __str__(self) -> str:
        cited = f" [{', '.join(self.rules)}]" if self.rules else ""
        return f"Line {self.line}: {self.message}{cited}" if self.line else self.message + cited


class DeckRules(Protocol):
    def section(self, card: Card) -> str:
        """The heading that a deck list puts the card under."""

    def problems(self, entries: Sequence[DeckLine], switches: Switches) -> Iterator[Finding]:
        """Every rule that the deck breaks."""

    def warnings(self, entries: Sequence[DeckLine], switches: Switches) -> Iterator[Finding]:
        """What is legal, but probably not meant."""


def total(entries: Sequence[DeckLine]) -> int:
    return sum(entry.copies for entry in entries)
