"""The numbers of an attack as they were told, each on its side."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from tutor.engine.cards import Card
from tutor.games.stories.language import CHANGES, LOSS, NOW

_MODIFIERS = r"buff\w*|boost\w*|pump\w*|bonus|events?|utility|reality|passive|effect|aura|weaken\w*"
_COUNTED_IN = r"to \d+|thanks to|because of|(?:after|including|counting) (?:\w+ ){0,2}\w+"
# With one of these, a change may be in the number already, or may not count.
_UNCLEAR = (
    r"total|includ\w+|already|now (?:has|is|at|on|\d+)|(?:is|has) now|making|same|copies|twice"
    r"|too late|after|thanks|so (?:its|thats)"
)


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
    counted = any(told.key.endswith(CHANGES) for told in story.told) or story.says(_COUNTED_IN)
    if story.says(_MODIFIERS) and not counted:
        doubts.append("No card's effect has been added to the numbers given.")
    return tuple(dict.fromkeys(doubts))


def with_changes(story: Story) -> Story:
    """With each bonus and loss worked into the stat that it changes."""
    told = [each for each in story.told if not each.key.endswith(CHANGES)]
    for change in (each for each in story.told if each.key.endswith(CHANGES)):
        stat, _, kind = change.key.partition("-")
        found = [each for each in told if (each.key, each.attacking) == (stat, change.attacking)]
        if change.each and not found:
            continue
        if kind == NOW and not found:
            told.append(change._replace(key=stat))
            continue
        if len(found) != 1 or found[0].values[1:] or (kind != NOW and story.says(_UNCLEAR)):
            raise NotUnderstood
        (base,), (amount,) = found[0].values, change.values
        value = {NOW: amount, LOSS: max(base - amount, 0)}.get(kind, base + amount)
        told[told.index(found[0])] = found[0]._replace(values=(value,))
    return story._replace(told=tuple(told))


def only(told: list[Told]) -> int | None:
    """The one value that these agree on, if there are any."""
    if len(values := {value for each in told for value in each.values}) > 1:
        raise NotUnderstood
    return next(iter(values), None)
