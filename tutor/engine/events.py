"""What happened, or why it may not, as data. Sentences are drawn from these on demand."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

NO_FACTS: Mapping[str, Any] = MappingProxyType({})


class Event(NamedTuple):
    """One thing that happened. `kind` is its key in the game's wording.

    `rules` holds the clauses, then the interpretations that decided something here.
    A `harm` fact names the player who came off worse, for the diagrams.
    """

    kind: str
    rules: tuple[str, ...]
    facts: Mapping[str, Any] = NO_FACTS
    # Facts that only `facts["player"]` may see; that player reads the `<kind>.seen` wording.
    secret: Mapping[str, Any] | None = None

    def seen_by(self, viewer: int | None) -> Event:
        """This event with whatever is hidden from `viewer` removed. `None` sees everything."""
        if self.secret is None or viewer is None or viewer == self.facts["player"]:
            return self
        return Event(self.kind, self.rules, self.facts)


# A refusal is worded and cited exactly like an event.
Refusal = Event


class Outcome(NamedTuple):
    """How a game ended. `winner` is None for a draw."""

    winner: int | None
    reason: str


def is_house_rule(rule: str) -> bool:
    return rule.startswith("HR")


def is_interpretation(rule: str) -> bool:
    return "-" not in rule and not is_house_rule(rule)


def standing(rules: Iterable[str]) -> str:
    """How firm an explanation is: as firm as the weakest thing it cites."""
    cited = tuple(rules)
    if any(map(is_house_rule, cited)):
        return "house-rule"
    return "interpretation" if any(map(is_interpretation, cited)) else "rulebook"
