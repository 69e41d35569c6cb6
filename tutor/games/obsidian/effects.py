"""Carries out the steps of card effects, and says what a step may choose between."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from tutor.engine.cards import named
from tutor.engine.effects.model import Term
from tutor.engine.notation import Ref
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.flow import Flow, lasting
from tutor.games.obsidian.state import GATES, HALTED, Modifier, Place, State, Task, without
from tutor.games.obsidian.stats import espers_matching, stat
from tutor.games.obsidian.triggers import trigger, welcome

YES = Ref("yes")


class Payment(NamedTuple):
    """A card of the Sacrifice zone."""

    card: Card
    rested: bool


def affected(state: State, task: Task) -> list[Place]:
    """The espers that the task's next step could act on."""
    step = task.steps[0]
    assert step.target
    fixed = {"self": task.source, "it": task.it, "attacker": task.attacker}
    if step.target.pick in fixed:
        places = [place] if (place := fixed[step.target.pick]) else []
    else:
        places = espers_matching(state, task.player, step.target, task.source)
    if step.op == "smite":
        return [place for place in places if stat(state, place, "HP").value <= step.amount]
    if step.op == "ready":
        return [place for place in places if state.at(place).rested]
    return places


def options(state: State, task: Task) -> Mapping[Ref, Any]:
    """What the next step may be given, by name in notation. Empty when it can do nothing."""
    step, side = task.steps[0], state.sides[task.chooser]
    if step.target:
        places = affected(state, task)
        if step.target.pick == "one":
            return {state.at(p).ref(p.player != task.player): p for p in places}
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


def _asks(state: State, task: Task, choices: Mapping[Ref, Any]) -> bool:
    step, side = task.steps[0], state.sides[task.chooser]
    if step.optional or len(choices) > 1:
        return True
    # Not asking would tell the opponent that these hidden cards are all alike.
    hidden = {"pay": side.ready + side.rested, "discard": side.hand, "raid": side.hand}
    cards = hidden.get(step.op, ())
    return len(cards) > 1 and not cards[0].inert


def run_next(flow: Flow) -> bool:
    """Carries out the agenda's first step. False when it has to wait for a choice."""
    task = flow.state.agenda[0]
    if not (choices := options(flow.state, task)):
        flow.tell("no-effect", *task.rules, card=task.card.name)
        drop_step(flow)
    elif _asks(flow.state, task, choices):
        return False
    else:
        carry_out(flow, next(iter(choices.values())))
    return True


def _carry_on(flow: Flow, task: Task, steps: tuple[Term, ...], it: Place | None) -> None:
    rest = flow.state.agenda[1:]
    flow.set(agenda=(task._replace(steps=steps, it=it), *rest) if steps else rest)


def drop_step(flow: Flow) -> None:
    task = flow.state.agenda[0]
    target = task.steps[0].target
    _carry_on(flow, task, task.steps[1:], None if target and target.pick == "one" else task.it)


def carry_out(flow: Flow, chosen: Any) -> None:
    """Does the agenda's first step with one of its `options`."""
    task = flow.state.agenda[0]
    step, later = task.steps[0], task.steps[1:]
    if step.target:
        places = [chosen] if chosen else affected(flow.state, task)
        _carry_on(flow, task, later, chosen or task.it)
        for place in places:
            _ON_ESPERS[step.op](flow, task, step, place)
        return
    if step.op in ("discard", "raid") and step.amount > 1:
        later = (step._replace(amount=step.amount - 1, optional=False), *later)
    _carry_on(flow, task, later, task.it)
    _ON_PLAYERS[step.op](flow, task, step, chosen)


def _tell(flow: Flow, kind: str, task: Task, player: int, card: Card, **facts: Any) -> None:
    flow.tell(kind, *task.rules, source=task.card.name, player=player, card=card.name, **facts)


