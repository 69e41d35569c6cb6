"""Obsidian on the board: where each card is taken, and the numbers that a battle shows."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.events import Event, Refusal
from tutor.engine.notation import Action
from tutor.engine.playmat import Label, row_key
from tutor.games.interfaces.handling import Cue, Gesture, goes
from tutor.games.obsidian.spots import esper_spot, gate_spot, pile_spot
from tutor.games.obsidian.state import State

INTENTS = {"use": "use its Ultimate"}

_BATTLEFIELDS = (row_key(0, "Battlefield"), row_key(1, "Battlefield"))


def _is_in_hand(state: State, key: str) -> bool:
    cards = state.sides[state.mover].hand
    return any(key == pile_spot(state.mover, "hand", at) for at in range(len(cards)))


def _battle(state: State) -> tuple[str, ...]:
    """The attacker and its gate."""
    if state.battle is None:
        return ()
    attacker = esper_spot(state.active, state.battle.slot)
    return attacker, gate_spot(1 - state.active, state.battle.gate)


def gesture(state: State, action: Action, label: Label) -> Gesture:
    spots, player = label.spots, state.mover
    match action.verb:
        case "attack":
            return Gesture(spots[:1], spots[1:], attacks=True)
        case "sacrifice":
            return Gesture(spots, (row_key(player, "Sacrifice zone"),))
        case "summon":
            return Gesture(spots, (_BATTLEFIELDS[player],))
        case "defend" if state.battle:
            return Gesture(spots, (*_battle(state), _BATTLEFIELDS[player]))
        case "play" | "use" if _is_in_hand(state, spots[0]):
            return Gesture(spots, _BATTLEFIELDS)
        case "choose" if spots and not _is_in_hand(state, spots[0]):
            return Gesture((), spots)
    return Gesture(spots)


def misplaced(state: State, key: str) -> Refusal:
    if not _is_in_hand(state, key):
        return goes("An esper attacks one of the opponent's gates.", "OC-4.1")
    if state.battle:
        return goes("An esper from the hand defends the gate that is under attack.", "OC-4.2")
    text = (
        "A card in the hand goes to its player's own Sacrifice zone, "
        "or to their battlefield to be summoned or played."
    )
    return goes(text, "OC-2.3", "OC-3.1", "OC-5.2")


def cues(before: State, event: Event) -> Iterator[Cue]:
    if event.kind in ("attacker-wins", "defender-wins") and before.battle:
        (attacker, gate), facts, won = _battle(before), event.facts, event.kind == "attacker-wins"
        yield Cue(attacker, f"AT {facts['at']}", "won" if won else "lost", facts["attacker"])
        yield Cue(gate, f"HP {facts['hp']}", "lost" if won else "won", facts["defender"])
