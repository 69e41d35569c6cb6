"""Resolves an attack once the response is chosen and every window has closed."""

from __future__ import annotations

from tutor.engine.events import Event, Gist, Outcome, cite_if
from tutor.games.renshin.field import maiden_guards, playing, shield_guards
from tutor.games.renshin.force import Force, force_of
from tutor.games.renshin.harm import break_shield, clear_fallen, wound
from tutor.games.renshin.state import Mode, PendingEffect, Place, Rider
from tutor.games.renshin.stats import STATS, modifiers, printed, source_of, stat_of
from tutor.games.renshin.targets import kinds_dealt
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import fire_rider

TRUE_DAMAGE_AS_COUNTER = 10


def show_sums(play: Transition, places: list[Place], stat: str) -> None:
    """Spells out each number in a comparison that is not simply the printed one."""
    for place in places:
        rider = rider_at(play, place)
        changes = modifiers(play, place, stat)
        if changes and stat == "Attack" and rider.skill:
            play.tell("skill-replaces", ("RS-8.3", "R27"), rider=rider.card)
        elif changes:
            rules = [STATS[stat], *(rule for each in changes for rule in each.rules)]
            if printed(play, place, stat) + sum(each.amount for each in changes) < 0:
                rules.append("R41")
            play.tell(
                "sum",
                tuple(dict.fromkeys(rules)),
                rider=rider.card,
                stat=stat,
                printed=printed(play, place, stat),
                changes=tuple(f"{each.amount:+} from {each.source}" for each in changes),
                value=stat_of(play, place, stat),
            )


def level_damage(play: Transition, winner: int, loser: int, *rules: str) -> tuple[int, Event]:
    """The Stamina that the loser of a comparison loses, and why."""
    gap, rules = abs(winner - loser), (rules[0], "RS-10.1", *rules[1:])
    facts = {"winner": winner, "loser": loser, "gap": gap}
    # The readings part only when the loser is at least two Levels above the winner.
    if loser - winner > 1:
        signed = play.switches["level-difference"] == "signed"
        kind = "why-signed" if signed else "why-absolute"
        return 1 if signed else gap, Event(kind, (*rules, "R29"), facts)
    return max(1, gap), Event("why-levels" if gap else "why-minimum", rules, facts)


def _shared(why: Event) -> Event:
    """For a Rider that is hurt by a Level other than its own."""
    return Event("why-shared", why.rules, {"why": why})


def _combined(force: Force, rule: str) -> tuple[str, ...]:
    return cite_if(len(force.places) > 1, rule)


def _lose(play: Transition, force: Force, place: Place, level: int, *rules: str) -> None:
    amount, why = level_damage(play, force.level, level, *rules, *_combined(force, "RS-8.11"))
    if level != rider_at(play, place).card.level:
        why = _shared(why)
    wound(play, place, amount, why, kinds_dealt(play, force.places))


def _land_true_damage(play: Transition, force: Force, target: Place) -> None:
    if force.true_damage:
        rules = ("RS-15.3", "R38", *_combined(force, "R39"))
        why = Event("why-true", rules, {"true": force.true_damage})
        wound(play, target, sum(force.true_damage), why, kinds_dealt(play, force.places))


def _block(play: Transition, force: Force, target: Place) -> str:
    """Each response returns who won: "attacker", "true-damage" alone, "target" or ""."""
    blockers = [target, *playing(play, "helper")]
    lost = False
    if force.attacks:
        show_sums(play, force.places, "Attack")
        show_sums(play, blockers, "Defense")
        defenses = tuple(stat_of(play, place, "Defense") for place in blockers)
        lost = sum(defenses) < force.attack
        group = len(blockers) > 1
        rules = ("RS-9.3", "RS-9.5" if lost else "RS-9.4", *cite_if(group, "RS-9.7"))
        if lost:
            kind, gist = "block-fails", Gist.TEST
        elif force.true_damage:
            kind, gist = "block-holds-part", Gist.TEST
        else:
            kind, gist = "block-holds", Gist.VERDICT
        play.tell(
            kind,
            (*rules, *_combined(force, "RS-8.9")),
            gist,
            defenses=defenses,
            attacks=force.attacks,
        )
        for place in blockers if lost else ():
            own = play.switches["group-block-damage"] == "own-level"
            level = rider_at(play, place if own else target).card.level
            cited = ("RS-9.8", "R35") if group else ("RS-9.5",)
            _lose(play, force, place, level, *cited)
    else:
        play.tell("block-useless", ("RS-15.3", "R38"), Gist.TEST)
    _land_true_damage(play, force, target)
    return "attacker" if lost else "true-damage" if force.true_damage else ""


def _dodge(play: Transition, force: Force, target: Place) -> str:
    show_sums(play, [*force.places, target], "Speed")
    speed, rider = stat_of(play, target, "Speed"), rider_at(play, target)
    facts = {"rider": rider.card, "speed": speed, "speeds": force.speeds}
    rules = (*force.speed_rules, *cite_if(force.true_damage, "R38"))
    if speed >= force.speed:
        play.tell("dodged", ("RS-9.9", "RS-9.10", *rules), Gist.VERDICT, **facts)
        return ""
    play.tell("dodge-fails", ("RS-9.9", "RS-9.11", *rules), Gist.TEST, **facts)
    if force.attacks:
        _lose(play, force, target, rider.card.level, "RS-9.11")
    _land_true_damage(play, force, target)
    return "attacker"


def _counter_attack(play: Transition, target: Place) -> int:
    rider = rider_at(play, target)
    if rider.skill is None:
        return stat_of(play, target, "Attack")
    strike = rider.skill.steps[0]
    if strike.op == "deal":
        return strike.amount
    value = strike.amount * TRUE_DAMAGE_AS_COUNTER
    play.tell("true-counter", ("RS-9.15", "R39"), true=strike.amount, value=value)
    return value


