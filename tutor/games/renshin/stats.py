"""A Rider's numbers and a player's prices, with every effect on them counted."""

from __future__ import annotations

from typing import NamedTuple

from tutor.engine.effects.model import Term
from tutor.games.renshin.state import PendingEffect, Place
from tutor.games.renshin.targets import all_hold, covers
from tutor.games.renshin.transition import Position, rider_at

STATS = {"Attack": "RS-4.1", "Defense": "RS-4.2", "Speed": "RS-4.3"}


class Modifier(NamedTuple):
    source: str
    amount: int
    rules: tuple[str, ...] = ()


def source_of(pending: PendingEffect) -> str:
    """The name under which an effect does not stack with itself (R41)."""
    return pending.skill.name or pending.card.name


def _standing(
    position: Position, op: str, word: str, players: tuple[int, ...] = (0, 1)
) -> list[tuple[PendingEffect, Term]]:
    """The steps of this kind on the Reality and on Riders, whether or not they hold just now."""
    key, found = (op, word), []
    reality = position.reality
    for player in players:
        for skill, step in reality.standing.get(key, ()):
            found.append((PendingEffect(player, reality, skill), step))
        for lane, rider in enumerate(position.sides[player].field, 1):
            if rider and key in rider.stack[0].standing:
                card = rider.stack[0]
                found += [
                    (PendingEffect(player, card, s, lane), step) for s, step in card.standing[key]
                ]
    return found


def _without_repeats(found: list[tuple[PendingEffect, Term]]) -> list[Modifier]:
    modifiers: list[Modifier] = []
    seen: dict[object, int] = {}
    for pending, step in found:
        # One card may print several bonuses; only the same step of the same line is a repeat.
        key = (
            pending.skill.name or (pending.card.name, pending.skill.source),
            pending.skill.steps.index(step),
        )
        if pending.card.type == "Reality":
            rules = ("RS-13.4" if pending.skill.conditions else "RS-13.3",)
        else:
            rules = ("RS-4.6",)
        if key in seen and not step.stacks:
            first = modifiers[seen[key]]
            modifiers[seen[key]] = first._replace(rules=(*rules, "RS-15.6"))
        else:
            seen[key] = len(modifiers)
            modifiers.append(Modifier(source_of(pending), step.amount, rules))
    return modifiers


def modifiers(position: Position, place: Place, stat: str) -> list[Modifier]:
    standing = [
        (pending, step)
        for pending, step in _standing(position, "boost", stat)
        if step.target
        and covers(position, pending, step.target, place)
        and all_hold(position, pending)
    ]
    found = _without_repeats(standing) if standing else []
    for effect in rider_at(position, place).effects:
        if effect.op == "boost" and effect.word == stat:
            found.append(Modifier(effect.source, effect.amount))
    return found


def printed(position: Position, place: Place, stat: str) -> int:
    value: int = getattr(rider_at(position, place).card, stat.lower())
    return value


def stat_of(position: Position, place: Place, stat: str) -> int:
    """Never below 0 (R41)."""
    value = printed(position, place, stat)
    for modifier in modifiers(position, place, stat):
        value += modifier.amount
    return max(0, value)


def discount(position: Position, player: int, spending: str) -> int:
    """How much less the player pays for "Henshins", "skills" or "attacks"."""
    saved = 0
    if standing := _standing(position, "discount", spending, (player,)):
        own = [each for each in standing if all_hold(position, each[0])]
        saved = sum(modifier.amount for modifier in _without_repeats(own))
    for effect in position.sides[player].effects:
        if effect.word == spending:
            saved += effect.amount
    return saved
