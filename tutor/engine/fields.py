"""One value that a person supplies: on a card, in a clash or on a board."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto

from tutor.engine.document import Doc

Value = int | str | bool


class Kind(Enum):
    NUMBER = auto()
    TEXT = auto()
    FLAG = auto()
    # One of the field's options, or any of them.
    CHOICE = auto()
    TICKS = auto()
    # Card text, one skill to a line.
    EFFECTS = auto()
    # One card; several; or several and a number of blank ones.
    CARD = auto()
    CARDS = auto()
    PILE = auto()
    # Items that each have fields of their own.
    LIST = auto()


@dataclass(frozen=True, eq=False)
class Field:
    """Cards, the clash calculator and the board editor each add what only they need."""

    key: str
    label: str
    kind: Kind = Kind.NUMBER
    _: KW_ONLY
    least: int = 0
    most: int = 99_999
    # Each spelling that is accepted, and the value it stands for.
    choices: Mapping[str, str] = field(default_factory=dict)
    # Each value with its name on a form, where that is not the value itself.
    labels: Mapping[str, str] = field(default_factory=dict)

    @property
    def options(self) -> Mapping[str, str]:
        """The values to choose from, each with its label."""
        return self.labels or {value: value for value in self.choices.values()}

    def read(self, doc: Doc) -> Value:
        """A single value. Raises BadData. Cards and lists need a catalog, so boards read those."""
        match self.kind:
            case Kind.NUMBER:
                return doc.number(least=self.least, most=self.most)
            case Kind.FLAG:
                return doc.flag()
            case Kind.CHOICE:
                return doc.choice(self.choices or list(self.labels))
            case Kind.EFFECTS:
                return "\n".join(line.text() for line in doc.items())
            case _:
                return doc.text()
