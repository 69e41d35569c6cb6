"""What is printed on a Renshin Sclash card."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cached_property

from tutor.engine import cards
from tutor.engine.cards import CardField, Values, eager_property
from tutor.engine.effects.model import Skill
from tutor.engine.effects.progress import Standing, by_trigger, standing_steps
from tutor.engine.fields import Kind
from tutor.engine.names import fold
from tutor.engine.notation import Action, Ref
from tutor.games.renshin.vocabulary import (
    FIGHTERS,
    GRANTED,
    STRIKES,
    SYMBOLS,
    VOCABULARY,
    is_activated,
    is_continuous,
    own_side,
)

TYPES = {
    **{name: name for name in (*FIGHTERS, "Utility", "Maiden", "Reality")},
    "Kamen Rider": "Rider",
    "Renshin": "Rider",
    "Pseudo": "Pseudo-Rider",
    "PseudoRider": "Pseudo-Rider",
}
_ALL = tuple(dict.fromkeys(TYPES.values()))
_PRICES = ("discount", "surcharge")
_SYMBOLS = {**SYMBOLS, "Maiden": "Maiden", "Utility": "Utility", "Reality": "Reality"}


# Beside the moments that a card watches for, these are its `hooks`.
BENDS_RULES, CHANGES_PRICES = "bends rules", "changes prices"


class Card(cards.Card):
    FIELDS = (
        CardField("name", "Name", Kind.TEXT, ("Card", "Card name", "Title"), _ALL),
        CardField("number", "Number", Kind.TEXT, ("Card number", "Card no", "No", "ID", "Code")),
        CardField("type", "Type", Kind.CHOICE, ("Card type", "Kind"), _ALL, choices=TYPES),
        CardField("character", "Character", Kind.TEXT, ("Character name", "Line")),
        CardField("level", "Level", Kind.NUMBER, ("Lv", "Lvl"), FIGHTERS),
        CardField("attack", "Attack", Kind.NUMBER, ("ATK", "Att"), FIGHTERS),
        CardField("defense", "Defense", Kind.NUMBER, ("DEF", "Defend", "Defence"), FIGHTERS),
        CardField("speed", "Speed", Kind.NUMBER, ("SPD",), FIGHTERS),
        CardField(
            "cost",
            "Cost",
            Kind.NUMBER,
            ("FP", "Fierce Point", "Fierce Points"),
            (*FIGHTERS, "Utility"),
        ),
        CardField("stamina", "Stamina", Kind.NUMBER, ("HP", "STA", "Life"), FIGHTERS),
        CardField("symbol", "Symbol", Kind.CHOICE, ("Card symbol", "Element"), choices=_SYMBOLS),
        CardField(
            "moment", "Moment", Kind.TEXT, ("Highlight moment", "Highlight", "Flavor", "Flavour")
        ),
        CardField("passive", "Passive", Kind.EFFECTS, ("Passive ability", "Passive buff")),
        CardField(
            "ability",
            "Ability",
            Kind.EFFECTS,
            ("Skill", "Active", "Active ability", "Conditional", "Conditional buff"),
        ),
        CardField("finisher", "Finisher", Kind.EFFECTS),
        CardField("text", "Text", Kind.EFFECTS, ("Effect", "Card text", "Rules text")),
    )
    VOCABULARY = VOCABULARY

    character: str
    level: int
    attack: int
    defense: int
    speed: int
    cost: int
    stamina: int
    moment: str

    @classmethod
    def unstated(cls, values: Values) -> Values:
        kind, level = values.get("type", "Rider"), values.get("level", 0)
        if kind in FIGHTERS:
            return {"type": kind, "name": f"Level {level} {kind}", "cost": level}
        return {"name": kind, "cost": 0} if kind == "Utility" else {"name": kind}

    @property
    def tag(self) -> str:
        return f"L{self.level}" if self.fights else ""

    @eager_property
    def fights(self) -> bool:
        """Whether it is a Renshin card. Pseudo-Riders and Kaijin count as Riders (R52)."""
        return self.type in FIGHTERS

    @cached_property
    def lineage(self) -> str:
        """What a card must share with another to be a form of it (R19)."""
        return fold(self.character or self.name)

    @cached_property
    def in_lane(self) -> tuple[Ref, ...]:
        """Its name in notation when it stands in each lane."""
        return tuple(Ref(self.name, lane) for lane in range(6))

    @cached_property
    def repositions(self) -> tuple[tuple[Action, ...], ...]:
        """From each lane, its moves to the others."""
        return tuple(
            tuple(Action("move", ref, (), Ref(lane=to)) for to in range(1, 6) if to != ref.lane)
            for ref in self.in_lane
        )

    @cached_property
    def sacrifices(self) -> tuple[Action, ...]:
        """The move that gives it up, in each lane."""
        return tuple(Action("sacrifice", ref) for ref in self.in_lane)

    @cached_property
    def strikes(self) -> dict[tuple[Ref, ...], Skill | None]:
        """Its ways to attack or Counter, by the "with" part of the move. None is its Attack."""
        ways: dict[tuple[Ref, ...], Skill | None] = {(): None}
        ways.update({(ref,): s for ref, s in self.activated.items() if s.steps[0].op in STRIKES})
        return ways

    @cached_property
    def activated(self) -> dict[Ref, Skill]:
        """The skills that a player chooses to use, under their names in notation."""
        skills: dict[Ref, Skill] = {}
        for skill in self.skills:
            if is_activated(skill, self.type):
                name = self.title_of(skill)
                twins = sum(fold(ref.name) == fold(name) for ref in skills)
                skills[Ref(name, tag=str(twins + 1) if twins else "")] = skill
        return skills

    @cached_property
    def from_hand(self) -> tuple[Ref, ...]:
        return tuple(ref for ref, skill in self.activated.items() if skill.timing("from-hand"))

    @cached_property
    def works_in_hand(self) -> bool:
        return bool(self.from_hand) or self.says("cheaper")

    @cached_property
    def cost_with_text(self) -> int:
        """What a Utility costs: its own Fierce Points, and any that its lines ask."""
        return self.cost + sum(skill.cost("fp") for skill in self.activated.values())

    @cached_property
    def supports(self) -> tuple[Ref, ...]:
        """The skills, other than attacks, that it can use from the field."""
        skills = (ref for ref in self.activated if (ref,) not in self.strikes)
        return tuple(ref for ref in skills if ref not in self.from_hand)

    @cached_property
    def continuous(self) -> tuple[Skill, ...]:
        return tuple(skill for skill in self.skills if is_continuous(skill, self.type))

    @eager_property
    def standing(self) -> dict[tuple[str, str], list[Standing]]:
        """The steps of its continuous skills, by what they do: ("boost", "Attack")."""
        lines = standing_steps(self.continuous)
        if self.type != "Reality":
            return lines
        # A Reality is read from each side in turn, so each reading covers one side.
        return {
            key: [line._replace(step=own_side(line.step)) for line in each]
            for key, each in lines.items()
        }

    @cached_property
    def changes_prices(self) -> bool:
        return any(op in _PRICES for op, _ in self.standing)

    @cached_property
    def bends_rules(self) -> bool:
        """Whether its standing text changes what Riders may do, or what befalls them."""
        return any(op in GRANTED and op not in _PRICES for op, _ in self.standing)

    @eager_property
    def triggered(self) -> Mapping[str, tuple[Skill, ...]]:
        """Its skills that go off when something happens to itself, by trigger."""
        return by_trigger(self.skills, watching=False)

    @eager_property
    def watching(self) -> Mapping[str, tuple[Skill, ...]]:
        """Those that wait for something to happen to a player, or to a described Rider."""
        return by_trigger(self.skills, watching=True)

    @eager_property
    def hooks(self) -> frozenset[str]:
        """The occasions on which the engine must read its text while it is in play."""
        standing = {BENDS_RULES: self.bends_rules, CHANGES_PRICES: self.changes_prices}
        return frozenset((*self.watching, *filter(standing.get, standing)))

    def responds_to(self, trigger: str) -> bool:
        return trigger in self.triggered

    @property
    def stays(self) -> bool:
        return self.type != "Utility"

    def kind_of(self, skill: Skill) -> str:
        """What the rulebook calls this skill."""
        if self.type == "Reality":
            return "Conditional Buff" if skill.conditions else "Passive Buff"
        if self.type == "Maiden":
            return "Active" if skill.slot == "ability" or skill.timing("threshold") else "Passive"
        if self.type == "Utility":
            return "Effect"
        if skill.slot != "text":
            return skill.slot.capitalize()
        if not skill.automated:
            return "Text"
        return "Ability" if is_activated(skill, self.type) else "Passive"

    def title_of(self, skill: Skill) -> str:
        return skill.name or (self.name if self.type == "Utility" else self.kind_of(skill))

    def says(self, op: str) -> bool:
        """Whether its text makes a standing exception to a rule, such as "no-base"."""
        return (op, "") in self.standing
