"""How effects read a Renshin position: targets, conditions, and the text that is in force."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.engine.effects.model import Skill, Target, Term
from tutor.engine.effects.progress import Standing, key_of
from tutor.engine.effects.survey import Survey
from tutor.engine.transition import made
from tutor.games.renshin.cards import BENDS_RULES, Card
from tutor.games.renshin.damage import any_is, kinds_dealt
from tutor.games.renshin.field import adjacent, playing, riders
from tutor.games.renshin.hooks import hooks_in_play
from tutor.games.renshin.state import SHIELDS, PendingEffect, Place
from tutor.games.renshin.transition import Position, rider_at
from tutor.games.renshin.vocabulary import PLACING, ROOTED, STRIKES, STUNNED

_FIELDS = {"Attack": "attack", "Defense": "defense", "Speed": "speed"}
_ROLES = {"attacking": "attacker", "attacked": "target"}
_RESPONSES = {"blocking": "block", "dodging": "dodge", "countering": "counter"}


class Text(NamedTuple):
    """A step that is in force, with the name of its source and the rules behind it."""

    source: str
    step: Term
    rules: tuple[str, ...] = ()


def group_of_status(status: str) -> tuple[str, ...]:
    """The names within a group are one crowd control."""
    return next((group for group in (ROOTED, STUNNED) if status in group), (status,))


def source_of(pending: PendingEffect) -> str:
    """The name under which an effect does not stack with itself (R41)."""
    return pending.skill.name or pending.card.name


class _Survey(Survey[Position, PendingEffect, Place]):
    def places(self, position: Position, player: int, side: str) -> list[Place]:
        if side == "any":
            owners: tuple[int, ...] = (position.active, 1 - position.active)
        else:
            owners = (player if side == "ally" else 1 - player,)
        return [(at, lane) for at in owners for lane, _ in riders(position, at)]

    def fixed(self, position: Position, effect: PendingEffect, pick: str) -> list[Place]:
        own = [(effect.player, effect.lane)] if effect.lane else []
        if pick == "self":
            return own
        if pick == "it":
            return list(effect.last) or ([] if _named_another(effect) else own)
        if effect.mode == "strike" and effect.step:
            return list(effect.aim)
        if effect.aim and pick == "target":
            return list(effect.aim)
        if effect.aim and effect.player == position.active:
            return own
        # A skill used as a Counter is aimed back at the attackers.
        return playing(position, "attacker" if effect.mode == "counter" else pick)

    def stands(
        self, position: Position, effect: PendingEffect, target: Target, place: Place
    ) -> bool:
        # A Rider that has just fallen still has the neighbours of the slot that it left.
        lane = effect.lane or effect.stood
        if target.adjacent and not (lane and adjacent((effect.player, lane), place)):
            return False
        if target.opposite and place != (1 - effect.player, lane):
            return False
        centres = target.near and (self.fixed(position, effect, target.near) or effect.spots)
        return not target.near or any(adjacent(centre, place) for centre in centres or ())

    def card_at(self, position: Position, place: Place) -> Card:
        return rider_at(position, place).stack[0]

    def is_in(self, position: Position, place: Place, state: str) -> bool:
        rider, attack = rider_at(position, place), position.attack
        if state in ("damaged", "undamaged"):
            return bool(rider.damage) == (state == "damaged")
        if state == "crowd-controlled":
            return any(effect.op == "status" for effect in rider.effects)
        if state == "levelled-up":
            return any(card.level < rider.card.level for card in rider.stack)
        if state == "ready":
            return not rider.acted
        if state == "finishing":
            return rider.skill is not None and rider.skill.slot == "finisher"
        if state == "combining":
            return rider.role == "attacker" and len(playing(position, "attacker")) > 1
        if state == "in line":
            return rider.in_line
        if state in _ROLES:
            return attack is not None and rider.role == _ROLES[state]
        if state in _RESPONSES:
            answers = rider.role in ("target", "helper")
            return answers and attack is not None and attack.response == _RESPONSES[state]
        return bool(rider.suffering(group_of_status(state)))

    def number(self, position: Position, place: Place, stat: str) -> int:
        rider = rider_at(position, place)
        if stat in ("Attack", "Defense", "Speed"):
            return stat_of(position, place, stat)
        if stat == "Level":
            return rider.card.level
        return {"Stamina": rider.stamina, "damage": rider.damage, "under": len(rider.stack) - 1}[
            stat
        ]

    def tally(self, position: Position, player: int, name: str) -> int:
        side = position.sides[player]
        if name in ("defences", "lost"):
            return side.shields_left if name == "defences" else SHIELDS - side.shields_left
        if name == "fp":
            return side.fp
        if name == "pieces":
            return len(side.field) - side.field.count(None)
        return len(side.singularity if name == "pile" else getattr(side, name))

    def pile(self, position: Position, player: int) -> Sequence[Card]:
        return position.sides[player].singularity

    def special(self, position: Position, effect: PendingEffect, condition: Term) -> bool:
        attacked = position.attack is not None and position.active != effect.player
        if condition.op == "won":
            return effect.won != condition.negated
        if condition.op == "phase":
            # Each attack is answered within the Attack Phase (R75).
            return condition.word == ("attack" if position.phase == "counter" else position.phase)
        if condition.op == "attacked":
            return attacked
        # The turn player is struck only by an Assist.
        kinds = kinds_dealt(position, playing(position, "attacker" if attacked else "striker"))
        return bool(kinds) and any_is(kinds, condition.traits, condition.word)


def _named_another(effect: PendingEffect) -> bool:
    """Until an effect has been about some Rider, "it" is its own."""
    trigger, earlier = effect.skill.trigger, effect.skill.steps[: effect.step]
    return bool(trigger and trigger.target) or any(s.target or s.op in PLACING for s in earlier)


SURVEY = _Survey()
meant = SURVEY.meant


def all_hold(position: Position, pending: PendingEffect) -> bool:
    conditions = pending.skill.conditions
    return not conditions or SURVEY.all_hold(position, pending, conditions)


def depends_on_aim(skill: Skill) -> bool:
    """Whether an attack's conditions can be tested only once its target is known."""
    about = [each.target for each in skill.conditions if each.target]
    aimed = any(
        target.pick in ("target", "attacker") or target.near or target.besides for target in about
    )
    return aimed and skill.steps[0].op in STRIKES


