"""Resolves an attack once the response is chosen and every window has closed."""

from __future__ import annotations

from tutor.engine.events import Event, Outcome
from tutor.games.renshin.draft import Draft, rider_at
from tutor.games.renshin.effects import start
from tutor.games.renshin.field import maiden_guards, playing, shield_guards
from tutor.games.renshin.force import Force, force_of
from tutor.games.renshin.harm import break_shield, clear_fallen, wound
from tutor.games.renshin.state import Job, Place, Rider
from tutor.games.renshin.stats import STATS, modifiers, printed, source_of, stat_of
from tutor.games.renshin.targets import kinds_dealt
from tutor.games.renshin.triggers import fire_rider

TRUE_DAMAGE_AS_COUNTER = 10


def _show_sums(draft: Draft, places: list[Place], stat: str) -> None:
    """Spells out each number in a comparison that is not simply the printed one."""
    for place in places:
        rider = rider_at(draft, place)
        changes = modifiers(draft, place, stat)
        if changes and stat == "Attack" and rider.skill:
            draft.tell("skill-replaces", ("RS-8.3", "R27"), rider=rider.card)
        elif changes:
            rules = [STATS[stat], *(rule for each in changes for rule in each.rules)]
            if printed(draft, place, stat) + sum(each.amount for each in changes) < 0:
                rules.append("R41")
            draft.tell(
                "sum",
                tuple(dict.fromkeys(rules)),
                rider=rider.card,
                stat=stat,
                printed=printed(draft, place, stat),
                changes=tuple(f"{each.amount:+} from {each.source}" for each in changes),
                value=stat_of(draft, place, stat),
            )


def _level_damage(draft: Draft, winner: int, loser: int, *rules: str) -> tuple[int, Event]:
    """The Stamina that the loser of a comparison loses, and why."""
    gap, rules = abs(winner - loser), (rules[0], "RS-10.1", *rules[1:])
    facts = {"winner": winner, "loser": loser, "gap": gap}
    # The readings part only when the loser is at least two Levels above the winner.
    if loser - winner > 1:
        signed = draft.switches["level-difference"] == "signed"
        kind = "why-signed" if signed else "why-absolute"
        return 1 if signed else gap, Event(kind, (*rules, "R29"), facts)
    return max(1, gap), Event("why-levels" if gap else "why-minimum", rules, facts)


def _shared(why: Event) -> Event:
    """For a Rider that is hurt by a Level other than its own."""
    return Event("why-shared", why.rules, {"why": why})


def _combined(force: Force, rule: str) -> tuple[str, ...]:
    return (rule,) if len(force.places) > 1 else ()


def _lose(draft: Draft, force: Force, place: Place, level: int, *rules: str) -> None:
    amount, why = _level_damage(draft, force.level, level, *rules, *_combined(force, "RS-8.11"))
    if level != rider_at(draft, place).card.level:
        why = _shared(why)
    wound(draft, place, amount, why, kinds_dealt(draft, force.places))


def _land_true_damage(draft: Draft, force: Force, target: Place) -> None:
    if force.true_damage:
        rules = ("RS-15.3", "R38", *_combined(force, "R39"))
        why = Event("why-true", rules, {"true": force.true_damage})
        wound(draft, target, sum(force.true_damage), why, kinds_dealt(draft, force.places))


def _block(draft: Draft, force: Force, target: Place) -> str:
    """Each response returns who won: "attacker", "true-damage" alone, "target" or ""."""
    blockers = [target, *playing(draft, "helper")]
    lost = False
    if force.attacks:
        _show_sums(draft, force.places, "Attack")
        _show_sums(draft, blockers, "Defense")
        defenses = tuple(stat_of(draft, place, "Defense") for place in blockers)
        lost = sum(defenses) < force.attack
        group = len(blockers) > 1
        rules = ("RS-9.3", "RS-9.5" if lost else "RS-9.4", *("RS-9.7",) * group)
        holds = "block-holds-part" if force.true_damage else "block-holds"
        draft.tell(
            "block-fails" if lost else holds,
            (*rules, *_combined(force, "RS-8.9")),
            defenses=defenses,
            attacks=force.attacks,
        )
        for place in blockers if lost else ():
            own = draft.switches["group-block-damage"] == "own-level"
            level = rider_at(draft, place if own else target).card.level
            cited = ("RS-9.8", "R35") if group else ("RS-9.5",)
            _lose(draft, force, place, level, *cited)
    else:
        draft.tell("block-useless", ("RS-15.3", "R38"))
    _land_true_damage(draft, force, target)
    return "attacker" if lost else "true-damage" if force.true_damage else ""


def _dodge(draft: Draft, force: Force, target: Place) -> str:
    _show_sums(draft, [*force.places, target], "Speed")
    speed, rider = stat_of(draft, target, "Speed"), rider_at(draft, target)
    facts = {"rider": rider.card, "speed": speed, "speeds": force.speeds}
    rules = (*force.speed_rules, *("R38",) * bool(force.true_damage))
    if speed >= force.speed:
        draft.tell("dodged", ("RS-9.9", "RS-9.10", *rules), **facts)
        return ""
    draft.tell("dodge-fails", ("RS-9.9", "RS-9.11", *rules), **facts)
    if force.attacks:
        _lose(draft, force, target, rider.card.level, "RS-9.11")
    _land_true_damage(draft, force, target)
    return "attacker"


