"""Reads the numbers of a clash, by the form that its game describes."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.engine.cards import LONGEST_NAME
from tutor.engine.document import Doc
from tutor.engine.errors import BadData, DataPath
from tutor.engine.fields import Value
from tutor.engine.wording import listed
from tutor.games.interfaces.clash import ClashField, Group, Numbers


class Gap(NamedTuple):
    """A number that the clash leaves out. `low` and `high` bound what it could be."""

    group: str
    member: int
    key: str
    label: str
    path: DataPath
    low: int
    high: int


class MissingNumbers(BadData):
    """The verdict turns on numbers that were not given. `gaps` lists them all."""

    def __init__(self, gaps: Sequence[Gap]) -> None:
        keys = listed([f"“{key}”" for key in dict.fromkeys(gap.key for gap in gaps)])
        cause = f"The verdict depends on {listed([gap.label for gap in gaps])}."
        super().__init__(cause, f"Add {keys} as read off the table.", gaps[0].path)
        self.args = (gaps,)
        self.gaps = tuple(gaps)


def _value(doc: Doc, field: ClashField) -> Value:
    value = field.read(doc)
    return value[:LONGEST_NAME] if isinstance(value, str) else value


def _member(doc: Doc, group: Group, at: int, gaps: list[Gap]) -> dict[str, Value]:
    given = {
        e.key: _value(doc[e.key], e) for e in group.entries if doc[e.key].value not in (None, "")
    }
    who = f"{group.label.lower()} {at + 1}" if group.most > 1 else f"the {group.label.lower()}"
    replaced = {entry.instead_of for entry in group.entries if entry.key in given}
    for entry in group.entries:
        floor = max(entry.least, int(given.get(entry.above, -1)) + 1)
        if entry.key not in given:
            if entry.asked and entry.key not in replaced:
                label, path = f"{who}'s {entry.label}", doc[entry.key].path
                gaps.append(Gap(group.key, at, entry.key, label, path, floor, entry.most))
        elif entry.instead_of in given:
            doc[entry.key].fail(
                f"“{entry.key}” takes the place of “{entry.instead_of}”, and {who} has both.",
                "Keep one of them.",
            )
        elif entry.above and int(given[entry.key]) < floor:
            doc[entry.above].fail(
                f"With this much {entry.above}, {who} has no {entry.label} left.",
                f"Give “{entry.key}” as printed, and less “{entry.above}” than that.",
            )
    return given


def read_numbers(doc: Doc, form: Sequence[Group]) -> tuple[Numbers, list[Gap]]:
    top = [entry.key for group in form if not group.key for entry in group.entries]
    doc.only(("game", *(group.key for group in form if group.key), *top, "switches"))
    gaps: list[Gap] = []
    numbers = {}
    for group in form:
        place = doc[group.key] if group.key else doc
        members = place.items()
        if len(members) < group.least:
            sample = ", ".join(f"{e.key}: …" for e in group.entries if e.asked)
            place.fail(
                f"The clash has no {group.label.lower()}.", f"Add “{group.key}: {{{sample}}}”."
            )
        if len(members) > group.most:
            cause = f"A clash cannot have {len(members)} {group.label.lower()}s."
            place.fail(cause, f"Give at most {group.most}.", *group.rules)
        for member in members if group.key else ():
            member.only(entry.key for entry in group.entries)
        numbers[group.key] = [_member(each, group, at, gaps) for at, each in enumerate(members)]
    return numbers, gaps


def filled(numbers: Numbers, values: Mapping[Gap, int]) -> Numbers:
    whole = {key: [dict(member) for member in members] for key, members in numbers.items()}
    for gap, value in values.items():
        whole[gap.group][gap.member][gap.key] = value
    return whole
