"""What a player may pick for the step of an effect that is resolving."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from tutor.engine.cards import Card as AnyCard
from tutor.engine.cards import has_twins, named
from tutor.engine.effects import piles
from tutor.engine.effects.model import Term
from tutor.engine.effects.progress import group_at
from tutor.engine.events import Refusal
from tutor.engine.notation import Ref
from tutor.engine.transition import changed
from tutor.games.obsidian.cards import EVENT, Card
from tutor.games.obsidian.operations import PILES
from tutor.games.obsidian.state import DEFENDING, GATES, PendingEffect, Place
from tutor.games.obsidian.survey import SURVEY, source_of
from tutor.games.obsidian.transition import Position

YES = Ref("yes")
PICKS_CARDS = frozenset((*piles.PICKING, "summon"))
_SHIELDS = frozenset(("immune", "cannot"))
_FORBIDDEN_BY = {"destroy": "be destroyed", "ready": "ready"}


class Payment(NamedTuple):
    """A card of the Sacrifice zone."""

    card: Card
    rested: bool


# An esper, a card, the number of a gate, or None for a plain yes.
Option = Place | Payment | AnyCard | int | None


def with_step(position: Position, pending: PendingEffect, step: Term) -> PendingEffect:
    """The effect as this step begins."""
    if step.op in PICKS_CARDS and not piles.needs_consent(step):
        progress = PILES.opening(position, pending, step)
    else:
        picks = step.target.number if step.target and step.target.pick == "one" else 0
        progress = changed(pending.progress, {"step": step, "left": picks})
    return changed(pending, {"progress": progress})


def begun(position: Position, pending: PendingEffect) -> PendingEffect | None:
    """The effect with its next step begun, or None if that step's condition is not met."""
    step = SURVEY.chosen(position, pending, group_at(pending.steps, 0))
    return with_step(position, pending, step) if step else None


def step_of(pending: PendingEffect) -> Term:
    return pending.progress.step or pending.steps[0]


def affected(position: Position, pending: PendingEffect) -> list[Place]:
    """The espers that the present step could act on."""
    step = step_of(pending)
    assert step.target
    places = SURVEY.meant(position, pending, step.target)
    if step.op in ("ready", "rest"):
        places = [place for place in places if position.at(place).rested == (step.op == "ready")]
    if step.op == "sacrifice":
        places = [place for place in places if place.player == pending.player]
    chosen = pending.progress.chosen
    return [place for place in places if place not in chosen] if chosen else places


def _may_be_shielded(position: Position, place: Place) -> bool:
    first, second = position.sides
    if not (_SHIELDS.isdisjoint(first.mentions) and _SHIELDS.isdisjoint(second.mentions)):
        return True
    return place.slot == DEFENDING or bool(position.at(place).grants)


def shields_of(position: Position, pending: PendingEffect, place: Place) -> Iterator[Refusal]:
    """The text that keeps the present step from an esper."""
    return _shields(position, pending, place) if _may_be_shielded(position, place) else iter(())


def _shields(position: Position, pending: PendingEffect, place: Place) -> Iterator[Refusal]:
    step, rules = step_of(pending), (*pending.rules, "O37")
    deeds = [_FORBIDDEN_BY[step.op]] if step.op in _FORBIDDEN_BY else []
    name = position.at(place).card.name
    if place.player != pending.player:
        if source := source_of(position, place, "immune"):
            yield Refusal("immune", rules, {"card": name, "source": source})
        if step.target and step.target.pick == "one":
            deeds.append("be targeted")
    if pending.card.type == EVENT:
        deeds += [f"{deed} by Events" for deed in deeds]
    for deed in deeds:
        if source := source_of(position, place, "cannot", deed):
            yield Refusal("forbidden", rules, {"card": name, "deed": deed, "source": source})


