"""Obsidian's board as forms, and the goals that a lesson can be given."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from tutor.engine.game import Step
from tutor.engine.switches import Switches
from tutor.games.interfaces.editing import QUIET_TURNS, SIDES, TURN, TURN_NUMBER, Aim, Entry, Place
from tutor.games.obsidian.board import BLANK_DECK
from tutor.games.obsidian.cards import ESPER, EVENT, GATE
from tutor.games.obsidian.spots import esper_spot
from tutor.games.obsidian.state import GATES, HALTED, State

EMPTY: Mapping[str, Any] = {"turn": "you", "phase": "attack"}
NUMBERS = ("at", "hp", "cost")

_DECK = (ESPER, EVENT)
_GATES = [str(gate) for gate in range(1, GATES + 1)]
_PHASES = {"sacrifice": "Sacrifice", "summon": "Summon", "attack": "Attack"}
_TABLE = (
    TURN,
    Entry("phase", "Phase", "choice", "sacrifice", _PHASES, timing=True),
    TURN_NUMBER,
    Entry("sacrificed", "Has sacrificed this turn", "flag", rare=True, timing=True),
    Entry("summoned", "Has summoned this turn", "flag", rare=True, timing=True),
    Entry("gate-fell", "A gate has fallen this turn", "flag", rare=True, timing=True),
    QUIET_TURNS,
)
_MODIFIER = (
    Entry("stat", "What", "choice", "AT", {"AT": "AT", "HP": "HP", HALTED: "Cannot attack"}),
    Entry("amount", "By", default=1),
    Entry("turns", "Turns", default=1),
)
_ESPER = (
    Entry("card", "Esper", "card", types=(ESPER,)),
    Entry("rested", "Rested", "flag"),
    Entry("new", "Arrived this turn", "flag"),
    Entry("modifiers", "Lasting effect", "list", entries=_MODIFIER),
    Entry("spent", "Its Ultimate is used", "flag", rare=True),
)
_PLAYER = (
    Entry("gates", "Gates standing", "ticks", _GATES, {gate: gate for gate in _GATES}),
    Entry("hand", "Hand", "pile", types=_DECK, hidden_from="opponent", leads_to="grave"),
    Entry("sacrifices/ready", "Ready sacrifice cards", "pile", types=_DECK, hidden_from="opponent"),
    Entry(
        "sacrifices/rested", "Rested sacrifice cards", "pile", types=_DECK, hidden_from="opponent"
    ),
    Entry("gate-cards", "Gate cards", "cards", types=(GATE,), hint="From gate 1 on.", rare=True),
    Entry("used-ultimate", "Has used an Ultimate", "flag", rare=True),
)
_PILES = (
    Entry("deck", "Deck", "pile", [BLANK_DECK], types=_DECK, hidden_from="both", leads_to="hand"),
    Entry("grave", "Grave", "pile", types=_DECK, leads_to="hand"),
)

AIMS = (
    Aim("reach", "opponent", "gates", "at most", "Bring the opponent down to {n} gate{s}."),
    Aim("reach", "opponent", "espers", "at most", "Bring the opponent down to {n} esper{s}."),
    Aim("reach", "opponent", "grave", "at least", "Get the opponent's Grave to {n} card{s}."),
    Aim("reach", "you", "espers", "at least", "Have {n} esper{s} on the battlefield."),
    Aim("reach", "you", "sacrifices", "at least", "Have {n} sacrifice card{s}."),
    Aim("keep", "you", "gates", "at least", "Keep {n} gate{s} standing"),
    Aim("at-end", "you", "ready-sacrifices", "at least", "Have {n} sacrifice card{s} ready"),
)


def _places(board: Mapping[str, Any], seat: int) -> Iterator[Place]:
    yield Place("", "Turn", (), _TABLE)
    for side, player in zip(SIDES, (seat, 1 - seat), strict=True):
        own = tuple(f"p{player}-{zone}-" for zone in ("gate", "hand", "ready", "rested"))
        yield Place(side, "Gates, hand, sacrifices", (side,), _PLAYER, own)
        yield Place(side, "Piles", (side,), _PILES, (f"p{player}-deck", f"p{player}-grave"))
        taken = [int(slot) for slot in board.get(side, {}).get("field", ())]
        free = next(slot for slot in count(1) if slot not in taken)
        for slot in sorted([*taken, free]):
            path = (side, "field", str(slot))
            yield Place(side, f"Esper {slot}", path, _ESPER, (esper_spot(player, slot),), True)


def places(board: Mapping[str, Any], switches: Switches, seat: int) -> list[Place]:
    return list(_places(board, seat))


def spelled_out(board: dict[str, Any]) -> dict[str, Any]:
    for side in SIDES:
        field = board[side].get("field", {})
        field.update({slot: {"card": e} for slot, e in field.items() if not isinstance(e, dict)})
    return board


def paused(state: State) -> State:
    return state._replace(battle=None, phase="attack") if state.battle else state


def resumed(edited: State, state: State) -> Step[State]:
    if state.battle is None:
        return edited, ()
    attacker, defender = edited.sides[state.active], edited.sides[1 - state.active]
    stands = any(esper.slot == state.battle.slot for esper in attacker.field)
    if stands and state.battle.gate in defender.gates and not edited.outcome:
        return state._replace(sides=edited.sides), ()
    return edited, ()
