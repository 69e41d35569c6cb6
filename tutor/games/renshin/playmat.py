"""Describes a position for the table to draw."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import lru_cache

from tutor.engine.cards import BLANK, HIDDEN
from tutor.engine.effects.grants import Grant, mark_of, text_of, time_left
from tutor.engine.effects.text import say_term
from tutor.engine.events import Event, Outcome
from tutor.engine.playmat import CardLine, Face, Half, Pile, Playmat, Row, Spot, Stat
from tutor.engine.wording import plural
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import step_of
from tutor.games.renshin.declarations import declares_all, described
from tutor.games.renshin.field import playing, shield_name
from tutor.games.renshin.force import attack_name, force_of
from tutor.games.renshin.lasting import duration
from tutor.games.renshin.phases import PHASE
from tutor.games.renshin.spots import hand_spot, maiden_spot, rider_spot, shield_spot
from tutor.games.renshin.state import Lasting, PendingEffect, Place, State
from tutor.games.renshin.strikes import AIM
from tutor.games.renshin.survey import modifiers, stat_of
from tutor.games.renshin.transition import rider_at
from tutor.games.renshin.triggers import about, used_up
from tutor.games.renshin.verbs.base import further_costs
from tutor.games.renshin.vocabulary import VOCABULARY

_SHORT = {"Attack": "ATK", "Defense": "DEF", "Speed": "SPD"}


@lru_cache(maxsize=1024)
def face_of(card: Card) -> Face:
    lines = tuple(CardLine.of(text, card.kind_of(text.skills[0])) for text in card.texts)
    face = Face(card.name, card.type, card.symbol or card.type, lines=lines)
    face = face._replace(moment=card.moment, number=card.number, demo=card.demo)
    if "cost" in card.definition:
        face = face._replace(cost=Stat("Fierce Point cost", "FP", card.cost, card.cost))
    if not card.fights:
        return face
    values = (card.attack, card.defense, card.speed)
    return face._replace(
        badge=(f"L{card.level}", f"Level {card.level}"),
        stats=tuple(Stat(*names, n, n) for names, n in zip(_SHORT.items(), values, strict=True)),
        life=Stat("Stamina", "STA", card.stamina, card.stamina),
    )


def _mark(effect: Lasting) -> str:
    what = {
        "status": effect.word,
        "boost": f"{effect.amount:+} {_SHORT.get(effect.word)}",
        "protect": f"protected {effect.amount}",
        "discount": f"{effect.word} −{effect.amount} FP",
    }[effect.op]
    return f"{what} · {time_left(VOCABULARY, effect.rounds, effect.until)}"


def _target_of(attacks: Sequence[int]) -> tuple[str, ...]:
    """The numbers of the waiting attacks, short enough for a phone's narrow lanes."""
    return (f"target {', '.join(map(str, attacks))}",) if attacks else ()


def _lane(view: State, place: Place) -> Spot:
    key, label = rider_spot(place), f"Lane {place[1]}"
    rider = view.sides[place[0]].field[place[1] - 1]
    if rider is None:
        return Spot(key, "empty", label)
    face = face_of(rider.card)
    stats = tuple(
        stat._replace(value=stat_of(view, place, stat.label), modifiers=tuple(m[:2] for m in found))
        if (found := modifiers(view, place, stat.label))
        else stat
        for stat in face.stats
    )
    damage = (("damage", -rider.damage),) if rider.damage else ()
    life = Stat("Stamina", "STA", rider.stamina, rider.card.stamina, damage)
    marks = (*map(_mark, rider.effects), *(mark_of(VOCABULARY, each) for each in rider.grants))
    if rider.in_line and not rider.role:
        marks += ("in line",)
    marks += _target_of(rider.awaits)
    if rider.declared:
        marks += (f"attacker {rider.declared}",)
    elif rider.acted and not rider.role:
        marks += ("acted",)
    under = tuple(map(face_of, rider.stack[1:]))
    face = face._replace(stats=stats, life=life)
    return Spot(key, "card", label, face, marks, rider.role, under=under)


def _held(key: str, label: str, card: Card) -> Spot:
    if card.type == HIDDEN:
        return Spot(key, "back", label)
    return Spot(key, "card", label, face_of(card))


def _unnamed(card: Card, kind: str, name: str) -> Card:
    return Card.make({"name": name, "type": kind}) if card.type == BLANK else card


def _awaited(view: State, player: int, on: str, shield: int = 0) -> tuple[str, ...]:
    waiting = view.waiting if player != view.active else ()
    return _target_of([a.number for a in waiting if (a.on, a.shield) == (on, shield)])


