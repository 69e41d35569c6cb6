"""What each step of the effect vocabulary does."""

from __future__ import annotations

from collections.abc import Callable

from tutor.engine.effects.model import Term
from tutor.engine.events import Event
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import zone_of
from tutor.games.renshin.draft import Draft, rider_at
from tutor.games.renshin.field import playing, shield_guards
from tutor.games.renshin.harm import defeat, wound
from tutor.games.renshin.state import Attack, Job, Lasting, Place, Rider
from tutor.games.renshin.stats import source_of
from tutor.games.renshin.triggers import arrive, clause_of, note_manual_text
from tutor.games.renshin.vocabulary import ROOTED, STUNNED


def cited(job: Job, *more: str) -> tuple[str, ...]:
    return (clause_of(job.card, job.skill), *more)


def duration(rounds: int) -> Event:
    return Event("for-rounds" if rounds else "this-turn", (), {"rounds": rounds})


def _source(job: Job, step: Term) -> str:
    """Two bonuses to one stat under one name on a card are no repeat, so the second is numbered."""
    name = source_of(job)
    alike = [
        (skill, at)
        for skill in job.card.skills
        for at, other in enumerate(skill.steps)
        if (skill.name, other.op, other.word) == (job.skill.name, step.op, step.word)
        and skill not in job.card.continuous
    ]
    number = alike.index((job.skill, job.step)) + 1
    return f"{name} ({number})" if number > 1 else name


def _lasting(
    draft: Draft, job: Job, step: Term, held: tuple[Lasting, ...]
) -> tuple[tuple[Lasting, ...], bool]:
    """`held` with the step's effect added, and whether it is new rather than a repeat."""
    new = Lasting(step.op, step.word, step.amount, step.rounds, _source(job, step), step.traits)
    others = tuple(
        old
        for old in held
        if step.stacks or (old.op, old.word, old.source) != (*new[:2], new.source)
    )
    if repeat := len(others) < len(held):
        draft.tell("refreshed", ("RS-15.6", "R41"), source=new.source, lasts=duration(new.rounds))
    return (*others, new), not repeat


def _attach(draft: Draft, job: Job, step: Term, place: Place) -> None:
    rider = rider_at(draft, place)
    effects, new = _lasting(draft, job, step, rider.effects)
    draft.mark(place, effects=effects)
    if not new:
        return
    kind, rules = step.op, cited(job, "RS-15.2" if step.rounds else "R41")
    if step.op == "status":
        groups = {"rooted": (ROOTED, "RS-14.2"), "stunned": (STUNNED, "RS-14.3")}
        kind = next((name for name, (words, _) in groups.items() if step.word in words), "blinded")
        rules = (groups[kind][1], *rules) if kind in groups else ("RS-14.1", *rules, "R50")
    if step.stacks:
        rules += ("RS-15.6",)
    what = " ".join((*step.traits, step.word, "damage")).strip()
    facts = {"rider": rider.card, "amount": step.amount, "word": step.word, "what": what}
    draft.tell(kind, rules, **facts, lasts=duration(step.rounds))


def _heal(draft: Draft, job: Job, step: Term, place: Place) -> None:
    rider = rider_at(draft, place)
    healed = min(step.amount, rider.damage)
    draft.mark(place, damage=rider.damage - healed)
    rules = cited(job, "R41") if healed < step.amount else cited(job)
    kind = "healed" if healed else "healed-nothing"
    draft.tell(kind, rules, rider=rider.card, amount=healed, left=rider.stamina + healed)


def _hurt(draft: Draft, job: Job, step: Term, place: Place) -> None:
    why = Event("why-effect", cited(job), {"source": source_of(job)})
    wound(draft, place, step.amount, why, [])


def without_statuses(rider: Rider) -> tuple[Lasting, ...]:
    return tuple(effect for effect in rider.effects if effect.op != "status")


def _cleanse(draft: Draft, job: Job, step: Term, place: Place) -> None:
    rider = rider_at(draft, place)
    draft.mark(place, effects=without_statuses(rider))
    draft.tell("cleansed", cited(job, "RS-14.1"), rider=rider.card)


def _destroy(draft: Draft, job: Job, step: Term, place: Place) -> None:
    defeat(draft, place, "destroyed", cited(job, "RS-10.2"))


