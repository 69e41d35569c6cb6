"""The steps that bring Riders in, move them, or change whom an attack is on."""

from __future__ import annotations

from tutor.engine.effects.model import Term
from tutor.engine.events import Gist, cite_if
from tutor.games.renshin.cards import Card
from tutor.games.renshin.declarations import redirect
from tutor.games.renshin.field import everyone, playing
from tutor.games.renshin.state import Attack, PendingEffect, Place, Rider
from tutor.games.renshin.strikes import arm
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import arrive, cited, fire_rider


def _after_moving(play: Transition, place: Place) -> None:
    rider = rider_at(play, place)
    if (play.attack and rider.role and play.stage != "after") or rider.declared or rider.awaits:
        play.tell("attack-follows", ("RS-8.1", "R65"), rider=rider.card)
    fire_rider(play, "moves", place)


def _held(*moved: Rider) -> tuple[str, ...]:
    stunned, rooted = any(each.stunned for each in moved), any(each.rooted for each in moved)
    return ("RS-14.3",) if stunned else cite_if(rooted, "RS-14.2")


def push(play: Transition, pending: PendingEffect, place: Place, lane: int) -> None:
    rider = play.lift(place, (place[0], lane))
    kind = "moved" if place == (pending.player, pending.lane) else "pushed"
    play.tell(kind, cited(pending, *_held(rider)), rider=rider.card, start=place[1], lane=lane)
    _after_moving(play, (place[0], lane))


def swap(play: Transition, pending: PendingEffect, one: Place, other: Place) -> None:
    first, second, aside = rider_at(play, one), rider_at(play, other), (one[0], -1)
    play.put(one, second)
    play.put(other, first)
    for start, end in ((one, aside), (other, one), (aside, other)):
        play.follow(start, end)
    facts = {"rider": first.card, "start": one[1], "lane": other[1], "other": second.card}
    play.tell("swapped", cited(pending, *_held(first, second), "R83"), **facts)
    _after_moving(play, other)
    _after_moving(play, one)


def special_summon(
    play: Transition, pending: PendingEffect, zone: str, card: Card, lane: int
) -> None:
    place = (pending.player, lane)
    play.take(pending.player, zone, card)
    play.put(place, Rider((card,)))
    rules = cited(pending, "RS-15.5") if card.level > 2 else cited(pending)
    play.tell("summoned", (*rules, "R43", "R60"), player=pending.player, card=card, lane=lane)
    redirect(play, place)
    arrive(play, place)


def _release_defenders(play: Transition, **fields: object) -> None:
    for place, rider in everyone(play):
        if place[0] != play.active and (rider.role or rider.reacted):
            play.mark(place, role="", skill=None, blow=None, **fields)


def turn_attack(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    attack = play.attack
    assert attack
    _release_defenders(play)
    play.mark(place, role="target", attacked=True)
    card = rider_at(play, place).card
    if attack.on == "rider":
        play.attack = attack._replace(changed_form=False)
        play.tell("attack-turned", cited(pending, "R84"), rider=card)
    else:
        play.attack = Attack("rider", redirected=True, number=attack.number)
        play.tell("attack-drawn", cited(pending, "RS-15.9", "R84"), rider=card)
    fire_rider(play, "targeted", place)


def strike_next(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    """The attack goes on to another target, which answers for itself (R80)."""
    attack, attacker = play.attack, (pending.player, pending.lane)
    assert attack
    skill = rider_at(play, attacker).skill
    _release_defenders(play, reacted=False)
    play.mark(place, role="target", attacked=True, in_line=bool(skill and skill.steps[0].times))
    play.attack = Attack(
        "rider", number=attack.number, more=step.amount - 1, followed=attack.followed
    )
    play.tell(
        "strikes-next", ("RS-8.3", "R80"), rider=pending.card, target=rider_at(play, place).card
    )
    arm(play, attacker, place)
    play.open_window("declared", play.active)
    fire_rider(play, "targeted", place)


def negate(play: Transition, pending: PendingEffect, step: Term) -> bool:
    assert play.attack
    play.attack, play.stage = play.attack._replace(more=0), "after"
    names = tuple(rider_at(play, place).card for place in playing(play, "attacker"))
    play.tell("negated", cited(pending, "R82"), Gist.RESULT, riders=names or "nobody")
    return True
