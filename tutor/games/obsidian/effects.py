"""Runs the agenda of card effects, one step at a time, until a player must choose."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import cast

from tutor.engine.cards import Card as AnyCard
from tutor.engine.effects import piles
from tutor.engine.effects.model import Term
from tutor.engine.effects.progress import group_at
from tutor.engine.events import Gist, Refusal, cite_if
from tutor.engine.notation import Ref
from tutor.games.obsidian import operations
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.combat import destroy_gate
from tutor.games.obsidian.operations import PILES
from tutor.games.obsidian.options import (
    PICKS_CARDS,
    Option,
    Payment,
    affected,
    begun,
    may_skip,
    offered,
    shields_of,
    step_of,
    with_step,
)
from tutor.games.obsidian.state import PendingEffect, Place
from tutor.games.obsidian.survey import SURVEY
from tutor.games.obsidian.transition import Transition


def _end_step(play: Transition, did: bool, fell: bool = False) -> None:
    if play.agenda:
        pending = play.agenda[0]
        if pending.steps[1:]:
            play.revise(progress=pending.progress.finished(step_of(pending), did, fell))
        play.advance()


def _begin(play: Transition, pending: PendingEffect) -> None:
    play.agenda = (pending, *play.agenda[1:])
    if step_of(pending).instead:
        play.tell("instead", (*pending.rules, "O36"), card=pending.card.name)
    if pending.progress.seen:
        PILES.begin(play, pending, pending.rules)


def _affect(play: Transition, places: Sequence[Place]) -> None:
    """Every amount is counted before any of it is carried out."""
    pending = play.agenda[0]
    step, group = step_of(pending), group_at(pending.steps, 0)
    assert step.target
    steps = [SURVEY.for_piece(play, pending, step, group, place) for place in places]
    barred = [next(shields_of(play, pending, place), None) for place in places]
    play.revise(last=tuple(places))
    done = []
    for place, each, refusal in zip(places, steps, barred, strict=True):
        if each is None:
            play.tell("step-unmet", (*pending.rules, "O36"), card=pending.card.name)
        elif refusal:
            play.events.append(refusal.as_event())
        elif place in play.agenda[0].last:
            operations.ON_ESPER[each.op](play, pending, each, place)
            done.append(each.op)
    needed = 1 if step.target.up_to else step.target.number
    _end_step(play, len(done) >= needed, "destroy" in done)


def close_step(play: Transition) -> None:
    """The present step takes no more picks."""
    pending = play.agenda[0]
    step, chosen = step_of(pending), pending.progress.chosen
    if chosen:
        _affect(play, [Place(*place) for place in chosen])
        return
    if step.target or (step.op == "summon" and not pending.progress.started):
        # An esper that the text names is still "it", though nothing could be done to it.
        named = step.target if step.target and step.target.pick != "one" else None
        play.revise(last=tuple(SURVEY.meant(play, pending, named)) if named else ())
    picks = step.op in PICKS_CARDS and not piles.needs_consent(step)
    _end_step(play, picks and PILES.finish(play, pending, step, pending.rules))


def _waits(play: Transition, pending: PendingEffect, allowed: Mapping[Ref, Option]) -> bool:
    step = step_of(pending)
    if step.op in PICKS_CARDS and not piles.needs_consent(step):
        unpayable = step.op in ("discard", "tuck") and not allowed
        if not unpayable and PILES.must_wait(play, pending, step):
            return True
    if not allowed:
        return False
    if step.op == "pay":
        # Not asking would tell the opponent that these hidden cards are all alike.
        cards = play.sides[pending.player].ready + play.sides[pending.player].rested
        return len(allowed) > 1 or (len(cards) > 1 and not cards[0].inert)
    return may_skip(pending) or len(allowed) > (pending.progress.left if step.target else 1) > 0


def _sifted(
    play: Transition, pending: PendingEffect, choices: Mapping[Ref, Option]
) -> tuple[Mapping[Ref, Option], list[Refusal]]:
    """The picks that no text stands against, and the reasons against the others."""
    allowed, barred = {}, []
    for ref, option in choices.items():
        if isinstance(option, Place) and (refusal := next(shields_of(play, pending, option), None)):
            barred.append(refusal)
        else:
            allowed[ref] = option
    return allowed, barred


def run_next(play: Transition) -> bool:
    """Carries out the agenda's first step. False when it has to wait for a choice."""
    pending = play.agenda[0]
    if pending.progress.step is None:
        if not (started := begun(play, pending)):
            play.tell("step-unmet", (*pending.rules, "O36"), card=pending.card.name)
            _end_step(play, False)
            return True
        _begin(play, pending := started)
    allowed = offered(play)
    barred: list[Refusal] = []
    if step_of(pending).target:
        allowed, barred = _sifted(play, pending, allowed)
    if _waits(play, pending, allowed):
        return False
    if allowed:
        carry_out(play, next(iter(allowed.values())))
        return True
    play.events += [refusal.as_event() for refusal in barred]
    if not (pending.progress.started or barred):
        play.tell("no-effect", (*pending.rules, "O22"), card=pending.card.name)
    close_step(play)
    return True


