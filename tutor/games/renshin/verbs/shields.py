"""Attacks on shields, and capturing the Maiden."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tutor.engine.events import Against, Event, Refusal, cite_if
from tutor.engine.notation import NOTHING, Action
from tutor.engine.playmat import Label
from tutor.engine.transition import made
from tutor.games.renshin.choices import shield_refs
from tutor.games.renshin.declarations import declare
from tutor.games.renshin.field import maiden_guards, riders, shield_guards, shield_name
from tutor.games.renshin.spots import maiden_spot, rider_spot, shield_spot
from tutor.games.renshin.state import Attack, Place, State
from tutor.games.renshin.stats import forbidden, use_discounts
from tutor.games.renshin.transition import Position, Transition, rider_at
from tutor.games.renshin.verbs.attacks import attack_fp, ready_refusals, stun_refusals
from tutor.games.renshin.verbs.base import Move, afford, group_of, mover, own, paid, price, too_dear


def _breaker_hindrances(state: State, place: Place) -> Against:
    rider = rider_at(state, place)
    against = ready_refusals(state, rider)
    against += forbidden(state, place, "RS-8.5", "attack", "attack shields")
    against += stun_refusals(state, rider, "attack a shield")
    if rider.broke_shield:
        against += (Refusal("broke-already", ("RS-8.7",), {"rider": rider.card}),)
    if rider.stack[0].level < 1:
        against += (Refusal("shield-level", ("RS-8.5",), {"rider": rider.card}),)
    return against


def _breaker_refusals(state: State, place: Place) -> Against:
    unpaid = afford(state, "A Shield Attack", attack_fp(state), "RS-8.5")
    return _breaker_hindrances(state, place) + unpaid


def _path_refusals(state: State, lane: int, shield: int) -> Iterator[Refusal]:
    in_lanes = state.switches["board"] == "five-lanes"
    for guard in shield_guards(state, lane, shield)[:1]:
        facts = {"guard": rider_at(state, guard).card, "lane": guard[1]}
        if not in_lanes:
            yield Refusal("guarded-opposite", ("RS-8.5", "R2"), facts)
        elif guard[1] == shield:
            # Shields in a pile could still be reached, through any open lane.
            left = shield_refs(state, guard[0]).values()
            shut_out = all(shield_guards(state, lane, at) for at in left)
            open_lane = None in state.sides[guard[0]].field
            yield Refusal("guarded", ("RS-8.5", *cite_if(shut_out and open_lane, "R2")), facts)
        else:
            yield Refusal("guarded-anywhere", ("RS-8.5", "R5"), facts)
    if in_lanes and lane != shield and state.switches["shield-guard"] == "same-lane":
        yield Refusal("wrong-lane", ("RS-8.5", "R5"), {"lane": shield})


def _parts(position: Position, action: Action) -> tuple[Place, int]:
    place = own(position, action.using[0])
    return place, shield_refs(position, 1 - place[0])[action.subject]


class Break(Move):
    word, usage, rules = "break", "break shield@2 with Rider@3", ("RS-8.5",)
    called = "A Shield Attack"
    always_with = True

    def candidates(self, state: State) -> Iterable[Action]:
        player = mover(state)
        return [
            Action(self.word, shield, (rider.card.in_lane[lane],))
            for lane, rider in riders(state, player)
            for shield in shield_refs(state, 1 - player)
        ]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        place, shield = _parts(state, action)
        yield from _breaker_refusals(state, place)
        if place[0] == state.active:
            yield from _path_refusals(state, place[1], shield)

    def legal(self, state: State) -> Iterable[Action]:
        player = state.to_move or 0
        ready = [each for each in riders(state, player) if not each[1].acted]
        if not ready or too_dear(state, attack_fp(state)):
            return ()
        shields, actions = shield_refs(state, 1 - player).items(), []
        # Only one reading asks more of the path than that it is unguarded.
        own_lane = state.switches["shield-guard"] == "same-lane"
        for lane, rider in ready:
            if _breaker_hindrances(state, (player, lane)):
                continue
            using = (rider.stack[0].in_lane[lane],)
            for ref, shield in shields:
                if not shield_guards(state, lane, shield) and not (
                    own_lane and any(_path_refusals(state, lane, shield))
                ):
                    actions.append(made(Action, ("break", ref, using, NOTHING)))
        return actions

    def sensible(self, state: State, action: Action) -> bool:
        # For each Rider, one shield shows the trouble: an open one if the Rider is at fault.
        place, shield = _parts(state, action)
        able = not _breaker_refusals(state, place)
        shields = shield_refs(state, 1 - place[0]).values()
        return shield == min(
            shields,
            key=lambda at: (any(_path_refusals(state, place[1], at)) != able, abs(at - place[1])),
        )

    def make(self, play: Transition, action: Action) -> None:
        (place, shield), cost = _parts(play, action), attack_fp(play)
        rider = rider_at(play, place)
        play.pay(place[0], cost)
        use_discounts(play, place[0], "attacks")
        play.mark(place, acted=True, role="attacker")
        play.attack = Attack("shield", shield)
        # Every reading of "in front" agrees only on an empty field, from the shield's own lane.
        plain = shield == place[1] and not riders(play, 1 - place[0])
        rules: tuple[str, ...] = ("RS-8.1", "RS-8.5")
        rules += ("R2",) if play.switches["board"] == "three-slots" else cite_if(not plain, "R5")
        rules += cite_if(rider.stunned or rider.rooted, "R50")
        facts = {"player": place[0], "rider": rider.card, "paid": paid(cost)}
        play.tell("shield-attacked", rules, **facts, shield=shield_name(play, shield))
        declare(play)

    def label(self, state: State, action: Action) -> Label:
        place, shield = _parts(state, action)
        spots = (rider_spot(place), shield_spot(1 - place[0], shield))
        text = f"Attack {shield_name(state, shield)}"
        in_lanes = state.switches["board"] == "five-lanes"
        again = in_lanes and any(each.shield == shield for each in state.waiting)
        warning = Event("shield-declared-twice", ("RS-8.5", "R68")) if again else None
        return Label(text, price(attack_fp(state)), group_of(action.using[0]), spots, warning)


class Capture(Move):
    word, usage, rules, called = "capture", "capture with Rider@3", ("RS-12.3",), "Capturing"
    always_with = True

    def candidates(self, state: State) -> Iterable[Action]:
        own_riders = riders(state, mover(state))
        return [Action(self.word, using=(r.card.in_lane[lane],)) for lane, r in own_riders]

    def _maiden_refusals(self, state: State) -> Iterator[Refusal]:
        if left := state.sides[1 - mover(state)].shields_left:
            yield Refusal("shields-remain", ("RS-12.1", "RS-12.3"), {"count": left})
        if mover(state) == state.active and (guards := maiden_guards(state)):
            names = tuple(rider_at(state, guard).card for guard in guards)
            yield Refusal("maiden-guarded", ("RS-12.3", "R45"), {"guards": names})

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        yield from self._maiden_refusals(state)
        yield from forbidden(state, own(state, action.using[0]), "RS-12.3", "attack")
        rider = rider_at(state, own(state, action.using[0]))
        yield from ready_refusals(state, rider)
        yield from stun_refusals(state, rider, "capture")

    def legal(self, state: State) -> Iterable[Action]:
        if any(state.sides[1 - mover(state)].shields) or any(self._maiden_refusals(state)):
            return ()
        return super().legal(state)

    def sensible(self, state: State, action: Action) -> bool:
        left, first = state.sides[1 - mover(state)].shields_left, riders(state, mover(state))[0][0]
        return left == 0 or (left == 1 and action.using[0].lane == first)

    def make(self, play: Transition, action: Action) -> None:
        place = own(play, action.using[0])
        play.mark(place, acted=True, role="attacker")
        play.attack = Attack("maiden")
        rules = ("RS-12.3", "R46", *cite_if(riders(play, 1 - place[0]), "R45"))
        rules += cite_if(rider_at(play, place).stunned or rider_at(play, place).rooted, "R50")
        play.tell("capture-begun", rules, rider=rider_at(play, place).card, other=1 - place[0])
        declare(play)

    def label(self, state: State, action: Action) -> Label:
        place = own(state, action.using[0])
        spots = (rider_spot(place), maiden_spot(1 - place[0]))
        return Label("Capture the Maiden", "free", group_of(action.using[0]), spots)


VERBS = (Break(), Capture())
