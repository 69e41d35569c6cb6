"""Losing Stamina, Riders and shields."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.engine.effects.model import Skill
from tutor.engine.events import Event, Gist, cite_if
from tutor.games.renshin.damage import Kind, any_is
from tutor.games.renshin.state import SHIELDS, PendingEffect, Place
from tutor.games.renshin.survey import all_hold, has_special_text, source_of, texts_on
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import (
    alert,
    announce,
    fire_rider,
    goes_off,
    note_manual_text,
    own_effects,
    used_up,
    watchers,
)


def _after_protection(play: Transition, place: Place, amount: int, kinds: list[Kind]) -> int:
    rider = rider_at(play, place)
    effects = []
    for effect in rider.effects:
        if effect.op == "protect" and amount and any_is(kinds, effect.traits, effect.word):
            saved = min(amount, effect.amount)
            rules = ("RS-4.5", *cite_if(effect.word or effect.traits, "RS-4.8"))
            # Against True Damage, it is the card's text that overrides the rule.
            rules += cite_if(any(not kind for _, kind in kinds), "RS-15.3", "R41", "R63")
            rules += cite_if(not kinds, "R63")
            play.tell(
                "prevented",
                rules,
                Gist.RESULT,
                rider=rider.card,
                source=effect.source,
                saved=saved,
                of=amount,
            )
            amount -= saved
            if saved < effect.amount:
                effects.append(effect._replace(amount=effect.amount - saved))
        else:
            effects.append(effect)
    play.mark(place, effects=tuple(effects))
    return amount


def _after_resistance(play: Transition, place: Place, amount: int, kinds: list[Kind]) -> int:
    for op in ("resist", "reduce"):
        for source, step, _ in texts_on(play, place, op):
            if amount and any_is(kinds, step.traits, step.word):
                saved = amount if op == "resist" else min(amount, step.amount)
                facts = {"rider": rider_at(play, place).card, "source": source, "of": amount}
                play.tell("prevented", ("RS-4.5", "R81"), Gist.RESULT, **facts, saved=saved)
                amount -= saved
    return amount


def wound(play: Transition, place: Place, amount: int, why: Event, kinds: list[Kind]) -> None:
    """Takes Stamina. Nobody falls until `clear_fallen`, so damage lands together (R41)."""
    left = _after_resistance(play, place, amount, kinds) if has_special_text(play) else amount
    if rider_at(play, place).effects:
        left = _after_protection(play, place, left, kinds)
    if not left:
        return
    rider = rider_at(play, place)
    play.mark(place, damage=min(rider.card.stamina, rider.damage + left))
    play.tell(
        "damage",
        why.rules,
        Gist.RESULT,
        player=place[0],
        harm=place[0],
        lane=place[1],
        rider=rider.card,
        amount=left,
        why=why if left == amount else Event("why-less", (), {"why": why, "saved": amount - left}),
        left=max(0, rider.stamina - left),
        stamina=rider.card.stamina,
    )
    if rider.stamina and rider.stamina <= left and rider.card.says("outlast"):
        play.tell("outlasts", ("RS-4.5",), Gist.RESULT, rider=rider.card)
    # One attack can wound twice, with ordinary and with True Damage; that is one hit.
    if not any(_is_about_wound(pending, place) for pending in play.fired):
        fire_rider(play, "damaged", place)


def _is_about_wound(pending: PendingEffect, place: Place) -> bool:
    moment = pending.skill.trigger
    if not moment or moment.op != "damaged":
        return False
    return pending.last == (place,) if moment.target else (pending.player, pending.lane) == place


def credit(play: Transition, place: Place, hurt: Sequence[Place], fallen: Sequence[Place]) -> None:
    """Sets off what follows when a Rider has damaged or defeated these."""
    if any(each[0] != place[0] for each in hurt):
        fire_rider(play, "wounds", place)
    for each in fallen:
        if each[0] != place[0]:
            fire_rider(play, "fells", place)


def _holds_on(play: Transition, place: Place) -> bool:
    """Whether card text keeps a Rider that would be defeated on 1 Stamina (R85)."""
    rider = rider_at(play, place)
    if not rider.card.stamina:
        return False
    saviours = (*own_effects(play, "falling", place), *watchers(play, "falling", place))
    if grant := next((each for each in rider.grants if each.step.op == "survive"), None):
        at, source = rider.grants.index(grant), grant.source
        play.mark(place, grants=rider.grants[:at] + rider.grants[at + 1 :])
    elif own := next((each for each in saviours if goes_off(play, each)), None):
        source = source_of(own)
        if rest := own._replace(last=(place,)).advanced():
            play.set_off(rest)
    else:
        return False
    play.mark(place, damage=rider.card.stamina - 1)
    play.tell("survived", ("RS-4.5", "R85"), Gist.RESULT, rider=rider.card, source=source)
    return True


def defeat(play: Transition, place: Place, kind: str, rules: tuple[str, ...]) -> None:
    if _holds_on(play, place):
        return
    player, lane = place
    waiting = [*own_effects(play, "defeated", place), *watchers(play, "defeated", place)]
    rider = play.lift(place)
    play.bury(player, rider.stack)
    under = Event("with-forms" if rider.stack[1:] else "alone", (), {"forms": rider.stack[1:]})
    play.tell(
        kind,
        rules,
        Gist.RESULT,
        player=player,
        harm=player,
        lane=lane,
        rider=rider.card,
        under=under,
    )
    alert(play, [pending.following(place, None) for pending in waiting])


def clear_fallen(play: Transition, even_outlasting: bool = False) -> None:
    for player in (play.active, 1 - play.active):
        for lane, rider in enumerate(play.sides[player].field, 1):
            if rider is None or rider.damage < rider.stack[0].stamina:
                continue
            if even_outlasting or not rider.card.says("outlast"):
                defeat(play, (player, lane), "defeated", ("RS-4.5", "RS-10.2"))


def break_shield(
    play: Transition, owner: int, lane: int, by: object, rules: tuple[str, ...]
) -> None:
    side = play.sides[owner]
    card = side.shields[lane - 1]
    assert card is not None
    shields = (*side.shields[: lane - 1], None, *side.shields[lane:])
    play.change(owner, shields=shields, hand=(*side.hand, card))
    play.shield_fell = True
    left = side.shields_left - 1
    facts = {"player": owner, "harm": owner, "by": by, "left": left}
    play.events.append(
        Event("shield-broken", (*rules, "RS-5.5"), facts, {"card": card}, Gist.RESULT)
    )
    play.tell("shield-unseen", ("RS-5.5", "R11"))
    if not left:
        play.ending = play.switches["last-shield"] == "ends-turn"
        play.tell(
            "exposed",
            ("RS-12.1", "RS-12.2", *cite_if(not play.ending, "R44")),
            Gist.RESULT,
            player=owner,
        )
        note_manual_text(play, side.maiden)
    announce(play, "loses", owner)
    _offer_actives(play, owner)


def count_of(active: Skill) -> int:
    """How many lost shields wake a Maiden's Active (R47)."""
    threshold = active.timing("threshold")
    return threshold.amount if threshold else SHIELDS


def _offer_actives(play: Transition, owner: int) -> None:
    """An Active is offered at its printed count, and at the last shield if it is still unused."""
    side = play.sides[owner]
    lost = SHIELDS - side.shields_left
    for skill in side.maiden.activated.values():
        if side.maiden.kind_of(skill) == "Active" and lost in (count_of(skill), SHIELDS):
            pending = PendingEffect(owner, side.maiden, skill, mode="offer")
            if all_hold(play, pending) and not any(used_up(play, pending)):
                play.set_off(pending)
