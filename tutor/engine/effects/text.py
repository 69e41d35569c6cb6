"""Writes a card's text from its effects."""

from __future__ import annotations

import re
from collections.abc import Sequence

from tutor.engine.effects.model import Phrase, Target, Term, Vocabulary

_FIXED = {"it": "it", "attacker": "the attacker", "target": "the target"}
_BOUNDS = {"<": " or lower", ">": " or higher", "": ""}


def say_traits(vocabulary: Vocabulary, traits: Sequence[str]) -> str:
    words = []
    for trait in traits:
        bound = re.fullmatch(r"\w+([<>]?)=(\d+)", trait)
        words.append(f"{vocabulary.rank} {bound[2]}{_BOUNDS[bound[1]]}" if bound else trait)
    return " ".join(words)


def say_target(vocabulary: Vocabulary, target: Target) -> str:
    if target.pick == "self":
        return f"this {vocabulary.piece}"
    if target.pick in _FIXED:
        return _FIXED[target.pick]
    noun = vocabulary.piece if target.side == "any" else target.side
    kind = f"{'adjacent' if target.adjacent else ''} {say_traits(vocabulary, target.traits)} {noun}"
    if target.pick == "each":
        return f"each other {kind}" if target.other else f"each {kind}"
    return f"{'another' if target.other else 'a'} {kind}"


def say_term(vocabulary: Vocabulary, phrase: Phrase, term: Term) -> str:
    text = phrase.says.format(
        n=term.amount,
        signed=f"{term.amount:+}",
        s="" if term.amount == 1 else "s",
        target=say_target(vocabulary, term.target) if term.target else "",
        traits=say_traits(vocabulary, term.traits),
        word=term.word,
    )
    if term.rounds:
        text += f" for {term.rounds} {vocabulary.period}{'' if term.rounds == 1 else 's'}"
    if term.optional:
        text = f"you may {text}"
    if term.stacks:
        text += " (this stacks)"
    return re.sub(r"\ba (?=[AEIOUaeiou])", "an ", " ".join(text.split()))


def say_skill(costs: Sequence[str], openers: Sequence[str], steps: Sequence[str]) -> str:
    sentence = ", ".join([*openers, ", then ".join(steps)])
    price = f"{' + '.join(costs)}: " if costs else ""
    return f"{price}{sentence[0].upper()}{sentence[1:]}."
