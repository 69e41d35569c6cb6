"""Riders made up for one question, and boards to put them on."""

from __future__ import annotations

from random import Random
from typing import Any

Rider = dict[str, Any]
_CAST = {
    "Heron": "Wind",
    "Lynx": "Cryo",
    "Marten": "Fire",
    "Ibis": "Aqua",
    "Viper": "Blight",
    "Badger": "Earth",
    "Hornet": "Thunder",
    "Beetle": "Mecha",
}


def cast(chance: Random, count: int) -> list[Rider]:
    """Each has Stamina enough to survive any one clash."""
    return [
        {
            "name": name,
            "character": name,
            "symbol": _CAST[name],
            "level": chance.randint(1, 2),
            **{stat: 10 * chance.randint(2, 6) for stat in ("attack", "defense", "speed")},
            "cost": chance.randint(1, 2),
            "stamina": 6,
        }
        for name in chance.sample(list(_CAST), count)
    ]


def form_of(rider: Rider, level: int, **numbers: int) -> Rider:
    """Another card of the same character."""
    title = ("Cadet", "Scout", "Knight", "Storm", "Zenith")[level]
    return {**rider, "name": f"{rider['character']} {title}", "level": level, **numbers}


def side(*lanes: Rider | None, **more: object) -> dict[str, object]:
    field = {str(lane): rider for lane, rider in enumerate(lanes, 1) if rider}
    return {"field": field, **more}


def board(
    you: dict[str, object], opponent: dict[str, object], turn: str = "you", phase: str = "attack"
) -> dict[str, object]:
    return {"turn": turn, "phase": phase, "you": you, "opponent": opponent}


def breaks(rider: Rider, lane: int) -> tuple[str, ...]:
    """A shield attack, whether the shields lie in lanes or in one pile."""
    return f"break shield@{lane} with {rider['name']}", f"break shield with {rider['name']}"


def count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number} {noun}s"
