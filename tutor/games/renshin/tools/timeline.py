"""Freezes a Rider on a real board, and ends turns until it thaws."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.engine.cards import Catalog
from tutor.engine.document import Doc
from tutor.engine.switches import Switches
from tutor.games.interfaces.timeline import TimedTurn
from tutor.games.renshin.cards import Card
from tutor.games.renshin.ruleset import RULES
from tutor.games.renshin.state import State

EFFECT, UNIT, MOMENT = "Frozen", "round", "End Phase"
_RIDER = {"level": 1, "attack": 10, "defense": 10, "speed": 10, "stamina": 1}


def _left(state: State) -> int:
    riders = (rider for side in state.sides for rider in side.field if rider)
    return sum(effect.rounds for rider in riders for effect in rider.effects)


def turns(duration: int, active: int, switches: Switches) -> Iterator[TimedTurn]:
    frozen = {"card": _RIDER, "status": {"name": EFFECT, "rounds": duration}}
    board = {"phase": "attack", "you": {"deck": 60}, "opponent": {"deck": 60, "field": {3: frozen}}}
    state = RULES.read_board(Doc(board), Catalog(Card), switches, seat=active)
    while before := _left(state):
        turn, player = state.turn, state.active
        rules: tuple[str, ...] = ()
        while state.turn == turn:
            moves = {action.verb: action for action in RULES.legal_actions(state)}
            idle = next(moves[verb] for verb in RULES.idle_verbs if verb in moves)
            state, events = RULES.apply(state, idle)
            rules += tuple(r for each in events if each.kind == "status-ended" for r in each.rules)
        yield TimedTurn(player, before, _left(state), rules)
