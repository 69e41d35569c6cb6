"""Obsidian's board as forms, and the goals that a lesson can be given."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count

from tutor.engine.document import Doc
from tutor.engine.fields import Kind
from tutor.engine.game import Step
from tutor.engine.switches import Switches
from tutor.games.interfaces.editing import (
    ENDS,
    QUIET_TURNS,
    SIDES,
    TURN,
    TURN_NUMBER,
    Aim,
    BoardField,
    Hidden,
    Place,
    gained_text,
)
from tutor.games.obsidian.board import BLANK_DECK
from tutor.games.obsidian.cards import ESPER, EVENT, GATE
from tutor.games.obsidian.spots import esper_spot
from tutor.games.obsidian.state import GATES, HALTED, State
from tutor.games.obsidian.tools.sparring import sparring as sparring

EMPTY = {"turn": "you", "phase": "attack"}
NUMBERS = ("at", "hp", "cost")

_DECK = (ESPER, EVENT)
_GATES = [str(gate) for gate in range(1, GATES + 1)]
_PHASES = {"sacrifice": "Sacrifice", "summon": "Summon", "attack": "Attack"}
_TABLE = (
    TURN,
    BoardField("phase", "Phase", Kind.CHOICE, "sacrifice", labels=_PHASES, timing=True),
    TURN_NUMBER,
    BoardField("sacrificed", "Has sacrificed this turn", Kind.FLAG, rare=True, timing=True),
    BoardField("summoned", "Has summoned this turn", Kind.FLAG, rare=True, timing=True),
    BoardField("gate-fell", "A gate has fallen this turn", Kind.FLAG, rare=True, timing=True),
    QUIET_TURNS,
)
_TURNS = BoardField("turns", "Turns (0: this turn)", default=0)
_MODIFIER = (
    BoardField(
        "stat", "What", Kind.CHOICE, "AT", labels={"AT": "AT", "HP": "HP", HALTED: "Cannot attack"}
    ),
    BoardField("amount", "By", default=1),
    BoardField("turns", "Turns", default=1),
    ENDS,
)
_ESPER = (
    BoardField("card", "Esper", Kind.CARD, types=(ESPER,)),
    BoardField("rested", "Rested", Kind.FLAG),
    BoardField("new", "Arrived this turn", Kind.FLAG),
    BoardField("modifiers", "Lasting effect", Kind.LIST, entries=_MODIFIER),
    gained_text(_TURNS, "self cannot ready"),
    BoardField("spent", "Its Ultimate is used", Kind.FLAG, rare=True),
)
_PLAYER = (
    BoardField(
        "gates", "Gates standing", Kind.TICKS, _GATES, labels={gate: gate for gate in _GATES}
    ),
    BoardField(
        "hand", "Hand", Kind.PILE, types=_DECK, hidden=Hidden.FROM_OPPONENT, leads_to="grave"
    ),
    BoardField(
        "sacrifices/ready",
        "Ready sacrifice cards",
        Kind.PILE,
        types=_DECK,
        hidden=Hidden.FROM_OPPONENT,
    ),
    BoardField(
        "sacrifices/rested",
        "Rested sacrifice cards",
        Kind.PILE,
        types=_DECK,
        hidden=Hidden.FROM_OPPONENT,
    ),
    BoardField(
        "gate-cards", "Gate cards", Kind.CARDS, types=(GATE,), hint="From gate 1 on.", rare=True
    ),
    BoardField("used-ultimate", "Has used an Ultimate", Kind.FLAG, rare=True),
    gained_text(_TURNS, "discount your next summon by 1"),
)
_PILES = (
    BoardField(
        "deck",
        "Deck",
        Kind.PILE,
        [BLANK_DECK],
        types=_DECK,
        hidden=Hidden.FROM_BOTH,
        leads_to="hand",
    ),
    BoardField("grave", "Grave", Kind.PILE, types=_DECK, leads_to="hand"),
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


def _places(board: Doc, seat: int) -> Iterator[Place]:
    yield Place("", "Turn", (), _TABLE)
    for side, player in zip(SIDES, (seat, 1 - seat), strict=True):
        own = tuple(f"p{player}-{zone}-" for zone in ("gate", "hand", "ready", "rested"))
        yield Place(side, "Gates, hand, sacrifices", (side,), _PLAYER, own)
        yield Place(side, "Piles", (side,), _PILES, (f"p{player}-deck", f"p{player}-grave"))
        taken = [int(slot) for slot, _ in board[side]["field"].entries()]
        free = next(slot for slot in count(1) if slot not in taken)
        for slot in sorted([*taken, free]):
            path = (side, "field", str(slot))
            yield Place(side, f"Esper {slot}", path, _ESPER, (esper_spot(player, slot),), True)


def places(board: Doc, switches: Switches, seat: int) -> list[Place]:
    return list(_places(board, seat))


def spelled_out(board: dict[str, object]) -> dict[str, object]:
    for side in SIDES:
        field = Doc(board)[side]["field"].value or {}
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
