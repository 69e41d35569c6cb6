"""Carries out the steps of card effects, and says what a step may choose between."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tutor.engine.cards import named
from tutor.engine.effects.model import Term
from tutor.engine.events import Gist, cite_if
from tutor.engine.notation import Ref
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.state import GATES, HALTED, Modifier, PendingEffect, Place, without
from tutor.games.obsidian.stats import espers_matching, stat, sum_rules
from tutor.games.obsidian.transition import Position, Transition, lasting, names_of
from tutor.games.obsidian.triggers import trigger, welcome

YES = Ref("yes")


class Payment(NamedTuple):
    """A card of the Sacrifice zone."""

    card: Card
    rested: bool


def affected(position: Position, pending: PendingEffect) -> list[Place]:
    """The espers that the effect's next step could act on."""
    step = pending.steps[0]
    assert step.target
    fixed = {"self": pending.source, "it": pending.it, "attacker": pending.attacker}
    if step.target.pick in fixed:
        places = [place] if (place := fixed[step.target.pick]) else []
    else:
        places = espers_matching(position, pending.player, step.target, pending.source)
    if step.op == "smite":
        return [place for place in places if stat(position, place, "HP").value <= step.amount]
    if step.op == "ready":
        return [place for place in places if position.at(place).rested]
    return places


def options(position: Position, pending: PendingEffect) -> Mapping[Ref, Any]:
    """What the next step may be given, by name in notation. Empty when it can do nothing."""
    step, side = pending.steps[0], position.sides[pending.chooser]
    if step.target:
        places = affected(position, pending)
        if step.target.pick == "one":
            return {position.at(p).ref(p.player != pending.player): p for p in places}
        return {YES: None} if places else {}
    if step.op == "pay":
        return {
            ref._replace(tag=f"{ref.tag}-{word}".lstrip("-")): Payment(card, word == "rested")
            for word, cards in (("rested", side.rested), ("ready", side.ready))
            for ref, card in named(cards).items()
        }
    if step.op in ("discard", "raid"):
        return named(side.hand) if step.amount else {}
    if step.op in ("recover", "revive"):
        return named(card for card in side.grave if card.type == ESPER and card.has(step.traits))
    if step.op == "rebuild":
        return {Ref("gate", n): n for n in range(1, GATES + 1) if n not in side.gates}
    return {YES: None}


def _asks(position: Position, pending: PendingEffect, choices: Mapping[Ref, Any]) -> bool:
    step, side = pending.steps[0], position.sides[pending.chooser]
    if step.optional or len(choices) > 1:
        return True
    # Not asking would tell the opponent that these hidden cards are all alike.
    hidden = {"pay": side.ready + side.rested, "discard": side.hand, "raid": side.hand}
    cards = hidden.get(step.op, ())
    return len(cards) > 1 and not cards[0].inert


def run_next(play: Transition) -> bool:
    """Carries out the agenda's first step. False when it has to wait for a choice."""
    pending = play.agenda[0]
    if not (choices := options(play, pending)):
        play.tell("no-effect", (*pending.rules, "O22"), card=pending.card.name)
        drop_step(play)
    elif _asks(play, pending, choices):
        return False
    else:
        carry_out(play, next(iter(choices.values())))
    return True


def drop_step(play: Transition) -> None:
    if (target := play.agenda[0].steps[0].target) and target.pick == "one":
        play.revise(it=None)
    play.advance()


def carry_out(play: Transition, chosen: Any) -> None:
    """Does the agenda's first step with one of its `options`."""
    pending = play.agenda[0]
    step = pending.steps[0]
    if step.target:
        places = [chosen] if chosen else affected(play, pending)
        play.revise(it=chosen or pending.it)
        play.advance()
        for place in places:
            _ON_ESPERS[step.op](play, pending, step, place)
        return
    if step.op in ("discard", "raid") and step.amount > 1:
        one_less = step._replace(amount=step.amount - 1, optional=False)
        play.revise(steps=(one_less, *pending.steps[1:]))
    else:
        play.advance()
    _ON_PLAYERS[step.op](play, pending, step, chosen)


def _tell(
    play: Transition,
    kind: str,
    pending: PendingEffect,
    player: int,
    card: Card,
    gist: Gist = Gist.DETAIL,
    **facts: object,
) -> None:
    play.tell(
        kind, pending.rules, gist, source=pending.card.name, player=player, card=card.name, **facts
    )


