"""A position of Obsidian Cup Tactics."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from tutor.engine.effects.grants import Grant
from tutor.engine.effects.model import Term, Until
from tutor.engine.effects.progress import FRESH, StepProgress, group_at
from tutor.engine.events import Outcome
from tutor.engine.notation import Ref
from tutor.engine.switches import Switches
from tutor.engine.transition import changed
from tutor.games.obsidian.cards import Card

GATES = 5
# The `stat` of a modifier that keeps an esper from attacking.
HALTED = "halted"
# The slot of an esper that has left the hand to defend, and is not on the battlefield.
DEFENDING = 0


class Modifier(NamedTuple):
    """What an effect has left on an esper. `turns` counts the present one."""

    stat: str
    amount: int
    turns: int
    source: str
    until: Until = ""


class Esper(NamedTuple):
    """A card on the battlefield. It keeps its `slot` number for as long as it stays."""

    card: Card
    slot: int
    rested: bool = False
    # It arrived during this turn.
    new: bool = False
    modifiers: tuple[Modifier, ...] = ()
    grants: tuple[Grant, ...] = ()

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
    grants: tuple[Grant, ...] = ()
    # Each use of a limited effect, in this game and in this turn.
    used: tuple[str, ...] = ()
    used_this_turn: tuple[str, ...] = ()
    # What its espers and gate cards mention. Every move asks, and seldom finds anything.
    mentions: frozenset[str] = frozenset()

    def indexed(self) -> Side:
        """With `mentions` brought up to date."""
        return changed(self, {"mentions": self.mentioned()})

    def mentioned(self) -> frozenset[str]:
        cards = (*self.gate_cards, *[esper.card for esper in self.field])
        return frozenset().union(*[card.mentions for card in cards if card.mentions])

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


# Making a named tuple takes several times as long as finding it.
place_at = lru_cache(maxsize=256)(Place)


class Battle(NamedTuple):
    """An attack that is under way: the attacker's slot and the gate's number."""

    slot: int
    gate: int
    # It waits here while the effects that its defence set off resolve.
    defender: Esper | None = None


class PendingEffect(NamedTuple):
    """What is left to do of one effect. A place turns to None when its esper leaves."""

    player: int
    card: Card
    steps: tuple[Term, ...]
    rules: tuple[str, ...]
    source: Place | None = None
    # Whom "it" means: at first, its own esper or the one that set it off.
    last: tuple[Place, ...] = ()
    attacker: Place | None = None
    progress: StepProgress = FRESH

    @property
    def chooser(self) -> int:
        step = self.progress.step or self.steps[0]
        return 1 - self.player if step.opponent and step.op == "discard" else self.player

    def about(self, place: tuple[int, int]) -> PendingEffect:
        return changed(self, {"last": (Place(*place),)})

    def advanced(self) -> PendingEffect | None:
        left = self.steps[1:] and self.steps[len(group_at(self.steps, 0)) :]
        return changed(self, {"steps": left}) if left else None

    def following(self, place: tuple[int, int], to: tuple[int, int] | None) -> PendingEffect:
        def moved(old: Place | None) -> Place | None:
            return (Place(*to) if to else None) if old == place else old

        last = tuple(filter(None, map(moved, self.last)))
        return self._replace(source=moved(self.source), last=last, attacker=moved(self.attacker))


class State(NamedTuple):
    """It holds no seed: a later shuffle takes one from the order of the decks."""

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
        slot = place.slot
        if slot == DEFENDING and self.battle and self.battle.defender:
            return self.battle.defender
        return self.sides[place.player].esper(slot)
