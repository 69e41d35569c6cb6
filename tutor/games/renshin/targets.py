"""Whom an effect can mean, and whether its conditions hold."""

from __future__ import annotations

from tutor.engine.effects.model import Skill, Target, Term
from tutor.games.renshin.field import adjacent, everyone, playing, riders
from tutor.games.renshin.state import PendingEffect, Place, Rider
from tutor.games.renshin.transition import Position, rider_at
from tutor.games.renshin.vocabulary import ROOTED, STRIKES, STUNNED, SYMBOLS

# What an attack deals, as (symbol, damage type). True Damage has no type.
Kind = tuple[str, str]
NORMAL: Kind = ("Brute", "AD")


def kind_of_damage(rider: Rider, skill: Skill | None) -> Kind:
    if skill is None:
        return NORMAL
    strike = skill.steps[0]
    symbol = next((trait for trait in strike.traits if trait in SYMBOLS), rider.card.symbol)
    return symbol, "" if strike.op == "true-damage" else strike.word or "AD"


def kinds_dealt(position: Position, places: list[Place]) -> list[Kind]:
    strikers = [rider_at(position, place) for place in places]
    return [kind_of_damage(rider, rider.skill) for rider in strikers]


def any_is(kinds: list[Kind], traits: tuple[str, ...], word: str) -> bool:
    """Whether any share of some damage has this symbol and type. Unstated ones fit all."""
    if not traits and not word:
        return True
    return any(word in ("", kind) and all(t == symbol for t in traits) for symbol, kind in kinds)


def covers(position: Position, pending: PendingEffect, target: Target, place: Place) -> bool:
    """Whether a described target, such as "another Fire ally", fits the Rider at `place`."""
    source = (pending.player, pending.lane)
    if target.pick == "self":
        return place == source
    side = target.side
    # A Reality's buff is read from each side in turn, so each reading covers one side.
    if side == "any" and pending.card.type == "Reality" and not pending.skill.trigger:
        side = "ally"
    if side != "any" and (side == "ally") != (place[0] == pending.player):
        return False
    if (target.other and place == source) or (
        target.adjacent and not (pending.lane and adjacent(source, place))
    ):
        return False
    return not target.traits or rider_at(position, place).card.has(target.traits)


def meant(position: Position, pending: PendingEffect, target: Target) -> list[Place]:
    """Every Rider that the target could be."""
    if target.pick == "it":
        own = [(pending.player, pending.lane)] if pending.lane and not pending.step else []
        return list(pending.last) or own
    if pending.mode == "strike" and pending.step and target.pick in ("attacker", "target"):
        return list(pending.aim)
    if pending.aim and target.pick == "target":
        return list(pending.aim)
    if pending.aim and target.pick == "attacker" and pending.player == position.active:
        return [(pending.player, pending.lane)]
    if target.pick in ("attacker", "target"):
        # A skill used as a Counter is aimed back at the attackers.
        return playing(position, "attacker" if pending.mode == "counter" else target.pick)
    if target.side == "any":
        places = [place for place, _ in everyone(position)]
    else:
        player = pending.player if target.side == "ally" else 1 - pending.player
        places = [(player, lane) for lane, _ in riders(position, player)]
    return [place for place in places if covers(position, pending, target, place)]


def holds(position: Position, pending: PendingEffect, condition: Term) -> bool:
    side = position.sides[pending.player]
    attacked = position.attack is not None and position.active != pending.player
    match condition.op:
        case "own-turn":
            return position.active == pending.player
        case "attacked":
            return attacked
        case "attack-is":
            # The turn player is struck only by an Assist.
            kinds = kinds_dealt(position, playing(position, "attacker" if attacked else "striker"))
            return bool(kinds) and any_is(kinds, condition.traits, condition.word)
        case "few-cards":
            return len(side.hand) <= condition.amount
        case "few-shields":
            return side.shields_left <= condition.amount
    assert condition.target is not None
    places = meant(position, pending, condition.target)
    if condition.op == "suffers":
        # The names within a group are one crowd control.
        group = next((g for g in (ROOTED, STUNNED) if condition.word in g), (condition.word,))
        return any(rider_at(position, place).suffering(group) for place in places)
    return bool(places) == (condition.op == "present")


def all_hold(position: Position, pending: PendingEffect) -> bool:
    for condition in pending.skill.conditions:  # noqa: SIM110 (a generator takes twice as long)
        if not holds(position, pending, condition):
            return False
    return True


def depends_on_aim(skill: Skill) -> bool:
    """Whether an attack's conditions can be tested only once its target is known."""
    about = [each.target.pick for each in skill.conditions if each.target]
    return skill.steps[0].op in STRIKES and ("target" in about or "attacker" in about)
