"""Losing Stamina, Riders and shields."""

from __future__ import annotations

from tutor.engine.events import Event
from tutor.games.renshin.draft import Draft, rider_at
from tutor.games.renshin.field import everyone
from tutor.games.renshin.state import SHIELDS, Job, Place
from tutor.games.renshin.targets import Kind, all_hold, any_is
from tutor.games.renshin.triggers import fire, fire_rider, note_manual_text, used_up


def _after_protection(draft: Draft, place: Place, amount: int, kinds: list[Kind]) -> int:
    rider = rider_at(draft, place)
    effects = []
    for effect in rider.effects:
        if effect.op == "protect" and amount and any_is(kinds, effect.traits, effect.word):
            saved = min(amount, effect.amount)
            rules = ("RS-4.5", *("RS-4.8",) * bool(effect.word or effect.traits))
            # Against True Damage, it is the card's text that overrides the rule.
            rules += ("RS-15.3", "R41") * any(not kind for _, kind in kinds)
            draft.tell(
                "prevented", rules, rider=rider.card, source=effect.source, saved=saved, of=amount
            )
            amount -= saved
            if saved < effect.amount:
                effects.append(effect._replace(amount=effect.amount - saved))
        else:
            effects.append(effect)
    draft.mark(place, effects=tuple(effects))
    return amount


def wound(draft: Draft, place: Place, amount: int, why: Event, kinds: list[Kind]) -> None:
    """Takes Stamina. Nobody falls until `clear_fallen`, so damage lands together (R41)."""
    left = (
        _after_protection(draft, place, amount, kinds) if rider_at(draft, place).effects else amount
    )
    if not left:
        return
    rider = rider_at(draft, place)
    draft.mark(place, damage=min(rider.card.stamina, rider.damage + left))
    draft.tell(
        "damage",
        why.rules,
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
        draft.tell("outlasts", ("RS-4.5",), rider=rider.card)
    # One attack can wound twice, with ordinary and with True Damage; that is one hit.
    if not any((job.player, job.lane) == place for job in draft.fired):
        fire_rider(draft, "damaged", place)


def defeat(draft: Draft, place: Place, kind: str, rules: tuple[str, ...]) -> None:
    player, lane = place
    rider = draft.lift(place)
    draft.bury(player, rider.stack)
    under = Event("with-forms" if rider.stack[1:] else "alone", (), {"forms": rider.stack[1:]})
    draft.tell(kind, rules, player=player, harm=player, lane=lane, rider=rider.card, under=under)
    fire(draft, "defeated", player, rider.card)


def clear_fallen(draft: Draft, even_outlasting: bool = False) -> None:
    for place, rider in everyone(draft):
        card = rider.stack[0]
        if rider.damage >= card.stamina and (even_outlasting or not card.says("outlast")):
            defeat(draft, place, "defeated", ("RS-4.5", "RS-10.2"))


def break_shield(draft: Draft, owner: int, lane: int, by: object, rules: tuple[str, ...]) -> None:
    side = draft.sides[owner]
    card = side.shields[lane - 1]
    assert card is not None
    shields = (*side.shields[: lane - 1], None, *side.shields[lane:])
    draft.change(owner, shields=shields, hand=(*side.hand, card))
    draft.shield_fell = True
    left = side.shields_left - 1
    facts = {"player": owner, "harm": owner, "by": by, "left": left}
    draft.events.append(Event("shield-broken", (*rules, "RS-5.5"), facts, {"card": card}))
    draft.tell("shield-unseen", ("RS-5.5", "R11"))
    if not left:
        draft.ending = draft.switches["last-shield"] == "ends-turn"
        draft.tell("exposed", ("RS-12.1", "RS-12.2", *("R44",) * (not draft.ending)), player=owner)
        note_manual_text(draft, side.maiden)
    for skill in side.maiden.activated.values():
        threshold = skill.timing("threshold")
        if side.maiden.kind_of(skill) == "Active" and SHIELDS - left == (
            threshold.amount if threshold else SHIELDS
        ):
            job = Job(owner, side.maiden, skill, mode="offer")
            if all_hold(draft, job) and not any(used_up(draft, job)):
                draft.fired.append(job)
