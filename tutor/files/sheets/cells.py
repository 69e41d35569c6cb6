"""One cell's text as the value of a card's field."""

from __future__ import annotations

import re
from functools import lru_cache

from tutor.engine.cards import LONGEST_NAME, CardField
from tutor.engine.effects.parser import lines_of
from tutor.engine.errors import TutorError, suggest
from tutor.engine.fields import Kind
from tutor.engine.names import fold
from tutor.files.sheets.limits import LONGEST_CELL

LARGEST_NUMBER = 99_999
_BLANKS = frozenset(("", "-", "--", "---", "ー", "n/a", "na", "none", "null", "nan"))
_SPREADSHEET_ERROR = re.compile(r"#(N/A|[A-Z]{2,12}(/0)?[!?])|Err:[0-9]{3}")
_NUMBER = re.compile(r"([^\d+-]*)\+?([0-9]{1,9})([.,]0*|(?:,[0-9]{3})+(?:\.0*)?)?(\D*)")


def is_blank(text: str) -> bool:
    """Whether it is empty, or one of the marks that people type for "nothing"."""
    return len(text) < 5 and fold(text) in _BLANKS


@lru_cache(maxsize=4096)
def letters(text: str) -> str:
    """What two spellings of a header or a choice share."""
    return re.sub(r"[\W_]+", "", fold(text))


def read_value(field: CardField, text: str, decimal_comma: bool) -> int | str:
    if len(text) > LONGEST_CELL:
        raise TutorError("This cell is too long.", f"Keep it to {LONGEST_CELL:,} characters.")
    if _SPREADSHEET_ERROR.fullmatch(text):
        raise TutorError(f"The cell's formula ends in {text}.", "Mend it, or type the value.")
    if field.kind is Kind.NUMBER:
        return _number(field, text, decimal_comma)
    if field.kind is Kind.CHOICE:
        return _choice(field, text)
    if field.kind is Kind.EFFECTS:
        return "\n".join(lines_of(text))
    if field.key == "name" and len(text) > LONGEST_NAME:
        raise TutorError("This name is too long.", f"Keep it to {LONGEST_NAME} characters.")
    return text.replace("\n", " ")


def _number(field: CardField, text: str, decimal_comma: bool) -> int:
    if text.startswith("="):
        raise TutorError(f"“{text[:60]}” is a formula with no saved result.", "Type the number.")
    if found := _NUMBER.fullmatch(fold(text).replace("−", "-")):
        before, digits, tail, after = found.groups("")
        units = {"", field.label[0].lower(), *map(letters, (field.label, *field.aliases))}
        # A thousands mark and a decimal mark look alike: 1.000 is 1 or 1000.
        doubtful = len(digits) < 4 and tail == (",000" if decimal_comma else ".000")
        grouped = len(tail) > 3 and tail[0] == "," and len(digits) < 4
        if doubtful and int(digits):
            raise TutorError(
                f"“{text}” could be {int(digits)} or {int(digits) * 1000}.",
                "Type it without the separator.",
            )
        if grouped and not decimal_comma and re.match(r",\d{3}(?!\d)", tail):
            digits, tail = digits + tail.partition(".")[0].replace(",", ""), ""
        whole = not tail.strip(".,0") and len(digits) < 10 and int(digits) <= LARGEST_NUMBER
        if whole and _is_unit(before, units) and _is_unit(after, units):
            return int(digits)
    raise TutorError(
        f"“{text[:60]}” is not a whole number from 0 to {LARGEST_NUMBER:,}.",
        f"Type the card's {field.label} in digits.",
    )


def _is_unit(text: str, units: set[str]) -> bool:
    """Whether it is nothing, or the stat's own name, as in "Lv. 2" and "2 FP"."""
    word = text.strip(" .:'")
    return word.replace(" ", "") in units if word else "." not in text


def _choice(field: CardField, text: str) -> str:
    values = {letters(spelling): value for spelling, value in field.choices.items()}
    # "Aqua (AQ)" says one thing twice.
    meant = {values.get(letters(part)) for part in re.split(r"[()]", text) if part.strip()}
    if len(meant) == 1 and (value := meant.pop()):
        return value
    raise TutorError(
        f"“{text[:60]}” is not a {field.label}.", suggest(text, dict.fromkeys(values.values()))
    )
