"""What each step of the effect vocabulary does."""

from __future__ import annotations

from collections.abc import Callable

from tutor.engine.effects.model import Term
from tutor.engine.events import Event, Gist, cite_if
from tutor.games.renshin.assists import strike
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import zone_of
from tutor.games.renshin.declarations import redirect
from tutor.games.renshin.harm import defeat, wound
from tutor.games.renshin.hostile import slip_away
from tutor.games.renshin.state import Lasting, PendingEffect, Place, Rider
from tutor.games.renshin.stats import source_of
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import arrive, clause_of, note_manual_text
from tutor.games.renshin.vocabulary import ROOTED, STUNNED


def cited(pending: PendingEffect, *more: str) -> tuple[str, ...]:
    return (clause_of(pending.card, pending.skill), *more)


def duration(rounds: int) -> Event:
    return Event("for-rounds" if rounds else "this-turn", (), {"rounds": rounds})


def _source(pending: PendingEffect, step: Term) -> str:
    """Two bonuses to one stat under one name on a card are no repeat, so the second is numbered."""
    name = source_of(pending)
    alike = [
        (skill, at)
        for skill in pending.card.skills
        for at, other in enumerate(skill.steps)
        if (skill.name, other.op, other.word) == (pending.skill.name, step.op, step.word)
        and skill not in pending.card.continuous
    ]
    number = alike.index((pending.skill, pending.step)) + 1
    return f"{name} ({number})" if number > 1 else name


def _lasting(
    play: Transition, pending: PendingEffect, step: Term, held: tuple[Lasting, ...]
) -> tuple[tuple[Lasting, ...], bool]:
    """`held` with the step's effect added, and whether it is new rather than a repeat."""
    new = Lasting(step.op, step.word, step.amount, step.rounds, _source(pending, step), step.traits)
    others = tuple(
        old
        for old in held
        if step.stacks or (old.op, old.word, old.source) != (*new[:2], new.source)
    )
    if repeat := len(others) < len(held):
        play.tell("refreshed", ("RS-15.6", "R41"), source=new.source, lasts=duration(new.rounds))
    return (*others, new), not repeat


