"""What reading a card sheet gives."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from tutor.engine.cards import Card, Catalog
from tutor.engine.effects.parser import near_miss
from tutor.engine.errors import TutorError
from tutor.files.sheets.cells import is_blank
from tutor.games import Game
from tutor.printed.reading import Reading

FORMAT = 1
FORMAT_HEADER = "Sheet format"
CHOICES_HEADER = "Confirmed readings"


class Remark(NamedTuple):
    """A problem or a note about one place in a sheet."""

    row: int
    # The column's header, as the sheet spells it.
    column: str
    message: str
    # Named only in a workbook that has cards on several tabs.
    tab: str = ""
    file: str = ""

    @property
    def place(self) -> str:
        parts = (
            self.file,
            self.tab and f"tab “{self.tab}”",
            self.row and f"row {self.row}",
            self.column and f"column {self.column}",
        )
        return ", ".join(part for part in parts if part)

    def to_dict(self) -> dict[str, object]:
        place = {"row": self.row, "column": self.column} | ({"tab": self.tab} if self.tab else {})
        return {**place, "message": self.message}

    def __str__(self) -> str:
        return f"{self.place}: {self.message}" if self.place else self.message


class Unautomated(NamedTuple):
    """A line of card text that is shown, but that the players must carry out themselves."""

    row: int
    card: str
    column: str
    text: str
    # "" unless the line looks like an effect with a slip in it.
    suggestion: str


class ToCheck(NamedTuple):
    """A text that is automated on a guess."""

    row: int
    card: str
    column: str
    text: str
    why: str


@dataclass
class Sheet:
    game: Game
    name: str = ""
    # Each card with its row. A row that has a problem gives no card.
    rows: list[tuple[int, Card]] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    # What was skipped or assumed. A note is not a problem.
    notes: list[Remark] = field(default_factory=list)
    # The folded names on the rows that have problems.
    left_out: set[str] = field(default_factory=set)

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for _, card in self.rows)

    @cached_property
    def readings(self) -> dict[Card, list[Reading]]:
        return {card: self.game.printed.readings(card) for card in self.cards}

    @cached_property
    def to_check(self) -> Sequence[ToCheck]:
        return [
            ToCheck(row, card.name, reading.column, reading.printed, reading.to_check)
            for row, card in self.rows
            for reading in self.readings[card]
            if reading.to_check
        ]

    @cached_property
    def unautomated(self) -> Sequence[Unautomated]:
        labels = {field.key: field.label for field in self.game.card_class.FIELDS}
        return [
            Unautomated(
                row,
                card.name,
                labels[skill.slot],
                skill.text,
                near_miss(card.VOCABULARY, skill.text, skill.slot, card.type),
            )
            for row, card in self.rows
            for skill in card.skills
            if not skill.automated
        ]

    def catalog(self) -> Catalog:
        """Its cards over the demo set. No demo card stands in for a row that has a problem."""
        demo = [card for card in self.game.demo_cards if card.folded not in self.left_out]
        return Catalog(self.game.card_class, self.cards, Catalog(self.game.card_class, demo))

    def require_clean(self) -> Sheet:
        """Raises one TutorError that lists every problem."""
        if len(self.problems) == 1:
            raise TutorError(self.problems[0].message, place=self.problems[0].place)
        if self.problems:
            lines = "".join(f"\n  {problem._replace(file='')}" for problem in self.problems)
            raise TutorError(f"The sheet has {len(self.problems)} problems:{lines}", "", self.name)
        return self

    def to_dict(self) -> dict[str, object]:
        return {
            "cards": [self._card_dict(card) for card in self.cards],
            "problems": [problem.to_dict() for problem in self.problems],
            "notes": [note.to_dict() for note in self.notes],
            "not_automated": [line._asdict() for line in self.unautomated],
            "to_check": [line._asdict() for line in self.to_check],
        }

    def _card_dict(self, card: Card) -> dict[str, object]:
        parts = self.game.sheet_rules.read_number(card.number).parts if card.number else None
        return {
            **typed_values(self.game, card),
            "number_parts": dict(parts) if parts else None,
            "not_automated": [text.printed for text in card.texts if not text.automated],
            "reads_as": self.game.printed.reads_as(card),
            "readings": [reading.to_dict() for reading in self.readings[card]],
        }


def typed_values(game: Game, card: Card) -> dict[str, int | str | None]:
    """Every field as a person would type it in a cell, or None where the card lacks it."""
    typed = game.printed.typed(card)
    for text in card.texts:
        # Without its mark, a dash would be an empty cell.
        if is_blank(str(typed[text.slot])):
            typed[text.slot] = text.stored
    return {field.key: typed.get(field.key) for field in card.FIELDS}
