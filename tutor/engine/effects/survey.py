"""Reads a position for an effect: whom it means, whether it holds, and how much it counts."""

from __future__ import annotations

import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Generic, Protocol, Self, TypeVar

from tutor.engine.cards import Card
from tutor.engine.effects.model import Limit, Skill, Target, Term
from tutor.engine.effects.progress import Standing, StepProgress

COMPARE = {
    "<=": operator.le, ">=": operator.ge, "==": operator.eq, "<": operator.lt, ">": operator.gt,
}  # fmt: skip
L = TypeVar("L", bound=tuple[int, int])


class Effect(Protocol):
    @property
    def player(self) -> int: ...

    @property
    def progress(self) -> StepProgress: ...

    def about(self, place: tuple[int, int]) -> Self:
        """The same effect, with "it" meaning the piece at this place."""


class Board(Protocol):
    @property
    def active(self) -> int: ...


B = TypeVar("B", bound=Board)
E = TypeVar("E", bound=Effect)


def fits(card: Card, cards: Target) -> bool:
    """Whether a card off the field is of the described kind."""
    types = card.VOCABULARY.nouns[cards.noun][1]
    if types and card.type not in types:
        return False
    # Only a piece has a Level or a cost to compare; others print one or have none.
    ranks = [trait.rstrip("0123456789<>=") for trait in cards.traits if "=" in trait]
    return card.has(cards.traits) and all(rank in card.definition for rank in ranks)


def _about_it(term: Term) -> bool:
    return term.target is not None and term.target.pick == "it" and term.op != "fell"


