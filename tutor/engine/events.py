"""What happened, or why it may not, as data. Sentences are drawn from these on demand."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from enum import Enum, auto
from functools import lru_cache
from types import MappingProxyType
from typing import Any, Literal, NamedTuple

# What a sentence's template is filled in with. Each kind of event has its own keys.
Facts = Mapping[str, Any]
NO_FACTS: Facts = MappingProxyType({})


class Gist(Enum):
    """What an event adds to a short account of a move, such as a diagram or a bot's reason."""

    DETAIL = auto()
    # Two numbers were compared. Its short wording is `<kind>.test`.
    TEST = auto()
    # What the move came to. Its short wording is `<kind>.result`.
    RESULT = auto()
    # A comparison that settles the matter by itself, and so has both.
    VERDICT = auto()


class Event(NamedTuple):
    """One thing that happened. `kind` is its key in the game's wording.

    `rules` holds the clauses, then the interpretations that decided something here.
    """

    kind: str
    rules: tuple[str, ...]
    facts: Facts = NO_FACTS
    # Facts that only `facts["player"]` may see; that player reads the `<kind>.seen` wording.
    secret: Facts | None = None
    gist: Gist = Gist.DETAIL

    @property
    def is_test(self) -> bool:
        return self.gist in (Gist.TEST, Gist.VERDICT)

    @property
    def is_result(self) -> bool:
        return self.gist in (Gist.RESULT, Gist.VERDICT)

    @property
    def harmed(self) -> int | None:
        """The player who came off worse, if either did."""
        return self.facts.get("harm")

    def seen_by(self, viewer: int | None) -> Event:
        """This event with whatever is hidden from `viewer` removed. `None` sees everything."""
        if self.secret is None or viewer is None or viewer == self.facts["player"]:
            return self
        return self._replace(secret=None)


class Cause(Enum):
    """The sort of thing that stands in a move's way."""

    # The text is not one move.
    NOTATION = auto()
    # It names a card or a place that is not there.
    ABSENT = auto()
    # It is not this move's moment.
    TIMING = auto()
    COST = auto()
    # Any other rule forbids it.
    RULE = auto()


class Refusal(NamedTuple):
    """One reason why a move may not be made. It is worded and cited as an event is."""

    kind: str
    rules: tuple[str, ...]
    facts: Facts = NO_FACTS
    cause: Cause = Cause.RULE

    @property
    def is_miswritten(self) -> bool:
        """Whether the words name no one move, so that no rule has been broken."""
        return self.cause in (Cause.NOTATION, Cause.ABSENT)

    def as_event(self) -> Event:
        """For the log, when it stops an effect that nobody chose to use."""
        return Event(self.kind, self.rules, self.facts)


# What one small check has against a move. Most find nothing, and a generator would take longer.
Against = tuple[Refusal, ...]


def wrong_moment(kind: str, rules: tuple[str, ...], facts: Facts = NO_FACTS) -> Refusal:
    return Refusal(kind, rules, facts, Cause.TIMING)


class Outcome(NamedTuple):
    """How a game ended. `winner` is None for a draw."""

    winner: int | None
    reason: str


def cite_if(applies: object, *rules: str) -> tuple[str, ...]:
    """The rules, if they decided something here."""
    return rules if applies else ()


Standing = Literal["rulebook", "interpretation", "house-rule"]
# Firmest first, each with the permanent form of its ids: RS-9.5, R29, HR1.
_ID_FORMS: Mapping[Standing, re.Pattern[str]] = {
    "rulebook": re.compile(r"[A-Z]+-\d+(\.\d+)*"),
    "interpretation": re.compile(r"[A-Z]\d+"),
    "house-rule": re.compile(r"HR\d+"),
}


class RuleId(NamedTuple):
    """An id that an explanation can cite, and how firm the thing that it names is."""

    text: str
    standing: Standing


@lru_cache(maxsize=1024)
def rule_id(text: str) -> RuleId:
    for firmness, form in _ID_FORMS.items():
        if form.fullmatch(text):
            return RuleId(text, firmness)
    raise ValueError(f"“{text}” is not the id of a clause, an interpretation or a house rule.")


def is_interpretation(rule: str) -> bool:
    return rule_id(rule).standing == "interpretation"


def standing(rules: Iterable[str]) -> Standing:
    """How firm an explanation is: as firm as the weakest thing it cites."""
    cited = {rule_id(rule).standing for rule in rules}
    return next((each for each in reversed(list(_ID_FORMS)) if each in cited), "rulebook")
