"""The steps that leave something on a Rider or a player for a while."""

from __future__ import annotations

from tutor.engine.effects.grants import Grant, ending, grant_of, text_of
from tutor.engine.effects.model import Term, Until
from tutor.engine.effects.progress import key_of
from tutor.engine.events import Event, Gist, cite_if
from tutor.games.renshin.field import playing
from tutor.games.renshin.state import Lasting, PendingEffect, Place
from tutor.games.renshin.strikes import arm
from tutor.games.renshin.survey import source_of
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import cited
from tutor.games.renshin.vocabulary import ROOTED, STUNNED, VOCABULARY

_ENDS = {"next-turn": "through-next-turn", "permanent": "for-good", "attack": "this-attack"}


def duration(rounds: int, until: Until = "", waits: bool = False) -> Event:
    if until:
        return Event("until-used" if waits and until == "permanent" else _ENDS[until], ())
    return Event("for-rounds" if rounds else "this-turn", (), {"rounds": rounds})


def _duration_rules(step: Term) -> tuple[str, ...]:
    if step.until not in ("", "turn") or step.scope in ("this", "next"):
        return ("R79",)
    return ("RS-15.2",) if step.rounds or step.until else ("R41",)


def _source(pending: PendingEffect) -> str:
    """Two bonuses to one stat under one name on a card are no repeat, so the second is numbered."""
    name, step = source_of(pending), pending.skill.steps[pending.step]
    if len(pending.skill.steps) == 1 and pending.card.skills == (pending.skill,):
        return name
    alike = [
        (skill, at)
        for skill in pending.card.skills
        for at, other in enumerate(skill.steps)
        if (skill.name, other.op, other.word) == (pending.skill.name, step.op, step.word)
        and skill not in pending.card.continuous
    ]
    if (pending.skill, pending.step) not in alike:
        return f"{name} (first)" if alike else name
    number = alike.index((pending.skill, pending.step)) + 1
    return f"{name} ({number})" if number > 1 else name


def _renewed(play: Transition, source: str, lasts: Event) -> None:
    play.tell("refreshed", ("RS-15.6", "R41"), source=source, lasts=lasts)


def _lasting(
    play: Transition, pending: PendingEffect, step: Term, held: tuple[Lasting, ...]
) -> tuple[tuple[Lasting, ...], Event | None]:
    """`held` with the step's effect added, and how long that lasts unless it is a repeat."""
    until, source = ending(step, pending.player == play.active), _source(pending)
    new = Lasting(step.op, step.word, step.amount, step.rounds, source, step.traits, until)
    others = tuple(
        old for old in held if step.stacks or (old.op, old.word, old.source) != (*new[:2], source)
    )
    lasts = duration(step.rounds, until)
    if repeat := len(others) < len(held):
        _renewed(play, source, lasts)
    return (*others, new), None if repeat else lasts


def attach(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    rider = rider_at(play, place)
    effects, lasts = _lasting(play, pending, step, rider.effects)
    play.mark(place, effects=effects)
    if not lasts:
        return
    kind, rules = step.op, cited(pending, *_duration_rules(step))
    if step.op == "status":
        groups = {"rooted": (ROOTED, "RS-14.2"), "stunned": (STUNNED, "RS-14.3")}
        kind = next((name for name, (words, _) in groups.items() if step.word in words), "blinded")
        rules = (groups[kind][1], *rules) if kind in groups else ("RS-14.1", *rules, "R50")
    if step.stacks:
        rules += ("RS-15.6",)
    what = " ".join(filter(None, (*step.traits, step.word, "damage")))
    facts = {"rider": rider.card, "amount": step.amount, "word": step.word, "what": what}
    play.tell(
        kind, rules, Gist.RESULT if step.op == "status" else Gist.DETAIL, **facts, lasts=lasts
    )


def _granted(
    play: Transition, pending: PendingEffect, step: Term, held: tuple[Grant, ...], owner: object
) -> tuple[Grant, ...]:
    new = grant_of(step, _source(pending), pending.player == play.active)
    same = (new.source, key_of(new.step))
    others = tuple(old for old in held if step.stacks or (old.source, key_of(old.step)) != same)
    lasts = duration(new.rounds, new.until, new.waits)
    if len(others) < len(held):
        _renewed(play, new.source, lasts)
    else:
        kind = "granted-player" if isinstance(owner, int) else "granted"
        rules = cited(pending, *_duration_rules(step), *cite_if(step.stacks, "RS-15.6"))
        play.tell(kind, rules, owner=owner, text=text_of(VOCABULARY, new), lasts=lasts)
    return (*others, new)


def grant(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    rider = rider_at(play, place)
    play.mark(place, grants=_granted(play, pending, step, rider.grants, rider.card))
    if step.op in ("imbue", "imbue-true") and rider.role == "attacker" and play.attack:
        arm(play, place, *playing(play, "target"))


def grant_to_player(play: Transition, pending: PendingEffect, step: Term) -> bool:
    player = pending.player
    if step.op != "discount" or step.scope or step.traits:
        play.change(player, grants=_granted(play, pending, step, play.sides[player].grants, player))
        return True
    effects, lasts = _lasting(play, pending, step, play.sides[player].effects)
    play.change(player, effects=effects)
    if lasts:
        rules = cited(pending, *cite_if(pending.card.type == "Utility", "RS-2.4"))
        play.tell("discount", rules, player=player, word=step.word, amount=step.amount, lasts=lasts)
    return True


def helps(step: Term | Lasting) -> bool:
    """Whether it is good for the Rider that it is on."""
    if step.op in ("boost", "harder", "faster"):
        return step.amount > 0
    if step.op == "cannot":
        return step.word in ("be attacked", "be destroyed", "be targeted", "be moved")
    return step.op in _HELPFUL


_HELPFUL = frozenset(
    (
        *("heal", "mend", "cleanse", "ready", "protect", "reduce", "resist", "steadfast"),
        *("immune", "survive", "unanswerable", "thrift", "deeper", "imbue", "imbue-true"),
    )
)


def dispel(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    rider = rider_at(play, place)
    play.mark(
        place,
        effects=tuple(each for each in rider.effects if not helps(each)),
        grants=tuple(each for each in rider.grants if not helps(each.step)),
    )
    play.tell("dispelled", cited(pending, "R87"), rider=rider.card)
