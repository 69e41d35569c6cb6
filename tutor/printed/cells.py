"""Decides how a cell of card text is read: as the vocabulary, as English, or not at all."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

from tutor.engine.card_text import is_settled, pin
from tutor.engine.effects.model import Skill, Vocabulary
from tutor.engine.effects.parser import lines_of, near_miss, read_cell
from tutor.printed.dialect import Dialect
from tutor.printed.english import English, name_doubt
from tutor.printed.headings import Heading, Verdict, judge
from tutor.printed.reading import Meaning

_BESIDE_UNREAD = "Another line of this cell is not understood, and might limit this one."
_AS_VOCABULARY = "It is read as a line of the vocabulary. As English, it could mean something else."
# No step of the vocabulary holds a dash, a bracket or a second sentence.
_ONLY_ENGLISH = re.compile(r" [-–—] |[(\[]|\. \w")
# A card that says so has no text, which matters to a deck's neutral Reality.
_NO_TEXT = re.compile(
    r"(?i)(?:[\s.:;,()\[\]—–-]|neutral(?: reality)?|vanilla|none|n/a|nothing happens"
    r"|(?:(?:this (?:card|reality|rider|esper|gate) |it )?(?:has|have) )?no (?:special )?"
    r"(?:effects?|abilit(?:y|ies)|text))+"
)
_APART = "Each line of this cell is taken for an effect of its own."


class ReadText(NamedTuple):
    printed: str
    # The line that a card's definition holds for it.
    stored: str
    meaning: Meaning


class CellReader:
    def __init__(self, vocabulary: Vocabulary, dialect: Dialect, package: str) -> None:
        self.vocabulary, self.dialect, self.package = vocabulary, dialect, package
        # Large enough for a whole sheet, which is read once and then reported on.
        self._read = lru_cache(maxsize=16_384)(self._read_cell)

    @cached_property
    def english(self) -> English:
        """Built when first needed: most scenarios hold nothing but the vocabulary."""
        return English(self.vocabulary, self.dialect, self.package)

    def read(self, cell: str, slot: str, card_type: str, name: str) -> Sequence[ReadText]:
        return self._read(cell, slot, card_type, name if name in cell else "")

    def _read_cell(self, cell: str, slot: str, card_type: str, name: str) -> Sequence[ReadText]:
        texts: list[ReadText] = []
        if _NO_TEXT.fullmatch(cell) and re.search(r"\w", cell):
            return texts
        for settled, lines in groupby(lines_of(cell), is_settled):
            if settled:
                texts += [ReadText(line, line, Meaning()) for line in lines]
            else:
                texts += self._run(list(lines), slot, card_type, name)
        return texts

    def _run(self, lines: list[str], slot: str, card_type: str, name: str) -> Iterator[ReadText]:
        """Lines that follow each other may be separate effects, or the sentences of one."""
        alone = [self._line(line, slot, card_type, name) for line in lines]
        typed = [text.stored == text.printed for text in alone]
        if len(lines) == 1 or (all(typed) and not any(line.endswith(".") for line in lines)):
            yield from alone
            return
        whole = "\n".join(lines)
        meaning = self.english.read(whole, slot, card_type, name)
        if meaning.effects and all(typed) and len(meaning.effects) == len(lines):
            yield from alone
        elif meaning.effects:
            yield ReadText(whole, pin(whole, meaning.effects), meaning)
        elif all(text.meaning.effects for text in alone):
            yield from (text if all(typed) else _doubted(text, _APART) for text in alone)
        else:
            for text, in_vocabulary in zip(alone, typed, strict=True):
                if in_vocabulary:
                    yield _doubted(text, _BESIDE_UNREAD)
                elif text.meaning.effects:
                    why = "Another line of this cell is not understood."
                    yield ReadText(text.printed, pin(text.printed, ()), Meaning(why_not=why))
                else:
                    yield text

    def _line(self, line: str, slot: str, card_type: str, name: str) -> ReadText:
        if _ONLY_ENGLISH.search(line.rpartition(":")[2].rpartition("：")[2]):
            meaning = self.english.read(line, slot, card_type, name)
            return ReadText(line, pin(line, meaning.effects), meaning)
        (skill,) = read_cell(self.vocabulary, line, slot, card_type)
        verdict = self._verdict(skill, name) if skill.automated else Verdict.RULE
        if verdict is Verdict.NAME and not line.endswith("."):
            return ReadText(line, line, Meaning((line,)))
        meaning = self.english.read(line, slot, card_type, name)
        if verdict is not Verdict.RULE and not self._takes_in(meaning, skill):
            differs = line.endswith(".") and self._differs(line, meaning, slot, card_type)
            if not (differs and meaning.doubts):
                doubts = [] if verdict is Verdict.NAME else [name_doubt(skill.name)]
                doubts += [_AS_VOCABULARY] if differs and not doubts else []
                return ReadText(line, line, Meaning((line,), tuple(doubts)))
        if meaning.effects and self._is_misspelt_vocabulary(line, meaning, slot, card_type):
            meaning = Meaning(why_not="It looks like a misspelt line of the vocabulary.")
        return ReadText(line, pin(line, meaning.effects), meaning)

    def _differs(self, line: str, meaning: Meaning, slot: str, card_type: str) -> bool:
        """Whether a line of the vocabulary is also English, with another or an unclear meaning."""
        if not meaning.effects:
            return not meaning.unread
        plainly = self.english.composer.plainly
        return plainly([line], slot, card_type) != plainly(meaning.effects, slot, card_type)

    def _verdict(self, skill: Skill, card_name: str) -> Verdict:
        if not skill.name:
            return Verdict.NAME
        heading = Heading(skill.name, 0, len(skill.name))
        headed = bool(skill.costs) or skill.source.count(":") > 1
        return judge(
            heading, headed, lambda word: self.english.lexicon.is_game_word(word), card_name
        )

    def _takes_in(self, meaning: Meaning, skill: Skill) -> bool:
        """Whether English finds more than a name in what the vocabulary took for one."""
        if not skill.name or meaning.unread or skill.name in meaning.names:
            return False
        return bool(meaning.effects) or " " in skill.name

    def _is_misspelt_vocabulary(self, line: str, meaning: Meaning, slot: str, kind: str) -> bool:
        """Its writer is told of the slip, which is better than a guess at it."""
        return (
            meaning.misspelt
            and not line.endswith(".")
            and bool(near_miss(self.vocabulary, line, slot, kind))
        )


def _doubted(text: ReadText, doubt: str) -> ReadText:
    return text._replace(meaning=text.meaning._replace(doubts=(*text.meaning.doubts, doubt)))
