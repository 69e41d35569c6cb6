"""Writes an effect out: as its card reads, and as the one line that types it."""

from __future__ import annotations

import re
from collections.abc import Iterable

from tutor.engine.effects.grammar import grammar_of, written
from tutor.engine.effects.model import Role, Skill, Term, Vocabulary


def _each(
    vocabulary: Vocabulary, role: Role, terms: Iterable[Term | None], spoken: bool
) -> list[str]:
    grammar = grammar_of(vocabulary)
    return [written(grammar, role, term, spoken) for term in terms if term]


def say_term(vocabulary: Vocabulary, role: Role, term: Term) -> str:
    return written(grammar_of(vocabulary), role, term, True)


def type_term(vocabulary: Vocabulary, role: Role, term: Term) -> str:
    return written(grammar_of(vocabulary), role, term, False)


def say_skill(vocabulary: Vocabulary, skill: Skill) -> str:
    steps, several, in_order = "", False, skill.all_steps
    for step, said in zip(in_order, _each(vocabulary, "step", in_order, True), strict=True):
        if step.target and step.target.pick != "it":
            several = step.target.pick == "each" or step.target.number > 1
        elif step.target and several:
            said = re.sub(r"\bit\b", "each of them", said, count=1)
        joint = ", or " if step.instead else ", and " if step.scope == "this" else ", then "
        steps += f"{joint}{said}" if steps else said
    openers = [
        *_each(vocabulary, "timing", skill.timings, True),
        *_each(vocabulary, "trigger", [skill.trigger], True),
        *_each(vocabulary, "condition", skill.conditions, True),
    ]
    sentence = ", ".join([*openers, steps])
    price = " + ".join(_each(vocabulary, "cost", skill.costs, True))
    text = f"{sentence[0].upper()}{sentence[1:]}."
    return f"{price[0].upper()}{price[1:]}: {text}" if price else text


def line_of(vocabulary: Vocabulary, skill: Skill) -> str:
    """The effect in its canonical spelling, without its name. It parses to the same terms."""
    headers = [
        *_each(vocabulary, "cost", skill.costs, False),
        *_each(vocabulary, "trigger", [skill.trigger], False),
        *_each(vocabulary, "timing", skill.timings, False),
        *_each(vocabulary, "condition", skill.conditions, False),
    ]
    steps = "; ".join(_each(vocabulary, "step", skill.all_steps, False))
    return f"{', '.join(headers)}: {steps}" if headers else steps
