"""What comes of reading a card's text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

Span = tuple[int, int]


class Unread(Exception):
    """The words parse, but cannot be given one meaning. Holds the reason, for the user."""


class Misfit(Unread):
    """A number is of the wrong size for this parse, so another parse's reason says more."""


class Meaning(NamedTuple):
    """What the reader makes of one printed text."""

    # Lines of the effect vocabulary. None, if the text is not automated.
    effects: tuple[str, ...] = ()
    # Each guess that the effects rest on.
    doubts: tuple[str, ...] = ()
    # The stretches of the text that were not understood.
    unread: tuple[Span, ...] = ()
    why_not: str = ""
    # The headings that were taken for names.
    names: tuple[str, ...] = ()
    # One of the doubts is about a misspelt word.
    misspelt: bool = False


class Reading(NamedTuple):
    """One text of a card, beside what the engine does with it."""

    # The card field that it is printed in, such as "ability", and that field's label.
    slot: str
    column: str
    printed: str
    name: str = ""
    # The effects in the vocabulary's one-line form, and each as a sentence.
    reads_as: tuple[str, ...] = ()
    says: tuple[str, ...] = ()
    # Why a person should check it; "" if it rests on no guess, or has been confirmed.
    to_check: str = ""
    confirmed: bool = False
    # For a text that is not automated: the stretches of `printed` at fault, and the reason.
    unread: tuple[Span, ...] = ()
    why_not: str = ""
    # What the words would be read as now, where the card keeps something else.
    offer: tuple[str, ...] = ()

    @property
    def automated(self) -> bool:
        return bool(self.reads_as)

    def pieces(self) -> Iterator[tuple[str, bool]]:
        """The printed text in stretches, each with whether it is marked as not understood."""
        at = 0
        for start, end in self.unread:
            if start > at:
                yield self.printed[at:start], False
            yield self.printed[start:end], True
            at = end
        if at < len(self.printed):
            yield self.printed[at:], False

    def to_dict(self) -> dict[str, object]:
        return {
            "column": self.column,
            "text": self.printed,
            "name": self.name,
            "reads_as": list(self.reads_as),
            "confirmed": self.confirmed,
            "not_understood": [self.printed[start:end] for start, end in self.unread],
            "why_not": self.why_not,
        }
