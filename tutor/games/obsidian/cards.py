"""What is printed on an Obsidian Cup Tactics card."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar

from tutor.engine import cards
from tutor.engine.cards import CardField, Values, eager_property
from tutor.engine.effects.model import Skill
from tutor.engine.effects.progress import Standing, by_trigger, standing_steps
from tutor.engine.fields import Kind
from tutor.engine.notation import Action
from tutor.games.obsidian.vocabulary import SYMBOLS, VOCABULARY, is_continuous

ESPER, EVENT, GATE = "Esper", "Event", "Gate"
# Among what a card mentions, this stands for any change to a cost.
PRICES = "prices"
_ALL = (ESPER, EVENT, GATE)
TYPES = {**{name: name for name in _ALL}, **{f"{name} card": name for name in _ALL}}


class Card(cards.Card):
    FIELDS = (
        CardField("name", "Name", Kind.TEXT, ("Card", "Card name", "Title"), _ALL),
        CardField("number", "Number", Kind.TEXT, ("Card number", "Card no", "No", "ID", "Code")),
        CardField("type", "Type", Kind.CHOICE, ("Card type", "Kind"), _ALL, choices=TYPES),
        CardField("cost", "Cost", Kind.NUMBER, ("Summon cost",), (ESPER,)),
        CardField("at", "AT", Kind.NUMBER, ("Attack", "ATK", "Attack number"), (ESPER,)),
        CardField("hp", "HP", Kind.NUMBER, ("Health", "Health number", "Life"), (ESPER,)),
        CardField("symbol", "Symbol", Kind.CHOICE, ("Card symbol", "Element"), choices=SYMBOLS),
        CardField(
            "flavour", "Flavour", Kind.TEXT, ("Flavor", "Flavour text", "Flavor text", "Lore")
        ),
        CardField("effect", "Effect", Kind.EFFECTS, ("Text", "Card text", "Rules text", "Ability")),
        CardField("ultimate", "Ultimate", Kind.EFFECTS, ("Ultimate skill", "Ult")),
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
    def unstated(cls, values: Values) -> Values:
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

    @eager_property
    def activated(self) -> tuple[Skill, ...]:
        """What a player pays a sacrifice card for: an Event's text, or an esper's Ultimate."""
        slot = "effect" if self.type == EVENT else "ultimate"
        return tuple(skill for skill in self.skills if skill.slot == slot)

    @eager_property
    def moves(self) -> Mapping[str, Action]:
        """The moves that name it in a hand that holds no other card of its name, by verb."""
        moves = {verb: Action(verb, self.ref) for verb in ("sacrifice", "summon", "play")}
        return {**moves, "defend": Action("defend", using=(self.ref,))}

    @eager_property
    def has_terms(self) -> bool:
        """Whether its Event or Ultimate prints a cost or a limit of its own."""
        return any(skill.costs or skill.timings for skill in self.activated)

    @eager_property
    def answers_attacks(self) -> bool:
        """Whether it is an Event whose text is for the moment its player is attacked."""
        return any(skill.timing("attacked") for skill in self.activated)

    @cached_property
    def continuous(self) -> tuple[Skill, ...]:
        return tuple(skill for skill in self.skills if is_continuous(skill, self.type))

    @eager_property
    def standing(self) -> Mapping[tuple[str, str], list[Standing]]:
        return standing_steps(self.continuous)

    @eager_property
    def triggered(self) -> Mapping[str, tuple[Skill, ...]]:
        """Its skills that go off when something happens to itself, by trigger."""
        return by_trigger(self.skills, watching=False)

    @eager_property
    def watching(self) -> Mapping[str, tuple[Skill, ...]]:
        """Those that wait for something to happen to a player, or to a described esper."""
        return by_trigger(self.skills, watching=True)

    @eager_property
    def mentions(self) -> frozenset[str]:
        """What its standing steps do, and what it watches for."""
        ops = [op for op, _ in self.standing]
        prices = [PRICES] if "discount" in ops or "surcharge" in ops else []
        return frozenset((*ops, *prices, *self.watching))

    @property
    def stays(self) -> bool:
        return self.type != EVENT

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
