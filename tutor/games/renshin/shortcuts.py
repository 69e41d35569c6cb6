"""Quick answers for the commonest card text. They only find sooner what the refusals would."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from tutor.engine.effects.model import Target, Term
from tutor.games.renshin.cards import BENDS_RULES, Card
from tutor.games.renshin.choices import MOST_ENHANCEMENTS, enhances
from tutor.games.renshin.hooks import hooks_in_play
from tutor.games.renshin.state import PendingEffect, State

_ON_ANY_RIDER = ("boost", "heal", "protect", "cleanse", "hurt", "status")


class SimpleText(NamedTuple):
    on_enemy: bool
    enhances: bool


@lru_cache(maxsize=1024)
def simple_text(card: Card) -> SimpleText | None:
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
    return SimpleText(target.side == "enemy", enhances(PendingEffect(0, card, skill), step))


def has_a_target(state: State, player: int, simple: SimpleText | None) -> bool | None:
    """For a Utility or a Maiden's Passive. None if its text needs a closer look."""
    if simple is None:
        return None
    on_enemy, enhances = simple
    for rider in state.sides[1 - player if on_enemy else player].field:
        if rider and not (enhances and rider.enhanced >= MOST_ENHANCEMENTS):
            return None if BENDS_RULES in hooks_in_play(state) else True
    return False