def _half(view: State, player: int) -> Half:
    side, attack = view.sides[player], view.attack
    aimed = attack if attack and player != view.active and view.stage != "after" else None
    lanes = tuple(_lane(view, (player, lane)) for lane in range(1, len(side.field) + 1))
    shields = tuple(
        Spot(
            shield_spot(player, lane),
            "back" if card else "broken",
            f"Shield {lane}",
            marks=_awaited(view, player, "shield", lane),
            role="target" if aimed and aimed.shield == lane else "",
        )
        for lane, card in enumerate(side.shields, 1)
    )
    hand = tuple(_held(hand_spot(player, at), "Hand", card) for at, card in enumerate(side.hand))
    maiden = side.maiden
    used = [s for s in maiden.skills if any(used_up(view, PendingEffect(player, maiden, s)))]
    shrine = _held(maiden_spot(player), "Maiden", _unnamed(maiden, "Maiden", "Maiden"))._replace(
        marks=(
            *([] if side.shields_left else ["exposed"]),
            *(f"{maiden.kind_of(skill)} used" for skill in used),
            *map(_mark, side.effects),
            *_awaited(view, player, "maiden"),
        ),
        role="target" if aimed and aimed.on == "maiden" else "",
    )
    if view.outcome == Outcome(1 - player, "capture"):
        shrine = shrine._replace(marks=(), role="captured")
    fallen = tuple(map(face_of, side.singularity))
    piles = (
        Pile(f"deck-{player}", "Deck", len(side.deck)),
        Pile(f"singularity-{player}", "Singularity", len(fallen), fallen),
    )
    rows = (
        Row("Field", "lanes", lanes),
        Row("Shields", "tokens", shields),
        Row("Hand", "hand", hand),
    )
    resource = (f"{side.fp} FP", plural(side.fp, "Fierce Point"))
    return Half(player, resource, rows, piles, (shrine,))


def _declaring_prompt(view: State) -> Event:
    attacks = tuple(described(view, attack) for attack in view.waiting)
    if view.phase == "attack":
        kind = "ask-declare-more" if attacks else "ask-declare"
    else:
        kind = "ask-next-attack" if attacks else "ask-all-settled"
    return Event(kind, ("RS-8.1", "R25"), {"player": view.active, "attacks": attacks})


def _prompt(view: State) -> Event:
    if outcome := view.outcome:
        if outcome.winner is None:
            return Event("ask-drawn", ("RS-12.1", "HR1"))
        return Event("ask-won", ("RS-12.1",), {"player": outcome.winner, "reason": outcome.reason})
    facts: dict[str, object] = {"player": view.to_move, "phase": PHASE[view.phase].name}
    if view.agenda:
        pending = view.agenda[0]
        if pending.mode != "offer":
            facts = {**about(pending), "player": pending.chooser}
            if step_of(pending).op == AIM:
                return Event("ask-next-target", ("RS-8.3", "R80"), facts)
            if pending.skill.steps == further_costs(pending.skill):
                cost = say_term(VOCABULARY, "cost", pending.skill.steps[pending.step])
                return Event("ask-cost", ("RS-4.7", "R86"), {**facts, "cost": cost})
            return Event("ask-choose", ("RS-4.7",), facts)
        if view.sides[pending.player].shields_left:
            return Event("ask-offer-early", ("RS-13.2", "R47"), about(pending))
        return Event("ask-offer", ("RS-13.2", "RS-12.2"), about(pending))
    if view.held:
        targets = tuple(rider_at(view, place).card for place in playing(view, "target"))
        facts = {**about(view.held[0]), **facts, "targets": targets or "a Rider that has left"}
        return Event("ask-aimed", ("RS-13.5", "R53"), facts)
    if view.stage == "main" and declares_all(view) and view.phase in ("attack", "counter"):
        return _declaring_prompt(view)
    if view.stage == "main":
        return Event(f"ask-{view.phase}", PHASE[view.phase].rules[:1], facts)
    if view.stage == "respond":
        facts["rider"] = rider_at(view, playing(view, "target")[0]).card
    rules = {"respond": ("RS-9.3",), "join": ("RS-8.8",), "discard": ("RS-6.3",)}
    return Event(f"ask-{view.stage}", rules.get(view.stage, ("RS-13.5", "R48")), facts)


def _gained(view: State) -> Iterator[Event]:
    for player, side in enumerate(view.sides):
        held: list[tuple[object, Grant]] = [(player, each) for each in side.grants]
        held += [(rider.card, each) for rider in side.field if rider for each in rider.grants]
        for owner, each in held:
            lasts = duration(each.rounds, each.until, each.waits)
            facts = {"owner": owner, "text": text_of(VOCABULARY, each), "lasts": lasts}
            yield Event("granted-player" if owner == player else "has-text", ("RS-15.2",), facts)


def playmat_of(view: State) -> Playmat:
    reality = _held("reality", "Reality", _unnamed(view.reality, "Reality", "Neutral ground"))
    return Playmat(
        (_half(view, 0), _half(view, 1)),
        view.turn,
        view.active,
        view.to_move,
        view.phase,
        _prompt(view),
        (reality,),
        (Event(f"guess-{view.switches['board']}", ("RS-7.4", "R1")), *_gained(view)),
    )


def attack_of(state: State) -> Event | None:
    """The head of the resolution diagram."""
    attack = state.attack
    if attack is None or state.stage in ("join", "after") or not playing(state, "attacker"):
        return None
    force = force_of(state)
    facts: dict[str, object] = {
        "player": state.active,
        "riders": tuple(rider_at(state, place).card for place in force.places),
    }
    if attack.on == "shield":
        return Event(
            "head-shield", ("RS-8.5",), {**facts, "shield": shield_name(state, attack.shield)}
        )
    if attack.on == "maiden":
        return Event("head-maiden", ("RS-12.3",), facts)
    if not (targets := playing(state, "target")):
        return None
    skill = rider_at(state, force.places[0]).skill
    clause = "RS-8.2" if not skill else "RS-8.4" if force.finishers else "RS-8.3"
    facts |= {
        "name": attack_name(state, force.places),
        "target": rider_at(state, targets[0]).card,
        "level": force.level,
        "damage": force.damage,
        "speeds": force.speeds,
    }
    return Event("head-rider", ("RS-8.8" if len(force.places) > 1 else clause,), facts)
