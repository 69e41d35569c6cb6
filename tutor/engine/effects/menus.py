"""The vocabulary as menus: each phrase as fixed words with slots to fill in between them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from tutor.engine.effects.blanks import NUMBER
from tutor.engine.effects.grammar import example_of, grammar_of
from tutor.engine.effects.model import Role, Term, Vocabulary
from tutor.engine.effects.patterns import Blank, Pattern, Word, blanks_in, write

_PLURAL = Term("", amount=2)


class Slot(NamedTuple):
    """Any text that the vocabulary reads may fill it; `options` are the usual ones."""

    label: str
    options: tuple[str, ...]
    optional: bool = False
    # Words that go with it when it is filled: "for each {}".
    around: str = "{}"

    @property
    def is_number(self) -> bool:
        return self.label == NUMBER


class Menu(NamedTuple):
    op: str
    role: Role
    example: str
    parts: tuple[str | Slot, ...]

    @property
    def slots(self) -> dict[int, Slot]:
        return {at: part for at, part in enumerate(self.parts) if isinstance(part, Slot)}

    def filled(self, values: Mapping[int, str]) -> str:
        """The phrase, with `values` by the keys of `slots`. A needed slot has its first option."""
        words = []
        for at, part in enumerate(self.parts):
            if isinstance(part, str):
                words.append(part)
            elif value := values.get(at) or ("" if part.optional else part.options[0]):
                words.append(part.around.format(value))
        return " ".join(words)


def _parts(pattern: Pattern) -> Iterator[str | Slot]:
    for part in pattern:
        if isinstance(part, Word):
            yield part.written(_PLURAL)
        elif isinstance(part, Blank):
            yield Slot(part.label, tuple(part.options()))
        elif not part.optional:
            yield from _parts(part.choices[0])
        elif blank := next(blanks_in(part.choices[0]), None):
            around = ["{}" if p is blank else write((p,), _PLURAL, False) for p in part.choices[0]]
            yield Slot(blank.label, tuple(blank.options()), True, " ".join(around))


@cache
def menus_of(vocabulary: Vocabulary, role: Role) -> tuple[Menu, ...]:
    """Join headers with ", ", steps with "; " and the two with ": ", then use `parse_skill`."""
    return tuple(
        Menu(phrase.op, role, example_of(vocabulary, phrase), tuple(_parts(pattern)))
        for phrase, pattern, _ in grammar_of(vocabulary).forms.get(role, ())
    )
