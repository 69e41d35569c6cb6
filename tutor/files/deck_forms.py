"""The ways in which one line of a deck list can give a count and a name."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.engine.names import fold
from tutor.files.sheets.table import clean

_COUNT = r"(?P<count>[0-9０-９]{1,9})"
_TIMES = "[xX×*ｘ]"
# In order of trust: the first under which the rest names a card wins.
_FORMS = tuple(
    re.compile(form)
    for form in (
        rf"{_COUNT} ?(?:{_TIMES} |× ?|copies of |cop(?:y|ies) )(?P<name>.+)",
        rf"(?:{_TIMES} ?)?{_COUNT}(?:\.0)? (?P<name>.+)",
        rf"(?P<name>.+?)(?: {_TIMES}| ?×) ?{_COUNT}",
        rf"(?P<name>.+?) ?[(\[]{_TIMES}? ?{_COUNT}(?:{_TIMES}| cop(?:y|ies))?[)\]]",
        rf"[(\[]{_TIMES}?{_COUNT}{_TIMES}?[)\]] ?(?P<name>.+)",
        rf"{_COUNT} ?(?:[,;:|]|[-–] ) ?(?P<name>.+)",
        rf"{_COUNT}{_TIMES}(?P<name>.+)",
        rf"(?P<name>.+?)(?: ?[,;:|] ?| [-–] | ){_COUNT}{_TIMES}?",
    )
)
COMMENT = re.compile(r"(?:^| )(?:#|//)|^(?:;|--|%)")
_BULLET = re.compile(r"(?:[-–*•·+>]|\[[ xX]\]) |[0-9]{1,3}[.)] (?=[0-9]|.* [xX×][0-9])")
SIDEBOARD = r"(?:side ?(?:board|deck)?|maybe ?(?:board)?|sb|considering)"

_BRACKETED = r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}|<[^<>]*>|\*\w{1,8}\*|\^[^^]*\^"
_COLLECTOR = r"#?[0-9]{1,4}[a-z★]?(?:/[0-9]{1,4})?"
_SET_CODE = r"[A-Z][A-Z0-9]{1,5}"
_PRINTING = rf"{_SET_CODE}(?:[-/_][A-Z]{{0,3}}[0-9]{{1,4}}\w{{0,3}}){{1,2}}"
# What other tools put after a name, and before it.
_AFTER = re.compile(
    rf"(?P<name>.+?)(?P<note> ?(?:{_BRACKETED})(?: {_COLLECTOR})?| ?\|[^|]*"
    rf"| (?:[-–] )?(?:{_PRINTING}|{_SET_CODE} {_COLLECTOR})| [-–] {_SET_CODE}| #[0-9]{{1,4}})"
)
_BEFORE = re.compile(rf"(?P<note>(?:{_BRACKETED}) ?|{_PRINTING} (?:[-–] )?)(?P<name>.+)")
_MOST_NOTES = 6

_SEPARATORS = "\t,;|"
_HEADERS = {
    "name": r"(card ?)?(name|title)|cards?",
    "count": r"count|qty|quantity|quantityx|amount|copies|total|x|main ?(deck|qty)",
    "number": r"(card ?)?(number|no|id|code)",
    "board": r"board|section|zone|category|deck ?(section|part)?",
    "side": rf"{SIDEBOARD}( ?qty)?",
}


class Form(NamedTuple):
    """One way to take a line. `copies` is None where it states none."""

    copies: int | None
    name: str
    # Set codes, collector numbers and remarks, which were cut from the name.
    notes: tuple[str, ...] = ()


def whole_forms(line: str) -> Iterator[Form]:
    """Those that account for every word but a comment. The name alone comes first."""
    plain = [line]
    # A name may hold a "#", so the comment is cut only if the whole line means nothing.
    plain += [line[: mark.start()].rstrip() for mark in list(COMMENT.finditer(line))[:3]][::-1]
    plain += [text[bullet.end() :] for text in plain if (bullet := _BULLET.match(text))]
    for text in dict.fromkeys([*plain, *(each.strip(",;| ") for each in plain)]):
        yield Form(None, text)
        yield from _counted(text)


def _counted(text: str) -> Iterator[Form]:
    for form in _FORMS:
        if found := form.fullmatch(text):
            yield Form(int(found["count"]), found["name"])


def _trimmed(form: Form) -> Iterator[Form]:
    """The form with one note after another cut from its name."""
    for _ in range(_MOST_NOTES):
        if not (found := _AFTER.fullmatch(form.name) or _BEFORE.fullmatch(form.name)):
            return
        form = Form(form.copies, found["name"].strip(), (*form.notes, found["note"].strip()))
        yield form


def noted_forms(line: str) -> Iterator[Form]:
    """Those that set notes aside. A count before the name is trusted over a number after it."""
    whole = list(whole_forms(line))
    for form in sorted(whole, key=lambda form: form.copies is None):
        for trimmed in _trimmed(form):
            yield trimmed
            if form.copies is None:
                yield from (each._replace(notes=trimmed.notes) for each in _counted(trimmed.name))


def bare(line: str) -> str:
    """The line without its comment or bullet."""
    text = COMMENT.split(line)[0].strip(",;| ")
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


def cells_of(raw: str) -> list[str]:
    """The line as a spreadsheet's row, cut at whichever separator gives the most cells."""
    return max((_split(raw, mark) for mark in _SEPARATORS), key=len)


class Columns(NamedTuple):
    """Where an export's header row puts each thing."""

    separator: str
    places: dict[str, int]

    @classmethod
    def of(cls, raw: str) -> Columns | None:
        for mark in _SEPARATORS:
            places: dict[str, int] = {}
            for at, cell in enumerate(cells := _split(raw, mark)):
                title = re.sub(r"[\W_]+", " ", fold(cell)).strip()
                for key, pattern in _HEADERS.items():
                    if re.fullmatch(pattern, title):
                        places.setdefault(key, at)
            if "name" in places and len(cells) > 1 and len(places) > 1:
                return cls(mark, places)
        return None

    def read(self, raw: str) -> dict[str, str] | None:
        """None for a line that is no row of this table."""
        cells = _split(raw, self.separator)
        if len(cells) < 2 or len(cells) <= self.places["name"]:
            return None
        return {key: cells[at] for key, at in self.places.items() if at < len(cells)}


def _split(raw: str, separator: str) -> list[str]:
    rows = csv.reader([raw], delimiter=separator, skipinitialspace=True)
    return [clean(cell) for cell in next(rows, [])]