def _attach(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    rider = rider_at(play, place)
    effects, new = _lasting(play, pending, step, rider.effects)
    play.mark(place, effects=effects)
    if not new:
        return
    kind, rules = step.op, cited(pending, "RS-15.2" if step.rounds else "R41")
    if step.op == "status":
        groups = {"rooted": (ROOTED, "RS-14.2"), "stunned": (STUNNED, "RS-14.3")}
        kind = next((name for name, (words, _) in groups.items() if step.word in words), "blinded")
        rules = (groups[kind][1], *rules) if kind in groups else ("RS-14.1", *rules, "R50")
    if step.stacks:
        rules += ("RS-15.6",)
    what = " ".join((*step.traits, step.word, "damage")).strip()
    facts = {"rider": rider.card, "amount": step.amount, "word": step.word, "what": what}
    gist = Gist.RESULT if step.op == "status" else Gist.DETAIL
    play.tell(kind, rules, gist, **facts, lasts=duration(step.rounds))


def _heal(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    rider = rider_at(play, place)
    healed = min(step.amount, rider.damage)
    play.mark(place, damage=rider.damage - healed)
    rules = cited(pending, "R41") if healed < step.amount else cited(pending)
    kind = "healed" if healed else "healed-nothing"
    play.tell(kind, rules, rider=rider.card, amount=healed, left=rider.stamina + healed)


def _hurt(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    why = Event("why-effect", cited(pending), {"source": source_of(pending)})
    wound(play, place, step.amount, why, [])


def without_statuses(rider: Rider) -> tuple[Lasting, ...]:
    return tuple(effect for effect in rider.effects if effect.op != "status")


def _cleanse(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    rider = rider_at(play, place)
    play.mark(place, effects=without_statuses(rider))
    play.tell("cleansed", cited(pending, "RS-14.1"), rider=rider.card)


def _destroy(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    triggers = cite_if(rider_at(play, place).card.responds_to("defeated"), "R58")
    defeat(play, place, "destroyed", cited(pending, "RS-10.2", *triggers))


def _bounce(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    stack = play.lift(place).stack
    play.change(place[0], hand=play.sides[place[0]].hand + stack)
    play.tell(
        "returned",
        cited(pending, *cite_if(len(stack) > 1, "RS-7.5", "R61")),
        player=place[0],
        cards=stack,
    )


ON_RIDER: dict[str, Callable[[Transition, PendingEffect, Term, Place], None]] = {
    "deal": strike,
    "true-damage": strike,
    "boost": _attach,
    "status": _attach,
    "protect": _attach,
    "heal": _heal,
    "hurt": _hurt,
    "cleanse": _cleanse,
    "destroy": _destroy,
    "bounce": _bounce,
}


def _draw(play: Transition, pending: PendingEffect, step: Term) -> None:
    play.draw(pending.player, step.amount, "drew", cited(pending))


def _gain(play: Transition, pending: PendingEffect, step: Term) -> None:
    total = play.gain(pending.player, step.amount)
    rules = cited(pending, "RS-6.2", "R13") if total.kind == "fp-capped" else cited(pending)
    play.tell("gained", rules, player=pending.player, amount=step.amount, total=total)


def _drain(play: Transition, pending: PendingEffect, step: Term) -> None:
    lost = min(step.amount, play.sides[1 - pending.player].fp)
    play.pay(1 - pending.player, lost)
    play.tell("drained", cited(pending), player=1 - pending.player, amount=lost)


def _discount(play: Transition, pending: PendingEffect, step: Term) -> None:
    effects, new = _lasting(play, pending, step, play.sides[pending.player].effects)
    play.change(pending.player, effects=effects)
    if new:
        facts = {"word": step.word, "amount": step.amount, "lasts": duration(step.rounds)}
        rules = cited(pending, "RS-2.4") if pending.card.type == "Utility" else cited(pending)
        play.tell("discount", rules, player=pending.player, **facts)


def _evade(play: Transition, pending: PendingEffect, step: Term) -> None:
    if play.attack:
        play.attack = play.attack._replace(response="evade")
    elif play.held and pending.lane:
        slip_away(play, (pending.player, pending.lane))


def _change_reality(play: Transition, pending: PendingEffect, step: Term) -> None:
    if pile := play.sides[pending.player].realities:
        old, owner = play.reality, play.reality_owner
        play.change(pending.player, realities=pile[1:])
        play.change(owner, realities=(*play.sides[owner].realities, old))
        play.reality, play.reality_owner = pile[0], pending.player
        play.tell("reality-changed", cited(pending, "RS-13.3", "R9", "R62"), reality=pile[0])
        note_manual_text(play, pile[0])


ON_PLAYER: dict[str, Callable[[Transition, PendingEffect, Term], None]] = {
    "draw": _draw,
    "gain": _gain,
    "drain": _drain,
    "discount": _discount,
    "evade": _evade,
    "reality": _change_reality,
}


def push(play: Transition, pending: PendingEffect, place: Place, lane: int) -> None:
    rider = play.lift(place, (place[0], lane))
    held = ("RS-14.3",) if rider.stunned else ("RS-14.2",) if rider.rooted else ()
    play.tell("pushed", cited(pending, *held), rider=rider.card, start=place[1], lane=lane)
    if (play.attack and rider.role and play.stage != "after") or rider.declared or rider.awaits:
        play.tell("attack-follows", ("RS-8.1", "R65"), rider=rider.card)


def recover(play: Transition, pending: PendingEffect, card: Card) -> None:
    play.take(pending.player, "singularity", card)
    play.change(pending.player, hand=(*play.sides[pending.player].hand, card))
    play.tell("recovered", cited(pending), player=pending.player, card=card)


def special_summon(
    play: Transition, pending: PendingEffect, step: Term, card: Card, lane: int
) -> None:
    place = (pending.player, lane)
    play.take(pending.player, zone_of(step), card)
    play.put(place, Rider((card,)))
    rules = cited(pending, "RS-15.5") if card.level > 2 else cited(pending)
    play.tell("summoned", (*rules, "R43", "R60"), player=pending.player, card=card, lane=lane)
    redirect(play, place)
    arrive(play, place)
