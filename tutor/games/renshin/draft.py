"""The working copy that one step changes before it is frozen into the next position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from tutor.engine.events import Event, Outcome
from tutor.games.renshin.cards import Card
from tutor.games.renshin.state import MOST_FP, Job, Place, Rider, Side, State

T = TypeVar("T", Side, Rider)
_new = tuple.__new__
_SIDE_AT = {name: at for at, name in enumerate(Side._fields)}
_RIDER_AT = {name: at for at, name in enumerate(Rider._fields)}


def _with(record: T, index: dict[str, int], fields: dict[str, Any]) -> T:
    """`_replace` in a third of the time; it is the engine's commonest call."""
    values = list(record)
    for name, value in fields.items():
        values[index[name]] = value
    return _new(type(record), values)


class Draft:
    """Has every field of a State, so a rule can read either."""

    __slots__ = (*State._fields, "events", "fired")

    def __init__(self, state: State) -> None:
        (
            sides, self.reality, self.reality_owner, self.switches, self.chance, self.turn,
            self.active, self.phase, self.stage, self.to_move, self.priority, self.passes,
            self.attack, self.agenda, self.chain, self.discarded, self.shield_fell, self.ending,
            self.quiet, self.outcome,
        ) = state  # fmt: skip
        self.sides: list[Side] = list(sides)
        self.events: list[Event] = []
        # Effects that have just triggered and are not yet on the agenda.
        self.fired: list[Job] = []

    def freeze(self) -> tuple[State, tuple[Event, ...]]:
        fields = (
            (self.sides[0], self.sides[1]), self.reality, self.reality_owner, self.switches,
            self.chance, self.turn, self.active, self.phase, self.stage, self.to_move,
            self.priority, self.passes, self.attack, self.agenda, self.chain, self.discarded,
            self.shield_fell, self.ending, self.quiet, self.outcome,
        )  # fmt: skip
        return _new(State, fields), tuple(self.events)

    def tell(self, kind: str, rules: tuple[str, ...], /, **facts: Any) -> None:
        self.events.append(_new(Event, (kind, rules, facts, None)))

    def change(self, player: int, **fields: Any) -> None:
        self.sides[player] = _with(self.sides[player], _SIDE_AT, fields)

    def put(self, place: Place, rider: Rider | None) -> None:
        player, lane = place
        side = self.sides[player]
        field = list(side.field)
        field[lane - 1] = rider
        self.sides[player] = _new(Side, (tuple(field), *side[1:]))

    def mark(self, place: Place, **fields: Any) -> None:
        self.put(place, _with(rider_at(self, place), _RIDER_AT, fields))

    def lift(self, place: Place, to: Place | None = None) -> Rider:
        """Takes a Rider off its slot, to another or out of play. Waiting effects follow it."""
        rider = rider_at(self, place)
        self.put(place, None)
        if to:
            self.put(to, rider)
        if self.agenda or self.fired:
            self.agenda = tuple(_following(job, place, to) for job in self.agenda)
            self.fired = [_following(job, place, to) for job in self.fired]
        return rider

    def bury(self, player: int, cards: Sequence[Card]) -> None:
        self.change(player, singularity=(*cards, *self.sides[player].singularity))

    def take(self, player: int, zone: str, card: Card) -> None:
        cards: tuple[Card, ...] = getattr(self.sides[player], zone)
        at = cards.index(card)
        self.change(player, **{zone: cards[:at] + cards[at + 1 :]})

    def pay(self, player: int, fp: int) -> None:
        if fp:
            self.change(player, fp=self.sides[player].fp - fp)

    def gain(self, player: int, fp: int) -> Event:
        """Adds Fierce Points, and returns the words for the new total."""
        total = self.sides[player].fp + fp
        self.change(player, fp=min(total, MOST_FP))
        return Event("fp-capped" if total > MOST_FP else "fp-now", (), {"fp": min(total, MOST_FP)})

    def draw(self, player: int, count: int, kind: str, rules: tuple[str, ...]) -> None:
        side = self.sides[player]
        cards = side.deck[:count]
        if cards:
            self.change(player, hand=side.hand + cards, deck=side.deck[count:])
            facts = {"player": player, "count": len(cards)}
            self.events.append(Event(kind, rules, facts, {"cards": cards}))
        if len(cards) < count and self.outcome is None:
            if self.switches["deck-out"] == "lose":
                self.tell("decked", (*rules, "R16"), player=player)
                self.outcome = Outcome(1 - player, "deck-out")
            else:
                self.tell("deck-empty", (*rules, "R16"), player=player)


Position = State | Draft


def rider_at(position: Position, place: Place) -> Rider:
    rider = position.sides[place[0]].field[place[1] - 1]
    assert rider is not None
    return rider


def _following(job: Job, place: Place, to: Place | None) -> Job:
    def moved(places: tuple[Place, ...]) -> tuple[Place, ...]:
        return tuple(new for old in places if (new := to if old == place else old))

    lane = (to[1] if to else 0) if (job.player, job.lane) == place else job.lane
    return job._replace(lane=lane, last=moved(job.last), counted=moved(job.counted))
