"""What is printed on an Obsidian Cup Tactics card."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import Any, ClassVar

from tutor.engine import cards
from tutor.engine.cards import Field
from tutor.engine.effects.model import Skill
from tutor.games.obsidian.vocabulary import SYMBOLS, VOCABULARY, is_continuous

ESPER, EVENT, GATE = "Esper", "Event", "Gate"
_ALL = (ESPER, EVENT, GATE)
TYPES = {**{name: name for name in _ALL}, **{f"{name} card": name for name in _ALL}}


class Card(cards.Card):
    FIELDS = (
        Field("name", "Name", "text", ("Card", "Card name", "Title"), _ALL),
        Field("number", "Number", "text", ("Card number", "No", "ID", "Code")),
        Field("type", "Type", "choice", ("Card type", "Kind"), _ALL, TYPES),
        Field("cost", "Cost", "number", ("Summon cost",), (ESPER,)),
        Field("at", "AT", "number", ("Attack", "ATK", "Attack number"), (ESPER,)),
        Field("hp", "HP", "number", ("Health", "Health number", "Life"), (ESPER,)),
        Field("symbol", "Symbol", "choice", ("Card symbol", "Element"), choices=SYMBOLS),
        Field("flavour", "Flavour", "text", ("Flavor", "Flavour text", "Flavor text", "Lore")),
        Field("effect", "Effect", "effects", ("Text", "Card text", "Rules text", "Ability")),
        Field("ultimate", "Ultimate", "effects", ("Ultimate skill", "Ult")),
    )
    VOCABULARY = VOCABULARY
    spent: ClassVar[bool] = False

    cost: int
    at: int
    hp: int
    flavour: str
    effect: str
    ultimate: str

    @classmethod
    def unstated(cls, values: Mapping[str, Any]) -> Mapping[str, Any]:
        if (kind := values.get("type", ESPER)) != ESPER:
            return {"name": kind}
        name = f"AT{values.get('at', 0)} HP{values.get('hp', 0)} Esper"
        return {"type": kind, "name": name, "cost": 1}

    @property
    def tag(self) -> str:
        return "spent" if self.spent else "unspent" if self.ultimate else ""

    @property
    def printed(self) -> Card:
        """The card as it left the printer, whatever this copy has been through."""
        return Card.make(self.definition) if self.spent else self

    @cached_property
    def activated(self) -> tuple[Skill, ...]:
        """What a player pays a sacrifice card for: an Event's text, or an esper's Ultimate."""
        slot = "effect" if self.type == EVENT else "ultimate"
        return tuple(skill for skill in self.skills if skill.slot == slot)

    @cached_property
    def continuous(self) -> tuple[Skill, ...]:
        return tuple(skill for skill in self.skills if is_continuous(skill, self.type))

    @cached_property
    def triggered(self) -> Mapping[str, tuple[Skill, ...]]:
        """Its skills that happen by themselves, by trigger."""
        skills: dict[str, tuple[Skill, ...]] = {}
        for skill in self.skills:
            if skill.trigger:
                skills[skill.trigger.op] = (*skills.get(skill.trigger.op, ()), skill)
        return skills

    def kind_of(self, skill: Skill) -> str:
        """What the rulebook calls this skill."""
        if skill.slot == "ultimate":
            return "Ultimate"
        return "Summon effect" if skill in self.triggered.get("summoned", ()) else "Effect"


class SpentCard(Card):
    """A copy whose Ultimate has been used. It stays so in every zone, all game (O14)."""

    spent = True

    @cached_property
    def fingerprint(self) -> str:
        return f"{self.printed.fingerprint}s"


PLAIN_GATE = Card.make({"name": GATE, "type": GATE})
