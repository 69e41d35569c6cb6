"""Holds a drill's list of what is allowed against the engine's legal moves."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from tutor.engine.notation import Action, parse
from tutor.engine.state import State
from tutor.files.conditions import names_move
from tutor.games import Game
from tutor.games.interfaces.drills import Drill, Move
from tutor.session.lines import unwritten

# A move, with the choices that finish it.
_Whole = tuple[Action, ...]


def _finished(game: Game, state: State, move: Action) -> Iterator[_Whole]:
    state, _ = game.apply(state, move)
    choices = [each for each in game.legal_actions(state) if game.verbs[each.verb].sub_choice]
    if not choices:
        yield (move,)
    for choice in choices:
        yield from ((move, *rest) for rest in _finished(game, state, choice))


def _legal(game: Game, state: State, kinds: Sequence[Action]) -> Iterator[_Whole]:
    """The moves of these kinds, now or after the moves that a line leaves unwritten."""
    while kinds:
        for move in game.legal_actions(state):
            if any(names_move(game, kind, move) for kind in kinds):
                yield from _finished(game, state, move)
        if (onward := unwritten(game, state)) is None:
            return
        state, _ = game.apply(state, onward)


def _tries(game: Game, line: Sequence[Move], whole: _Whole, any_lane: bool) -> bool:
    def fits(move: Move, action: Action) -> bool:
        forms = [parse(text) for text in ((move,) if isinstance(move, str) else move)]
        if any_lane:
            forms = [form._replace(target=form.target._replace(lane=0)) for form in forms]
        return any(names_move(game, form, action) for form in forms)

    return all(fits(move, action) for move, action in zip(line, whole, strict=False))


def moves_left_out(
    game: Game, drill: Drill, state: State, ends: Sequence[State | None]
) -> list[Action]:
    """The legal moves asked about for which no allowed line stands.

    A line stands for the same move into another lane, unless a line of its own tries that.
    """
    lines = list(zip(drill.trial.lines, ends, strict=True))
    left_out = []
    for whole in _legal(game, state, [parse(kind) for kind in drill.asks_about]):
        exact = [end for line, end in lines if _tries(game, line, whole, any_lane=False)]
        alike = [end for line, end in lines if _tries(game, line, whole, any_lane=True)]
        if all(end is None for end in exact or alike):
            left_out.append(whole[0])
    return left_out
