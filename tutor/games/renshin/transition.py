"""The working copy that one step changes before it is frozen into the next position."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.engine import transition
from tutor.engine.effects.piles import without
from tutor.engine.events import Event, Outcome
from tutor.engine.transition import changed, made
from tutor.games.renshin.cards import Card
from tutor.games.renshin.state import MOST_FP, PendingEffect, Place, Rider, Side, State

_TOTALS = [Event("fp-now", (), {"fp": fp}) for fp in range(MOST_FP + 1)]
_CAPPED = Event("fp-capped", (), {"fp": MOST_FP})


class Transition(transition.Transition[State, Side, PendingEffect]):
    """Moves cards and Fierce Points about. Which moves are allowed is for the verbs to say."""

    __slots__ = transition.own_fields(State)

    def __init__(self, state: State) -> None:
        self.events, self.fired = [], []
        (
            self.sides, self.reality, self.reality_owner, self.switches, self.chance, self.turn,
            self.active, self.phase, self.stage, self.to_move, self.priority, self.passes,
            self.attack, self.waiting, self.agenda, self.held, self.chain, self.discarded,
            self.shield_fell, self.ending, self.quiet, self.outcome,
        ) = state  # fmt: skip

    def freeze(self) -> tuple[State, tuple[Event, ...]]:
        if not self.agenda:
            self.chain = 0
        fields = (
            self.sides, self.reality, self.reality_owner, self.switches, self.chance, self.turn,
            self.active, self.phase, self.stage, self.to_move, self.priority, self.passes,
            self.attack, self.waiting, self.agenda, self.held, self.chain, self.discarded,
            self.shield_fell, self.ending, self.quiet, self.outcome,
        )  # fmt: skip
        return made(State, fields), tuple(self.events)

    def in_order(self, fired: Sequence[PendingEffect]) -> Sequence[PendingEffect]:
        """The turn player's triggers go first (R41)."""
        return sorted(fired, key=lambda pending: pending.player != self.active)

    def follow(self, place: Place, to: Place | None) -> None:
        if self.agenda or self.fired:
            super().follow(place, to)
        if self.held:
            self.held = tuple([each.following(place, to) for each in self.held])

    def open_window(self, stage: str, priority: int, passes: int = 0) -> None:
        self.stage, self.priority, self.passes = stage, priority, passes

    def put(self, place: Place, rider: Rider | None) -> None:
        player, lane = place
        field = [*self.sides[player].field]
        field[lane - 1] = rider
        self._lead_with(player, (tuple(field),))

    def arrange(self, player: int, field: Sequence[Rider | None]) -> None:
        self._lead_with(player, (tuple(field),))

    def _lead_with(self, player: int, fields: tuple[object, ...]) -> None:
        """A quicker `change` for what changes most: a side's first fields, in their order."""
        first, second = self.sides
        if player:
            self.sides = (first, made(Side, fields + second[len(fields) :]))
        else:
            self.sides = (made(Side, fields + first[len(fields) :]), second)

    def mark(self, place: Place, **fields: object) -> None:
        player, lane = place
        field = [*self.sides[player].field]
        rider = field[lane - 1]
        assert rider is not None
        field[lane - 1] = changed(rider, fields)
        self._lead_with(player, (tuple(field),))

    def lift(self, place: Place, to: Place | None = None) -> Rider:
        """Takes a Rider off its slot, to another or out of play. Waiting effects follow it."""
        rider = rider_at(self, place)
        self.put(place, None)
        if to:
            self.put(to, rider)
        self.follow(place, to)
        return rider

    def bury(self, player: int, cards: Sequence[Card]) -> None:
        self.change(player, singularity=(*cards, *self.sides[player].singularity))

    def take(self, player: int, zone: str, card: Card) -> None:
        cards: tuple[Card, ...] = getattr(self.sides[player], zone)
        self.change(player, **{zone: without(cards, card)})

    def discard(self, player: int, card: Card) -> None:
        side = self.sides[player]
        self.change(player, hand=without(side.hand, card), singularity=(card, *side.singularity))

    def pay_from_hand(self, player: int, card: Card, fp: int) -> None:
        """Takes a card from the hand, and its price."""
        side = self.sides[player]
        self._lead_with(player, (side.field, side.fp - fp, without(side.hand, card)))

    def pay(self, player: int, fp: int) -> None:
        if fp:
            side = self.sides[player]
            self._lead_with(player, (side.field, side.fp - fp))

    def gain(self, player: int, fp: int) -> Event:
        """Adds Fierce Points, and returns the words for the new total."""
        total = (side := self.sides[player]).fp + fp
        self._lead_with(player, (side.field, MOST_FP if total > MOST_FP else total))
        return _CAPPED if total > MOST_FP else _TOTALS[total]

    def draw(self, player: int, count: int, kind: str, rules: tuple[str, ...]) -> None:
        side = self.sides[player]
        cards = side.deck[:count]
        if cards:
            self._lead_with(player, (side.field, side.fp, side.hand + cards, side.deck[count:]))
            self.confide(kind, rules, player, cards)
        if len(cards) < count and self.outcome is None:
            if self.switches["deck-out"] == "lose":
                self.tell("decked", (*rules, "R16"), player=player)
                self.outcome = Outcome(1 - player, "deck-out")
            else:
                self.tell("deck-empty", (*rules, "R16"), player=player)


Position = State | Transition


def rider_at(position: Position, place: Place) -> Rider:
    rider = position.sides[place[0]].field[place[1] - 1]
    assert rider is not None
    return rider
