"""Writes effects so that those that mean the same are spelt the same."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import groupby

from tutor.engine.effects.model import Skill, Target, Term, Vocabulary
from tutor.engine.effects.text import line_of
from tutor.printed.dialect import Dialect

_IT = Target("it")


def reads_as(
    vocabulary: Vocabulary, dialect: Dialect, skills: Iterable[Skill], card_type: str
) -> list[str]:
    """One column's automated effects, without their names. Those that simply hold come first."""
    bare = (skill._replace(name="", source="") for skill in skills if skill.automated)
    return list(_reads_as(vocabulary, dialect, tuple(bare), card_type))


@lru_cache(maxsize=4096)
def _reads_as(
    vocabulary: Vocabulary, dialect: Dialect, skills: Sequence[Skill], card_type: str
) -> Sequence[str]:
    standing: dict[tuple[Term, ...], Skill] = {}
    others = []
    for skill in skills:
        holds = dialect.is_continuous(skill, card_type)
        skill = dialect.plainest(_tidied(skill), card_type)
        if not holds:
            brief = skill._replace(steps=tuple(_stats_in_order(map(_briefest, skill.steps))))
            others.append(skill if dialect.is_continuous(brief, card_type) else brief)
        elif any(step.instead for step in skill.steps):
            others.append(skill)
        else:
            for step in skill.steps:
                conditions = _ordered((*skill.conditions, *step.conditions))
                before = standing[conditions].steps if conditions in standing else ()
                steps = (*before, step._replace(conditions=()))
                standing[conditions] = skill._replace(conditions=conditions, steps=steps)
    merged = [
        skill._replace(steps=tuple(sorted(skill.steps, key=_place)))
        for _, skill in sorted(standing.items(), key=lambda entry: (len(entry[0]), repr(entry[0])))
    ]
    return [line_of(vocabulary, skill) for skill in (*merged, *others)]


def _place(step: Term) -> tuple[object, ...]:
    return step.op, step.amount < 0, repr(step.target), step.word, step.amount


def _ordered(terms: Sequence[Term]) -> tuple[Term, ...]:
    return tuple(sorted(set(terms), key=repr) if len(terms) > 1 else terms)


def _tidied(skill: Skill) -> Skill:
    steps = list(_named_again(map(_plain, skill.steps)))
    conditions = [*map(_plain, skill.conditions)]
    if len(steps) == 1 and not (skill.trigger or skill.before):
        # To use it at all is the player's choice.
        steps = [steps[0]._replace(optional=False)]
    return skill._replace(
        costs=tuple(sorted(skill.costs, key=lambda cost: (cost.op != "fp", cost.op))),
        timings=_ordered(skill.timings),
        conditions=_ordered(conditions),
        before=tuple(_stats_in_order(map(_briefest, _named_again(map(_plain, skill.before))))),
        steps=tuple(steps),
    )


def _plain(term: Term) -> Term:
    if term.target and len(term.target.traits) > 1:
        traits = sorted(term.target.traits, key=lambda trait: ("=" not in trait, trait))
        term = term._replace(target=term.target._replace(traits=tuple(traits)))
    if term.bound == "<=" and not term.amount:
        term = term._replace(bound="==")
    if term.conditions:
        term = term._replace(conditions=_ordered([_plain(each) for each in term.conditions]))
    return term


def _named_again(steps: Iterable[Term]) -> Iterator[Term]:
    """ "It" is spelt out, wherever the step before left the player no choice."""
    last = None
    for step in steps:
        if step.target == _IT and last and last.pick != "one" and not (last.state or last.limit):
            step = step._replace(target=last)
        if step.target and step.target != _IT:
            last = None if step.second or step.target.noun or step.scope else step.target
        yield step


def _briefest(step: Term) -> Term:
    """What has no duration ends with the turn, unless it waits for the next of something."""
    if step.scope == "next":
        return step._replace(rounds=0, until="turn") if step.rounds == 1 else step
    return step._replace(rounds=0, until="") if step.rounds == 1 or step.until == "turn" else step


def _stats_in_order(steps: Iterable[Term]) -> Iterator[Term]:
    """Bonuses given to one target together, in the order of their stats."""
    runs: list[list[Term]] = []
    for step in steps:
        before = runs[-1][-1] if runs else None
        plain = step.op == "boost" and not (step.optional or step.conditions or step.instead)
        same = step.target == _IT or (
            before and step.target == before.target and step.target and step.target.pick != "one"
        )
        if plain and same and before and before.op == "boost" and not before.conditions:
            runs[-1].append(step)
        else:
            runs.append([step])
    for run in runs:
        for place, step in zip(run, sorted(run, key=lambda each: each.word), strict=True):
            yield step._replace(target=place.target, optional=place.optional, instead=place.instead)


def by_slot(skills: Iterable[Skill]) -> Iterator[list[Skill]]:
    return (list(group) for _, group in groupby(skills, lambda skill: skill.slot))
