"""Card effects as data, and the vocabulary that a game allows in them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

# Effects that have triggered this many others within one move are taken to be endless.
LONGEST_CHAIN = 50


class Target(NamedTuple):
    """Whom a step is about."""

    # "one" (the player chooses), "each", or a fixed one: "self", "it", "attacker", "target".
    pick: str
    # "ally", "enemy" or "any".
    side: str = "any"
    traits: tuple[str, ...] = ()
    other: bool = False
    adjacent: bool = False


class Term(NamedTuple):
    """One phrase of an effect, with its blanks filled in."""

    op: str
    target: Target | None = None
    amount: int = 0
    word: str = ""
    traits: tuple[str, ...] = ()
    # 0 when no duration is printed.
    rounds: int = 0
    stacks: bool = False
    # The step starts with "may".
    optional: bool = False


class Skill(NamedTuple):
    """One line of card text. With no steps, it is text that the engine does not automate."""

    # The card field that it is printed in, such as "ability".
    slot: str
    source: str
    # Generated from the terms, so that the card reads as it plays.
    text: str
    name: str = ""
    costs: tuple[Term, ...] = ()
    trigger: Term | None = None
    timings: tuple[Term, ...] = ()
    conditions: tuple[Term, ...] = ()
    steps: tuple[Term, ...] = ()

    @property
    def automated(self) -> bool:
        return bool(self.steps)

    @property
    def effect(self) -> str:
        """The text without the price in front."""
        return self.text.partition(": ")[2] if self.costs else self.text

    def cost(self, op: str) -> int:
        total = 0
        for term in self.costs:
            if term.op == op:
                total += term.amount
        return total

    def timing(self, op: str) -> Term | None:
        for term in self.timings:
            if term.op == op:
                return term
        return None


class Phrase(NamedTuple):
    """A way to type a term, and how the card then reads.

    `pattern` is words with `[optional]` parts, `(this|that)` choices, and the blanks `{n}`,
    `{signed}`, `{target}`, `{traits}` and `{<word list>}`. `says` may use `{n}`, `{signed}`,
    `{s}` (a plural ending for n), `{target}`, `{traits}` and `{word}`.
    """

    op: str
    # "cost", "trigger", "timing", "condition" or "step".
    role: str
    pattern: str
    says: str
    example: str
    # Whether "for N rounds" and "stacking" may follow.
    lasts: bool = False


@dataclass(frozen=True, eq=False)
class Vocabulary:
    # What a card in play is called, and the unit that durations count: "Rider", "round".
    piece: str
    period: str
    phrases: tuple[Phrase, ...]
    # Word lists by name, each taking a spelling to its value. "trait" fills `{traits}`.
    words: Mapping[str, Mapping[str, str]]
    # The number that traits may bound, as in "Level 2 or lower".
    rank: str
    # How a skill that parses may still not work on a card of this type: (if so, cause, fix).
    faults: Callable[[Skill, str], Iterable[tuple[object, str, str]]]
