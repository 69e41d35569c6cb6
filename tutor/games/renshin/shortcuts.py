"""Quick answers for the commonest card text. They only find sooner what the refusals would."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from tutor.engine.effects.model import Target, Term
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import MOST_ENHANCEMENTS, enhances
from tutor.games.renshin.state import PendingEffect, State
from tutor.games.renshin.survey import has_special_text

_ON_ANY_RIDER = ("boost", "heal", "protect", "cleanse", "hurt", "status")


class _Simple(NamedTuple):
    on_enemy: bool
    enhances: bool


@lru_cache(maxsize=1024)
def _simple(card: Card) -> _Simple | None:
    """Set if its one free line, such as “give an ally +20 Attack”, needs only a Rider."""
    lines = [skill for skill in card.activated.values() if card.kind_of(skill) != "Active"]
    if len(lines) != 1 or (skill := lines[0]).costs or skill.timings or skill.conditions:
        return None
    step, *later = skill.steps
    target = step.target
    if later or step.op not in _ON_ANY_RIDER or not target or target.side == "any":
        return None
    plain = Term(step.op, Target(target.pick, target.side), step.amount, step.word, (), step.rounds)
    if step != plain or target.pick not in ("one", "each"):
        return None
    return _Simple(target.side == "enemy", enhances(PendingEffect(0, card, skill), step))


def has_a_target(state: State, player: int, card: Card) -> bool | None:
    """For a Utility or a Maiden's Passive. None if its text needs a closer look."""
    if (simple := _simple(card)) is None or has_special_text(state):
        return None
    for rider in state.sides[1 - player if simple.on_enemy else player].field:
        if rider and not (simple.enhances and rider.enhanced >= MOST_ENHANCEMENTS):
            return True
    return False
