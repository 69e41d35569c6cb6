"""One kind of move: where it could be made, why it may not be, and what it does."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import ClassVar, Generic, TypeVar

from tutor.engine.events import Event, Refusal
from tutor.engine.notation import Action
from tutor.engine.playmat import Label

S = TypeVar("S")


class Verb(ABC, Generic[S]):
    """A rule is written once, in `refusals`: it keeps a move off the list and says why.

    Every method but `candidates` is only ever given an action that `candidates` made.
    """

    word: ClassVar[str]
    # An example in notation, shown when a typed move fits no candidate.
    usage: ClassVar[str]
    # Cited when a typed move fits no candidate.
    rules: ClassVar[tuple[str, ...]]
    # True when every move of this verb has a "with" part, so a typed move may leave it out.
    always_with: ClassVar[bool] = False
    # True when it only finishes a move that another action began, so par does not count it.
    sub_choice: ClassVar[bool] = False

    def candidates(self, state: S) -> Iterable[Action]:
        """Every move of this verb that the player to move could name, legal or not.

        It is also called in the wrong phase, so that a refusal can give every reason.
        """
        return self._bare

    @cached_property
    def _bare(self) -> tuple[Action, ...]:
        return (Action(self.word),)

    def refusals(self, state: S, action: Action) -> Iterator[Refusal]:
        """Every reason against the move, timing apart."""
        return iter(())

    def legal(self, state: S) -> Iterable[Action]:
        """The candidates with no refusal. An override may only find the same ones sooner."""
        refusals = self.refusals
        return [each for each in self.candidates(state) if not any(refusals(state, each))]

    @property
    def is_always_legal(self) -> bool:
        """Whether it is one move, such as a pass, that is allowed whenever its moment has come."""
        return type(self).candidates is Verb.candidates and type(self).refusals is Verb.refusals

    def plainest(self, state: S, fits: Sequence[Action]) -> Sequence[Action]:
        """Of several legal moves that a short form fits, those that it is taken to mean."""
        return fits

    def likeliest(self, state: S, refused: Sequence[Action]) -> Sequence[Action]:
        """Of several refused moves that a short form fits, those that it may have meant."""
        return refused

    def sensible(self, state: S, action: Action) -> bool:
        """Whether a player might wonder why this refused move is not offered."""
        return True

    @abstractmethod
    def apply(self, state: S, action: Action) -> tuple[S, tuple[Event, ...]]:
        """Makes the move, then every step after it that needs no choice."""

    @abstractmethod
    def label(self, state: S, action: Action) -> Label: ...
