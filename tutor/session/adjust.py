"""A judge's adjustment, which may come while an attack waits for its response."""

from __future__ import annotations

from tutor.engine.state import State
from tutor.games import Game
from tutor.session.session import Session


def in_mid_move(game: Game, state: State) -> bool:
    return game.write_board(state, str) is None


def adjust(session: Session, edited: State, note: str) -> None:
    """Plays on from an edited board. An attack or a window that was open stays open."""
    editing = session.game.editing
    if not in_mid_move(session.game, session.state):
        session.adjust(edited, note)
        return
    state, events = editing.resumed(edited, session.state)
    session.adjust(state, note, events)
    session.node.edited = edited
