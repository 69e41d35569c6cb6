"""The numbers that an attack brings: its Level, damage and Speed."""

from __future__ import annotations

from typing import NamedTuple

from tutor.engine.events import Event, cite_if
from tutor.games.renshin.damage import blow_of
from tutor.games.renshin.field import playing
from tutor.games.renshin.state import Place, Rider
from tutor.games.renshin.strikes import extra, is_finisher
from tutor.games.renshin.survey import stat_of
from tutor.games.renshin.transition import Position, rider_at

FINISHER_SPEED = 30


class Force(NamedTuple):
    """Each tuple holds the terms of a sum, in lane order."""

    places: list[Place]
    level: int
    attacks: tuple[int, ...]
    true_damage: tuple[int, ...]
    speeds: tuple[int, ...]
    finishers: int

    @property
    def attack(self) -> int:
        return sum(self.attacks)

    @property
    def speed(self) -> int:
        return sum(self.speeds)

    @property
    def speed_rules(self) -> tuple[str, ...]:
        return (
            cite_if(self.finishers, "RS-8.4")
            + cite_if(len(self.places) > 1, "RS-8.10")
            + cite_if(self.finishers > 1, "R30")
        )

    @property
    def damage(self) -> Event:
        """Its damage in words."""
        kind = "force-mixed" if self.attacks else "force-true"
        facts = {"attacks": self.attacks, "true": self.true_damage}
        return Event(kind if self.true_damage else "force-attack", (), facts)


def uses_finisher(rider: Rider) -> bool:
    return is_finisher(rider.skill)


def value_of(position: Position, place: Place) -> int:
    """The number that a Rider's attack or Counter brings to a comparison."""
    blow = blow_of(rider_at(position, place))
    # A skill's printed damage replaces Attack (R27).
    base = blow.amount if blow and blow.op == "deal" else stat_of(position, place, "Attack")
    return max(0, base + extra(position, place, "harder"))


def force_of(position: Position) -> Force:
    """The present attack as it stands. It is added up afresh, since effects can change it."""
    places = playing(position, "attacker")
    level = finishers = 0
    attacks, true_damage, speeds = [], [], []
    for place in places:
        rider = rider_at(position, place)
        level = max(level, rider.stack[0].level)
        if (blow := blow_of(rider)) and blow.op == "true-damage":
            true_damage.append(blow.amount)
        else:
            attacks.append(value_of(position, place))
        speeds.append(max(0, stat_of(position, place, "Speed") + extra(position, place, "faster")))
        if uses_finisher(rider):
            finishers += 1
            speeds.append(FINISHER_SPEED)
    return Force(places, level, tuple(attacks), tuple(true_damage), tuple(speeds), finishers)


def deals_true_damage(position: Position) -> bool:
    for rider in position.sides[position.active].field:
        blow = blow_of(rider) if rider and rider.role == "attacker" else None
        if blow and blow.op == "true-damage":
            return True
    return False


def attack_name(position: Position, places: list[Place]) -> str:
    if len(places) > 1:
        return "Combination Attack"
    rider = rider_at(position, places[0])
    return rider.card.title_of(rider.skill) if rider.skill else "Normal Attack"
