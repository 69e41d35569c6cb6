"""Turns parsed sentences into effects, if every way to parse them comes to the same."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from math import prod
from typing import NamedTuple

from tutor.engine.effects.model import Vocabulary
from tutor.engine.effects.parser import parse_skill, read_cell
from tutor.engine.effects.text import line_of
from tutor.engine.errors import TutorError
from tutor.printed.canonical import reads_as
from tutor.printed.clause import stated_anywhere
from tutor.printed.dialect import Dialect, Setting
from tutor.printed.drafts import DraftedEffect, Sentence, gather
from tutor.printed.grammar import Facts
from tutor.printed.lines import Effect
from tutor.printed.reading import Misfit, Unread
from tutor.printed.wording import Writer

_MOST_READINGS = 48
_WRONG_COLUMN = "It calls itself a kind of effect that this column does not hold."

Words = tuple[str, ...]


class Worded(NamedTuple):
    """One effect, as a line of the vocabulary with no name."""

    line: str
    # The line of the text whose heading names it.
    named_on: int | None
    # It states a cost or a trigger of its own.
    headed: bool


class Composed(NamedTuple):
    effects: tuple[Worded, ...] = ()
    doubts: tuple[str, ...] = ()
    why_not: str = ""


class Composer:
    def __init__(
        self, vocabulary: Vocabulary, dialect: Dialect, parses: Callable[[Words], list[Facts]]
    ) -> None:
        self.vocabulary, self.dialect, self._parses = vocabulary, dialect, parses
        # Many cards print the same sentences under another name.
        self.compose = lru_cache(maxsize=4096)(self._compose)

    def plainly(self, effects: Sequence[str], slot: str, card_type: str) -> tuple[str, ...]:
        """What lines of the vocabulary read as."""
        skills = read_cell(self.vocabulary, "\n".join(effects), slot, card_type)
        return tuple(reads_as(self.vocabulary, self.dialect, skills, card_type))

    def _compose(self, lines: tuple[tuple[Words, ...], ...], slot: str, card_type: str) -> Composed:
        options = [
            [Sentence(way, number, not at) for way in self._parses(words)]
            for number, line in enumerate(lines)
            for at, words in enumerate(line)
        ]
        if prod(map(len, options)) > _MOST_READINGS:
            return Composed(why_not="It can be read in too many ways.")
        column = self.dialect.setting(slot, card_type)
        assert column is not None
        found: list[Composed] = []
        why_not = ""
        for reading in product(*options):
            doubts: list[str] = []
            try:
                effects = tuple(self._effects(reading, column, doubts))
                found.append(Composed(effects, tuple(doubts)))
            except Unread as error:
                why_not = why_not if why_not and isinstance(error, Misfit) else str(error)
        if not found:
            return Composed(why_not=why_not)
        spellings = {tuple(effect.line for effect in each.effects) for each in found}
        if len(spellings) > 1 and len({self.plainly(s, slot, card_type) for s in spellings}) > 1:
            return Composed(why_not="It can be read in more than one way.")
        return min(found, key=lambda each: len(each.doubts))

    def _effects(
        self, reading: Sequence[Sentence], column: Setting, doubts: list[str]
    ) -> Iterator[Worded]:
        for sentence in reading:
            doubts += stated_anywhere(sentence.facts, "doubt")
            if "shared" not in column.situations and any(stated_anywhere(sentence.facts, "sided")):
                raise Unread("It is not clear which player is meant.")
            if "shared" in column.situations and any(stated_anywhere(sentence.facts, "unshared")):
                raise Unread("It is not clear which cards are meant.")
        for draft in gather(reading, column, doubts):
            setting = self._setting(draft, column)
            writer = Writer(setting, self.vocabulary, self.dialect, doubts)
            headed = bool(draft.of("cost") or draft.of("trigger"))
            lines = Effect(draft, writer, lambda step: self._stands(step, column)).lines()
            # Bonuses under one name would not add up (RS-15.6), so only the first line has it.
            for at, line in enumerate(lines):
                yield Worded(self._checked(line, setting), None if at else draft.named_on, headed)

    def _setting(self, draft: DraftedEffect, column: Setting) -> Setting:
        labels = {label.word("slot") for label in draft.of("label")} - {"any"}
        if not labels:
            return column
        setting = self.dialect.setting(column.slot, column.card_type, min(labels))
        if len(labels) > 1 or setting is None:
            raise Unread(_WRONG_COLUMN)
        return setting

    def _stands(self, step: str, column: Setting) -> bool:
        alone = step.removesuffix(" instead")
        (skill,) = read_cell(self.vocabulary, alone, column.slot, column.card_type)
        return self.dialect.is_continuous(skill, column.card_type)

    def _checked(self, line: str, setting: Setting) -> str:
        """The line in the vocabulary's own spelling. Raises if the engine cannot run it."""
        try:
            skill = parse_skill(self.vocabulary, line, setting.slot, setting.card_type)
        except TutorError as error:
            raise Unread(error.cause.removeprefix(f"“{line}”: ")) from None
        if skill.name:
            raise Unread(f"“{skill.name}” is not a cost, a trigger or a condition.")
        if not setting.passive and self.dialect.is_continuous(skill, setting.card_type):
            raise Unread(_WRONG_COLUMN)
        return line_of(self.vocabulary, skill)
