"""Block, Dodge and Counter."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import combinations

from tutor.engine.effects.model import Skill
from tutor.engine.events import Against, Refusal, cite_if
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.engine.transition import changed
from tutor.engine.wording import listed
from tutor.games.renshin.field import adjacent, playing, riders
from tutor.games.renshin.force import deals_true_damage
from tutor.games.renshin.spots import rider_spot
from tutor.games.renshin.state import PendingEffect, Place, State
from tutor.games.renshin.stats import discount, forbidden, use_discounts
from tutor.games.renshin.strikes import arm, barred_answers
from tutor.games.renshin.transition import Position, Transition, rider_at
from tutor.games.renshin.triggers import fire_rider
from tutor.games.renshin.verbs.base import (
    Move,
    afford,
    aim_refusals,
    assist_only_refusals,
    held_fast,
    limit_refusals,
    own,
    paid,
    pay_for,
    price,
    price_of,
    queue_costs,
    skill_fp,
)

RESPONSE_COST = 1


def only_blocks(state: State) -> Against:
    redirected = state.attack and state.attack.redirected
    return (Refusal("only-blocks", ("RS-15.9", "R43")),) if redirected else ()


def _target(position: Position) -> Place:
    return playing(position, "target")[0]


def _response_fp(position: Position, spending: str) -> int:
    return max(0, RESPONSE_COST - discount(position, 1 - position.active, spending))


def _respond(play: Transition, response: str) -> None:
    assert play.attack is not None
    play.attack = changed(play.attack, {"response": response})
    for place in (_target(play), *playing(play, "helper")):
        fire_rider(play, response, place)


class Response(Move):
    def candidates(self, state: State) -> Iterable[Action]:
        return self.ways(state) if state.stage == "respond" and not state.agenda else ()

    def ways(self, state: State) -> Iterable[Action]:
        return self._bare


class Block(Response):
    word, usage, rules, called = "block", "block with Helper@2", ("RS-9.3", "RS-9.6"), "Blocking"

    def ways(self, state: State) -> Iterable[Action]:
        player, target = _target(state)
        allies = [r.card.in_lane[lane] for lane, r in riders(state, player) if lane != target]
        groups = [group for size in (0, 1, 2) for group in combinations(allies, size)]
        return [Action(self.word, using=group) for group in groups]

    def legal(self, state: State) -> Iterable[Action]:
        # A group may Block if each of its helpers may, so each is looked at once.
        if state.stage != "respond" or state.agenda:
            return ()
        (player, target), helpers = _target(state), []
        for lane, rider in riders(state, player):
            if abs(lane - target) == 1:
                ref = rider.stack[0].in_lane[lane]
                if not any(self.refusals(state, Action(self.word, using=(ref,)))):
                    helpers.append(ref)
        groups = [group for size in (1, 2) for group in combinations(helpers, size)]
        return [*self._bare, *[Action(self.word, using=group) for group in groups]]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        if not action.using:
            return
        yield from only_blocks(state)
        yield from barred_answers(state, "Block", target := _target(state))
        for ref in action.using:
            place = own(state, ref)
            facts = {"rider": rider_at(state, place).card, "target": rider_at(state, target).card}
            if not adjacent(place, target):
                yield Refusal("helper-too-far", ("RS-9.6", "R3"), facts)
            yield from forbidden(state, place, "RS-9.6", "Block")
            if (helper := rider_at(state, place)).attacked and helper.in_line:
                yield Refusal("helper-in-line", ("RS-9.6", "R34", "R80"), facts)
            elif helper.attacked:
                yield Refusal("helper-attacked", ("RS-9.6", "R34"), facts)

    def sensible(self, state: State, action: Action) -> bool:
        return len(action.using) < 2

    def make(self, play: Transition, action: Action) -> None:
        card = rider_at(play, _target(play)).card
        helpers = [own(play, ref) for ref in action.using]
        for place in helpers:
            play.mark(place, role="helper")
        if helpers:
            names = tuple(rider_at(play, place).card for place in helpers)
            rules = ("RS-9.3", "RS-9.6", "RS-9.7", "RS-9.16", "R34")
            play.tell("blocks-together", rules, rider=card, helpers=names)
        else:
            play.tell("blocks", ("RS-9.3",), rider=card)
        _respond(play, "block")

    def label(self, state: State, action: Action) -> Label:
        places = (_target(state), *(own(state, ref) for ref in action.using))
        names = [ref.name for ref in action.using]
        if len(names) == 1:
            names = [f"{names[0]} (lane {action.using[0].lane})"]
        text = f"Combination Block with {listed(names)}" if names else "Block"
        barred = None if names else next(barred_answers(state, "Block", places[0]), None)
        warning = barred.as_event() if barred else None
        return Label(text, "free", "", tuple(map(rider_spot, places)), warning)


class Dodge(Response):
    word, usage, rules, called = "dodge", "dodge", ("RS-9.9",), "Dodging"

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        yield from only_blocks(state)
        yield from held_fast(rider_at(state, target := _target(state)), "Dodge")
        if state.switches["true-damage-dodge"] == "forbidden" and deals_true_damage(state):
            yield Refusal("true-no-dodge", ("RS-15.3", "R38"))
        yield from barred_answers(state, "Dodge", target)
        yield from afford(state, "A Dodge", _response_fp(state, "Dodges"), "RS-9.9")

    def make(self, play: Transition, action: Action) -> None:
        place, cost = _target(play), _response_fp(play, "Dodges")
        play.pay(place[0], cost)
        use_discounts(play, place[0], "Dodges")
        facts = {"player": place[0], "rider": rider_at(play, place).card}
        play.tell("dodges", self.rules, **facts, paid=paid(cost))
        _respond(play, "dodge")

    def label(self, state: State, action: Action) -> Label:
        return Label(
            "Dodge", price(_response_fp(state, "Dodges")), "", (rider_spot(_target(state)),)
        )


class Counter(Response):
    word, usage, rules, called = "counter", "counter with Skill", ("RS-9.12",), "Countering"

    def ways(self, state: State) -> Iterable[Action]:
        strikes = rider_at(state, _target(state)).card.strikes
        return [Action(self.word, using=using) for using in strikes]

    def _parts(self, position: Position, action: Action) -> tuple[Place, Skill | None, int]:
        place = _target(position)
        skill = rider_at(position, place).card.strikes[action.using]
        own_cost = skill_fp(position, place[0], skill) if skill else 0
        return place, skill, _response_fp(position, "Counters") + own_cost

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        place, skill, cost = self._parts(state, action)
        rider = rider_at(state, place)
        yield from only_blocks(state)
        if rider.stunned:
            yield from held_fast(rider, "Counter", *cite_if(skill, "R50"))
        if deals_true_damage(state):
            mixed = ("R39",) if len(playing(state, "attacker")) > 1 else ()
            yield Refusal("true-no-counter", ("RS-9.15", "RS-15.3", *mixed))
        yield from barred_answers(state, "Counter", place)
        if skill:
            yield from limit_refusals(state, PendingEffect(place[0], rider.card, skill, place[1]))
            yield from assist_only_refusals(rider, skill)
            yield from aim_refusals(state, place, skill, *playing(state, "attacker"))
        yield from afford(state, "This Counter", cost, "RS-9.12", *cite_if(skill, "R36"))

    def make(self, play: Transition, action: Action) -> None:
        place, skill, cost = self._parts(play, action)
        card = rider_at(play, place).card
        facts = {"player": place[0], "rider": card}
        if skill:
            pending = PendingEffect(place[0], card, skill, place[1])
            spent = pay_for(play, pending, _response_fp(play, "Counters"))
            queue_costs(play, pending)
            play.mark(place, skill=skill)
            title = card.title_of(skill)
            play.tell("counters-with", ("RS-9.12", "R36"), **facts, paid=spent, skill=title)
            arm(play, place, *playing(play, "attacker"))
        else:
            play.pay(place[0], cost)
            play.tell("counters", self.rules, **facts, paid=paid(cost))
        use_discounts(play, place[0], "Counters")
        _respond(play, "counter")

    def label(self, state: State, action: Action) -> Label:
        place, skill, cost = self._parts(state, action)
        text = f"Counter with {action.using[0].name}" if skill else "Counter"
        return Label(text, price_of(cost, skill), "", (rider_spot(place),))


VERBS = (Block(), Dodge(), Counter())
