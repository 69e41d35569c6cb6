"""Renshin's card numbers (RS-16.1), and what else a card sheet must get right."""

from __future__ import annotations

import re
from collections.abc import Iterator

from tutor.engine.cards import Values
from tutor.engine.errors import TutorError
from tutor.engine.names import fold
from tutor.games.interfaces.card_rules import CardNumber
from tutor.games.renshin.cards import TYPES
from tutor.games.renshin.vocabulary import FIGHTERS

RARITIES = ("C", "M", "MP", "SR", "FFR", "UR")

_START = r"(?P<series>[a-z0-9]{1,12}) ?/ ?(?P<release>[a-z0-9]{1,12}) ?- ?(?P<number>[0-9]{1,6})"
# The rulebook's list of character types is open, so any word will do.
_WHOLE = re.compile(rf"{_START} ?/ ?(?P<type>[a-z][a-z -]{{0,30}}) (?P<rarity>[a-z]{{1,8}})")
_CUT_SHORT = re.compile(rf"{_START}(?: ?/ ?[a-z]+(?:[ -][a-z]+){{0,2}})?")
_TYPES = {fold(spelling).replace("-", " "): kind for spelling, kind in TYPES.items()}


def read_number(text: str) -> CardNumber:
    found = _WHOLE.fullmatch(fold(text))
    if not found:
        raise TutorError(
            f"“{text[:60]}” does not have the five parts of a card number (RS-16.1).",
            "Write the series, release, number, type and rarity, as in DEM/K002-001/Rider C.",
        )
    parts = {name: part.upper() for name, part in found.groupdict().items()}
    parts["type"] = _TYPES.get(found["type"].replace("-", " "), found["type"].title())
    if parts["rarity"] not in RARITIES:
        raise TutorError(
            f"“{parts['rarity']}” is not a rarity (RS-16.1).",
            f"End the card number with one of: {', '.join(RARITIES)}.",
        )
    printed = "{series}/{release}-{number}/{type} {rarity}".format(**parts)
    return CardNumber(printed, _identity(found), parts)


def identity(text: str) -> str:
    plain = fold(text)
    found = _WHOLE.fullmatch(plain)
    if not found or found["rarity"].upper() not in RARITIES:
        found = _CUT_SHORT.fullmatch(plain)
    return _identity(found) if found else ""


def _identity(found: re.Match[str]) -> str:
    return f"{found['series']}/{found['release']}-{int(found['number']):03}".upper()


def faults(values: Values) -> Iterator[tuple[str, TutorError]]:
    if values.get("type") in FIGHTERS and values.get("stamina") == 0:
        cause = "With 0 Stamina this card would fall as it entered (RS-4.5)."
        yield "stamina", TutorError(cause, "Give it 1 or more.")
