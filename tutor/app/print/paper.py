"""Where things go on paper. Every length is in millimetres."""

from __future__ import annotations

from math import ceil
from typing import NamedTuple
from unicodedata import east_asian_width

from tutor.engine.playmat import Face
from tutor.engine.switches import Switches
from tutor.games import Game


class Size(NamedTuple):
    width: float
    height: float


PAPERS = {"A4": Size(210, 297), "Letter": Size(215.9, 279.4)}
CARD = Size(63, 88)
ACROSS = DOWN = 3
# The playmat is two tiles by two, and a tile fits either paper on its side.
TILE = Size(260, 170)

_TEXT_WIDTH = 54
# What is left of a card's height for its name, its picture and its text, with no numbers.
_ROOM, _NUMBERS, _LEAST_PICTURE = 71, 11, 16
_TEXT_SIZES = (3.0, 2.8, 2.6, 2.4, 2.2, 2.0, 1.8, 1.6, 1.4)
_LEADING = 1.2


class Lettering(NamedTuple):
    name: float
    text: float
    fits: bool


def _ems(text: str) -> float:
    """A generous guess at its width, since the fonts are the reader's."""
    return sum(
        1.05 if east_asian_width(letter) in "WF" else 0.78 if letter.isupper() else 0.58
        for letter in text
    )


def _height(text: str, size: float, width: float = _TEXT_WIDTH) -> float:
    lines = sum(ceil(_ems(line) * size / width) or 1 for line in text.split("\n"))
    return lines * size * _LEADING


def lettering(face: Face) -> Lettering:
    """The largest type at which all of a card's words fit. The picture gives way first."""
    name = 4.0 if len(face.name) <= 16 else 3.2 if len(face.name) <= 44 else 2.2
    room = _ROOM - max(8, _height(face.name, name, 36) + 1)
    room -= _NUMBERS if face.stats else 0
    texts = [*(f"{line.heading}: {line.text}" for line in face.lines), face.moment]
    for size in _TEXT_SIZES:
        picture = _LEAST_PICTURE if size > 2.2 else 0
        if sum(_height(text, size) + 0.8 for text in texts if text) + picture <= room:
            return Lettering(name, size, fits=True)
    return Lettering(name, _TEXT_SIZES[-1], fits=False)


class Zone(NamedTuple):
    """A marked place on the playmat. `track` numbers a row of boxes from 0 up to it."""

    label: str
    note: str
    x: float
    y: float
    width: float
    height: float
    track: int


def zones(game: Game, switches: Switches) -> list[Zone]:
    """The places of `data/tabletop.toml`, unnumbered, since two mats face each other."""
    return [
        Zone(
            zone["label"],
            zone.get("note", ""),
            x,
            zone["y"],
            zone.get("width", CARD.width + 4),
            zone.get("height", CARD.height + 4),
            zone.get("track", 0),
        )
        for zone in game.data("tabletop")["zone"]
        if all(switches[name] == option for name, option in zone.get("when", {}).items())
        for x in zone["x"]
    ]
