"""A quick test for the rarer kinds of card text, which most positions have none of."""

from __future__ import annotations

from tutor.games.renshin.cards import BENDS_RULES
from tutor.games.renshin.state import Rider
from tutor.games.renshin.transition import Position

_Field = tuple[Rider | None, ...]
_NONE: frozenset[str] = frozenset()
# Every move asks several times, and most leave both fields as they were.
_latest: tuple[_Field, _Field, frozenset[str]] = ((), (), _NONE)


def hooks_on_field(position: Position) -> frozenset[str]:
    """The `hooks` of all the Riders in play."""
    global _latest
    first, second = position.sides
    one, other, hooks = _latest
    if first.field is one and second.field is other:
        return hooks
    hooks = _NONE
    for rider in first.field + second.field:
        if rider:
            if own := rider.stack[0].hooks:
                hooks |= own
            if rider.grants:
                hooks |= {BENDS_RULES}
    _latest = (first.field, second.field, hooks)
    return hooks
