"""What the column and the type of a Renshin card say about its printed text."""

from __future__ import annotations

from tutor.engine.cards import Card
from tutor.engine.effects.model import Skill, Target, Term
from tutor.games.renshin.vocabulary import FIGHTERS, STRIKES, is_continuous
from tutor.printed.dialect import Setting

__all__ = ["ANY_CARD", "DEFENCES", "GRAMMARS", "doubt", "is_continuous", "plainest", "setting"]

GRAMMARS = ("printed", "printed-triggers", "printed-attacks", "printed-steps", "printed-slips")
DEFENCES = 5
ANY_CARD = "of any type"


def setting(slot: str, card_type: str, label: str = "") -> Setting | None:
    if card_type == "Reality":
        shared = Setting(slot, card_type, passive=True, situations=frozenset({"shared"}))
        return shared if label in ("", "reality", "passive", "ability") else None
    # The Text column takes any kind of effect but a Finisher, whose column gives it its Speed.
    kind = label if slot == "text" and label in ("passive", "ability") else slot
    if card_type == "Utility":
        offstage = Setting(slot, card_type, situations=frozenset({"offstage"}))
        return offstage if label in ("", "utility") else None
    if label not in ("", kind):
        return None
    if card_type not in FIGHTERS:
        active = {"active"} if kind != "passive" else set()
        return Setting(slot, card_type, once=True, situations=frozenset({"offstage", *active}))
    if kind in ("ability", "finisher"):
        return Setting(slot, card_type, piece=True, attacks=True)
    return Setting(
        slot,
        card_type,
        passive=True,
        piece=True,
        attacks=kind == "text",
        # RS-4.6
        entry="when Henshined" if kind == "passive" else "",
        situations=frozenset({"passive"}),
    )


def doubt(card: Card, skill: Skill) -> str:
    if card.type == "Utility" and skill.cost("fp") and card.definition.get("cost"):
        return "The FP in its text is taken to be paid on top of the card's Cost."
    return ""


def plainest(skill: Skill, card_type: str) -> Skill:
    steps, timings, conditions = list(skill.steps), skill.timings, skill.conditions
    if steps[0].op in STRIKES:
        steps = _plain_attack(steps)
    if card_type == "Maiden":
        # Once a game, and at the fifth shield, unless it says otherwise (R47).
        implied = [Term("once", amount=1)]
        implied += [Term("threshold", amount=5)] if skill.slot == "ability" else []
        timings = tuple(timing for timing in timings if timing not in implied)
    if skill.timing("immediately") or skill.timing("assist"):
        conditions = tuple(each for each in conditions if each.op != "attacked")
    if card_type == "Reality" and is_continuous(skill, card_type):
        steps = [_for_each_side(step) for step in steps]
    conditions = tuple(map(_last_stamina, conditions))
    return skill._replace(steps=tuple(steps), timings=timings, conditions=conditions)


def _plain_attack(steps: list[Term]) -> list[Term]:
    """Damage is Direct unless it says otherwise, and "it" after an attack is the target."""
    plain, aimed = [], steps[0].target is None
    for step in steps:
        if step.op == "deal" and step.word == "AD":
            step = step._replace(word="")
        if aimed and step.target == Target("it"):
            step = step._replace(target=Target("target"))
        aimed = aimed and step.target in (None, Target("target"))
        plain.append(step)
    return plain


def _for_each_side(step: Term) -> Term:
    """A Reality is read from each side in turn, so its "each Rider" is "each ally"."""
    if step.target and step.target.pick == "each" and step.target.side == "any":
        return step._replace(target=step.target._replace(side="ally"))
    return step


def _last_stamina(condition: Term) -> Term:
    """No Rider stands on less than 1 Stamina."""
    if condition.limit and condition.limit == ("Stamina", "<=", 1):
        return condition._replace(limit=condition.limit._replace(bound="=="))
    return condition
