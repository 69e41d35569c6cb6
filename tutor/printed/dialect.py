"""What a game tells the reader about its cards."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple, Protocol

from tutor.engine.cards import Card
from tutor.engine.effects.model import Skill


class Setting(NamedTuple):
    """Where a text is printed, which decides what its words leave unsaid."""

    slot: str
    card_type: str
    # With no cost or trigger, a bonus here simply holds.
    passive: bool = False
    # The card stands on the field, so that it can be "this card".
    piece: bool = False
    # A skill printed here may open with an attack.
    attacks: bool = False
    # The trigger of a passive text that names none and does something once.
    entry: str = ""
    # Why that trigger is a guess; "" where the rulebook gives it.
    entry_doubt: str = ""
    # A text here that states no limit works once a game.
    once: bool = False
    # The timing of a text that names none and speaks of the attacker.
    answer: str = ""
    # The grammar's situations that always apply here, such as "shared" for a card of both sides.
    situations: frozenset[str] = frozenset()


class Dialect(Hashable, Protocol):
    # The game's own `.grammar` files, in its `data` folder.
    @property
    def GRAMMARS(self) -> tuple[str, ...]: ...

    # How many shields or gates a player starts with.
    @property
    def DEFENCES(self) -> int: ...

    # What follows "recover a card" to say that it need not be one that fights.
    @property
    def ANY_CARD(self) -> str: ...

    def setting(self, slot: str, card_type: str, label: str = "") -> Setting | None:
        """`label` is the kind that the text gives itself. None if that cannot be printed here."""

    def is_continuous(self, skill: Skill, card_type: str) -> bool: ...

    def doubt(self, card: Card, skill: Skill) -> str:
        """Why the rest of the card puts a printed text's reading in question; "" if it does not."""

    def plainest(self, skill: Skill, card_type: str) -> Skill:
        """The skill with whatever the rules imply written one way, so that equals compare equal."""
