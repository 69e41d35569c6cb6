"""A quick test for the rarer kinds of card text, which most positions have none of."""

from __future__ import annotations

from tutor.games.renshin.cards import BENDS_RULES, CHANGES_PRICES
from tutor.games.renshin.transition import Position

# Every move asks several times, and many leave the table as it was.
_latest: tuple[object, object, frozenset[str]] = (None, None, frozenset())


def hooks_in_play(position: Position) -> frozenset[str]:
    """The `hooks` of the Reality, the Maidens and the Riders, and those of any granted text."""
    global _latest
    sides, reality, hooks = _latest
    if position.sides is sides and position.reality is reality:
        return hooks
    first, second = sides = position.sides
    reality = position.reality
    hooks = reality.hooks
    if first.maiden.hooks or second.maiden.hooks:
        hooks |= first.maiden.hooks | second.maiden.hooks
    if first.grants or second.grants:
        hooks |= {CHANGES_PRICES}
    for rider in first.field + second.field:
        if rider is not None:
            if own := rider.stack[0].hooks:
                hooks |= own
            if rider.grants:
                hooks |= {BENDS_RULES}
    _latest = (sides, reality, hooks)
    return hooks


def keep_hooks(position: Position, hooks: frozenset[str]) -> None:
    """Says that a change to the table has left the same text in play, which saves a new look."""
    global _latest
    _latest = (position.sides, position.reality, hooks)