def _modify(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    esper, turns = play.at(place), step.rounds or 1
    modifier = Modifier(step.word or HALTED, step.amount, turns, pending.card.name)
    play.alter(place, modifiers=(*esper.modifiers, modifier))
    if step.rounds > 1:
        pending = pending._replace(rules=(*pending.rules, "O23"))
    if step.op == "halt":
        _tell(play, "halted", pending, place.player, esper.card, time=lasting(turns))
    else:
        now = (number := stat(play, place, step.word)).value
        pending = pending._replace(rules=(*pending.rules, *sum_rules(number)))
        facts = {"amount": step.amount, "stat": step.word, "now": now, "time": lasting(turns)}
        _tell(play, "boosted", pending, place.player, esper.card, Gist.DETAIL, **facts)
    if not step.rounds and step.op != "surge":
        play.tell("no-duration", (pending.rules[0], "O23"), card=pending.card.name)


def _destroy(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    card = play.leave(place)
    play.bury(place.player, card)
    _tell(play, "destroyed", pending, place.player, card, Gist.RESULT, harm=place.player)
    trigger(play, "destroyed", place.player, card, clause=pending.rules[0])


def _bounce(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    card = play.leave(place)
    play.take_back(place.player, card)
    _tell(play, "returned", pending, place.player, card, Gist.RESULT)


def _ready(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    play.alter(place, rested=False)
    _tell(play, "readied", pending, place.player, play.at(place).card, Gist.RESULT)


def _pay(play: Transition, pending: PendingEffect, step: Term, payment: Payment) -> None:
    side, zone = play.sides[pending.player], "rested" if payment.rested else "ready"
    play.change(pending.player, **{zone: without(getattr(side, zone), payment.card)})
    play.bury(pending.player, payment.card)
    left = len(side.ready) + len(side.rested) - 1
    # An Ultimate's clause says "discard" outright; whether a rested card will do is a reading.
    reading = cite_if(payment.rested or pending.card.type != ESPER, "O15")
    facts = {"player": pending.player, "card": payment.card.name, "state": zone, "left": left}
    play.tell("paid", (*pending.rules, *reading), **facts)


def _draw(play: Transition, pending: PendingEffect, step: Term, _: None) -> None:
    if drawn := play.draw(pending.player, step.amount):
        play.confide("draws", pending.rules, pending.player, names_of(drawn), Gist.RESULT)
    else:
        play.tell("no-effect", pending.rules, card=pending.card.name)


def _refresh(play: Transition, pending: PendingEffect, step: Term, _: None) -> None:
    side = play.sides[pending.player]
    woken = side.rested[: step.amount]
    play.change(pending.player, ready=side.ready + woken, rested=side.rested[step.amount :])
    play.tell("refreshed", pending.rules, player=pending.player, count=len(woken))


def _offer(play: Transition, pending: PendingEffect, step: Term, _: None) -> None:
    side = play.sides[pending.player]
    if offered := side.deck[: step.amount]:
        play.change(pending.player, deck=side.deck[step.amount :], rested=side.rested + offered)
        play.confide("offered", pending.rules, pending.player, names_of(offered))
    else:
        play.tell("no-effect", pending.rules, card=pending.card.name)


def _discard(play: Transition, pending: PendingEffect, step: Term, card: Card) -> None:
    player = pending.chooser
    play.change(player, hand=without(play.sides[player].hand, card))
    play.bury(player, card)
    _tell(play, "discarded", pending, player, card)


def _recover(play: Transition, pending: PendingEffect, step: Term, card: Card) -> None:
    play.change(pending.player, grave=without(play.sides[pending.player].grave, card))
    play.take_back(pending.player, card)
    _tell(play, "recovered", pending, pending.player, card)


def _revive(play: Transition, pending: PendingEffect, step: Term, card: Card) -> None:
    play.change(pending.player, grave=without(play.sides[pending.player].grave, card))
    place = play.enter(pending.player, card)
    _tell(play, "revived", pending._replace(rules=(*pending.rules, "O26")), pending.player, card)
    welcome(play, place, card)


def _rebuild(play: Transition, pending: PendingEffect, step: Term, gate: int) -> None:
    play.change(pending.player, gates=tuple(sorted((*play.sides[pending.player].gates, gate))))
    play.tell(
        "rebuilt",
        (*pending.rules, "O17"),
        source=pending.card.name,
        player=pending.player,
        gate=gate,
    )


_Doing = Callable[[Transition, PendingEffect, Term, Any], None]
_ON_ESPERS: Mapping[str, _Doing] = {
    "boost": _modify,
    "surge": _modify,
    "halt": _modify,
    "destroy": _destroy,
    "smite": _destroy,
    "bounce": _bounce,
    "ready": _ready,
}
_ON_PLAYERS: Mapping[str, _Doing] = {
    "pay": _pay,
    "draw": _draw,
    "refresh": _refresh,
    "offer": _offer,
    "discard": _discard,
    "raid": _discard,
    "recover": _recover,
    "revive": _revive,
    "rebuild": _rebuild,
}
