"""A Renshin position. Lanes count from 1, and lane 1 faces lane 1."""

from __future__ import annotations

from typing import Literal, NamedTuple

from tutor.engine.cards import Card as AnyCard
from tutor.engine.chance import Chance
from tutor.engine.effects.grants import Grant
from tutor.engine.effects.model import Skill, Term, Until
from tutor.engine.effects.progress import FRESH, StepProgress, group_at
from tutor.engine.events import Outcome
from tutor.engine.switches import Switches
from tutor.engine.transition import changed
from tutor.games.renshin.cards import Card
from tutor.games.renshin.vocabulary import ROOTED, STRIKES, STUNNED, strike_length

SHIELDS = 5
HAND = 5
STARTING_FP = 3
MOST_FP = 20

# A Rider's place: (player, lane).
Place = tuple[int, int]
# How an effect came to be used. "strike" is an Assist that deals damage, and "offer" a
# Maiden's Active, not yet accepted.
Mode = Literal["", "assist", "strike", "counter", "offer"]


class Lasting(NamedTuple):
    """An effect that stays on a Rider or a player for a while."""

    # "boost", "status", "protect" or "discount".
    op: str
    word: str
    amount: int = 0
    # End Phases left that count as rounds. 0 lasts to the next End Phase of any kind.
    rounds: int = 0
    # The named ability that it came from, which does not stack with itself (R41).
    source: str = ""
    traits: tuple[str, ...] = ()
    until: Until = ""


class Rider(NamedTuple):
    # Top first. Only the top card's numbers and text count (R22).
    stack: tuple[Card, ...]
    damage: int = 0
    effects: tuple[Lasting, ...] = ()
    acted: bool = False
    broke_shield: bool = False
    attacked: bool = False
    # Utility enhancements received this turn.
    enhanced: int = 0
    # Its part in the present attack travels with it if it is moved, and ends if it falls.
    # "attacker", "target", "helper" or "".
    role: str = ""
    # The skill that it attacks or Counters with.
    skill: Skill | None = None
    # Whether it has used a skill in answer to the present attack.
    reacted: bool = False
    # Under `attacks: declare-all`: the waiting attack that it makes, and those aimed at it.
    declared: int = 0
    awaits: tuple[int, ...] = ()
    grants: tuple[Grant, ...] = ()
    # What it strikes with, where card text has made that other than its skill's first step.
    blow: Term | None = None
    # Whether the present attack may go on to it.
    in_line: bool = False

    @property
    def card(self) -> Card:
        return self.stack[0]

    @property
    def stamina(self) -> int:
        return max(0, self.stack[0].stamina - self.damage)

    def suffering(self, statuses: tuple[str, ...]) -> str:
        """The first of these crowd controls that it is under, or ""."""
        for effect in self.effects:
            if effect.op == "status" and effect.word in statuses:
                return effect.word
        return ""

    @property
    def stunned(self) -> str:
        return self.suffering(STUNNED) if self.effects else ""

    @property
    def rooted(self) -> str:
        return self.suffering(ROOTED) if self.effects else ""


class Side(NamedTuple):
    field: tuple[Rider | None, ...]
    fp: int
    hand: tuple[Card, ...]
    deck: tuple[Card, ...]
    shields: tuple[Card | None, ...]
    singularity: tuple[Card, ...]
    maiden: Card
    realities: tuple[Card, ...]
    effects: tuple[Lasting, ...] = ()
    # Each use of a limited effect, in this game and in this turn.
    spent: tuple[str, ...] = ()
    spent_this_turn: tuple[str, ...] = ()
    grants: tuple[Grant, ...] = ()

    @property
    def shields_left(self) -> int:
        return SHIELDS - self.shields.count(None)