def _bounce(draft: Draft, job: Job, step: Term, place: Place) -> None:
    stack = draft.lift(place).stack
    draft.change(place[0], hand=draft.sides[place[0]].hand + stack)
    draft.tell(
        "returned", cited(job, *("RS-7.5",) * (len(stack) > 1)), player=place[0], cards=stack
    )


ON_RIDER: dict[str, Callable[[Draft, Job, Term, Place], None]] = {
    "boost": _attach,
    "status": _attach,
    "protect": _attach,
    "heal": _heal,
    "hurt": _hurt,
    "cleanse": _cleanse,
    "destroy": _destroy,
    "bounce": _bounce,
}


def _draw(draft: Draft, job: Job, step: Term) -> None:
    draft.draw(job.player, step.amount, "drew", cited(job))


def _gain(draft: Draft, job: Job, step: Term) -> None:
    total = draft.gain(job.player, step.amount)
    rules = cited(job, "RS-6.2", "R13") if total.kind == "fp-capped" else cited(job)
    draft.tell("gained", rules, player=job.player, amount=step.amount, total=total)


def _drain(draft: Draft, job: Job, step: Term) -> None:
    lost = min(step.amount, draft.sides[1 - job.player].fp)
    draft.pay(1 - job.player, lost)
    draft.tell("drained", cited(job), player=1 - job.player, amount=lost)


def _discount(draft: Draft, job: Job, step: Term) -> None:
    effects, new = _lasting(draft, job, step, draft.sides[job.player].effects)
    draft.change(job.player, effects=effects)
    if new:
        facts = {"word": step.word, "amount": step.amount, "lasts": duration(step.rounds)}
        rules = cited(job, "RS-2.4") if job.card.type == "Utility" else cited(job)
        draft.tell("discount", rules, player=job.player, **facts)


def _evade(draft: Draft, job: Job, step: Term) -> None:
    if draft.attack:
        draft.attack = draft.attack._replace(response="evade")


def _change_reality(draft: Draft, job: Job, step: Term) -> None:
    if pile := draft.sides[job.player].realities:
        old, owner = draft.reality, draft.reality_owner
        draft.change(job.player, realities=pile[1:])
        draft.change(owner, realities=(*draft.sides[owner].realities, old))
        draft.reality, draft.reality_owner = pile[0], job.player
        draft.tell("reality-changed", cited(job, "RS-13.3", "R9"), reality=pile[0])
        note_manual_text(draft, pile[0])


ON_PLAYER: dict[str, Callable[[Draft, Job, Term], None]] = {
    "draw": _draw,
    "gain": _gain,
    "drain": _drain,
    "discount": _discount,
    "evade": _evade,
    "reality": _change_reality,
}


def push(draft: Draft, job: Job, place: Place, lane: int) -> None:
    rider = draft.lift(place, (place[0], lane))
    held = ("RS-14.3",) if rider.stunned else ("RS-14.2",) if rider.rooted else ()
    draft.tell("pushed", cited(job, *held), rider=rider.card, start=place[1], lane=lane)


def recover(draft: Draft, job: Job, card: Card) -> None:
    draft.take(job.player, "singularity", card)
    draft.change(job.player, hand=(*draft.sides[job.player].hand, card))
    draft.tell("recovered", cited(job), player=job.player, card=card)


def special_summon(draft: Draft, job: Job, step: Term, card: Card, lane: int) -> None:
    place = (job.player, lane)
    draft.take(job.player, zone_of(step), card)
    draft.put(place, Rider((card,)))
    rules = cited(job, "RS-15.5") if card.level > 2 else cited(job)
    draft.tell("summoned", (*rules, "R43"), player=job.player, card=card, lane=lane)
    attack, attackers = draft.attack, playing(draft, "attacker")
    if (
        attack
        and attack.on == "shield"
        and draft.stage == "declared"
        and any(place in shield_guards(draft, by, attack.shield) for _, by in attackers)
    ):
        draft.attack = Attack("rider", redirected=True)
        draft.mark(place, role="target", attacked=True)
        draft.tell("redirected", ("RS-15.9", "R43"), rider=card)
    arrive(draft, place)