def has_special_text(position: Position) -> bool:
    """Whether any Rider is under more than a change of its numbers. In most games none is."""
    return BENDS_RULES in hooks_in_play(position)


@lru_cache(maxsize=4096)
def _lines_of(
    card: Card, key: tuple[str, str], player: int, lane: int
) -> list[tuple[PendingEffect, Standing]]:
    return [(PendingEffect(player, card, line.skill, lane), line) for line in card.standing[key]]


def _standing(
    position: Position, key: tuple[str, str], players: tuple[int, ...] = (0, 1)
) -> list[tuple[PendingEffect, Standing]]:
    """The steps of this kind on the Reality and on Riders, whether or not they hold just now."""
    found, reality = [], position.reality
    for player in players:
        if key in reality.standing:
            found += _lines_of(reality, key, player, 0)
        for lane, rider in enumerate(position.sides[player].field, 1):
            if rider is not None and key in rider.stack[0].standing:
                found += _lines_of(rider.stack[0], key, player, lane)
    return found


def _in_force(
    position: Position, lines: list[tuple[PendingEffect, Standing]], place: Place | None
) -> list[Text]:
    texts: list[Text] = []
    seen: dict[object, int] = {}
    for pending, line in lines:
        if not (step := SURVEY.in_force(position, pending, line, place)):
            continue
        skill, reality = line.skill, pending.card.type == "Reality"
        hostile = place and place[0] != pending.player and not reality and step.op != "immune"
        if hostile and place and texts_on(position, place, "immune"):
            continue
        rules = ("RS-4.6" if not reality else "RS-13.4" if skill.conditions else "RS-13.3",)
        # One card may print several bonuses; only the same step of the same line is a repeat.
        key = (skill.name or (pending.card.name, skill.source), line.at)
        if key in seen and not step.stacks:
            texts[seen[key]] = texts[seen[key]]._replace(rules=(*rules, "RS-15.6"))
        else:
            seen[key] = len(texts)
            texts.append(made(Text, (source_of(pending), step, rules)))
    return texts


def texts_on(position: Position, place: Place, op: str, word: str = "") -> list[Text]:
    """Each step of this kind that now applies to a Rider."""
    lines = _standing(position, key := (op, word))
    texts = _in_force(position, lines, place) if lines else []
    for grant in rider_at(position, place).grants:
        if not grant.waits and key_of(grant.step) == key:
            texts.append(Text(grant.source, grant.step))
    return texts


def texts_for(position: Position, player: int, op: str, word: str) -> list[Text]:
    """As `texts_on`, for the steps that are about a player."""
    lines = _standing(position, key := (op, word), (player,))
    texts = _in_force(position, lines, None) if lines else []
    for grant in position.sides[player].grants:
        if key_of(grant.step) == key:
            texts.append(Text(grant.source, grant.step))
    return texts


def own_text(position: Position, player: int, card: Card, op: str) -> list[Text]:
    """The steps of this kind that now hold for a card in the hand."""
    return _in_force(position, _lines_of(card, (op, ""), player, 0), None) if card.says(op) else []


class Modifier(NamedTuple):
    source: str
    amount: int
    rules: tuple[str, ...] = ()


def modifiers(position: Position, place: Place, stat: str) -> list[Modifier]:
    found = []
    if lines := _standing(position, ("boost", stat)):
        for source, step, rules in _in_force(position, lines, place):
            found.append(made(Modifier, (source, step.amount, rules)))
    for effect in rider_at(position, place).effects:
        if effect.op == "boost" and effect.word == stat:
            found.append(Modifier(effect.source, effect.amount))
    return found


def printed(position: Position, place: Place, stat: str) -> int:
    value: int = getattr(rider_at(position, place).stack[0], _FIELDS[stat])
    return value


def stat_of(position: Position, place: Place, stat: str) -> int:
    """Never below 0 (R41)."""
    value = printed(position, place, stat)
    for modifier in modifiers(position, place, stat):
        value += modifier.amount
    return value if value > 0 else 0
