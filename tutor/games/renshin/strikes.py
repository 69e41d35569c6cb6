"""What card text makes of an attack: its damage, its further targets, and how it is answered."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.effects.grants import taken_up
from tutor.engine.effects.model import Skill, Target, Term
from tutor.engine.effects.progress import group_at, key_of
from tutor.engine.events import Against, Refusal
from tutor.games.renshin.cards import BENDS_RULES
from tutor.games.renshin.damage import CHANGED_NORMAL, any_is, kind_of_damage, kinds_dealt
from tutor.games.renshin.field import adjacent, playing, riders
from tutor.games.renshin.hooks import hooks_in_play
from tutor.games.renshin.state import Mode, PendingEffect, Place
from tutor.games.renshin.stats import forbidden
from tutor.games.renshin.survey import SURVEY, Text, source_of, texts_on
from tutor.games.renshin.transition import Position, Transition, rider_at
from tutor.games.renshin.vocabulary import ON_ATTACKS, STRIKES

# The step in which an attacker picks its next target.
AIM = "aim"
_PAST = {"Dodge": "Dodged", "Block": "Blocked", "Counter": "Countered"}
_RULES = {"Dodge": "RS-9.9", "Block": "RS-9.3", "Counter": "RS-9.12"}


def is_finisher(skill: Skill | None) -> bool:
    return skill is not None and skill.slot == "finisher"


def striking(position: Position, place: Place, skill: Skill, *aim: Place) -> PendingEffect:
    """A Rider's damaging skill, aimed at these."""
    rider = rider_at(position, place)
    mode: Mode = "counter" if rider.role == "target" else ""
    return PendingEffect(place[0], rider.card, skill, place[1], mode, last=aim, aim=aim)


def _texts_for(
    position: Position, place: Place, skill: Skill | None, op: str, word: str = ""
) -> list[Text]:
    """The lasting and standing text about this Rider's attacks that fits this one."""
    if place[0] != position.active or BENDS_RULES not in hooks_in_play(position):
        return []
    scopes = ("all", "normal" if skill is None else "finisher" if is_finisher(skill) else "all")
    return [text for text in texts_on(position, place, op, word) if text.step.scope in scopes]


def _is_plain(position: Position, place: Place) -> bool:
    """Whether no text can change what this Rider strikes with, as in most attacks."""
    skill = rider_at(position, place).skill
    if skill and (len(skill.steps) > 1 or skill.steps[0].per):
        return False
    return BENDS_RULES not in hooks_in_play(position)


def attack_texts(position: Position, place: Place, op: str, word: str = "") -> list[Text]:
    """Each step of this kind that applies to a Rider's present attack, Counter or Assist."""
    if _is_plain(position, place):
        return []
    skill = rider_at(position, place).skill
    if texts := _texts_for(position, place, skill, op, word):
        kinds = kinds_dealt(position, [place])
        texts = [
            t for t in texts if not (only := t.step.only) or any_is(kinds, only.traits, only.word)
        ]
    if skill is None or len(skill.steps) == 1:
        return texts
    foes = playing(position, "target" if place[0] == position.active else "attacker")
    pending = striking(position, place, skill, *foes)
    for at, first in enumerate(skill.steps):
        if first.scope == "this" and not first.instead:
            step = SURVEY.chosen(position, pending, group_at(skill.steps, at))
            if step and key_of(step) == (op, word):
                texts.append(Text(source_of(pending), step))
    return texts


def extra(position: Position, place: Place, op: str) -> int:
    """What steps such as "harder" add up to."""
    total = 0
    for text in attack_texts(position, place, op):
        total += text.step.amount
    return total


def saving(position: Position, place: Place, skill: Skill | None) -> int:
    """How much less this Rider pays for an attack on a Rider."""
    return sum([text.step.amount for text in _texts_for(position, place, skill, "thrift")])


def blow_for(position: Position, place: Place, skill: Skill | None, *aim: Place) -> Term | None:
    """What the Rider would strike these with. None is a plain Normal Attack."""
    rider, blow, changes = rider_at(position, place), None, []
    if skill:
        blow = skill.steps[0]
        if blow.per or len(skill.steps) > 1:
            pending = striking(position, place, skill, *aim)
            steps = [
                step._replace(target=None) if step.op in STRIKES else step for step in skill.steps
            ]
            groups = (group_at(steps, at) for at, step in enumerate(steps) if not step.instead)
            parts = (g for g in groups if g[0].op in STRIKES or g[0].scope == "this")
            blow, *changes = filter(None, (SURVEY.chosen(position, pending, g) for g in parts))
    for op in ("imbue", "imbue-true"):
        changes += [text.step for text in _texts_for(position, place, skill, op)]
    for change in changes:
        if change.op in ("imbue", "imbue-true"):
            symbol, kind = kind_of_damage(rider, blow)
            blow = (blow or Term(CHANGED_NORMAL))._replace(
                traits=change.traits or (symbol,), word=change.word or kind
            )
        if blow and change.op == "imbue-true":
            blow = blow._replace(op="true-damage", amount=change.amount)
    return blow


