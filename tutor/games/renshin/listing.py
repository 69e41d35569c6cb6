"""Lists the legal moves, asking only the verbs that the player has something for."""

from __future__ import annotations

from tutor.engine.notation import Action
from tutor.games.renshin.hand import hand_of
from tutor.games.renshin.phases import (
    AFTER_ATTACKS,
    BETWEEN_ATTACKS,
    PHASE,
    STAGE_VERBS,
    WHILE_DECLARING,
)
from tutor.games.renshin.state import State
from tutor.games.renshin.verbs import VERBS
from tutor.games.renshin.verbs.base import Move
from tutor.games.renshin.verbs.henshin import HENSHIN
from tutor.games.renshin.verbs.jingle import legal_on_field
from tutor.games.renshin.verbs.skills import USE
from tutor.games.renshin.verbs.utilities import PLAY

# Some open verbs, in their order: any that come first; whether `henshin` follows, then `play` and
# `use`, then `move` and `sacrifice`; and the moves that are always legal, such as a pass.
_Plan = tuple[tuple[Move, ...], bool, bool, bool, tuple[Action, ...]]


_PLANS: dict[tuple[str, ...], _Plan] = {}
# Each player's hand at the last listing. Most moves leave it as it was.
_hands = [hand_of(()), hand_of(())]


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
    first = tuple(VERBS[word] for word in left)
    return _PLANS.setdefault(words, (first, henshin, any_time, on_field, tuple(last)))


def open_verbs(state: State) -> tuple[str, ...]:
    if state.agenda:
        return ("use" if state.agenda[0].mode == "offer" else "choose", "skip")
    if (stage := state.stage) in STAGE_VERBS:
        return STAGE_VERBS[stage]
    phase = state.phase
    if stage == "main" and phase == "counter":
        return BETWEEN_ATTACKS if state.waiting else AFTER_ATTACKS
    return WHILE_DECLARING if stage == "main" and state.waiting else PHASE[phase].verbs


def legal_actions(state: State) -> tuple[Action, ...]:
    """Each open verb's `legal` moves, with one look at the hand for all of them."""
    if state.outcome is not None:
        return ()
    words = open_verbs(state)
    first, henshin, any_time, on_field, last = _PLANS.get(words) or _plan(words)
    side = state.sides[player := state.to_move or 0]
    if (hand := _hands[player]).cards is not side.hand:
        hand = _hands[player] = hand_of(side.hand)
    actions: list[Action] = []
    for verb in first:
        actions += verb.legal(state)
    if henshin and hand.fighters:
        actions += HENSHIN.legal_from(state, player, hand)
    if any_time:
        if hand.utilities:
            actions += PLAY.legal_from(state, player, hand)
        actions += USE.legal_from(state, player, hand)
    if on_field:
        actions += legal_on_field(state, side.field)
    return tuple(actions) + last if actions else last
