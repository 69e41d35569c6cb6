"""Lines of play as people write them: with the passes in response windows left out."""

from __future__ import annotations

from tutor.engine.errors import AmbiguousMove, IllegalAction, MalformedMove
from tutor.engine.events import Cause
from tutor.engine.moves import find_move
from tutor.engine.notation import PASS, Action
from tutor.engine.state import State
from tutor.games import Game


def can_pass(game: Game, state: State) -> bool:
    return state.outcome is None and PASS.verb in game.open_verbs(state)


def actions_to(game: Game, state: State, move: Action | str) -> list[Action]:
    """The passes that must come before `move`, and then the move.

    It is played at the first moment when it is legal; to play it later, write the passes out.
    """
    passes: list[Action] = []
    refused: list[IllegalAction] = []
    while True:
        try:
            return [*passes, find_move(game, state, move)]
        except (MalformedMove, AmbiguousMove):
            raise
        except IllegalAction as error:
            refused.append(error)
        if not can_pass(game, state):
            raise min(reversed(refused), key=_distance)
        passes.append(PASS)
        state, _ = game.apply(state, PASS)


def _distance(error: IllegalAction) -> int:
    # A reason about the move itself says more than one about whose moment it was.
    return sum(each.cause in (Cause.ABSENT, Cause.TIMING) for each in error.refusals)
