"""What a game's `editing` module supplies, so that its boards can be set up in a form."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from typing import NamedTuple, Protocol

from tutor.engine.cards import Card
from tutor.engine.document import Doc
from tutor.engine.events import Event
from tutor.engine.fields import Field, Kind
from tutor.engine.state import S
from tutor.engine.switches import Switches

SIDES = ("you", "opponent")


class Hidden(Enum):
    """Who may not see a pile's cards in a live game."""

    FROM_OPPONENT = auto()
    FROM_BOTH = auto()


@dataclass(frozen=True, eq=False)
class BoardField(Field):
    """One value of a board. `key` is its path within its place, with "/" between the parts.

    The labels "you" and "opponent" stand for the players' names.
    """

    # What `read_board` takes it to be when it is left out.
    default: object = None
    _: KW_ONLY
    # The card types that belong here.
    types: tuple[str, ...] = ()
    # The fields of each item of a list.
    entries: tuple[BoardField, ...] = ()
    # What every item of a list holds. Several lists may share a key if they differ in this.
    fixed: Mapping[str, str] = field(default_factory=dict)
    hint: str = ""
    # Whether it is folded away until it has a value.
    rare: bool = False
    hidden: Hidden | None = None
    # The key of the pile that its cards usually go to next.
    leads_to: str = ""
    # Whether it says where in the game play stands, which is fixed while a move is under way.
    timing: bool = False
    # The key of a value that no longer holds once this one has changed.
    clears: str = ""


ENDS = BoardField(
    "ends",
    "Or ends",
    Kind.CHOICE,
    "",
    labels={"": "As counted", "next turn ends": "With the next turn", "never": "Never"},
)


def gained_text(duration: BoardField, example: str) -> BoardField:
    """Text that an effect has left on a piece or a player."""
    text = BoardField("text", "Text", Kind.TEXT, example)
    hint = "One step of the effect vocabulary, with no duration."
    return BoardField(
        "gained", "Gained text", Kind.LIST, entries=(text, duration, ENDS), hint=hint, rare=True
    )


class Place(NamedTuple):
    """A part of the board that is edited as one form."""

    # One of SIDES, or "" for the table as a whole.
    side: str
    title: str
    path: tuple[str, ...]
    entries: tuple[BoardField, ...]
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
    def EMPTY(self) -> Mapping[str, object]: ...
    # The fields of a card that are asked for first when it is typed in.
    @property
    def NUMBERS(self) -> tuple[str, ...]: ...
    @property
    def AIMS(self) -> tuple[Aim, ...]: ...

    def places(self, board: Doc, switches: Switches, seat: int) -> Sequence[Place]:
        """The forms for this board, which may be an impossible one."""

    def spelled_out(self, board: dict[str, object]) -> dict[str, object]:
        """What `write_board` wrote, in the one shape that `places` describes."""

    def sparring(self, card: Card, turn: str) -> Mapping[str, object]:
        """A board on which "you" can try the card out, in the turn of one of SIDES."""

    def paused(self, state: S) -> S:
        """The position without the attack or the response window that is open in it.

        `write_board` must take it, unless a choice is half made.
        """

    def resumed(self, edited: S, state: S) -> tuple[S, tuple[Event, ...]]:
        """An edited copy of `paused(state)`, with what was open in `state` open again."""


TURN = BoardField(
    "turn",
    "Whose turn",
    Kind.CHOICE,
    "you",
    labels={s: s for s in SIDES},
    timing=True,
    clears="turn-number",
)
TURN_NUMBER = BoardField(
    "turn-number", "Turn number", hint="Left empty, it is past the first turns.", timing=True
)
QUIET_TURNS = BoardField(
    "quiet-turns", "Turns toward a stalemate", default=0, rare=True, timing=True
)


def symbols_for(card: Card, symbols: Collection[str]) -> list[str]:
    """The symbols that the card's effects name, then its own, for other cards to be given."""
    terms = [term for skill in card.skills for term in skill.terms]
    named = [trait for term in terms for trait in term.traits]
    targets = (each for term in terms for each in (term.target, term.second) if each)
    named += [*(trait for each in targets for trait in each.traits), card.symbol, *symbols]
    return [symbol for symbol in dict.fromkeys(named) if symbol in symbols]
