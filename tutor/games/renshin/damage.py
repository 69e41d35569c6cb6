"""The kind of damage that an attack deals."""

from __future__ import annotations

from tutor.engine.effects.model import Term
from tutor.games.renshin.state import Place, Rider
from tutor.games.renshin.transition import Position, rider_at

# As (symbol, damage type). True Damage has no type.
Kind = tuple[str, str]
NORMAL: Kind = ("Brute", "AD")
# The blow of a Normal Attack that card text has changed; its number is still the Rider's Attack.
CHANGED_NORMAL = "normal"


def blow_of(rider: Rider) -> Term | None:
    """What it strikes with in the present attack. None is a plain Normal Attack."""
    return rider.blow or (rider.skill.steps[0] if rider.skill else None)


def kind_of_damage(rider: Rider, blow: Term | None) -> Kind:
    if blow is None:
        return NORMAL
    symbol = blow.traits[0] if blow.traits else rider.card.symbol
    return symbol, "" if blow.op == "true-damage" else blow.word or "AD"


def kinds_dealt(position: Position, places: list[Place]) -> list[Kind]:
    strikers = [rider_at(position, place) for place in places]
    return [kind_of_damage(rider, blow_of(rider)) for rider in strikers]


def any_is(kinds: list[Kind], traits: tuple[str, ...], word: str) -> bool:
    """Whether any share of some damage has this symbol and type. Unstated ones fit all."""
    if not traits and not word:
        return True
    return any(
        word in ("", kind or "true") and all(trait == symbol for trait in traits)
        for symbol, kind in kinds
    )
