"""Effects while they are being put together from the vocabulary's menus."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count

from tutor.engine.effects.grammar import HEADERS, STEP, grammar_of, match
from tutor.engine.effects.menus import Menu, Slot, menus_of
from tutor.engine.effects.model import Role, Vocabulary

ROLES = (*HEADERS, *STEP)
_ids = count()


@dataclass
class Clause:
    """One cost, trigger, timing, condition or step. With no menu, it is typed in."""

    role: Role
    menu: Menu | None
    values: dict[int, str] = field(default_factory=dict)
    typed: str = ""
    # The slots that are typed in, because no option fits.
    free: set[int] = field(default_factory=set)
    id: int = field(default_factory=_ids.__next__)

    def __str__(self) -> str:
        return self.menu.filled(self.values) if self.menu else self.typed


def _slot_pattern(at: int, slot: Slot) -> str:
    """Any of its options, with any number in place of theirs."""
    options = dict.fromkeys(re.sub(r"\d+", r"\\d+", _loosely(each)) for each in slot.options)
    before, _, after = slot.around.partition("{}")
    filled = f" {_loosely(before)}(?P<s{at}>{'|'.join(options)}){_loosely(after)}"
    return f"(?:{filled})?" if slot.optional else filled


def _loosely(words: str) -> str:
    """A pattern for the words, singular or plural."""
    return re.sub(r"s\b", "s?", re.escape(words))


class EffectDraft:
    def __init__(self, vocabulary: Vocabulary, lines: Sequence[str]) -> None:
        """Starts from effects in the one-line form, without their names."""
        self.vocabulary = vocabulary
        self.effects = [list(self._clauses(line)) for line in lines]

    def menus(self, role: Role) -> Sequence[Menu]:
        return menus_of(self.vocabulary, role)

    def _clauses(self, line: str) -> Iterator[Clause]:
        headers, _, steps = line.rpartition(": ")
        yield from (self._clause(HEADERS, text) for text in headers.split(", ") if text)
        yield from (self._clause(STEP, text) for text in steps.split("; "))

    def _clause(self, roles: tuple[Role, ...], text: str) -> Clause:
        """The menu that says exactly this, or else the words as they are."""
        grammar = grammar_of(self.vocabulary)
        if not (meant := match(grammar, roles, text)):
            return Clause(roles[-1], None, typed=text)
        phrase, term = meant
        for menu in (each for each in self.menus(phrase.role) if each.op == phrase.op):
            pattern = "".join(
                f" {_loosely(part)}" if isinstance(part, str) else _slot_pattern(at, part)
                for at, part in enumerate(menu.parts)
            )
            if found := re.fullmatch(pattern, f" {text}", re.IGNORECASE):
                values = {at: value for at in menu.slots if (value := found[f"s{at}"])}
                if (same := match(grammar, roles, menu.filled(values))) and same[1] == term:
                    return Clause(phrase.role, menu, values)
        return Clause(phrase.role, None, typed=text)

    def find(self, id: str) -> Clause | None:
        return next((c for effect in self.effects for c in effect if str(c.id) == id), None)

    def add_effect(self) -> Clause:
        self.effects.append([])
        return self.add(len(self.effects) - 1, "step")

    def add(self, effect: int, role: Role) -> Clause:
        clauses = self.effects[effect]
        clauses.append(clause := Clause(role, None))
        self.choose(clause, 0)
        clauses.sort(key=lambda each: ROLES.index(each.role))
        return clause

    def choose(self, clause: Clause, menu: int | None) -> None:
        """Another phrase, filled in as its example is. None is for typing it in."""
        clause.typed, clause.free = str(clause), set()
        clause.menu = None if menu is None else self.menus(clause.role)[menu]
        example = self._clause((clause.role,), clause.menu.example) if clause.menu else None
        clause.values = example.values if example and example.menu == clause.menu else {}

    def remove(self, clause: Clause) -> None:
        left = ([each for each in effect if each is not clause] for effect in self.effects)
        self.effects = [effect for effect in left if effect]

    def lines(self) -> list[str]:
        """Each effect in the one-line form."""
        lines = []
        for effect in self.effects:
            headers = ", ".join(str(each) for each in effect if each.role != "step")
            steps = "; ".join(str(each) for each in effect if each.role == "step")
            lines.append(f"{headers}: {steps}" if headers else steps)
        return lines
