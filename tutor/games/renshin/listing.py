"""Lists the legal moves, asking only the verbs that the player has something for."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from tutor.engine.notation import Action
from tutor.games.renshin.hand import hand_of
from tutor.games.renshin.state import State
from tutor.games.renshin.verbs import VERBS
from tutor.games.renshin.verbs.base import Move
from tutor.games.renshin.verbs.henshin import HENSHIN
from tutor.games.renshin.verbs.jingle import REPOSITION, SACRIFICE
from tutor.games.renshin.verbs.skills import USE
from tutor.games.renshin.verbs.utilities import PLAY


class _Plan(NamedTuple):
    """Some open verbs, in their order. Nearly every moment has `play` and `use` among them."""

    first: tuple[Move, ...]
    henshin: bool
    any_time: bool
    on_field: bool
    # The moves that are always legal, such as a pass.
    last: tuple[Action, ...]


@cache
def _plan(words: tuple[str, ...]) -> _Plan:
    left, last = list(words), list[Action]()
    while left and VERBS[left[-1]].is_always_legal:
        last.insert(0, Action(left.pop()))

    def ends_with(*run: str) -> bool:
        if found := tuple(left[-len(run) :]) == run:
            del left[-len(run) :]
        return found

    on_field, any_time = ends_with("move", "sacrifice"), ends_with("play", "use")
    henshin = ends_with("henshin")
    return _Plan(tuple(VERBS[word] for word in left), henshin, any_time, on_field, tuple(last))


def moves_of(state: State, words: tuple[str, ...]) -> tuple[Action, ...]:
    """Each of these verbs' `legal` moves, with one look at the hand for all of them."""
    first, henshin, any_time, on_field, last = _plan(words)
    side = state.sides[player := state.to_move or 0]
    hand = hand_of(side.hand)
    actions: list[Action] = []
    for verb in first:
        actions += verb.legal(state)
    if henshin and hand.fighters:
        actions += HENSHIN.legal_from(state, player, hand)
    if any_time:
        if hand.utilities:
            actions += PLAY.legal_from(state, player, hand)
        actions += USE.legal_from(state, player, hand)
    if on_field and any(side.field):
        actions += REPOSITION.legal(state)
        actions += SACRIFICE.legal(state)
    return (*actions, *last) if actions else last
