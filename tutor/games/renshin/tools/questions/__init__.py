"""Reads the numbers out of a question, so that the engine can work out the answer."""

from __future__ import annotations

from tutor.engine.cards import Catalog
from tutor.engine.switches import Switches
from tutor.games.interfaces.questions import Working
from tutor.games.renshin.tools.questions.attack import clash
from tutor.games.renshin.tools.questions.spending import refill, spending
from tutor.games.renshin.tools.questions.turn import duration, income, stacking

__all__ = ["clash", "duration", "work"]


def work(subject: str, text: str, cards: Catalog, switches: Switches) -> Working | None:
    subjects = {"income": income, "stacking": stacking, "spending": spending, "refill": refill}
    return subjects[subject](text, cards, switches)
