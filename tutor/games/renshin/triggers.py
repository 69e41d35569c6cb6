"""Effects that go off by themselves, and the limits on how often an effect is used."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from tutor.engine.effects.model import Skill
from tutor.engine.events import Refusal, cite_if
from tutor.engine.notation import Ref
from tutor.games.renshin.cards import Card
from tutor.games.renshin.state import PendingEffect, Place
from tutor.games.renshin.targets import all_hold
from tutor.games.renshin.transition import Position, Transition, rider_at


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


def _limit(pending: PendingEffect) -> str:
    if pending.skill.timing("each-turn"):
        return "spent_this_turn"
    return "spent" if pending.skill.timing("once") or pending.card.type == "Maiden" else ""


def use_key(card: Card, skill: Skill) -> str:
    """Limits go by player and card name, not by copy (R51)."""
    title = card.title_of(skill)
    return card.name if title == card.name else f"{card.name}: {title}"


def used_up(position: Position, pending: PendingEffect) -> Iterator[Refusal]:
    limit = _limit(pending)
    if limit and use_key(pending.card, pending.skill) in getattr(
        position.sides[pending.player], limit
    ):
        facts = {
            "player": pending.player,
            "skill": pending.card.title_of(pending.skill),
            "card": pending.card,
        }
        if limit == "spent_this_turn":
            yield Refusal("used-this-turn", (clause_of(pending.card, pending.skill),), facts)
        elif pending.card.type == "Maiden":
            yield Refusal("maiden-spent", (clause_of(pending.card, pending.skill), "R47"), facts)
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


def spend(play: Transition, pending: PendingEffect) -> None:
    if limit := _limit(pending):
        spent = {*getattr(play.sides[pending.player], limit), use_key(pending.card, pending.skill)}
        play.change(pending.player, **{limit: tuple(sorted(spent))})
        if pending.skill.timing("once"):
            title = pending.card.title_of(pending.skill)
            play.tell("once-only", ("RS-15.8",), player=pending.player, skill=title)


def fire(play: Transition, trigger: str, player: int, card: Card, lane: int = 0) -> None:
    for skill in card.triggered:
        if skill.trigger and skill.trigger.op == trigger:
            pending = PendingEffect(player, card, skill, lane)
            if not all_hold(play, pending):
                continue
            if refusal := next(used_up(play, pending), None):
                if card.fights:
                    play.events.append(refusal.as_event())
                continue
            rules = (clause_of(card, skill), *cite_if(trigger == "wins", "R57"))
            play.tell(
                "triggered", rules + cite_if(play.fired or play.agenda, "R55"), **about(pending)
            )
            spend(play, pending)
            play.set_off(pending)


def fire_rider(play: Transition, trigger: str, place: Place) -> None:
    fire(play, trigger, place[0], rider_at(play, place).card, place[1])


def about(pending: PendingEffect) -> dict[str, object]:
    """The facts that name an effect in a sentence."""
    title = pending.card.title_of(pending.skill)
    return {
        "player": pending.player,
        "card": pending.card,
        "skill": title,
        "text": pending.skill.effect,
    }


def note_manual_text(play: Transition, card: Card) -> None:
    for skill in card.skills:
        if not skill.automated:
            play.tell("not-automated", (clause_of(card, skill),), card=card, text=skill.text)


def arrive(play: Transition, place: Place) -> None:
    """A card has come into play on top of this slot, so its Passive starts."""
    card = rider_at(play, place).card
    if card.skills:
        for skill in card.continuous:
            play.tell("passive-on", ("RS-4.6",), **about(PendingEffect(place[0], card, skill)))
        note_manual_text(play, card)
        fire_rider(play, "henshined", place)
