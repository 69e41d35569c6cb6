"""How large, how deep and how many: the limits on all data that comes from outside."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from itertools import accumulate, count
from typing import Any

from tutor.engine.errors import TutorError

# Of lists, groups of keys and folders alike.
DEEPEST = 30
# What a person types, and what a link unpacks to.
LARGEST_TEXT = 1_000_000
MOST_TYPED_VALUES = 50_000
# What the tutor saved. These are more than a browser's storage holds.
LARGEST_SAVED = 8_000_000
MOST_VALUES = 1_000_000
MOST_ROWS = 20_000
# The signs that Markdown has to weigh in one text.
MOST_MARKS = 10_000

_STRING = re.compile(r'"(?:[^"\\\n]++|\\.)*+"?')
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")
_STEP = {"[": 1, "{": 1, "]": -1, "}": -1}
_SURROGATE = re.compile(r"\\u[dD][89a-fA-F]|[\ud800-\udfff]")


class OverLimit(TutorError):
    """The data may be well formed, but there is too much of it."""


def too_large(limit: int, place: str = "") -> OverLimit:
    size = f"{limit / 1e6:g} MB" if limit >= 1e6 else f"{limit / 1e3:g} KB"
    return OverLimit(f"This file is over the limit of {size}.", "Split it or trim it.", place)


def too_deep(place: str = "") -> OverLimit:
    return OverLimit(f"This is nested more than {DEEPEST} deep.", "Flatten it.", place)


def too_many(limit: int, things: str, place: str = "") -> OverLimit:
    return OverLimit(f"This holds more than {limit:,} {things}.", "Split it or trim it.", place)


def check_count(text: str, place: str = "") -> None:
    """Refuses JSON, or lines of it, with too many values."""

    def is_over(signs: str) -> bool:
        return sum(map(signs.count, ",[{")) > MOST_VALUES

    # A string is a value too, so those past the limit need not be taken out.
    if is_over(text) and is_over(_STRING.sub("", text, 2 * MOST_VALUES)):
        raise too_many(MOST_VALUES, "values", place)


def check_json(text: str, place: str = "") -> None:
    """Judges the text before it is parsed, since parsing is what would take the memory."""
    check_count(text, place)
    if text.count("[") + text.count("{") > DEEPEST:
        brackets = _NOT_BRACKETS.sub("", _STRING.sub("", text, 2 * MOST_VALUES))
        if max(accumulate(map(_STEP.__getitem__, brackets)), default=0) > DEEPEST:
            raise too_deep(place)


def parse_json(text: str, place: str = "") -> Any:
    """Raises OverLimit, or ValueError if it is not JSON or holds half a character."""
    check_json(text, place)
    data = json.loads(text)
    if _SURROGATE.search(text):
        json.dumps(data, ensure_ascii=False).encode()
    return data


def copied(data: object, most: int = MOST_VALUES) -> Any:
    """Plain data that changes to the original do not reach. A shared part counts each time."""
    counter = count(1)

    def copy(value: object, depth: int) -> object:
        if depth > DEEPEST:
            raise too_deep()
        if next(counter) > most:
            raise too_many(most, "values")
        if isinstance(value, Mapping):
            return {key: copy(item, depth + 1) for key, item in value.items()}
        if isinstance(value, list | tuple):
            return [copy(item, depth + 1) for item in value]
        return value

    return copy(data, 0)


def is_too_dense(prose: str) -> bool:
    """Whether reading this as Markdown would keep a visitor waiting."""
    marks = sum(map(prose.count, "\n!#$%&*+-:<=>@[\\]^_`{|}~"))
    # A table pads each row to its widest, and each use of a named link copies the link.
    lines = prose.split("\n") if "|" in prose and marks <= MOST_MARKS else []
    cells = len(lines) * max((line.count("|") for line in lines), default=0)
    copied = prose.count("[") * len(prose) if "]:" in prose else 0
    return marks + cells + copied // 1_000 > MOST_MARKS