def _counter_attack(draft: Draft, target: Place) -> int:
    rider = rider_at(draft, target)
    if rider.skill is None:
        return stat_of(draft, target, "Attack")
    strike = rider.skill.steps[0]
    if strike.op == "deal":
        return strike.amount
    value = strike.amount * TRUE_DAMAGE_AS_COUNTER
    draft.tell("true-counter", ("RS-9.15", "R39"), true=strike.amount, value=value)
    return value


def _counter(draft: Draft, force: Force, target: Place) -> str:
    _show_sums(draft, [*force.places, target], "Attack")
    value, rider = _counter_attack(draft, target), rider_at(draft, target)
    facts = {"rider": rider.card, "value": value, "attacks": force.attacks}
    summed, shared = _combined(force, "RS-8.9"), _combined(force, "R33")
    if value < force.attack:
        draft.tell("counter-loses", ("RS-9.12", "RS-9.13", *summed), **facts)
        _lose(draft, force, target, rider.card.level, "RS-9.13")
        return "attacker"
    if value == force.attack:
        draft.tell("counter-ties", ("RS-9.12", "RS-9.14", *summed), **facts)
        amount, why = 1, Event("why-tie", ("RS-9.14", *shared))
        wound(draft, target, amount, why, kinds_dealt(draft, force.places))
    else:
        draft.tell("counter-wins", ("RS-9.12", "RS-9.13", *summed), **facts)
        rules = ("RS-9.13", *_combined(force, "RS-8.11"), *shared)
        amount, why = _level_damage(draft, rider.card.level, force.level, *rules)
        why = _shared(why) if shared else why
    for place in force.places:
        wound(draft, place, amount, why, kinds_dealt(draft, [target]))
    return "target" if value > force.attack else ""


def _evade(draft: Draft, force: Force, target: Place) -> str:
    draft.tell("evaded", ("RS-9.17",), rider=rider_at(draft, target).card)
    return ""


_RESPONSES = {"block": _block, "dodge": _dodge, "counter": _counter, "evade": _evade}


def _side_effects(draft: Draft, place: Place, won: bool) -> None:
    rider = rider_at(draft, place)
    if rider.skill and rider.skill.steps[1:]:
        mode = "counter" if rider.role == "target" else ""
        job = Job(place[0], rider.card, rider.skill, place[1], mode, step=1)
        if won or rider.skill.timing("win-or-lose"):
            start(draft, job)
        else:
            draft.tell("side-effect-lost", ("RS-4.7", "R40"), source=source_of(job))
    if won:
        fire_rider(draft, "wins", place)


def _note_stuns(draft: Draft) -> None:
    for place in playing(draft, "attacker"):
        if status := (rider := rider_at(draft, place)).stunned:
            draft.tell("attack-stands", ("RS-14.3", "R37"), rider=rider.card, status=status)


def _note_late_hold(draft: Draft, target: Rider, response: str) -> None:
    """Crowd control that would have barred the response, had it come before the choice."""
    status = target.stunned or (response == "dodge" and target.rooted)
    if status and response in ("dodge", "counter"):
        rules = ("RS-14.3" if target.stunned else "RS-14.2", "R48")
        draft.tell("response-stands", rules, rider=target.card, status=status)


def _clash(draft: Draft, response: str) -> None:
    force, (target,) = force_of(draft), playing(draft, "target")
    _note_late_hold(draft, rider_at(draft, target), response)
    winner = _RESPONSES[response](draft, force, target)
    for place in (*force.places, target):
        rider = rider_at(draft, place)
        _side_effects(draft, place, winner in (rider.role, rider.skill and rider.skill.steps[0].op))
    clear_fallen(draft)


def _hit_shield(draft: Draft, place: Place, lane: int) -> None:
    defender = 1 - draft.active
    if draft.sides[defender].shields[lane - 1] is None:
        draft.tell("fizzled", ("RS-8.5", "R37"))
        return
    for guard in shield_guards(draft, place[1], lane)[:1]:
        draft.tell("guard-too-late", ("RS-8.5", "R42"), rider=rider_at(draft, guard).card)
    draft.mark(place, broke_shield=True)
    break_shield(draft, defender, lane, rider_at(draft, place).card, ("RS-8.5", "RS-8.7"))
    fire_rider(draft, "breaks", place)


def _capture(draft: Draft, place: Place) -> None:
    if guards := maiden_guards(draft):
        draft.tell("capture-stopped", ("RS-12.3", "R46"), rider=rider_at(draft, guards[0]).card)
        return
    facts = {"player": draft.active, "harm": 1 - draft.active, "rider": rider_at(draft, place).card}
    draft.tell("captured", ("RS-12.1", "RS-12.3"), **facts)
    draft.outcome = Outcome(draft.active, "capture")


def has_fizzled(draft: Draft) -> bool:
    assert draft.attack is not None
    if not playing(draft, "attacker"):
        return True
    return draft.attack.on == "rider" and not playing(draft, "target")


def resolve(draft: Draft) -> None:
    attack = draft.attack
    assert attack is not None
    draft.stage = "after"
    if has_fizzled(draft):
        draft.tell("fizzled", ("RS-8.1", "R37"))
        return
    _note_stuns(draft)
    if attack.on == "rider":
        _clash(draft, attack.response)
    elif attack.on == "shield":
        _hit_shield(draft, playing(draft, "attacker")[0], attack.shield)
    else:
        _capture(draft, playing(draft, "attacker")[0])
