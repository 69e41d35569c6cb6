"""How a position falls short of a condition, in words for a learner.

Each phrase finishes the sentence “That left …”. `who` is “you” or “opponent”.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tutor.engine.document import Doc
from tutor.engine.wording import listed
from tutor.games import Game

Piece = Mapping[str, int | str | bool]

_WHO = {"you": "you", "opponent": "the opponent"}
_WHOSE = {"you": "your", "opponent": "the opponent's"}
_ENDINGS = {
    "you": "you as the winner",
    "opponent": "the opponent as the winner",
    "draw": "the game drawn",
    "none": "the game undecided",
}


def of_fact(key: str, value: str, wanted: str) -> str:
    if key == "winner":
        return f"{_ENDINGS[value]}, where the goal needs {_ENDINGS[wanted]}"
    if key == "phase":
        return f"play in the {value} phase"
    return f"the {'turn' if key == 'turn' else 'move'} with {_WHO.get(value, 'nobody')}"


def of_tally(game: Game, who: str, name: str, count: int, wanted: str) -> str:
    words = game.data("goals")
    if name in words["counts"]:
        noun = words["counts"][name][count != 1]
        return f"{_WHO[who]} with {count} {noun}, where the goal needs {wanted}"
    place, _, number = name.rpartition("-")
    return f"{_WHOSE[who]} {words['places'][place][count].format(number)}"


def _trait(key: str, value: object) -> str:
    if isinstance(value, bool):
        return f"“{key}”" if value else f"no “{key}”"
    return f"{key} {value}"


def _asked(wanted: Doc) -> list[str]:
    return [key for key in wanted.value if wanted[key] and key != "name"]


def _traits(wanted: Doc, values: Mapping[str, object]) -> str:
    return listed([_trait(key, values[key]) for key in _asked(wanted)])


def of_missing(who: str, wanted: Doc, namesakes: Sequence[Piece]) -> str:
    """No card fits `wanted`. `namesakes` are those in play that have the name it asks for."""
    needs = _traits(wanted, wanted.value)
    if not wanted["name"]:
        return f"{_WHO[who]} without a card in play that has {needs}"
    if not namesakes:
        return f"{_WHO[who]} without {wanted['name'].text()} in play"
    has = f"{namesakes[0]['name']} with {_traits(wanted, namesakes[0])}"
    return f"{_WHOSE[who]} {has}, where the goal needs {needs}"


def of_unwanted(who: str, wanted: Doc, piece: Piece) -> str:
    if traits := _traits(wanted, piece):
        return f"{_WHOSE[who]} {piece['name']} with {traits}, which the goal rules out"
    return f"{_WHOSE[who]} {piece['name']} still in play"
