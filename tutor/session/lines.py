"""Lines of play as people write them: with passes and the like left out."""

from __future__ import annotations

from tutor.engine.errors import AmbiguousMove, IllegalAction, MalformedMove
from tutor.engine.events import Cause
from tutor.engine.moves import find_move
from tutor.engine.notation import PASS, Action
from tutor.engine.state import State
from tutor.games import Game


def can_pass(game: Game, state: State) -> bool:
    return state.outcome is None and PASS.verb in game.open_verbs(state)


def unwritten(game: Game, state: State) -> Action | None:
    """The move that a written line makes here without saying so, if there is one."""
    if state.outcome is not None:
        return None
    return PASS if can_pass(game, state) else game.implied(state)


def _is_for_later(game: Game, state: State, move: Action | str, found: Action) -> bool:
    """Whether a line from before this decision existed meant the move for the other player."""
    if (declining := game.added_decision(state)) in (None, found):
        return False
    assert declining is not None
    after, _ = game.apply(state, declining)
    if after.to_move == state.to_move:
        return False
    try:
        find_move(game, after, move)
    except IllegalAction:
        return False
    return True


def actions_to(game: Game, state: State, move: Action | str) -> list[Action]:
    """The unwritten moves that must come before `move`, and then the move.

    It is played at the first moment when it is legal; to play it later, write the passes out.
    """
    passes: list[Action] = []
    refused: list[IllegalAction] = []
    while True:
        try:
            found = find_move(game, state, move)
            if not _is_for_later(game, state, move, found):
                return [*passes, found]
        except (MalformedMove, AmbiguousMove):
            raise
        except IllegalAction as error:
            refused.append(error)
        if (onward := unwritten(game, state)) is None:
            raise min(reversed(refused), key=_distance)
        passes.append(onward)
        state, _ = game.apply(state, onward)


def _distance(error: IllegalAction) -> int:
    # A reason about the move itself says more than one about whose moment it was.
    return sum(each.cause in (Cause.ABSENT, Cause.TIMING) for each in error.refusals)
