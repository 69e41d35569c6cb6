"""Which rule to drill next: a missed one comes back soon, and once more a little later."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from random import Random

from tutor.learn.progress import Practice

# How many other questions come first, by the number of right answers still owed.
_GAPS = {2: 2, 1: 6}


def _asked(practice: Mapping[str, Practice]) -> int:
    return sum(each.asked for each in practice.values())


def is_due(practice: Mapping[str, Practice], missed: str) -> bool:
    return practice[missed].owed > 0 and practice[missed].due <= _asked(practice)


def answered(practice: Mapping[str, Practice], rule: str, right: bool) -> dict[str, Practice]:
    before = practice.get(rule, Practice())
    owed = max(0, min(before.owed, max(_GAPS)) - 1) if right else max(_GAPS)
    due = _asked(practice) + 1 + _GAPS[owed] if owed else 0
    return {**practice, rule: Practice(before.asked + 1, before.missed + (not right), owed, due)}


def next_rule(
    practice: Mapping[str, Practice], rules: Sequence[str], previous: str, chance: Random
) -> str:
    """The most overdue of `rules`, or else any, leaning to those least often answered rightly."""
    records = {rule: practice.get(rule, Practice()) for rule in rules if rule != previous}
    if not records:
        return previous
    if overdue := [rule for rule, each in records.items() if each.owed and is_due(practice, rule)]:
        return min(overdue, key=lambda rule: records[rule].due)
    free = [rule for rule, each in records.items() if not each.owed] or list(records)
    rights = [records[rule].asked - records[rule].missed for rule in free]
    return chance.choices(free, [1 / (1 + right - min(rights)) ** 2 for right in rights])[0]
