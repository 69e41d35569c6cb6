"""One move in the making: the position so far, and what has happened on the way."""

from __future__ import annotations

from functools import lru_cache

from tutor.engine import transition
from tutor.engine.effects.model import Until
from tutor.engine.events import Cause, Event, Outcome, Refusal
from tutor.engine.transition import changed, made
from tutor.games.obsidian.cards import Card
from tutor.games.obsidian.phases import EXITS
from tutor.games.obsidian.state import DEFENDING, Esper, PendingEffect, Place, Side, State, place_at


def lasting(turns: int, until: Until = "", waits: bool = False) -> Event:
    """A duration, to be worded inside another event."""
    if until:
        kinds = {"attack": "this-battle", "permanent": "until-used" if waits else "for-good"}
        return Event(kinds.get(until, until), ())
    kind = "this-turn" if turns < 2 else "next-turn" if turns == 2 else "several-turns"
    return Event(kind, (), {"turns": turns})


def can_pay(side: Side, cost: int) -> bool:
    return cost <= len(side.ready)


def shortfall(state: State, player: int, card: Card, cost: int, *rules: str) -> Refusal:
    """The refusal for a card that fails `can_pay`."""
    side = state.sides[player]
    ready = len(side.ready)
    facts = {"player": player, "card": card.name, "cost": cost, "ready": ready}
    if not side.rested:
        return Refusal("cannot-pay", ("OC-3.1", *rules, "O4"), facts, Cause.COST)
    fresh = state.sacrificed and player == state.active and cost == ready + 1
    if fresh and state.switches["fresh-sacrifice"] == "waits":
        return Refusal("cannot-pay-yet", ("OC-3.1", "OC-2.4", *rules, "O3"), facts, Cause.COST)
    return Refusal("cannot-pay-rested", ("OC-3.1", "OC-2.4", *rules, "O4"), facts, Cause.COST)


def names_of(cards: tuple[Card, ...]) -> tuple[str, ...]:
    return tuple([card.name for card in cards])


@lru_cache(maxsize=1024)
def _arriving(card: Card, slot: int) -> Esper:
    return Esper(card, slot, new=True)


class Transition(transition.Transition[State, Side, PendingEffect]):
    """Moves cards about. Which moves are allowed is for the verbs to say."""

    __slots__ = (*transition.own_fields(State), "active")

    def __init__(self, state: State) -> None:
        self.events, self.fired = [], []
        (
            self.sides, self.switches, self.turn, self.phase, self.sacrificed, self.summoned,
            self.battle, self.agenda, self.chain, self.gate_fell, self.quiet_turns, self.outcome,
        ) = state  # fmt: skip
        self.active = (self.turn - 1) % 2

    def freeze(self) -> tuple[State, tuple[Event, ...]]:
        if not self.agenda:
            self.chain = 0
        fields = (
            self.sides, self.switches, self.turn, self.phase, self.sacrificed, self.summoned,
            self.battle, self.agenda, self.chain, self.gate_fell, self.quiet_turns, self.outcome,
        )  # fmt: skip
        return made(State, fields), tuple(self.events)

    def at(self, place: Place) -> Esper:
        slot = place.slot
        if slot == DEFENDING and self.battle and self.battle.defender:
            return self.battle.defender
        return self.sides[place.player].esper(slot)

    def alter(self, place: Place, **fields: object) -> None:
        player, slot = place.player, place.slot
        if slot == DEFENDING and self.battle:
            self.battle = self.battle._replace(defender=changed(self.at(place), fields))
            return
        field = []
        for esper in self.sides[player].field:
            field.append(changed(esper, fields) if esper.slot == slot else esper)
        self.change(player, field=tuple(field))

    def go(self, way: str) -> None:
        """Leaves the present phase by one of its exits."""
        self.phase = EXITS[self.phase, way]

    def next_turn(self) -> None:
        self.turn, self.active = self.turn + 1, self.turn % 2
        self.sacrificed = self.summoned = self.gate_fell = False

    def finish(self, outcome: Outcome) -> None:
        if self.battle and self.battle.defender:
            self.take_back(1 - self.active, self.battle.defender.card)
        self.outcome, self.phase, self.battle, self.agenda = outcome, "over", None, ()

    def draw(self, player: int, most: int) -> tuple[Card, ...]:
        side = self.sides[player]
        if drawn := side.deck[:most]:
            self.change(player, deck=side.deck[most:], hand=side.hand + drawn)
        return drawn

    def pay(self, player: int, cost: int, hand: tuple[Card, ...] | None = None) -> None:
        """`hand` is what is left of the hand, where a card from it is being paid for."""
        side = self.sides[player]
        ready, rested = side.ready[cost:], side.rested + side.ready[:cost]
        self.change(player, ready=ready, rested=rested, hand=side.hand if hand is None else hand)

    def bury(self, player: int, card: Card) -> None:
        self.change(player, grave=(card, *self.sides[player].grave))

    def take_back(self, player: int, card: Card) -> None:
        self.change(player, hand=(*self.sides[player].hand, card))

    def enter(self, player: int, card: Card) -> Place:
        """Puts an esper on the battlefield, in the lowest free slot."""
        side, slot = self.sides[player], 1
        field = side.field
        for esper in field:
            if esper.slot != slot:
                break
            slot += 1
        field = (*field[: slot - 1], _arriving(card, slot), *field[slot - 1 :])
        if card.mentions <= side.mentions:
            self.change(player, field=field)
        else:
            self.change(player, field=field, mentions=side.mentions | card.mentions)
        return place_at(player, slot)

    def leave(self, place: Place) -> Card:
        """Takes an esper off the battlefield, or a defender out of its battle."""
        card, field = self.at(place).card, self.sides[place.player].field
        self.change(place.player, field=tuple([e for e in field if e.slot != place.slot]))
        if card.mentions:
            self.change(place.player, mentions=self.sides[place.player].mentioned())
        self.follow(place, None)
        if place.slot == DEFENDING and self.battle:
            self.battle = self.battle._replace(defender=None)
        return card


Position = State | Transition
