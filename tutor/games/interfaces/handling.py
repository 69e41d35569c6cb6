"""What a game's `handling` module supplies, so that it can be played and followed on the board."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple, Protocol, TypeVar

from tutor.engine.events import Event, Refusal
from tutor.engine.notation import Action
from tutor.engine.playmat import Label

S_contra = TypeVar("S_contra", contravariant=True)
Tone = Literal["won", "lost", "tied", "harm"]


class Gesture(NamedTuple):
    """A move as a hand makes it: any of `cards` is taken to any of `onto`.

    Both hold keys of the mat, and `onto` may name a whole row. With no `onto` the move is offered
    beside the card. With no `cards` it answers a question, and touching the place is enough.
    """

    cards: tuple[str, ...] = ()
    onto: tuple[str, ...] = ()
    attacks: bool = False


class Cue(NamedTuple):
    """A number to show on a place."""

    key: str
    text: str
    tone: Tone
    # The name of the card that it is about, which may be there no longer.
    card: str = ""


class Handling(Protocol[S_contra]):
    @property
    def INTENTS(self) -> Mapping[str, str]:
        """What a button calls a verb, where that is not the verb itself."""

    def gesture(self, state: S_contra, action: Action, label: Label) -> Gesture:
        """For any of a verb's candidates, legal or not."""

    def misplaced(self, state: S_contra, key: str) -> Refusal:
        """Where the mover's card at `key` can go, for one taken where no move could take it."""

    def cues(self, before: S_contra, event: Event) -> Iterator[Cue]:
        """The numbers that an event compared or dealt. `before` is where its step began."""


def goes(text: str, *rules: str) -> Refusal:
    return Refusal("needs", rules, {"need": text})