def arm(play: Transition, place: Place, *aim: Place) -> None:
    """Settles the amount and kind of damage of the attack that a Rider is making (R76)."""
    rider = rider_at(play, place)
    if not rider.blow and _is_plain(play, place):
        return
    blow = blow_for(play, place, rider.skill, *aim)
    plain = rider.skill.steps[0] if rider.skill else None
    if blow != plain or rider.blow:
        play.mark(place, blow=blow)
        if blow and blow.instead:
            play.tell("instead", ("RS-4.7", "R76"), source=rider.card)


def take_up_waiting(play: Transition, place: Place) -> None:
    """What was waiting for the next attack now applies to this one."""
    side, rider = play.sides[place[0]], rider_at(play, place)
    if not (side.grants or rider.grants):
        return
    waiting = [g for g in (*side.grants, *rider.grants) if g.waits and g.step.op in ON_ATTACKS]
    if waiting:
        play.change(place[0], grants=tuple(g for g in side.grants if g not in waiting))
        kept = (each for each in rider.grants if each not in waiting)
        play.mark(place, grants=(*kept, *map(taken_up, waiting)))
    for each in waiting:
        play.tell("next-attack", ("RS-8.1", "R79"), source=each.source, rider=rider.card)


def barred_answers(position: Position, answer: str, place: Place) -> Iterator[Refusal]:
    """The text that keeps this Rider from a Dodge, a Block or a Counter."""
    yield from forbidden(position, place, _RULES[answer], answer)
    for attacker in playing(position, "attacker"):
        for text in attack_texts(position, attacker, "unanswerable", answer)[:1]:
            facts = {"answered": _PAST[answer], "source": text.source}
            yield Refusal("unanswerable", (_RULES[answer], "R78"), facts)


def strikes_again(skill: Skill | None) -> bool:
    """Whether it has several targets, or strikes one several times."""
    if skill is None or not (aim := skill.steps[0].target):
        return bool(skill and skill.steps[0].times)
    return aim.pick != "one" or aim.number > 1 or bool(skill.steps[0].times)


def line_up(play: Transition) -> None:
    """Marks whom the attack that has just come up may go on to (R80)."""
    attack, place = play.attack, playing(play, "attacker")[0]
    skill = rider_at(play, place).skill
    if not (attack and skill and strikes_again(skill)):
        return
    (first,), blow = playing(play, "target"), skill.steps[0]
    aim = blow.target
    if blow.times or aim is None:
        further, more = [first], blow.times - 1
    else:
        if aim.pick == "around":
            fitting = [(first[0], at) for at, _ in riders(play, first[0])]
            fitting = [each for each in fitting if adjacent(first, each)]
        else:
            fitting = SURVEY.meant(play, striking(play, place, skill, first), aim)
        further = [at for at in fitting if at != first and not unreachable(play, at)]
        more = min(len(further), aim.number - 1) if aim.pick == "one" else len(further)
    for each in further:
        certain = more >= len(further) and not (aim and aim.up_to)
        play.mark(each, in_line=True, attacked=certain or rider_at(play, each).attacked)
    play.attack = attack._replace(more=more)
    if more:
        play.tell("strikes-on", ("RS-8.3", "R80"), rider=rider_at(play, place).card, count=more)


def unreachable(position: Position, place: Place) -> Against:
    return forbidden(position, place, "RS-8.1", "be attacked")


def offer_next_target(play: Transition) -> bool:
    """After one clash, asks whom the attack strikes next. False if it is over."""
    attack, attackers = play.attack, playing(play, "attacker")
    if not (attack and attack.more and attackers):
        return False
    rider = rider_at(play, attackers[0])
    if not rider.skill or not any(each.in_line for _, each in riders(play, 1 - play.active)):
        return False
    aim = rider.skill.steps[0].target
    step = Term(AIM, Target("one", "enemy", state="in line", up_to=bool(aim and aim.up_to)))
    play.attack = attack._replace(more=0)
    skill = rider.skill._replace(steps=(step._replace(amount=attack.more),))
    play.queue(PendingEffect(play.active, rider.card, skill, attackers[0][1]))
    return True