def _modify(flow: Flow, task: Task, step: Term, place: Place) -> None:
    esper, turns = flow.state.at(place), step.rounds or 1
    modifier = Modifier(step.word or HALTED, step.amount, turns, task.card.name)
    flow.alter(place, modifiers=(*esper.modifiers, modifier))
    if step.op == "halt":
        _tell(flow, "halted", task, place.player, esper.card, time=lasting(turns))
    else:
        now = stat(flow.state, place, step.word).value
        facts = {"amount": step.amount, "stat": step.word, "now": now, "time": lasting(turns)}
        _tell(flow, "boosted", task, place.player, esper.card, **facts)
    if not step.rounds and step.op != "surge":
        flow.tell("no-duration", *task.rules, card=task.card.name)


def _destroy(flow: Flow, task: Task, step: Term, place: Place) -> None:
    card = flow.leave(place)
    flow.bury(place.player, card)
    _tell(flow, "destroyed", task, place.player, card, harm=place.player)
    trigger(flow, "destroyed", place.player, card, clause=task.rules[0])


def _bounce(flow: Flow, task: Task, step: Term, place: Place) -> None:
    card = flow.leave(place)
    flow.take_back(place.player, card)
    _tell(flow, "returned", task, place.player, card)


def _ready(flow: Flow, task: Task, step: Term, place: Place) -> None:
    flow.alter(place, rested=False)
    _tell(flow, "readied", task, place.player, flow.state.at(place).card)


def _pay(flow: Flow, task: Task, step: Term, payment: Payment) -> None:
    side, zone = flow.state.sides[task.player], "rested" if payment.rested else "ready"
    flow.change(task.player, **{zone: without(getattr(side, zone), payment.card)})
    flow.bury(task.player, payment.card)
    left = len(side.ready) + len(side.rested) - 1
    # An Ultimate's clause says "discard" outright; whether a rested card will do is a reading.
    reading = "O15" if payment.rested or task.card.type != ESPER else ""
    facts = {"player": task.player, "card": payment.card.name, "state": zone, "left": left}
    flow.tell("paid", *task.rules, reading, **facts)


def _draw(flow: Flow, task: Task, step: Term, _: None) -> None:
    if drawn := flow.draw(task.player, step.amount):
        flow.confide("draws", task.player, drawn, *task.rules)
    else:
        flow.tell("no-effect", *task.rules, card=task.card.name)


def _refresh(flow: Flow, task: Task, step: Term, _: None) -> None:
    side = flow.state.sides[task.player]
    woken = side.rested[: step.amount]
    flow.change(task.player, ready=side.ready + woken, rested=side.rested[step.amount :])
    flow.tell("refreshed", *task.rules, player=task.player, count=len(woken))


def _offer(flow: Flow, task: Task, step: Term, _: None) -> None:
    side = flow.state.sides[task.player]
    if offered := side.deck[: step.amount]:
        flow.change(task.player, deck=side.deck[step.amount :], rested=side.rested + offered)
        flow.confide("offered", task.player, offered, *task.rules)
    else:
        flow.tell("no-effect", *task.rules, card=task.card.name)


def _discard(flow: Flow, task: Task, step: Term, card: Card) -> None:
    player = task.chooser
    flow.change(player, hand=without(flow.state.sides[player].hand, card))
    flow.bury(player, card)
    _tell(flow, "discarded", task, player, card)


def _recover(flow: Flow, task: Task, step: Term, card: Card) -> None:
    flow.change(task.player, grave=without(flow.state.sides[task.player].grave, card))
    flow.take_back(task.player, card)
    _tell(flow, "recovered", task, task.player, card)


def _revive(flow: Flow, task: Task, step: Term, card: Card) -> None:
    flow.change(task.player, grave=without(flow.state.sides[task.player].grave, card))
    place = flow.enter(task.player, card)
    _tell(flow, "revived", task, task.player, card)
    welcome(flow, place, card)


def _rebuild(flow: Flow, task: Task, step: Term, gate: int) -> None:
    flow.change(task.player, gates=tuple(sorted((*flow.state.sides[task.player].gates, gate))))
    flow.tell("rebuilt", *task.rules, "O17", source=task.card.name, player=task.player, gate=gate)


_Doing = Callable[[Flow, Task, Term, Any], None]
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