class Attack(NamedTuple):
    """The attack under way. Who takes part is marked on the Riders themselves."""

    # "rider", "shield" or "maiden".
    on: str
    shield: int = 0
    # "block", "dodge", "counter" or "evade", once chosen.
    response: str = ""
    changed_form: bool = False
    redirected: bool = False
    # Its place among the turn's attacks, where all are declared first.
    number: int = 0
    # How many more times it strikes, and whether its skill's later steps have happened once.
    more: int = 0
    followed: bool = False


class PendingEffect(NamedTuple):
    """A card effect that is resolving, or waiting to."""

    player: int
    card: Card
    skill: Skill
    # The lane of the Rider that has the skill; 0 if there is none, or no longer one.
    lane: int = 0
    mode: Mode = ""
    step: int = 0
    # Whom "it" means.
    last: tuple[Place, ...] = ()
    # In a step of two choices, the first: a Rider to move or a card to summon.
    picked: Place | AnyCard | None = None
    # The Riders for whom this Utility has already counted as an enhancement.
    counted: tuple[Place, ...] = ()
    # Whom "the target" means for an attack that is not the present one.
    aim: tuple[Place, ...] = ()
    # A Rider's action on its own turn, which an enemy may answer before it lands (R53).
    answerable: bool = False
    # Whom the present step touches once that answer has been given.
    landing: tuple[Place, ...] | None = None
    # The enemies that have had their chance to answer, and those that evaded.
    answered: tuple[Place, ...] = ()
    evaded: tuple[Place, ...] = ()
    progress: StepProgress = FRESH
    # Where its own Rider and "it" stood, for "adjacent" and "next to" once they have left.
    stood: int = 0
    spots: tuple[Place, ...] = ()
    # The later steps of an attack, for a second or later target (R80).
    repeat: bool = False
    # Whether the attack that its steps follow won.
    won: bool = True

    @property
    def chooser(self) -> int:
        step = self.progress.step
        return 1 - self.player if step and step.opponent and step.op == "discard" else self.player

    def about(self, place: Place) -> PendingEffect:
        return changed(self, {"last": (place,)})

    def advanced(self) -> PendingEffect | None:
        steps = self.skill.steps
        if steps[self.step].op in STRIKES:
            step = strike_length(self.skill)
        else:
            step = self.step + len(group_at(steps, self.step))
        if step >= len(steps) or self.mode == "offer":
            return None
        return changed(self, {"step": step, "picked": None, "landing": None})

    def following(self, place: Place, to: Place | None) -> PendingEffect:
        def moved(places: tuple[Place, ...]) -> tuple[Place, ...]:
            return tuple(new for old in places if (new := to if old == place else old))

        lane = (to[1] if to else 0) if (self.player, self.lane) == place else self.lane
        return self._replace(
            lane=lane,
            stood=self.stood if lane else self.lane or self.stood,
            last=moved(self.last),
            counted=moved(self.counted),
            aim=moved(self.aim),
            landing=self.landing and moved(self.landing),
            answered=moved(self.answered),
            evaded=moved(self.evaded),
        )


class State(NamedTuple):
    sides: tuple[Side, Side]
    reality: Card
    reality_owner: int
    switches: Switches
    chance: Chance = Chance()
    turn: int = 0
    active: int = 0
    phase: str = "setup"
    # Where in the phase play stands: see phases.py.
    stage: str = "main"
    to_move: int | None = 0
    # In a response window: who may act, and how many have passed in a row.
    priority: int = 0
    passes: int = 0
    attack: Attack | None = None
    # Attacks that are declared and paid for, and not yet answered.
    waiting: tuple[Attack, ...] = ()
    agenda: tuple[PendingEffect, ...] = ()
    # The agenda, set aside while the skill at its head can be answered.
    held: tuple[PendingEffect, ...] = ()
    # Effects triggered since the agenda was last empty.
    chain: int = 0
    discarded: bool = False
    shield_fell: bool = False
    # The last shield has fallen, so the turn ends once effects have resolved.
    ending: bool = False
    quiet: int = 0
    outcome: Outcome | None = None
