"""What a game's `editing` module supplies, so that its boards can be set up in a form."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, Protocol

from tutor.engine.events import Event
from tutor.engine.state import S
from tutor.engine.switches import Switches

SIDES = ("you", "opponent")


class Entry(NamedTuple):
    """One value of a board. `key` is its path within its place, with "/" between the parts."""

    key: str
    label: str
    # "number", "flag", "choice", "ticks" (some of `choices`), "card", "pile" (cards, and a number
    # of blank ones), "cards" (no blank ones) or "list" (of groups of `entries`).
    kind: str = "number"
    # What `read_board` takes it to be when it is left out.
    default: Any = None
    # Each value with its label. The labels "you" and "opponent" stand for the players' names.
    choices: Mapping[str, str] = MappingProxyType({})
    # The card types that belong here.
    types: tuple[str, ...] = ()
    entries: tuple[Entry, ...] = ()
    # What every item of a list holds. Several lists may share a key if they differ in this.
    fixed: Mapping[str, Any] = MappingProxyType({})
    hint: str = ""
    # Whether it is folded away until it has a value.
    rare: bool = False
    # Who may not see these cards in a live game: "opponent" or "both".
    hidden_from: str = ""
    # The key of the pile that its cards usually go to next.
    leads_to: str = ""
    # Whether it says where in the game play stands, which is fixed while a move is under way.
    timing: bool = False
    # The key of a value that no longer holds once this one has changed.
    clears: str = ""


class Place(NamedTuple):
    """A part of the board that is edited as one form."""

    # One of SIDES, or "" for the table as a whole.
    side: str
    title: str
    path: tuple[str, ...]
    entries: tuple[Entry, ...]
    # The playmat's keys for it. One that ends in "-" stands for all that start so.
    spots: tuple[str, ...] = ()
    # Whether it holds one card in play, its first entry, and is empty without that.
    slot: bool = False

    @property
    def key(self) -> str:
        return f"{self.side}:{self.title}"


class Aim(NamedTuple):
    """A goal to offer when a played line meets it."""

    # "reach", "keep" or "at-end", as in a scenario's goal.
    when: str
    side: str
    # A key of `game.tallies`; or of `game.pieces`, if `text` has {card}.
    key: str
    # "at least" or "at most"; "" for a flag.
    sign: str
    # With {n} for the number, and {s} for a plural's ending.
    text: str


class Editing(Protocol[S]):
    # The board that a person starts from.
    @property
    def EMPTY(self) -> Mapping[str, Any]: ...
    # The fields of a card that are asked for first when it is typed in.
    @property
    def NUMBERS(self) -> tuple[str, ...]: ...
    @property
    def AIMS(self) -> tuple[Aim, ...]: ...

    def places(self, board: Mapping[str, Any], switches: Switches, seat: int) -> Sequence[Place]:
        """The forms for this board, which may be an impossible one."""

    def spelled_out(self, board: dict[str, Any]) -> dict[str, Any]:
        """What `write_board` wrote, in the one shape that `places` describes."""

    def paused(self, state: S) -> S:
        """The position without the attack or the response window that is open in it.

        `write_board` must take it, unless a choice is half made.
        """

    def resumed(self, edited: S, state: S) -> tuple[S, tuple[Event, ...]]:
        """An edited copy of `paused(state)`, with what was open in `state` open again."""


TURN = Entry(
    "turn", "Whose turn", "choice", "you", {s: s for s in SIDES}, timing=True, clears="turn-number"
)
TURN_NUMBER = Entry(
    "turn-number", "Turn number", hint="Left empty, it is past the first turns.", timing=True
)
QUIET_TURNS = Entry("quiet-turns", "Turns toward a stalemate", default=0, rare=True, timing=True)
