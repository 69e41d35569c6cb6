"""What cards in play add up to: targets, conditions, and the sums behind AT and HP."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.effects.model import Skill, Target, Term
from tutor.engine.events import cite_if
from tutor.engine.playmat import Stat
from tutor.games.obsidian.cards import Card
from tutor.games.obsidian.state import Place
from tutor.games.obsidian.transition import Position


def espers_matching(
    position: Position, player: int, target: Target, source: Place | None
) -> list[Place]:
    """The espers that “an ally”, “each other Flame esper” and the like may mean, own first."""
    owners = {"ally": (player,), "enemy": (1 - player,), "any": (player, 1 - player)}[target.side]
    return [
        Place(owner, esper.slot)
        for owner in owners
        for esper in position.sides[owner].field
        if (not target.traits or esper.card.has(target.traits))
        and not (target.other and source == (owner, esper.slot))
    ]


def _met(position: Position, player: int, condition: Term, source: Place | None) -> bool:
    side = position.sides[player]
    if condition.op == "own-turn":
        return position.active == player
    if condition.op == "few-cards":
        return len(side.hand) <= condition.amount
    if condition.op == "few-gates":
        return len(side.gates) <= condition.amount
    assert condition.target
    if condition.target.pick == "attacker":
        found = position.phase == "battle"
    elif condition.target.pick in ("self", "it"):
        found = source is not None
    else:
        found = bool(espers_matching(position, player, condition.target, source))
    return found == (condition.op == "present")


def holds(position: Position, player: int, skill: Skill, source: Place | None) -> bool:
    """Whether every condition of the skill is met."""
    conditions = skill.conditions
    return not conditions or all(_met(position, player, each, source) for each in conditions)


def _in_force(
    position: Position, op: str, word: str
) -> Iterator[tuple[int, Card, Place | None, Term]]:
    """Each such step of a continuous effect that now holds, with its owner, card and place."""
    cards: list[tuple[int, Card, Place | None]] = []
    for player, side in enumerate(position.sides):
        for esper in side.field:
            if esper.card.continuous:
                cards.append((player, esper.card, Place(player, esper.slot)))
        for number in side.gates:
            if side.gate_cards[number - 1].continuous:
                cards.append((player, side.gate_cards[number - 1], None))
    for player, card, place in cards:
        for skill in card.continuous:
            for step in skill.steps:
                if step.op == op and step.word == word and holds(position, player, skill, place):
                    yield player, card, place, step


def _sum(short: str, printed: int, modifiers: list[tuple[str, int]]) -> Stat:
    value = max(0, printed + sum([amount for _, amount in modifiers]))
    return Stat("Attack" if short == "AT" else "Health", short, value, printed, tuple(modifiers))


def sum_rules(*numbers: Stat) -> tuple[str, ...]:
    """Cited where changes to a number were added together, or took it to 0."""
    adds = (each.modifiers[1:] or (each.modifiers and not each.value) for each in numbers)
    return cite_if(any(adds), "O24")


def printed_stat(card: Card, short: str) -> Stat:
    return _sum(short, card.at if short == "AT" else card.hp, [])


def stat(position: Position, place: Place, short: str) -> Stat:
    """The AT or HP of an esper on the battlefield. It never falls below 0."""
    esper = position.at(place)
    modifiers = [(each.source, each.amount) for each in esper.modifiers if each.stat == short]
    for player, card, source, step in _in_force(position, "boost", short):
        assert step.target
        if step.target.pick == "self":
            reached = source == place
        else:
            reached = place in espers_matching(position, player, step.target, source)
        if reached:
            modifiers.append((card.name, step.amount))
    return _sum(short, esper.card.at if short == "AT" else esper.card.hp, modifiers)


def defender_hp(position: Position, player: int, card: Card) -> Stat:
    """The HP of an esper that has left the hand to defend.

    It is not on the battlefield, so only its own text and bonuses for defenders reach it.
    """
    modifiers = [
        (card.name, step.amount)
        for skill in card.continuous
        for step in skill.steps
        if step.word == "HP" and step.target and step.target.pick == "self"
        if holds(position, player, skill, None)
    ]
    modifiers += [
        (source.name, step.amount)
        for owner, source, _, step in _in_force(position, "guard", "")
        if owner == player
    ]
    return _sum("HP", card.hp, modifiers)


def misses_a_bonus(position: Position, player: int, card: Card) -> bool:
    """Whether a defender would have had other HP on the battlefield (O25)."""
    return any(
        step.target
        and step.target.pick == "each"
        and step.target.side in ("any", "ally" if owner == player else "enemy")
        and card.has(step.target.traits)
        for owner, _, _, step in _in_force(position, "boost", "HP")
    )


def worked(number: Stat) -> str:
    """A stat with its arithmetic: “AT 4 (3 printed, +1 from its source)”."""
    if not number.modifiers:
        return f"{number.short} {number.value}"
    parts = ", ".join(f"{amount:+} from {source}" for source, amount in number.modifiers)
    return f"{number.short} {number.value} ({number.printed} printed, {parts})"
