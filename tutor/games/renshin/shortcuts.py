"""Quick answers for the commonest card text. They only find sooner what the refusals would."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from tutor.engine.effects.model import Target, Term
from tutor.games.renshin.cards import BENDS_RULES, Card
from tutor.games.renshin.choices import MOST_ENHANCEMENTS, enhances
from tutor.games.renshin.hooks import hooks_in_play
from tutor.games.renshin.state import PendingEffect, State

_ON_ANY_RIDER = ("boost", "heal", "protect", "cleanse", "hurt", "status", "bounce", "destroy")
_ALWAYS_WORK = ("discount", "draw", "gain")


class SimpleText(NamedTuple):
    # Whose Rider it needs: "ally", "enemy", or "" for none.
    side: str = ""
    traits: tuple[str, ...] = ()
    enhances: bool = False


@lru_cache(maxsize=1024)
def simple_text(card: Card) -> SimpleText | None:
    """Set if its one free line, such as “give an ally +20 Attack”, needs at most a Rider."""
    lines = [skill for skill in card.activated.values() if card.kind_of(skill) != "Active"]
    if len(lines) != 1 or (skill := lines[0]).costs or skill.timings or skill.conditions:
        return None
    step, *later = skill.steps
    plain = Term(step.op, step.target, step.amount, step.word, (), step.rounds)
    if later or step != plain:
        return None
    if not (target := step.target):
        return SimpleText() if step.op in _ALWAYS_WORK else None
    if step.op not in _ON_ANY_RIDER or target != Target(target.pick, target.side, target.traits):
        return None
    if target.pick not in ("one", "each") or target.side == "any":
        return None
    return SimpleText(target.side, target.traits, enhances(PendingEffect(0, card, skill), step))


def would_work(state: State, player: int, text: SimpleText) -> bool | None:
    """For a Utility or a Maiden's Passive. None if the position needs a closer look."""
    if not text.side:
        return True
    for rider in state.sides[player if text.side == "ally" else 1 - player].field:
        if rider is None or (text.traits and not rider.card.has(text.traits)):
            continue
        if rider.enhanced < MOST_ENHANCEMENTS or not text.enhances:
            return None if BENDS_RULES in hooks_in_play(state) else True
    return False
