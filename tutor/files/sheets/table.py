"""A sheet's cells as text, before any of them has a meaning."""

from __future__ import annotations

import re
import unicodedata
from typing import NamedTuple

from tutor.files.sheets.limits import LONGEST_CELL

_UNSEEN = re.compile("[\0-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff\ufffe\uffff\ud800-\udfff]")
_TERMINAL_COLOUR = re.compile("\x1b\\[[0-9;]*m")
_FORMULA = re.compile("'*[=+\\-@＝＋－＠]")


class Row(NamedTuple):
    # As the spreadsheet numbers it.
    number: int
    cells: list[str]


class Table(NamedTuple):
    """The rows that are not empty."""

    rows: list[Row]
    tab: str = ""
    # What separated the cells; "" in a workbook.
    separator: str = ""
    # What its file hides from the eye or leaves in doubt, each with a row or 0.
    notes: tuple[tuple[int, str], ...] = ()


def clean(value: object) -> str:
    """A cell as it looks: no stray spaces or invisible marks, and 30 for the number 30.0."""
    if value is None or value == "":
        return ""
    if isinstance(value, float):
        return f"{value:.15g}"
    text = str(value)
    if len(text) > LONGEST_CELL and len(text := text.strip()) > LONGEST_CELL:
        return text[: LONGEST_CELL + 1]
    seen = _UNSEEN.sub("", _TERMINAL_COLOUR.sub("", text))
    lines = unicodedata.normalize("NFC", seen).splitlines()
    return "\n".join(" ".join(words) for line in lines if (words := line.split()))


def defused(text: str) -> str:
    """The text behind an apostrophe, if a spreadsheet would run it as a formula."""
    return f"'{text}" if _FORMULA.match(text) else text


def undefused(text: str) -> str:
    return text[1:] if text.startswith("'") and _FORMULA.match(text) else text


def letter(index: int) -> str:
    """A spreadsheet's name for a column: A for 0, AA for 26."""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
