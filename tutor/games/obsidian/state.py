"""A position of Obsidian Cup Tactics."""

from __future__ import annotations

from typing import NamedTuple

from tutor.engine.effects.model import Term
from tutor.engine.events import Outcome
from tutor.engine.notation import Ref
from tutor.engine.switches import Switches
from tutor.engine.transition import changed
from tutor.games.obsidian.cards import Card

GATES = 5
# The `stat` of a modifier that keeps an esper from attacking.
HALTED = "halted"


class Modifier(NamedTuple):
    """What an effect has left on an esper. `turns` counts the present one."""

    stat: str
    amount: int
    turns: int
    source: str


class Esper(NamedTuple):
    """A card on the battlefield. It keeps its `slot` number for as long as it stays."""

    card: Card
    slot: int
    rested: bool = False
    # It arrived during this turn.
    new: bool = False
    modifiers: tuple[Modifier, ...] = ()

    def ref(self, enemy: bool = False) -> Ref:
        return Ref(self.card.name, self.slot, enemy)


class Side(NamedTuple):
    """All that one player has. The deck and the Grave are top first."""

    deck: tuple[Card, ...]
    hand: tuple[Card, ...]
    gate_cards: tuple[Card, ...]
    # The numbers of the gates that are still face up, in order.
    gates: tuple[int, ...]
    # In slot order.
    field: tuple[Esper, ...] = ()
    # The Sacrifice zone, in its two states.
    ready: tuple[Card, ...] = ()
    rested: tuple[Card, ...] = ()
    grave: tuple[Card, ...] = ()
    used_ultimate: bool = False

    def esper(self, slot: int) -> Esper:
        for esper in self.field:
            if esper.slot == slot:
                return esper
        raise KeyError(slot)

    def cards(self) -> tuple[Card, ...]:
        piles = self.deck + self.hand + self.ready + self.rested + self.grave + self.gate_cards
        return (*piles, *(esper.card for esper in self.field))


class Place(NamedTuple):
    """Where an esper stands."""

    player: int
    slot: int


class Battle(NamedTuple):
    """An attack that has not been answered: the attacker's slot and the gate's number."""

    slot: int
    gate: int


class PendingEffect(NamedTuple):
    """What is left to do of one effect. A place turns to None when its esper leaves."""

    player: int
    card: Card
    steps: tuple[Term, ...]
    rules: tuple[str, ...]
    source: Place | None = None
    # The esper last chosen by this effect; at first, its own.
    it: Place | None = None
    attacker: Place | None = None

    @property
    def chooser(self) -> int:
        return 1 - self.player if self.steps[0].op == "raid" else self.player

    def advanced(self) -> PendingEffect | None:
        return changed(self, {"steps": self.steps[1:]}) if self.steps[1:] else None

    def following(self, place: tuple[int, int], to: tuple[int, int] | None) -> PendingEffect:
        def moved(old: Place | None) -> Place | None:
            return (Place(*to) if to else None) if old == place else old

        return self._replace(
            source=moved(self.source), it=moved(self.it), attacker=moved(self.attacker)
        )


class State(NamedTuple):
    """Only set-up shuffles, so a position holds no seed."""

    sides: tuple[Side, Side]
    switches: Switches
    turn: int
    phase: str
    # What the turn's player has done so far.
    sacrificed: bool = False
    summoned: bool = False
    battle: Battle | None = None
    # Between moves, the first effect is waiting for a choice.
    agenda: tuple[PendingEffect, ...] = ()
    # How many effects have been triggered since the agenda was last empty.
    chain: int = 0
    gate_fell: bool = False
    quiet_turns: int = 0
    outcome: Outcome | None = None

    @property
    def active(self) -> int:
        return (self.turn - 1) % 2

    @property
    def mover(self) -> int:
        """`to_move`, for a game that is not over."""
        if self.agenda:
            return self.agenda[0].chooser
        return self.turn % 2 if self.battle else (self.turn - 1) % 2

    @property
    def to_move(self) -> int | None:
        return None if self.outcome else self.mover

    def at(self, place: Place) -> Esper:
        return self.sides[place.player].esper(place.slot)


def without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """The pile with one copy of the card taken out."""
    at = cards.index(card)
    return cards[:at] + cards[at + 1 :]
