"""Which card may be placed on which."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tutor.engine.events import Refusal
from tutor.engine.switches import Switches
from tutor.games.renshin.cards import Card

HIGHEST_BASE = 2


def needs_base(card: Card) -> bool:
    return card.level > HIGHEST_BASE and not card.says("no-base")


def corresponds(switches: Switches, card: Card, below: Card) -> bool:
    if card.lineage == below.lineage:
        return True
    reading = switches["corresponding"]
    return reading == "any" or (reading == "level-3-up" and card.level <= HIGHEST_BASE)


def stacking_refusals(switches: Switches, card: Card, stack: Sequence[Card]) -> Iterator[Refusal]:
    """Why `card` may not go on `stack` (top first), or into an empty slot."""
    if not stack:
        if needs_base(card):
            yield Refusal("needs-base", ("RS-7.5", "RS-15.5"), {"card": card, "level": card.level})
        return
    top = stack[0]
    facts = {"card": card, "level": card.level, "below": top, "below_level": top.level}
    if not corresponds(switches, card, top):
        clause = "RS-7.5" if card.level > HIGHEST_BASE else "RS-7.6"
        yield Refusal(
            "other-character" if card.character and top.character else "no-character",
            (clause, "R19"),
            facts,
        )
    if card.level < top.level:
        yield Refusal("lower-level", ("RS-7.6",), facts)
    elif top.level > HIGHEST_BASE and needs_base(card):
        if switches["high-on-high"] == "forbidden":
            yield Refusal("high-on-high", ("RS-7.5", "R20"), facts)
        elif all(below.level > HIGHEST_BASE for below in stack):
            yield Refusal("no-base-below", ("RS-7.5", "R20"), facts)
