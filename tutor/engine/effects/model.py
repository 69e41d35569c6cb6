"""Card effects as data, and the vocabulary that a game allows in them."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal, NamedTuple

# Effects that have triggered this many others within one move are taken to be endless.
LONGEST_CHAIN = 50
# The triggers that happen to a player, and so to any of that player's cards in play.
OF_PLAYERS = ("turn-start", "turn-end", "phase-start", "plays", "loses")

# "count" is what follows "for each".
Role = Literal["cost", "trigger", "timing", "condition", "count", "step"]
# How long a step lasts, when that is not a number of rounds. "turn" is a printed "this turn".
Until = Literal["", "turn", "next-turn", "permanent", "attack"]
# Which attacks a step changes: the one under way, the next, or all of some kind.
Scope = Literal["", "this", "next", "all", "normal", "finisher"]
Bound = Literal["", "<=", ">=", "==", "<", ">", "highest", "lowest"]


class Limit(NamedTuple):
    """A test of one of a piece's numbers. "<" and ">" compare with the card that has the effect."""

    stat: str
    bound: Bound
    amount: int = 0


class Target(NamedTuple):
    """Whom a step is about, or which cards."""

    # "one" (the player chooses), "each", or a fixed one: "self", "it", "attacker", "target",
    # "defender", or "around" for the target and its neighbours.
    pick: str
    # "ally", "enemy" or "any".
    side: str = "any"
    traits: tuple[str, ...] = ()
    other: bool = False
    adjacent: bool = False
    opposite: bool = False
    # How many the player chooses, and whether fewer will do.
    number: int = 1
    up_to: bool = False
    # Such as "damaged" or "rested".
    state: str = ""
    limit: Limit | None = None
    # The fixed target that it must stand next to: "target" or "it".
    near: str = ""
    # The fixed target that it must not be.
    besides: str = ""
    # For cards off the field, their kind: "card" for any.
    noun: str = ""


SELF = Target("self")


class Term(NamedTuple):
    """One phrase of an effect, with its blanks filled in."""

    op: str
    target: Target | None = None
    amount: int = 0
    word: str = ""
    traits: tuple[str, ...] = ()
    # 0 when no number of rounds is printed.
    rounds: int = 0
    stacks: bool = False
    # The step starts with "may".
    optional: bool = False
    until: Until = ""
    # The count that multiplies its amount.
    per: Term | None = None
    # What must hold for this step alone, and whether it then replaces the step before.
    conditions: tuple[Term, ...] = ()
    instead: bool = False
    # It is about the opponent, not the effect's own player.
    opponent: bool = False
    # A condition that starts with "unless".
    negated: bool = False
    bound: Bound = ""
    limit: Limit | None = None
    # A second description: the cards to take, or a piece to swap with.
    second: Target | None = None
    scope: Scope = ""
    # How often an attack strikes, if more than once.
    times: int = 0
    # The symbol and type of damage that the attacks in its scope must have.
    only: Term | None = None

    def with_parts(self) -> Iterator[Term]:
        """Itself, its count and its conditions."""
        yield self
        if self.per:
            yield self.per
        yield from self.conditions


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
    # Steps that are written before an attack, which is always the first of `steps`.
    before: tuple[Term, ...] = ()

    @property
    def all_steps(self) -> tuple[Term, ...]:
        return (*self.before, *self.steps)

    @property
    def automated(self) -> bool:
        return bool(self.steps)

    @property
    def effect(self) -> str:
        """The text without the price in front."""
        return self.text.partition(": ")[2] if self.costs else self.text

    @property
    def terms(self) -> list[Term]:
        """Every term in the line, nested ones too."""
        outer = (
            *self.costs,
            self.trigger,
            *self.timings,
            *self.conditions,
            *self.before,
            *self.steps,
        )
        return [part for term in outer if term for part in term.with_parts()]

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

    `pattern` and `says` are words with `[optional]` parts, `(this|that)` choices and the
    `{blanks}` of blanks.py. The first choice is the canonical one. With no `says`, the card reads
    as the pattern does.
    """

    op: str
    role: Role
    pattern: str
    says: str
    example: str
    # Whether a duration and "stacking" may follow.
    lasts: bool = False
    # The fields of its term that the words themselves settle.
    given: Mapping[str, object] = MappingProxyType({})


def phrase(
    role: Role,
    op: str,
    pattern: str,
    example: str = "",
    says: str = "",
    lasts: bool = False,
    **given: object,
) -> Phrase:
    """One with no blanks is its own example."""
    first = pattern.removeprefix("(").split("|")[0]
    return Phrase(op, role, pattern, says or pattern, example or first, lasts, given)


# How a skill that parses may still not work: (if so, the cause, the fix).
Fault = tuple[object, str, str]


@dataclass(frozen=True, eq=False)
class Vocabulary:
    # What a card in play is called, and the unit that durations count: "Rider", "round".
    piece: str
    period: str
    # What one attack and its answer are called: "attack", "battle".
    clash: str
    phrases: tuple[Phrase, ...]
    # Word lists by name, each taking a spelling to its value; the first spelling is canonical.
    # Every game has "trait", "state" and "number", which describe a target.
    words: Mapping[str, Mapping[str, str]]
    # The number that traits may bound besides the cost, as in "Level 2 or lower".
    rank: str
    # The kinds of card that can be named, each with its plural and its types; () for any.
    nouns: Mapping[str, tuple[str, tuple[str, ...]]]
    # The ways to name someone in an attack, and whether pieces have neighbours.
    roles: tuple[str, ...]
    lanes: bool
    # The bonuses that a menu offers.
    changes: tuple[str, ...]
    faults: Callable[[Skill, str], Iterable[Fault]]
    # Fills in what a line on a card of this type leaves unsaid.
    complete: Callable[[Skill, str], Skill] = lambda skill, card_type: skill
