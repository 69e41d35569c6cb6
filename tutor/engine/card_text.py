"""A card's text as it was printed, kept together with the effects that it was read as.

The two are stored as one line, `printed [reads as: effect]`, so that a link or a saved card
plays the same whatever a later reader would make of the words.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.engine.effects.model import Skill, Vocabulary
from tutor.engine.effects.parser import KEPT_AS_TEXT, lines_of, problems_in, read_cell
from tutor.engine.errors import TutorError

_MARK = re.compile(r" \[(reads|confirmed) as: ", re.IGNORECASE)
# Stands for a line break within one printed text.
_BREAK = " ¶ "
# Stands for the effects of a text that a person has chosen to leave to the players.
BY_HAND = "by hand"


class CardText(NamedTuple):
    """One text of a card, and the effects that come of it."""

    slot: str
    # As a person wrote it, without the tutor's marks.
    printed: str
    # A text that is not automated has one skill, with no steps.
    skills: tuple[Skill, ...]
    # The line that a card's definition holds.
    stored: str
    # The effects are stored beside the words, and are not the words themselves.
    pinned: bool = False
    # A person has confirmed or chosen the effects.
    confirmed: bool = False

    @property
    def automated(self) -> bool:
        return self.skills[0].automated

    @property
    def is_prose(self) -> bool:
        """Whether it was written for players to read, and not in the vocabulary's shorthand."""
        return self.pinned or not self.automated or self.printed.endswith(".")

    @property
    def shown(self) -> str:
        """What the card's face says."""
        return self.printed if self.is_prose else self.skills[0].text

    @property
    def title(self) -> str:
        """The effect's name, unless `shown` already holds it."""
        return "" if self.is_prose else self.skills[0].name


def pin(printed: str, effects: Sequence[str], confirmed: bool = False) -> str:
    """The stored line for a text and its effects. With none, the text is not automated."""
    words = printed.replace("\n", _BREAK)
    if not effects:
        return f"{KEPT_AS_TEXT} {words}"
    verb = "confirmed" if confirmed else "reads"
    return words + "".join(f" [{verb} as: {effect}]" for effect in effects)


def _unpin(line: str) -> tuple[str, list[str], bool]:
    """The words, the effects pinned to them, and whether a person confirmed those."""
    if not line.endswith("]") or line.lower().startswith(KEPT_AS_TEXT):
        return line, [], False
    words, *rest = _MARK.split(line)
    effects = [effect.removesuffix("]").strip() for effect in rest[1::2]]
    if not all(map(lines_of, effects)):
        return line, [], False
    return words.replace(_BREAK, "\n"), effects, bool(rest) and rest[0].lower() == "confirmed"


def is_settled(line: str) -> bool:
    """Whether the line already says how it is to be read."""
    return line.lower().startswith(KEPT_AS_TEXT) or bool(_unpin(line)[1])


def text_of(vocabulary: Vocabulary, line: str, slot: str, card_type: str) -> CardText:
    """One stored line. Unless all of its effects can run, none does."""
    printed, effects, confirmed = _unpin(line)
    if not effects:
        (skill,) = read_cell(vocabulary, line, slot, card_type)
        words = line if skill.automated else skill.text.replace(_BREAK, "\n")
        return CardText(slot, words, (skill,), skill.source)
    skills = read_cell(vocabulary, "\n".join(effects), slot, card_type)
    if all(skill.automated for skill in skills):
        return CardText(slot, printed, tuple(skills), line, True, confirmed)
    kept = read_cell(vocabulary, pin(printed, ()), slot, card_type)
    return CardText(slot, printed, tuple(kept), line, True, confirmed and effects == [BY_HAND])


def texts_in(vocabulary: Vocabulary, cell: str, slot: str, card_type: str) -> list[CardText]:
    return [text_of(vocabulary, line, slot, card_type) for line in lines_of(cell)]


def faults_in(vocabulary: Vocabulary, cell: str, slot: str, card_type: str) -> Iterator[TutorError]:
    """Why each stored line that is meant to be automated is not."""
    for line in lines_of(cell):
        if (effects := _unpin(line)[1]) == [BY_HAND]:
            continue
        for effect in effects or [line]:
            yield from problems_in(vocabulary, effect, slot, card_type)