def _counter(play: Transition, force: Force, target: Place) -> str:
    show_sums(play, [*force.places, target], "Attack")
    value, rider = _counter_attack(play, target), rider_at(play, target)
    facts = {"rider": rider.card, "value": value, "attacks": force.attacks}
    summed, shared = _combined(force, "RS-8.9"), _combined(force, "R33")
    if value < force.attack:
        play.tell("counter-loses", ("RS-9.12", "RS-9.13", *summed), Gist.TEST, **facts)
        _lose(play, force, target, rider.card.level, "RS-9.13")
        return "attacker"
    if value == force.attack:
        play.tell("counter-ties", ("RS-9.12", "RS-9.14", *summed), Gist.TEST, **facts)
        amount, why = 1, Event("why-tie", ("RS-9.14", *shared))
        wound(play, target, amount, why, kinds_dealt(play, force.places))
    else:
        play.tell("counter-wins", ("RS-9.12", "RS-9.13", *summed), Gist.TEST, **facts)
        rules = ("RS-9.13", *_combined(force, "RS-8.11"), *shared)
        amount, why = level_damage(play, rider.card.level, force.level, *rules)
        why = _shared(why) if shared else why
    for place in force.places:
        wound(play, place, amount, why, kinds_dealt(play, [target]))
    return "target" if value > force.attack else ""


def _evade(play: Transition, force: Force, target: Place) -> str:
    play.tell("evaded", ("RS-9.17",), Gist.RESULT, rider=rider_at(play, target).card)
    return ""


_RESPONSES = {"block": _block, "dodge": _dodge, "counter": _counter, "evade": _evade}


def _side_effects(play: Transition, place: Place, won: bool, unhurt: bool) -> None:
    rider = rider_at(play, place)
    if rider.skill and rider.skill.steps[1:]:
        mode: Mode = "counter" if rider.role == "target" else ""
        struck = tuple(playing(play, "attacker" if mode else "target"))
        pending = PendingEffect(place[0], rider.card, rider.skill, place[1], mode, 1, last=struck)
        if won or rider.skill.timing("win-or-lose"):
            play.queue(pending)
            if won and rider.skill.steps[0].op == "true-damage" and not mode:
                play.tell("true-damage-wins", ("RS-15.3", "R57"), source=source_of(pending))
        else:
            rules = ("RS-4.7", "R40", *cite_if(mode, "R57"))
            play.tell("side-effect-lost", rules, source=source_of(pending))
    if won:
        fire_rider(play, "wins", place)
    elif rider.role == "target" and unhurt and rider.card.responds_to("wins"):
        play.tell("defence-is-no-win", ("RS-4.6", "R57"), rider=rider.card)


def _note_stuns(play: Transition) -> None:
    for place in playing(play, "attacker"):
        if status := (rider := rider_at(play, place)).stunned:
            play.tell("attack-stands", ("RS-14.3", "R37"), rider=rider.card, status=status)


def _note_late_hold(play: Transition, target: Rider, response: str) -> None:
    """Crowd control that would have barred the response, had it come before the choice."""
    status = target.stunned or (response == "dodge" and target.rooted)
    if status and response in ("dodge", "counter"):
        rules = ("RS-14.3" if target.stunned else "RS-14.2", "R48", "R66")
        play.tell("response-stands", rules, rider=target.card, status=status)


def _clash(play: Transition, response: str) -> None:
    force, (target,) = force_of(play), playing(play, "target")
    _note_late_hold(play, rider_at(play, target), response)
    winner = _RESPONSES[response](play, force, target)
    for place in (*force.places, target):
        rider = rider_at(play, place)
        won = winner in (rider.role, rider.skill and rider.skill.steps[0].op)
        _side_effects(play, place, won, unhurt=not winner and response != "counter")
    clear_fallen(play)


def _hit_shield(play: Transition, place: Place, lane: int) -> None:
    defender = 1 - play.active
    if play.sides[defender].shields[lane - 1] is None:
        play.tell("fizzled", ("RS-8.5", "R37"), Gist.RESULT)
        return
    for guard in shield_guards(play, place[1], lane)[:1]:
        play.tell("guard-too-late", ("RS-8.5", "R42", "R65"), rider=rider_at(play, guard).card)
    play.mark(place, broke_shield=True)
    break_shield(play, defender, lane, rider_at(play, place).card, ("RS-8.5", "RS-8.7"))
    fire_rider(play, "breaks", place)


def _capture(play: Transition, place: Place) -> None:
    if guards := maiden_guards(play):
        play.tell(
            "capture-stopped", ("RS-12.3", "R46"), Gist.RESULT, rider=rider_at(play, guards[0]).card
        )
        return
    facts = {"player": play.active, "harm": 1 - play.active, "rider": rider_at(play, place).card}
    play.tell("captured", ("RS-12.1", "RS-12.3"), Gist.RESULT, **facts)
    play.outcome = Outcome(play.active, "capture")


def has_fizzled(play: Transition) -> bool:
    assert play.attack is not None
    if not playing(play, "attacker"):
        return True
    return play.attack.on == "rider" and not playing(play, "target")


def resolve(play: Transition) -> None:
    attack = play.attack
    assert attack is not None
    play.stage = "after"
    if has_fizzled(play):
        play.tell("fizzled", ("RS-8.1", "R37"), Gist.RESULT)
        return
    _note_stuns(play)
    if attack.on == "rider":
        _clash(play, attack.response)
    elif attack.on == "shield":
        _hit_shield(play, playing(play, "attacker")[0], attack.shield)
    else:
        _capture(play, playing(play, "attacker")[0])
