"""The sums behind AT, HP and a summon's cost."""

from __future__ import annotations

from functools import lru_cache

from tutor.engine.playmat import Stat
from tutor.games.obsidian.cards import PRICES, Card
from tutor.games.obsidian.state import Place
from tutor.games.obsidian.survey import SURVEY, bonuses, own_text, standing, texts_for
from tutor.games.obsidian.transition import Position


def _sum(short: str, card: Card, modifiers: list[tuple[str, int]]) -> Stat:
    printed = card.at if short == "AT" else card.hp
    value = max(0, printed + sum([amount for _, amount in modifiers])) if modifiers else printed
    return Stat("Attack" if short == "AT" else "Health", short, value, printed, tuple(modifiers))


def sum_rules(*numbers: Stat) -> tuple[str, ...]:
    """Cited where changes to a number were added together, or took it to 0."""
    for each in numbers:
        if each.modifiers and (each.modifiers[1:] or not each.value):
            return ("O24",)
    return ()


@lru_cache(maxsize=1024)
def printed_stat(card: Card, short: str) -> Stat:
    return _sum(short, card, [])


def stat(position: Position, place: Place, short: str) -> Stat:
    """The AT or HP of an esper on the battlefield, or of a defender. It never falls below 0."""
    card, changes = position.at(place).card, bonuses(position, place, short)
    return _sum(short, card, changes) if changes else printed_stat(card, short)


def misses_a_bonus(position: Position, defender: Place) -> bool:
    """Whether a defender would have had other HP on the battlefield (O25)."""
    lines = standing(position, "boost", "HP")
    return bool(lines) and any(SURVEY.in_force(position, *each, defender) for each in lines)


def prices_may_change(position: Position) -> bool:
    first, second = position.sides
    if first.grants or second.grants:
        return True
    return PRICES in first.mentions or PRICES in second.mentions


def summon_cost(position: Position, player: int, card: Card) -> int:
    cost = card.cost
    if prices_may_change(position):
        for _, step in texts_for(position, 1 - player, "surcharge", "summons"):
            cost += step.amount
        for _, step in texts_for(position, player, "discount", "summons"):
            cost -= step.amount if card.has(step.traits) else 0
    for step in own_text(position, player, card, "cheaper") if card.mentions else ():
        cost -= step.amount
    return cost if cost > 0 else 0


def worked(number: Stat) -> str:
    """A stat with its arithmetic: “AT 4 (3 printed, +1 from its source)”."""
    if not number.modifiers:
        return f"{number.short} {number.value}"
    parts = ", ".join(f"{amount:+} from {source}" for source, amount in number.modifiers)
    return f"{number.short} {number.value} ({number.printed} printed, {parts})"
