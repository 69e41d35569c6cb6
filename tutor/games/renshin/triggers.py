"""Effects that go off by themselves, and the limits on how often an effect is used."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from tutor.engine.effects.model import Skill
from tutor.engine.events import Refusal
from tutor.engine.notation import Ref
from tutor.games.renshin.cards import Card
from tutor.games.renshin.draft import Draft, Position, rider_at
from tutor.games.renshin.state import Job, Place
from tutor.games.renshin.targets import all_hold


def clause_of(card: Card, skill: Skill) -> str:
    """The clause that gives this kind of effect its force."""
    kind = card.kind_of(skill)
    if card.type == "Maiden":
        return "RS-13.2" if kind == "Active" else "RS-13.1"
    return {
        "Passive": "RS-4.6",
        "Finisher": "RS-4.9",
        "Passive Buff": "RS-13.3",
        "Conditional Buff": "RS-13.4",
        "Effect": "RS-13.5",
    }.get(kind, "RS-4.7")


def _limit(job: Job) -> str:
    if job.skill.timing("each-turn"):
        return "spent_this_turn"
    return "spent" if job.skill.timing("once") or job.card.type == "Maiden" else ""


def use_key(card: Card, skill: Skill) -> str:
    """Limits go by player and card name, not by copy (R51)."""
    title = card.title_of(skill)
    return card.name if title == card.name else f"{card.name}: {title}"


def used_up(position: Position, job: Job) -> Iterator[Refusal]:
    limit = _limit(job)
    if limit and use_key(job.card, job.skill) in getattr(position.sides[job.player], limit):
        facts = {"player": job.player, "skill": job.card.title_of(job.skill), "card": job.card}
        if limit == "spent_this_turn":
            yield Refusal("used-this-turn", (clause_of(job.card, job.skill),), facts)
        elif job.card.type == "Maiden":
            yield Refusal("maiden-spent", (clause_of(job.card, job.skill), "R47"), facts)
        else:
            yield Refusal("used-this-game", ("RS-15.8", "R51"), facts)


@lru_cache(maxsize=256)
def passives_left(maiden: Card, spent: tuple[str, ...]) -> tuple[Ref, ...]:
    """The Maiden's Passives that are not among the `spent` effects."""
    return tuple(
        name
        for name, skill in maiden.activated.items()
        if maiden.kind_of(skill) == "Passive" and use_key(maiden, skill) not in spent
    )


def spend(draft: Draft, job: Job) -> None:
    if limit := _limit(job):
        spent = {*getattr(draft.sides[job.player], limit), use_key(job.card, job.skill)}
        draft.change(job.player, **{limit: tuple(sorted(spent))})
        if job.skill.timing("once"):
            title = job.card.title_of(job.skill)
            draft.tell("once-only", ("RS-15.8",), player=job.player, skill=title)


def fire(draft: Draft, trigger: str, player: int, card: Card, lane: int = 0) -> None:
    for skill in card.triggered:
        if skill.trigger and skill.trigger.op == trigger:
            job = Job(player, card, skill, lane)
            if not all_hold(draft, job):
                continue
            if refusal := next(used_up(draft, job), None):
                if card.fights:
                    draft.events.append(refusal)
                continue
            draft.tell("triggered", (clause_of(card, skill),), **about(job))
            spend(draft, job)
            draft.fired.append(job)


def fire_rider(draft: Draft, trigger: str, place: Place) -> None:
    fire(draft, trigger, place[0], rider_at(draft, place).card, place[1])


def about(job: Job) -> dict[str, object]:
    """The facts that name an effect in a sentence."""
    title = job.card.title_of(job.skill)
    return {"player": job.player, "card": job.card, "skill": title, "text": job.skill.effect}


def note_manual_text(draft: Draft, card: Card) -> None:
    for skill in card.skills:
        if not skill.automated:
            draft.tell("not-automated", (clause_of(card, skill),), card=card, text=skill.text)


def arrive(draft: Draft, place: Place) -> None:
    """A card has come into play on top of this slot, so its Passive starts."""
    card = rider_at(draft, place).card
    if card.skills:
        for skill in card.continuous:
            draft.tell("passive-on", ("RS-4.6",), **about(Job(place[0], card, skill)))
        note_manual_text(draft, card)
        fire_rider(draft, "henshined", place)
