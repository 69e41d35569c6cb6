"""What a game's `clash` module supplies, so that a judge can resolve an attack from numbers."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from typing import Generic, NamedTuple, Protocol

from tutor.engine.cards import Card, Values
from tutor.engine.events import Event, Refusal
from tutor.engine.fields import Field
from tutor.engine.notation import Action
from tutor.engine.state import S
from tutor.engine.switches import Switches

# A clash once it has been read: each group's key gives a list of its members' values.
Numbers = Mapping[str, Sequence[Values]]


class Need(Enum):
    # An error if it is missing and matters.
    ASKED = auto()
    OPTIONAL = auto()
    # Accepted, but not worth a place on a form.
    SPARE = auto()


@dataclass(frozen=True, eq=False)
class ClashField(Field):
    """One thing that a judge reads off the table. The only text is the card's name."""

    need: Need = Need.ASKED
    _: KW_ONLY
    most: int = 9999
    # The key of another field that this one replaces, or that it must be greater than.
    instead_of: str = ""
    above: str = ""

    @property
    def asked(self) -> bool:
        return self.need is Need.ASKED


class Group(NamedTuple):
    """A card in the clash, or a list of them. The key "" holds the clash's own top-level keys."""

    key: str
    label: str
    entries: tuple[ClashField, ...]
    least: int = 1
    most: int = 1
    # Cited when there are too many.
    rules: tuple[str, ...] = ()


class Staged(NamedTuple, Generic[S]):
    """A real position with the attack declared, or the refusals that stopped it."""

    state: S
    events: tuple[Event, ...] = ()
    refusals: tuple[Refusal, ...] = ()
    # What was taken for granted because the clash did not say.
    assumed: tuple[str, ...] = ()
    # The board before the attack, and the moves from there to `state`.
    start: S | None = None
    line: tuple[Action | str, ...] = ()


class Result(NamedTuple):
    """What a legal response comes to: as the verdict's keys, and in a few words."""

    keys: Mapping[str, object]
    summary: str
    # Fewer words still, for half of a phone's width; "" if the summary will do.
    brief: str = ""


class ClashBuilder(Protocol[S]):
    @property
    def FORM(self) -> tuple[Group, ...]: ...
    @property
    def EXAMPLE(self) -> Mapping[str, object]: ...
    # The keys of the responses after which the defender answers again.
    @property
    def LEADS_ON(self) -> tuple[str, ...]: ...

    def stage(self, numbers: Numbers, switches: Switches) -> Staged[S]:
        """Sets up a board, on which player 0 attacks, and plays the attack."""

    def name(self, numbers: Numbers, action: Action) -> tuple[str, str] | None:
        """A response's key and title; None for one that the verdict leaves out."""

    def outcome(self, numbers: Numbers, before: S, events: Sequence[Event], after: S) -> Result: ...

    def obstacle(self, refusal: Refusal) -> str:
        """A refusal in a few words, or "" to leave it to the full explanation."""

    def from_card(self, card: Card, group: str) -> Mapping[str, Values]:
        """The ways in which a card can fill a group's entries, by the skill used ("" for none)."""

    def reword(self, numbers: Numbers, event: Event) -> Event | None:
        """The event without anything that the staging made up; None if that is all of it."""
