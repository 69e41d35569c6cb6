"""What a game tells the table to draw. Plain text and numbers only: views add the markup."""

from __future__ import annotations

from typing import NamedTuple

from tutor.engine.card_text import CardText
from tutor.engine.events import Event


class Stat(NamedTuple):
    """A number on a card, and the sum behind it: `printed`, then each (source, amount)."""

    label: str
    short: str
    value: int
    printed: int
    modifiers: tuple[tuple[str, int], ...] = ()


class CardLine(NamedTuple):
    """One effect's text. `heading` is such as "Ability · Gale Kick"."""

    heading: str
    text: str
    automated: bool = True
    # What the engine makes of printed words, as a sentence; "" where `text` is that sentence.
    played_as: str = ""

    @classmethod
    def of(cls, text: CardText, kind: str, *marks: str) -> CardLine:
        heading = " · ".join(filter(None, (kind, text.title, *marks)))
        played_as = " ".join(skill.text for skill in text.skills if skill.automated)
        return cls(heading, text.shown, text.automated, played_as if text.pinned else "")


class Face(NamedTuple):
    """The front of a card."""

    name: str
    type: str
    # Picks the art and the colour: a symbol such as "Fire", or else the card's type.
    symbol: str
    # The corner mark, as (short, spelled out): ("L2", "Level 2").
    badge: tuple[str, str] | None = None
    cost: Stat | None = None
    stats: tuple[Stat, ...] = ()
    # Drawn as pips: `value` left out of `printed`.
    life: Stat | None = None
    lines: tuple[CardLine, ...] = ()
    moment: str = ""
    number: str = ""
    demo: bool = False


class Spot(NamedTuple):
    """A place on the mat. `key` is unique in the mat, and is what a Label's `spots` name."""

    key: str
    # "card" (face up), "back" (face down), "empty", or "broken" (a lost shield or gate).
    shows: str
    # What the place is called: "Lane 3", "Shield 2".
    label: str
    face: Face | None = None
    # Short words on the card: "rooted · 2 rounds", "acted".
    marks: tuple[str, ...] = ()
    # Its part in the present attack: "attacker", "target", "helper", "captured" or "".
    role: str = ""
    sideways: bool = False
    # The cards beneath it, top first.
    under: tuple[Face, ...] = ()


class Row(NamedTuple):
    label: str
    # "lanes" (fixed columns of cards), "tokens" (fixed columns, thin: shields, gates),
    # "spread" (any number of cards, wrapping), "small" (any number, tiny) or "hand".
    style: str
    spots: tuple[Spot, ...]


def row_key(player: int, label: str) -> str:
    """Names a whole row, where a card is put down with no spot of its own."""
    return f"row-{player}-{label.lower().replace(' ', '-')}"


class Pile(NamedTuple):
    """A heap of cards. `faces` is empty when its contents are hidden."""

    key: str
    label: str
    size: int
    faces: tuple[Face, ...] = ()


class Half(NamedTuple):
    """One player's half of the mat."""

    player: int
    # The resource, as (short, spelled out): ("3 FP", "3 Fierce Points").
    resource: tuple[str, str]
    # From the middle of the table to the player's own edge.
    rows: tuple[Row, ...]
    piles: tuple[Pile, ...]
    # Cards that stand beside the rows, such as a Maiden.
    aside: tuple[Spot, ...] = ()


class Playmat(NamedTuple):
    halves: tuple[Half, Half]
    turn: int
    active: int
    to_move: int | None
    phase: str
    # What the player to move is being asked, or how the game ended.
    prompt: Event
    # Cards that belong to the whole table, such as the Reality.
    middle: tuple[Spot, ...] = ()
    # Guesses in the layout itself, which the table owns up to.
    notices: tuple[Event, ...] = ()


def places(mat: Playmat) -> dict[str, Spot | Pile]:
    """Every spot and pile on the mat, by key."""
    found: list[Spot | Pile] = list(mat.middle)
    for half in mat.halves:
        found += [*half.aside, *half.piles, *(spot for row in half.rows for spot in row.spots)]
    return {each.key: each for each in found}


class Label(NamedTuple):
    """An action as a button."""

    text: str
    # "2 FP", "free", or "" where cost means nothing.
    cost: str = ""
    # The card that this button is listed under, or "" for the turn's own moves.
    group: str = ""
    # Keys of the spots involved, the acting card first. Clicking one narrows the buttons to it.
    spots: tuple[str, ...] = ()
    # Something to know before choosing it.
    warning: Event | None = None
