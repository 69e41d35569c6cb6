"""Losing Stamina, Riders and shields."""

from __future__ import annotations

from tutor.engine.effects.model import Skill
from tutor.engine.events import Event, Gist, cite_if
from tutor.games.renshin.field import everyone
from tutor.games.renshin.state import SHIELDS, PendingEffect, Place
from tutor.games.renshin.targets import Kind, all_hold, any_is
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import fire, fire_rider, note_manual_text, used_up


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


def wound(play: Transition, place: Place, amount: int, why: Event, kinds: list[Kind]) -> None:
    """Takes Stamina. Nobody falls until `clear_fallen`, so damage lands together (R41)."""
    left = (
        _after_protection(play, place, amount, kinds) if rider_at(play, place).effects else amount
    )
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
    if not any((pending.player, pending.lane) == place for pending in play.fired):
        fire_rider(play, "damaged", place)


def defeat(play: Transition, place: Place, kind: str, rules: tuple[str, ...]) -> None:
    player, lane = place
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
    fire(play, "defeated", player, rider.card)


def clear_fallen(play: Transition, even_outlasting: bool = False) -> None:
    for place, rider in everyone(play):
        card = rider.stack[0]
        if rider.damage >= card.stamina and (even_outlasting or not card.says("outlast")):
            defeat(play, place, "defeated", ("RS-4.5", "RS-10.2"))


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
