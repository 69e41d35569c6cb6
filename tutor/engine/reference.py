"""A game's rules as data: clauses, interpretations, house rules, differences and a glossary."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from tutor.engine.errors import TutorError, did_you_mean
from tutor.engine.events import Standing

if TYPE_CHECKING:
    from tutor.engine.game import Ruleset

# The kinds of difference under which a table would play a move another way.
CONFLICTS = ("conflict", "different test")
STANDING_TITLES = {
    "rulebook": "Rulebook",
    "interpretation": "Interpretation",
    "house-rule": "House rule",
}


@dataclass(frozen=True)
class Rule:
    """Anything that an explanation can cite. `section` is the publisher's heading."""

    id: str
    title: str
    text: str
    section: str
    standing: Standing


@dataclass(frozen=True)
class Clause(Rule):
    """What the rulebook says, and no more. `kind` is play, deck or term."""

    kind: str


@dataclass(frozen=True)
class Interpretation(Rule):
    """A gap in the rulebook, or a house rule. `text` is the default reading."""

    question: str
    why: str
    rejected: tuple[str, ...]
    clauses: tuple[str, ...]
    switch: str | None


@dataclass(frozen=True)
class Difference:
    """A point on which `source`, another text by the publisher, departs from the rulebook."""

    id: str
    title: str
    source: str
    rulebook: str
    other: str
    kind: str
    rules: tuple[str, ...]
    # The ids that flag it beside a move: fewer than `rules` when a clause covers several things.
    flagged_by: tuple[str, ...]

    @property
    def text(self) -> str:
        return f"Rulebook: {self.rulebook} {self.source}: {self.other}"


@dataclass(frozen=True)
class Term:
    term: str
    definition: str
    rules: tuple[str, ...]


@dataclass(frozen=True)
class SwitchText:
    """A switch in plain words. `options` gives a sentence to each, the default first."""

    name: str
    title: str
    options: Mapping[str, str]
    interpretations: tuple[str, ...]

    @property
    def default(self) -> str:
        return next(iter(self.options))


@dataclass(frozen=True, repr=False)
class Reference:
    """`rulebook` names the publisher's text, in which a clause's `section` is a heading."""

    rulebook: str
    clauses: tuple[Clause, ...]
    interpretations: tuple[Interpretation, ...]
    house_rules: tuple[Interpretation, ...]
    differences: tuple[Difference, ...]
    glossary: tuple[Term, ...]
    switches: Mapping[str, SwitchText]

    @cached_property
    def entries(self) -> Mapping[str, Rule]:
        return {each.id: each for each in (*self.clauses, *self.interpretations, *self.house_rules)}

    def __contains__(self, rule: object) -> bool:
        return rule in self.entries

    def get(self, rule: str) -> Rule:
        """The clause, interpretation or house rule with this id. Raises TutorError."""
        if (entry := self.entries.get(rule.strip().upper())) is None:
            fix = f"{did_you_mean(rule, self.entries)} `tutor rules` lists every id."
            raise TutorError(f"This game has no rule “{rule}”.", fix.strip())
        return entry

    def interpretations_of(self, clause: str) -> tuple[Interpretation, ...]:
        return tuple(each for each in self.interpretations if clause in each.clauses)

    def differences_on(self, rule: str) -> tuple[Difference, ...]:
        """Every difference that bears on a clause or an interpretation, of whatever kind."""
        return tuple(each for each in self.differences if rule in each.rules)

    def conflicts(self, rules: Iterable[str]) -> tuple[Difference, ...]:
        """The differences worth a flag beside a move that cites `rules`."""
        cited = set(rules)
        return tuple(each for each in self.differences if cited.intersection(each.flagged_by))

    def switches_on(self, rules: Iterable[str]) -> tuple[SwitchText, ...]:
        """The switches that decide any of the cited interpretations."""
        cited = set(rules)
        return tuple(s for s in self.switches.values() if cited.intersection(s.interpretations))


@cache
def reference_of(game: Ruleset) -> Reference:
    book, gaps, switches = map(game.data, ("clauses", "interpretations", "switches"))
    clauses = {
        rule: Clause(rule, row["title"], row["text"], row["section"], "rulebook", row["kind"])
        for rule, row in book["clause"].items()
    }
    switch_of = {rule: s.name for s in game.switches for rule in s.interpretations}

    def reading(rule: str, row: Mapping[str, Any], standing: Standing) -> Interpretation:
        cited = tuple(row["clauses"])
        return Interpretation(
            rule,
            row["title"],
            row["default"],
            clauses[cited[0]].section,
            standing,
            row["question"],
            row["why"],
            tuple(row["rejected"]),
            cited,
            switch_of.get(rule),
        )

    terms = [
        Term(term, row["is"], tuple(row["rules"])) for term, row in game.data("glossary").items()
    ]
    return Reference(
        book["rulebook"],
        tuple(clauses.values()),
        tuple(reading(rule, row, "interpretation") for rule, row in gaps["interpretation"].items()),
        tuple(reading(rule, row, "house-rule") for rule, row in gaps["house-rule"].items()),
        _differences(game),
        tuple(sorted(terms, key=lambda each: each.term.casefold())),
        {
            s.name: SwitchText(
                s.name,
                switches[s.name]["title"],
                {option: switches[s.name]["options"][option] for option in s.options},
                s.interpretations,
            )
            for s in game.switches
        },
    )


def _differences(game: Ruleset) -> tuple[Difference, ...]:
    try:
        data = game.data("differences")
    except FileNotFoundError:
        return ()
    return tuple(
        Difference(
            key,
            row["title"],
            data["source"],
            row["rulebook"],
            row["other"],
            row["kind"],
            tuple(row["rules"]),
            tuple(row.get("flagged-by", row["rules"])) if row["kind"] in CONFLICTS else (),
        )
        for key, row in data["difference"].items()
    )
