"""The numbers of an attack as they were told, each on its side."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from tutor.engine.cards import Card
from tutor.games.stories.language import BONUS

_MODIFIERS = r"buff\w*|boost\w*|pump\w*|bonus|events?|utility|reality|passive|effect|aura|weaken\w*"


class NotUnderstood(Exception):
    """The story could mean more than one clash."""


class Told(NamedTuple):
    """A number, a card or a telling word. `attacking` says whose it is."""

    key: str
    values: tuple[int, ...]
    at: int
    attacking: bool
    card: Card | None = None
    # Whether it is said of each of several: "both with 20 Attack".
    each: bool = False


class Story(NamedTuple):
    text: str
    told: tuple[Told, ...]
    responses: tuple[str, ...]

    def of(self, attacking: bool, *keys: str) -> list[Told]:
        return [each for each in self.told if each.attacking == attacking and each.key in keys]

    def says(self, pattern: str) -> bool:
        return bool(re.search(rf"\b(?:{pattern})\b", self.text))


def unread(story: Story, cards_with_text: Iterable[Card]) -> tuple[str, ...]:
    """Warnings of whatever may change a number that the clash takes as it was given."""
    doubts = [f"Only the printed numbers of {card} are used." for card in cards_with_text]
    counted = any(told.key.endswith(BONUS) for told in story.told) or story.says(r"to \d+")
    if story.says(_MODIFIERS) and not counted:
        doubts.append("No card's effect has been added to the numbers given.")
    return tuple(dict.fromkeys(doubts))


def only(told: list[Told]) -> int | None:
    """The one value that these agree on, if there are any."""
    if len(values := {value for each in told for value in each.values}) > 1:
        raise NotUnderstood
    return next(iter(values), None)
