"""Obsidian's rulebook gives cards no numbers, so a sheet may number them as it likes."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.cards import Values
from tutor.engine.errors import TutorError
from tutor.engine.names import fold
from tutor.games.interfaces.card_rules import CardNumber


def read_number(text: str) -> CardNumber:
    return CardNumber(text, identity(text), {})


def identity(text: str) -> str:
    return fold(text).upper()


def faults(values: Values) -> Iterator[tuple[str, TutorError]]:
    """The rulebook sets no bounds on cost, AT or HP."""
    return iter(())