def _is_idle(position: Position, pending: PendingEffect, step: Term) -> bool:
    side = position.sides[pending.player]
    if step.op in ("revive-self", "recover-self"):
        return pending.card not in side.grave
    if step.op == "negate" or step.scope == "this":
        return position.battle is None
    # A payment that may be declined is made in full or not at all.
    held = {
        "tap": side.ready,
        "discard": side.hand,
        "tuck": side.hand,
        "discard-random": side.hand,
    }.get(step.op)
    return step.optional and not step.opponent and held is not None and len(held) < step.amount


def _ref(position: Position, pending: PendingEffect, place: Place) -> Ref:
    return _named(position.at(place).card, place.slot, place.player != pending.player)


@lru_cache(maxsize=2048)
def _named(card: Card, slot: int, enemy: bool) -> Ref:
    return Ref(card.name, slot, enemy, "defending" if slot == DEFENDING else "")


@lru_cache(maxsize=2048)
def _payment(card: Card, rested: bool, tag: str = "") -> tuple[Ref, Payment]:
    tag = f"{tag}-{'rested' if rested else 'ready'}".lstrip("-")
    return Ref(card.name, tag=tag), Payment(card, rested)


@lru_cache(maxsize=4)
def _payments(rested: tuple[Card, ...], ready: tuple[Card, ...]) -> Mapping[Ref, Option]:
    found = []
    for zone, is_rested in ((rested, True), (ready, False)):
        if has_twins(zone):
            found += [_payment(card, is_rested, ref.tag) for ref, card in named(zone).items()]
        else:
            found += [_payment(card, is_rested) for card in zone]
    return dict(found)


def options(position: Position, pending: PendingEffect) -> Mapping[Ref, Option]:
    """What the present step may be given, by name in notation. Empty when it can do nothing."""
    step, side = step_of(pending), position.sides[pending.player]
    if step.target:
        places = affected(position, pending)
        if step.target.pick != "one":
            return {YES: None} if places else {}
        return {_ref(position, pending, p): p for p in places} if pending.progress.left else {}
    if step.op == "pay":
        return _payments(side.rested, side.ready)
    if not pending.progress.started and _is_idle(position, pending, step):
        return {}
    if step.op in PICKS_CARDS and not piles.needs_consent(step):
        return named(PILES.pool(position, pending, step))
    if step.op == "rebuild":
        return {Ref("gate", n): n for n in range(1, GATES + 1) if n not in side.gates}
    if step.op == "shatter":
        return {Ref("gate", n): n for n in position.sides[1 - pending.player].gates}
    return {YES: None}


# A step's options are found as it begins to wait, then listed, and then one is taken.
_latest: tuple[object, object, object, int, Mapping[Ref, Option]] = (None, None, None, 0, {})


def offered(position: Position) -> Mapping[Ref, Option]:
    """The `options` of the effect that is resolving."""
    global _latest
    pending, (seen, sides, battle, turn, found) = position.agenda[0], _latest
    same_table = position.sides is sides and position.battle is battle and position.turn == turn
    if not (pending is seen and same_table):
        found = options(position, pending)
        _latest = (pending, position.sides, position.battle, position.turn, found)
    return found


def may_skip(pending: PendingEffect) -> bool:
    step = step_of(pending)
    if step.optional and not pending.progress.started:
        return True
    if step.target:
        return step.target.up_to
    return piles.may_stop(step) or (step.op == "summon" and step.word == "hand")


def unpaid(position: Position, pending: PendingEffect) -> Iterator[Term]:
    """Which of these steps, taken as costs, could not be paid."""
    side = position.sides[pending.player]
    spare = {"discard": len(side.hand), "tap": len(side.ready)}
    taken: tuple[Place, ...] = ()
    for cost in pending.steps:
        if cost.target:
            paying = with_step(position, pending, cost)
            places = [place for place in affected(position, paying) if place not in taken]
            taken += tuple(places[: cost.target.number]) if cost.op == "sacrifice" else ()
            if len(places) < cost.target.number:
                yield cost
        else:
            spare[cost.op] -= cost.amount
            if spare[cost.op] < 0:
                yield cost
