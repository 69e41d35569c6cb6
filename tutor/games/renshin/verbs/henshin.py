"""Henshin: onto an empty slot, onto a Rider, or in answer to an attack."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial

from tutor.engine.events import Event, Gist, Refusal, cite_if
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.engine.switches import Switches
from tutor.engine.transition import changed
from tutor.games.renshin.cards import BENDS_RULES, CHANGES_PRICES, Card
from tutor.games.renshin.field import empty_lanes, playing, riders
from tutor.games.renshin.force import force_of
from tutor.games.renshin.hand import Hand, hand_of
from tutor.games.renshin.harm import clear_fallen
from tutor.games.renshin.hooks import hooks_in_play
from tutor.games.renshin.operations import without_statuses
from tutor.games.renshin.spots import hand_spots, rider_spot
from tutor.games.renshin.stacking import HIGHEST_BASE, corresponds, needs_base, stacking_refusals
from tutor.games.renshin.state import Place, Rider, State
from tutor.games.renshin.stats import (
    discount,
    forbidden,
    has_narrow_discount,
    use_discounts,
)
from tutor.games.renshin.survey import stat_of
from tutor.games.renshin.transition import Position, Transition, rider_at
from tutor.games.renshin.triggers import arrive, fire_rider
from tutor.games.renshin.verbs.base import (
    HandMove,
    afford,
    group_of,
    held_fast,
    in_hand,
    mover,
    own,
    paid,
    price,
)
from tutor.games.renshin.verbs.responses import only_blocks


def henshin_cost(position: Position, card: Card) -> int:
    cost = card.cost - discount(position, position.to_move or 0, "Henshins", card)
    return cost if cost > 0 else 0


def _resets(position: Position, card: Card, rider: Rider) -> bool:
    return card.level > rider.card.level or position.switches["same-level-change"] == "resets"


def _speed_test(position: Position, place: Place) -> Event:
    """The comparison that a change of form under attack must win."""
    force, speed = force_of(position), stat_of(position, place, "Speed")
    tie = speed == force.speed
    passes = speed > force.speed or (tie and position.switches["form-change-tie"] == "succeeds")
    kind = ("fast-enough-tie" if tie else "fast-enough") if passes else "too-slow"
    facts = {"rider": rider_at(position, place).card, "speed": speed, "speeds": force.speeds}
    return Event(kind, ("RS-9.1", *force.speed_rules, *cite_if(tie, "R24")), facts, gist=Gist.TEST)


def _response_refusals(state: State, place: Place) -> Iterator[Refusal]:
    if place not in playing(state, "target"):
        yield Refusal("only-target-changes", ("RS-9.1", "R24"))
        return
    yield from only_blocks(state)
    if state.attack and state.attack.changed_form:
        yield Refusal("changed-already", ("RS-9.2", "R24"))
    yield from held_fast(rider_at(state, place), "change form under attack", "R24")
    if (test := _speed_test(state, place)).kind == "too-slow":
        yield Refusal(test.kind, test.rules, test.facts)


class _Takes(dict[Card, bool]):
    """Whether one stack, or an empty slot, takes each card that has been tried on it."""

    def __init__(self, switches: Switches, stack: tuple[Card, ...]) -> None:
        self.switches, self.stack = switches, stack

    def __missing__(self, card: Card) -> bool:
        if len(self) > _MOST_CARDS:
            self.clear()
        takes = self[card] = not any(stacking_refusals(self.switches, card, self.stack))
        return takes


_MOST_CARDS = 128


@lru_cache(maxsize=8)
def _tests_under(switches: Switches) -> tuple[_Takes, Callable[[tuple[Card, ...]], _Takes]]:
    """That of an empty slot, and where to find that of a stack."""
    return _Takes(switches, ()), lru_cache(maxsize=256)(partial(_Takes, switches))


@lru_cache(maxsize=1024)
def _fresh(card: Card) -> Rider:
    return Rider((card,))


class Henshin(HandMove):
    word, usage, rules, called = "henshin", "henshin Card > @3", ("RS-7.3", "RS-7.4"), "Henshin"

    def candidates(self, state: State) -> Iterable[Action]:
        side = state.sides[mover(state)]
        fighters = hand_of(side.hand).fighters
        every_lane = 2 ** len(side.field) - 1
        return [action for held in fighters for action in held.henshins[every_lane]]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        card, place = in_hand(state, action.subject), own(state, action.target)
        rider = state.sides[place[0]].field[place[1] - 1]
        if state.stage == "respond":
            yield from _response_refusals(state, place)
        yield from stacking_refusals(state.switches, card, rider.stack if rider else ())
        if rider:
            yield from forbidden(state, place, "RS-7.6", "change form")
        rules = ("RS-7.3", "R22") if rider else ("RS-7.3",)
        yield from afford(state, card, henshin_cost(state, card), *rules)

    def legal_from(self, state: State, player: int, hand: Hand) -> Iterable[Action]:
        # The checks of `refusals`, each made once instead of once for every pairing.
        side = state.sides[player]
        hooks, budget = hooks_in_play(state), side.fp
        if hand.prices_itself:
            return self.sifted(state)
        if side.effects or CHANGES_PRICES in hooks:
            if has_narrow_discount(state, player):
                return self.sifted(state)
            budget += discount(state, player, "Henshins")
        (slot_takes, test_of), stacks = _tests_under(state.switches), []
        # A set of lanes is a sum of 1, 2, 4, 8 and 16, as in `Held.henshins`.
        free, lane = 0, 1
        for rider in side.field:
            if rider is None:
                free += lane
            else:
                stacks.append((lane, test_of(rider.stack)))
            lane += lane
        actions: list[Action] = []
        for held in hand.fighters:
            if held.cost <= budget:
                lanes = free if slot_takes[held.card] else 0
                for lane, stack_takes in stacks:
                    if stack_takes[held.card]:
                        lanes += lane
                actions += held.henshins[lanes]
        if actions and BENDS_RULES in hooks:
            return [action for action in actions if not any(self.refusals(state, action))]
        if actions and state.stage == "respond":
            (target,) = playing(state, "target")
            actions = [action for action in actions if action.target.lane == target[1]]
            return () if actions and any(_response_refusals(state, target)) else actions
        return actions

    def likeliest(self, state: State, refused: Sequence[Action]) -> Sequence[Action]:
        standing = dict(riders(state, mover(state)))

        def is_meant(action: Action) -> bool:
            if (rider := standing.get(action.target.lane)) is None:
                return False
            if state.stage == "respond":
                return rider.role == "target"
            card = in_hand(state, action.subject)
            return needs_base(card) and not (card.character and rider.card.character)

        return list(filter(is_meant, refused)) or refused

    def sensible(self, state: State, action: Action) -> bool:
        player, card, lane = mover(state), in_hand(state, action.subject), action.target.lane
        standing = dict(riders(state, player))
        kin = [at for at, rider in standing.items() if rider.card.lineage == card.lineage]
        if state.stage == "respond":
            rider = standing.get(lane)
            if rider is None or rider.role != "target":
                return False
            # A blank Character may be a slip, which the refusal points out.
            unstated = not (card.character and rider.card.character)
            return unstated or corresponds(state.switches, card, rider.card)
        free = empty_lanes(state, player)[:1]
        strangers = (
            list(standing)[:1] if not kin and (card.level > HIGHEST_BASE or not free) else []
        )
        return lane in (*kin, *free, *strangers)

    def make(self, play: Transition, action: Action) -> None:
        card, place = in_hand(play, action.subject), own(play, action.target)
        player, cost = place[0], henshin_cost(play, card)
        rider = play.sides[player].field[place[1] - 1]
        if play.attack:
            play.events.append(_speed_test(play, place))
            play.attack = changed(play.attack, {"changed_form": True})
        side = play.sides[player]
        play.pay_from_hand(player, card, cost)
        if side.grants:
            use_discounts(play, player, "Henshins", card)
        facts = {"player": player, "card": card, "lane": place[1], "paid": paid(cost)}
        if cost < card.cost:
            play.tell("discounted", ("RS-7.3",), card=card, printed=card.cost, cost=cost)
        elif cost > card.cost:
            play.tell("surcharged", ("RS-7.3", "R92"), card=card, printed=card.cost, cost=cost)
        if rider is None:
            play.put(place, _fresh(card))
            rules = ("RS-7.3", "RS-15.5" if card.level > HIGHEST_BASE else "RS-7.4")
            # A fourth Rider fits only if the field has the five slots that R1 guesses.
            fourth = len(side.field) - side.field.count(None) >= 3
            play.events.append(Event("henshined", (*rules, "R1") if fourth else rules, facts))
        else:
            self._stack(play, place, card, rider, facts)
        if card.stamina > (rider_at(play, place).damage if rider else 0) or card.says("outlast"):
            arrive(play, place)
            if rider and card.level > rider.card.level:
                fire_rider(play, "levelled", place)
            if play.attack:
                play.tell("still-responds", ("RS-9.2",), rider=card)
        else:
            clear_fallen(play)

    def _stack(
        self, play: Transition, place: Place, card: Card, rider: Rider, facts: dict[str, object]
    ) -> None:
        below, higher = rider.card, card.level > rider.card.level
        rules = (
            *(("RS-9.1", "R24") if play.attack else ()),
            "RS-7.3",
            "RS-7.6",
            *cite_if(card.level > HIGHEST_BASE, "RS-7.5"),
            *cite_if(card.lineage != below.lineage, "R19"),
            *cite_if(below.level > HIGHEST_BASE, "R20"),
            *cite_if(rider.acted or (rider.effects and without_statuses(rider)), "R22"),
        )
        play.tell(
            "levelled-up" if higher else "changed-form", rules, Gist.RESULT, **facts, below=below
        )
        stack = (card, *rider.stack)
        statuses = tuple([effect.word for effect in rider.effects if effect.op == "status"])
        if _resets(play, card, rider):
            play.mark(place, stack=stack, damage=0, effects=without_statuses(rider))
            cited = ("RS-7.7",) if higher else ("RS-7.7", "R21")
            if higher or rider.damage:
                play.tell("reset", cited, rider=card, stamina=card.stamina)
            if statuses:
                play.tell("shook-off", (*cited, "RS-14.4", "R23"), rider=card, statuses=statuses)
            return
        play.mark(place, stack=stack, damage=min(rider.damage, card.stamina))
        if rider.damage or statuses:
            play.tell("damage-stays", ("RS-7.7", "R21"), rider=card, damage=rider.damage)

    def label(self, state: State, action: Action) -> Label:
        card, place = in_hand(state, action.subject), own(state, action.target)
        rider = state.sides[place[0]].field[place[1] - 1]
        text, warning = f"Henshin into lane {place[1]}", None
        if rider:
            change = "Level up" if card.level > rider.card.level else "Change form"
            text = f"{change}{'' if state.attack else f' on {rider.card} (lane {place[1]})'}"
            text += f" to {card}" if state.attack else ""
            if not _resets(state, card, rider) and rider.damage >= card.stamina:
                facts = {"card": card, "damage": rider.damage, "stamina": card.stamina}
                warning = Event("would-fall", ("RS-7.7", "R21"), facts)
        spots = (*hand_spots(state, place[0], card), rider_spot(place))
        cost = price(henshin_cost(state, card))
        return Label(text, cost, group_of(action.subject), spots, warning)


HENSHIN = Henshin()
VERBS = (HENSHIN,)