class Survey(ABC, Generic[B, E, L]):
    """`B` is a game's position, `E` its pending effect, and `L` a piece's place."""

    @abstractmethod
    def places(self, position: B, player: int, side: str) -> list[L]:
        """The pieces that are allies or enemies of the player, or "any"."""

    @abstractmethod
    def fixed(self, position: B, effect: E, pick: str) -> list[L]:
        """Whom "self", "it", "the attacker" and the like mean."""

    @abstractmethod
    def card_at(self, position: B, place: L) -> Card: ...

    @abstractmethod
    def is_in(self, position: B, place: L, state: str) -> bool: ...

    @abstractmethod
    def number(self, position: B, place: L, stat: str) -> int: ...

    @abstractmethod
    def tally(self, position: B, player: int, name: str) -> int: ...

    @abstractmethod
    def pile(self, position: B, player: int) -> Sequence[Card]:
        """The player's discards."""

    def stands(self, position: B, effect: E, target: Target, place: L) -> bool:
        """Whether it is adjacent, opposite or next to another as described."""
        return False

    def special(self, position: B, effect: E, condition: Term) -> bool:
        """A condition that only this game has."""
        raise NotImplementedError(condition.op)

    # Targets

    def covers(self, position: B, effect: E, target: Target, place: L) -> bool:
        """Whether a target, such as "another Fire ally", fits the piece at `place`."""
        if target.pick not in ("each", "one"):
            return place in self.fixed(position, effect, target.pick)
        if target.side != "any" and (target.side == "ally") != (place[0] == effect.player):
            return False
        if target.traits and not self.card_at(position, place).has(target.traits):
            return False
        if target.other and place in self.fixed(position, effect, "self"):
            return False
        if target.besides and place in self.fixed(position, effect, target.besides):
            return False
        if target.state and not self.is_in(position, place, target.state):
            return False
        placed = target.adjacent or target.opposite or target.near
        if placed and not self.stands(position, effect, target, place):
            return False
        return not target.limit or self._within(position, effect, target.limit, place, target)

    def _within(self, position: B, effect: E, limit: Limit, place: L, among: Target) -> bool:
        value = self.number(position, place, limit.stat)
        if limit.bound in ("highest", "lowest"):
            rivals = self.meant(position, effect, among._replace(limit=None))
            values = [self.number(position, each, limit.stat) for each in rivals]
            return value == (max if limit.bound == "highest" else min)([value, *values])
        if limit.bound in ("<", ">"):
            own = [
                self.number(position, p, limit.stat) for p in self.fixed(position, effect, "self")
            ]
            return bool(own) and COMPARE[limit.bound](value, own[0])
        return bool(COMPARE[limit.bound](value, limit.amount))

    def meant(self, position: B, effect: E, target: Target) -> list[L]:
        """Every piece that the target could be."""
        if target.pick not in ("each", "one"):
            return self.fixed(position, effect, target.pick)
        places = self.places(position, effect.player, target.side)
        if target in _PLAIN:
            return places
        return [place for place in places if self.covers(position, effect, target, place)]

    # Conditions and counts

    def count(self, position: B, effect: E, term: Term) -> int:
        player = 1 - effect.player if term.opponent else effect.player
        if term.op == "tally":
            return self.tally(position, player, term.word)
        if term.second:
            return sum(fits(card, term.second) for card in self.pile(position, player))
        assert term.target
        places = self.meant(position, effect, term.target)
        if term.word:
            return sum(self.number(position, place, term.word) for place in places)
        return len(places)

    def holds(self, position: B, effect: E, condition: Term) -> bool:
        op, player = condition.op, effect.player
        if op in ("tally", "pile", "number"):
            value = self.count(position, effect, condition)
            return bool(COMPARE[condition.bound](value, condition.amount))
        if condition.target:
            return self._someone(position, effect, condition, condition.target)
        if op == "own-turn":
            return (position.active == player) != condition.opponent
        if op == "compare":
            own, other = (self.tally(position, p, condition.word) for p in (player, 1 - player))
            return bool(COMPARE[condition.bound](own, other))
        if op in ("did", "fell"):
            done = effect.progress.did if op == "did" else effect.progress.fell
            return done != condition.negated
        return self.special(position, effect, condition)

    def _someone(self, position: B, effect: E, condition: Term, target: Target) -> bool:
        places = self.meant(position, effect, target)
        if condition.op in ("present", "absent"):
            return (len(places) >= target.number) == (condition.op == "present")
        if condition.limit:
            among = Target("each")
            fit = [self._within(position, effect, condition.limit, p, among) for p in places]
        elif condition.traits:
            fit = [self.card_at(position, place).has(condition.traits) for place in places]
        else:
            fit = [self.is_in(position, place, condition.word) for place in places]
        needed = max(1, len(fit)) if target.pick == "each" else target.number
        return (sum(fit) >= needed) != condition.negated

    def all_hold(self, position: B, effect: E, conditions: Sequence[Term]) -> bool:
        for condition in conditions:  # noqa: SIM110 (a generator takes twice as long)
            if not self.holds(position, effect, condition):
                return False
        return True

    def allows(self, position: B, effect: E, skill: Skill) -> bool:
        return not skill.conditions or self.all_hold(position, effect, skill.conditions)

    # Steps

    def scaled(self, position: B, effect: E, step: Term) -> Term:
        if not step.per:
            return step
        # "For each 2 cards" counts whole pairs.
        times = self.count(position, effect, step.per) // (step.per.amount or 1)
        return step._replace(amount=step.amount * times, per=None)

    def chosen(self, position: B, effect: E, group: Sequence[Term]) -> Term | None:
        """Which of a step and its replacements happens. Tests of "it" wait for `for_piece`."""
        if len(group) == 1 and not (group[0].conditions or group[0].per):
            return group[0]
        for step in reversed(group):
            if step.instead and group[0].target and _about_it(step):
                continue
            now = [each for each in step.conditions if not (step.target and _about_it(each))]
            if self.all_hold(position, effect, now):
                return step if step.target else self.scaled(position, effect, step)
        return None

    def for_piece(
        self, position: B, effect: E, step: Term, group: Sequence[Term], place: L
    ) -> Term | None:
        """What the chosen step comes to for one of its targets."""
        if len(group) == 1 and not (step.conditions or step.per):
            return step
        about = effect.about(place)
        for other in reversed(group[1:]):
            if (
                group[0].target
                and _about_it(other)
                and self.all_hold(position, about, other.conditions)
            ):
                return self.scaled(position, about, other)
        if self.all_hold(position, about, list(filter(_about_it, step.conditions))):
            return self.scaled(position, about, step)
        return None

    def in_force(self, position: B, effect: E, line: Standing, place: L | None) -> Term | None:
        """What a standing step now does for the piece at `place`, or for its player."""
        step = line.step
        if step.target and (place is None or not self.covers(position, effect, step.target, place)):
            return None
        if not self.allows(position, effect, line.skill):
            return None
        if line.plain:
            return step
        about = effect.about(place) if place else effect
        if any(self.all_hold(position, about, rival.conditions) for rival in line.rivals):
            return None
        holds = self.all_hold(position, about, step.conditions)
        return self.scaled(position, about, step) if holds else None


_PLAIN = frozenset(Target(p, s) for p in ("one", "each") for s in ("ally", "enemy", "any"))
