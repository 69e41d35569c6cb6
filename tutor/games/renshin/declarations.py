"""When a declared attack is answered: at once, or after all the turn's attacks (R25).

A waiting attack has a number, and the Riders in it carry that number wherever they are moved.
"""

from __future__ import annotations

from tutor.engine.events import Event, Gist
from tutor.games.renshin.field import everyone, playing, riders, shield_guards, shield_name
from tutor.games.renshin.phases import PHASE
from tutor.games.renshin.state import Attack, Place
from tutor.games.renshin.strikes import line_up
from tutor.games.renshin.transition import Position, Transition, rider_at
from tutor.games.renshin.triggers import fire_rider


def declares_all(position: Position) -> bool:
    return position.switches["attacks"] == "declare-all"


def attackers_in(position: Position, attack: Attack) -> list[Place]:
    player = position.active
    return [(player, lane) for lane, r in riders(position, player) if r.declared == attack.number]


def targets_in(position: Position, attack: Attack) -> list[Place]:
    player = 1 - position.active
    return [(player, lane) for lane, r in riders(position, player) if attack.number in r.awaits]


def described(position: Position, attack: Attack) -> Event:
    """A waiting attack in a few words."""
    names = tuple(rider_at(position, at).card.name for at in attackers_in(position, attack))
    if attack.on == "rider":
        targets = (rider_at(position, at).card.name for at in targets_in(position, attack))
        target = next(targets, "a Rider that has left")
    else:
        target = shield_name(position, attack.shield) if attack.on == "shield" else "the Maiden"
    return Event("waiting-attack", (), {"riders": names or "nobody", "target": target})


def _begin_counter_phase(play: Transition) -> None:
    play.phase = PHASE["attack"].after("attack")
    play.open_window("declared", play.active)


def _announce_attack(play: Transition) -> None:
    assert play.attack is not None
    if play.attack.on == "rider":
        line_up(play)
    for place in playing(play, "attacker") if play.attack.on != "maiden" else ():
        fire_rider(play, "attacks", place)
    for place in playing(play, "target"):
        fire_rider(play, "targeted", place)


def declare(play: Transition) -> None:
    """The attack is complete."""
    assert play.attack is not None
    if not declares_all(play):
        _begin_counter_phase(play)
        _announce_attack(play)
        return
    number = len(play.waiting) + 1
    for place, rider in everyone(play):
        if rider.role == "attacker":
            play.mark(place, role="", declared=number)
        elif rider.role == "target":
            play.mark(place, role="", awaits=(*rider.awaits, number))
    play.waiting += (play.attack._replace(number=number),)
    play.attack, play.stage = None, "main"
    play.tell("attack-waits", ("RS-8.1", "R25"), number=number)


def take_up_next(play: Transition) -> None:
    """The first of the waiting attacks comes up for its answer."""
    attack, play.waiting = play.waiting[0], play.waiting[1:]
    shields = play.sides[1 - play.active].shields
    if attack.on == "shield" and play.switches["board"] == "three-slots":
        # In a pile, the top shield is whichever is on top by now.
        attack = attack._replace(shield=max((n for n, c in enumerate(shields, 1) if c), default=1))
    facts = {"number": attack.number, "attack": described(play, attack)}
    play.tell("attack-comes-up", ("RS-8.1", "R25"), **facts)
    attackers, targets = attackers_in(play, attack), targets_in(play, attack)
    for place in attackers:
        play.mark(place, role="attacker", declared=0)
    for place in targets:
        play.mark(place, role="target", awaits=rider_at(play, place).awaits[1:])
    play.attack = attack
    _begin_counter_phase(play)
    aim_left = shields[attack.shield - 1] if attack.on == "shield" else targets
    if not attackers or (attack.on != "maiden" and not aim_left):
        play.tell("fizzled", ("RS-8.1", "R37", "R68"), Gist.RESULT)
        play.stage = "after"
    else:
        _announce_attack(play)


def forget_waiting(play: Transition) -> None:
    for place, rider in everyone(play):
        if rider.declared or rider.awaits:
            play.mark(place, declared=0, awaits=(), skill=None, blow=None)
    play.waiting = ()


def _is_shut(play: Transition, attack: Attack, attackers: list[Place], guard: Place) -> bool:
    return attack.on == "shield" and any(
        guard in shield_guards(play, lane, attack.shield) for _, lane in attackers
    )


def redirect(play: Transition, guard: Place) -> None:
    """A Rider has been special summoned, and draws each Shield Attack that it stands before."""
    card = rider_at(play, guard).card
    attack = play.attack
    if (
        attack
        and play.stage == "declared"
        and _is_shut(play, attack, playing(play, "attacker"), guard)
    ):
        play.attack = Attack("rider", redirected=True, number=attack.number)
        play.mark(guard, role="target", attacked=True)
        play.tell("redirected", ("RS-15.9", "R43"), rider=card)
        fire_rider(play, "targeted", guard)
    for at, waiting in enumerate(play.waiting):
        if _is_shut(play, waiting, attackers_in(play, waiting), guard):
            turned = Attack("rider", redirected=True, number=waiting.number)
            play.waiting = (*play.waiting[:at], turned, *play.waiting[at + 1 :])
            play.mark(guard, attacked=True, awaits=(*rider_at(play, guard).awaits, turned.number))
            play.tell("redirected", ("RS-15.9", "R43", "R68"), rider=card)