def _pay(play: Transition, pending: PendingEffect, payment: Payment) -> None:
    side, zone = play.sides[pending.player], "rested" if payment.rested else "ready"
    kept = {zone: piles.without(getattr(side, zone), payment.card)}
    play.change(pending.player, grave=(payment.card, *side.grave), **kept)
    left = len(side.ready) + len(side.rested) - 1
    # An Ultimate's clause says "discard" outright; whether a rested card will do is a reading.
    reading = cite_if(payment.rested or pending.card.type != ESPER, "O15")
    facts = {"player": pending.player, "card": payment.card.name, "state": zone, "left": left}
    play.tell("paid", (*pending.rules, *reading), **facts)


def _pick(play: Transition, pending: PendingEffect, step: Term, pick: Place | AnyCard) -> None:
    if isinstance(pick, Place) and pending.progress.left == 1:
        _affect(play, [*(Place(*place) for place in pending.progress.chosen), pick])
        return
    progress = pending.progress._replace(left=pending.progress.left - 1, started=True)
    if isinstance(pick, Place):
        play.revise(progress=progress._replace(chosen=(*progress.chosen, pick)))
    elif step.op == "summon":
        operations.summon(play, pending, step.word, cast(Card, pick))
        play.revise(progress=progress)
    else:
        PILES.take(play, pending, step, pick, pending.rules)
    if not progress.left:
        close_step(play)


def carry_out(play: Transition, chosen: Option) -> None:
    """Does the agenda's first step with one of its `options`."""
    pending = play.agenda[0]
    step = step_of(pending)
    if isinstance(chosen, Payment):
        _pay(play, pending, chosen)
        play.advance()
    elif isinstance(chosen, (Place, AnyCard)):
        _pick(play, pending, step, chosen)
    elif step.target:
        _affect(play, affected(play, pending))
    elif piles.needs_consent(step):
        _begin(play, with_step(play, pending, step._replace(optional=False, instead=False)))
    else:
        _end_step(play, _do(play, pending, step, chosen))


def _do(play: Transition, pending: PendingEffect, step: Term, chosen: int | None) -> bool:
    if chosen and step.op == "rebuild":
        operations.rebuild(play, pending, chosen)
    elif chosen:
        gate, rules = Place(1 - pending.player, chosen), (*pending.rules, "OC-4.4", "O45")
        destroy_gate(play, gate, None, "gate-shattered", rules, Gist.RESULT)
    elif step.op in piles.AT_ONCE:
        return PILES.at_once(play, pending, step, pending.rules)
    else:
        return operations.ON_PLAYER[step.op](play, pending, step)
    return True
