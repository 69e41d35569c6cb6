"""What the column and the type of an Obsidian card say about its printed text."""

from __future__ import annotations

from tutor.engine.cards import Card
from tutor.engine.effects.model import Skill
from tutor.games.obsidian.cards import ESPER, EVENT
from tutor.games.obsidian.vocabulary import is_continuous
from tutor.printed.dialect import Setting

__all__ = ["ANY_CARD", "DEFENCES", "GRAMMARS", "doubt", "is_continuous", "plainest", "setting"]

GRAMMARS = ("printed",)
DEFENCES = 5
ANY_CARD = ""
# The rules set the price of an Ultimate or an Event, and each is used once (OC-5.1, OC-5.2).
_PAID = frozenset({"paid"})


def setting(slot: str, card_type: str, label: str = "") -> Setting | None:
    if slot == "ultimate":
        ultimate = Setting(slot, card_type, piece=True, situations=_PAID | {"spent"})
        return ultimate if label in ("", "ultimate") else None
    if card_type == EVENT:
        event = Setting(slot, card_type, answer="while you are attacked", situations=_PAID)
        return event if label in ("", "event") else None
    if label not in ("", "passive", card_type.lower()):
        return None
    if card_type != ESPER:
        return Setting(slot, card_type, passive=True)
    doubt = "It does not say when it happens, so it is taken to happen when summoned."
    return Setting(
        slot, card_type, passive=True, piece=True, entry="when summoned", entry_doubt=doubt
    )


def doubt(card: Card, skill: Skill) -> str:
    return ""


def plainest(skill: Skill, card_type: str) -> Skill:
    return skill
