"""Resolves an attack once the response is chosen and every window has closed."""

from __future__ import annotations

from tutor.engine.effects.progress import StepProgress
from tutor.engine.events import Event, Gist, Outcome, cite_if
from tutor.games.renshin.damage import blow_of, kinds_dealt
from tutor.games.renshin.field import maiden_guards, playing, shield_guards
from tutor.games.renshin.force import Force, force_of, value_of
from tutor.games.renshin.harm import break_shield, clear_fallen, credit, wound
from tutor.games.renshin.state import Mode, PendingEffect, Place, Rider
from tutor.games.renshin.stats import STATS
from tutor.games.renshin.strikes import attack_texts, barred_answers
from tutor.games.renshin.survey import modifiers, printed, source_of, stat_of
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import fire_rider
from tutor.games.renshin.vocabulary import strike_length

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
        op = (
            "harder"
            if stat == "Attack"
            else "faster"
            if rider.role == "attacker" and stat == "Speed"
            else ""
        )
        for source, step, _ in attack_texts(play, place, op) if op else ():
            facts = {"rider": rider.card, "source": source, "amount": step.amount}
            play.tell(op, ("RS-8.1", "R76"), **facts)


def deepened(play: Transition, strikers: list[Place], amount: int, why: Event) -> tuple[int, Event]:
    """A loss of Stamina and its reason, with what the strikers' text adds."""
    for place in strikers:
        for source, step, _ in attack_texts(play, place, "deeper"):
            facts = {"why": why, "more": step.amount, "source": source}
            amount, why = amount + step.amount, Event("why-more", (*why.rules, "R76"), facts)
    return amount, why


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
    wound(play, place, *deepened(play, force.places, amount, why), kinds_dealt(play, force.places))


def _land_true_damage(play: Transition, force: Force, target: Place, first: bool) -> None:
    if force.true_damage:
        rules = ("RS-15.3", "R38", *_combined(force, "R39"))
        why = Event("why-true", rules, {"true": force.true_damage})
        loss = deepened(play, force.places if first else [], sum(force.true_damage), why)
        wound(play, target, *loss, kinds_dealt(play, force.places))


def _block_fails(play: Transition, force: Force, blockers: list[Place]) -> bool:
    if barred := next(barred_answers(play, "Block", blockers[0]), None):
        play.tell("block-barred", ("RS-9.3", "R78"), Gist.TEST, source=barred.facts["source"])
        return True
    show_sums(play, force.places, "Attack")
    show_sums(play, blockers, "Defense")
    defenses = tuple(stat_of(play, place, "Defense") for place in blockers)
    lost = sum(defenses) < force.attack
    rules = ("RS-9.3", "RS-9.5" if lost else "RS-9.4", *cite_if(blockers[1:], "RS-9.7"))
    if lost:
        kind, gist = "block-fails", Gist.TEST
    elif force.true_damage:
        kind, gist = "block-holds-part", Gist.TEST
    else:
        kind, gist = "block-holds", Gist.VERDICT
    rules += _combined(force, "RS-8.9")
    play.tell(kind, rules, gist, defenses=defenses, attacks=force.attacks)
    return lost


def _block(play: Transition, force: Force, target: Place) -> str:
    """Each response returns who won: "attacker", "true-damage" alone, "target" or ""."""
    blockers = [target, *playing(play, "helper")]
    lost = False
    if force.attacks:
        lost, group = _block_fails(play, force, blockers), len(blockers) > 1
        for place in blockers if lost else ():
            own = play.switches["group-block-damage"] == "own-level"
            level = rider_at(play, place if own else target).card.level
            cited = ("RS-9.8", "R35") if group else ("RS-9.5",)
            _lose(play, force, place, level, *cited)
    else:
        play.tell("block-useless", ("RS-15.3", "R38"), Gist.TEST)
    _land_true_damage(play, force, target, first=not lost)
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
    _land_true_damage(play, force, target, first=not force.attacks)
    return "attacker"


def _counter_attack(play: Transition, target: Place) -> int:
    rider = rider_at(play, target)
    if not (strike := blow_of(rider)) or strike.op != "true-damage":
        return value_of(play, target)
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
    if value > force.attack:
        amount, why = deepened(play, [target], amount, why)
    for place in force.places:
        wound(play, place, amount, why, kinds_dealt(play, [target]))
    return "target" if value > force.attack else ""


def _evade(play: Transition, force: Force, target: Place) -> str:
    play.tell("evaded", ("RS-9.17",), Gist.RESULT, rider=rider_at(play, target).card)
    return ""


_SUCCESSES = {"block": "blocked", "dodge": "dodged", "counter": "countered"}
_RESPONSES = {"block": _block, "dodge": _dodge, "counter": _counter, "evade": _evade}


def _later_steps(play: Transition, place: Place, won: bool) -> None:
    rider, attack = rider_at(play, place), play.attack
    assert attack
    if not rider.skill or (first := strike_length(rider.skill)) == len(rider.skill.steps):
        return
    mode: Mode = "counter" if rider.role == "target" else ""
    struck = tuple(playing(play, "attacker" if mode else "target"))
    pending = PendingEffect(
        place[0], rider.card, rider.skill, place[1], mode, first, struck, spots=struck
    )
    if not (won or rider.skill.timing("win-or-lose")):
        rules = ("RS-4.7", "R40", *cite_if(mode, "R57"))
        play.tell("side-effect-lost", rules, source=source_of(pending))
        return
    play.queue(pending._replace(repeat=attack.followed and not mode, won=won))
    if attack.more and not mode:
        play.attack = attack._replace(followed=True)
    if won and not mode and (blow := blow_of(rider)) and blow.op == "true-damage":
        play.tell("true-damage-wins", ("RS-15.3", "R57"), source=source_of(pending))


def _side_effects(play: Transition, place: Place, won: bool, unhurt: bool) -> None:
    rider = rider_at(play, place)
    if rider.skill:
        _later_steps(play, place, won)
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
    defenders = [target, *playing(play, "helper")]
    before = {place: rider_at(play, place).damage for place in (*force.places, *defenders)}
    winner = _RESPONSES[response](play, force, target)
    for place in (*force.places, target):
        rider = rider_at(play, place)
        won = winner in (rider.role, (blow := blow_of(rider)) and blow.op)
        _side_effects(play, place, won, unhurt=not winner and response != "counter")
    if response in _SUCCESSES and winner == ("target" if response == "counter" else ""):
        for place in defenders:
            fire_rider(play, _SUCCESSES[response], place)
    hurt = [place for place, damage in before.items() if rider_at(play, place).damage > damage]
    if hurt:
        _settle_losses(play, (*force.places, target), hurt)


def _settle_losses(play: Transition, strikers: tuple[Place, ...], hurt: list[Place]) -> None:
    clear_fallen(play)
    fallen = [place for place in hurt if not play.sides[place[0]].field[place[1] - 1]]
    for place in strikers:
        if place not in fallen:
            credit(play, place, hurt, fallen)
    if fallen and play.agenda:
        play.agenda = tuple(
            each._replace(progress=StepProgress(fell=len(each.last) < len(each.spots)))
            for each in play.agenda
        )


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
    if play.sides[1 - play.active].shields_left:
        play.tell("capture-shielded", ("RS-12.3", "R91"), Gist.RESULT)
        return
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
