"""One move in the making: the position so far, and what has happened on the way."""

from __future__ import annotations

from itertools import count
from typing import Any, TypeVar

from tutor.engine.events import Event, Outcome, Refusal
from tutor.games.obsidian.cards import Card
from tutor.games.obsidian.phases import EXITS
from tutor.games.obsidian.state import Esper, Place, Side, State

R = TypeVar("R", State, Side, Esper)
_INDEX = {kind: {name: at for at, name in enumerate(kind._fields)} for kind in (State, Side, Esper)}


def _changed(record: R, changes: dict[str, Any]) -> R:
    # `_replace` at under half its cost: every move makes several of these.
    values, index = list(record), _INDEX[type(record)]
    for name, value in changes.items():
        values[index[name]] = value
    return tuple.__new__(type(record), values)


def event(kind: str, *rules: str, **facts: Any) -> Event:
    """An event or a refusal. An empty rule is left out, so one can be cited on a condition."""
    return Event(kind, tuple(filter(None, rules)), facts)


def lasting(turns: int) -> Event:
    """A duration, to be worded inside another event."""
    return event(("this-turn", "next-turn", "several-turns")[min(turns, 3) - 1], turns=turns)


def can_pay(side: Side, card: Card) -> bool:
    return card.cost <= len(side.ready)


def shortfall(state: State, player: int, card: Card, *rules: str) -> Refusal:
    """The refusal for a card that fails `can_pay`."""
    side = state.sides[player]
    ready = len(side.ready)
    facts = {"player": player, "card": card.name, "cost": card.cost, "ready": ready}
    if not side.rested:
        return Refusal("cannot-pay", ("OC-3.1", *rules, "O4"), facts)
    fresh = state.sacrificed and player == state.active and card.cost == ready + 1
    if fresh and state.switches["fresh-sacrifice"] == "waits":
        return Refusal("cannot-pay-yet", ("OC-3.1", "OC-2.4", *rules, "O3"), facts)
    return Refusal("cannot-pay-rested", ("OC-3.1", "OC-2.4", *rules, "O4"), facts)


class Flow:
    """Moves cards about and keeps the log. Which moves are allowed is for the verbs to say."""

    __slots__ = ("events", "state")

    def __init__(self, state: State) -> None:
        self.state = state
        self.events: list[Event] = []

    def tell(self, kind: str, *rules: str, **facts: Any) -> None:
        cited = tuple(filter(None, rules)) if "" in rules else rules
        self.events.append(tuple.__new__(Event, (kind, cited, facts, None)))

    def confide(self, kind: str, player: int, cards: tuple[Card, ...], *rules: str) -> None:
        """Tells everyone how many cards moved, and only their owner which."""
        facts = {"player": player, "count": len(cards)}
        secret = {"cards": tuple([card.name for card in cards])}
        self.events.append(Event(kind, tuple(filter(None, rules)), facts, secret))

    def set(self, **changes: Any) -> None:
        self.state = _changed(self.state, changes)

    def change(self, player: int, **changes: Any) -> None:
        first, second = self.state.sides
        sides = (first, _changed(second, changes)) if player else (_changed(first, changes), second)
        self.state = tuple.__new__(State, (sides, *self.state[1:]))

    def alter(self, place: Place, **changes: Any) -> None:
        field = self.state.sides[place.player].field
        altered = [_changed(each, changes) if each.slot == place.slot else each for each in field]
        self.change(place.player, field=tuple(altered))

    def go(self, way: str) -> None:
        """Leaves the present phase by one of its exits."""
        self.state = _changed(self.state, {"phase": EXITS[self.state.phase, way]})

    def finish(self, outcome: Outcome) -> None:
        self.set(outcome=outcome, phase="over", battle=None, agenda=(), chain=0)

    def draw(self, player: int, most: int) -> tuple[Card, ...]:
        side = self.state.sides[player]
        if drawn := side.deck[:most]:
            self.change(player, deck=side.deck[most:], hand=side.hand + drawn)
        return drawn

    def pay(self, player: int, cost: int) -> None:
        side = self.state.sides[player]
        self.change(player, ready=side.ready[cost:], rested=side.rested + side.ready[:cost])

    def bury(self, player: int, card: Card) -> None:
        self.change(player, grave=(card, *self.state.sides[player].grave))

    def take_back(self, player: int, card: Card) -> None:
        self.change(player, hand=(*self.state.sides[player].hand, card))

    def enter(self, player: int, card: Card) -> Place:
        """Puts an esper on the battlefield, in the lowest free slot."""
        field = self.state.sides[player].field
        slot = next(n for n in count(1) if n > len(field) or field[n - 1].slot != n)
        esper = Esper(card, slot, new=True)
        self.change(player, field=(*field[: slot - 1], esper, *field[slot - 1 :]))
        return Place(player, slot)

    def leave(self, place: Place) -> Card:
        """Takes an esper off the battlefield. Nothing may mistake the slot's next one for it."""
        state = self.state
        field = state.sides[place.player].field
        self.change(place.player, field=tuple([e for e in field if e.slot != place.slot]))
        if state.agenda:
            agenda = [
                task._replace(
                    source=None if task.source == place else task.source,
                    it=None if task.it == place else task.it,
                    attacker=None if task.attacker == place else task.attacker,
                )
                for task in state.agenda
            ]
            self.set(agenda=tuple(agenda))
        if state.battle and place == (state.active, state.battle.slot):
            self.set(battle=None)
        return state.at(place).card
