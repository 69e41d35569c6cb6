"""A judge's adjustment, which may come while an attack waits for its response."""

from __future__ import annotations

from typing import Any

from tutor.engine.editing import Editing
from tutor.engine.game import Game
from tutor.session.session import Session


def in_mid_move(game: Game[Any], state: Any) -> bool:
    return game.write_board(state, str) is None


def adjust(session: Session, edited: Any, note: str) -> None:
    """Plays on from an edited board. An attack or a window that was open stays open."""
    editing: Editing = session.game.part("editing")
    if not in_mid_move(session.game, session.state):
        session.adjust(edited, note)
        return
    state, events = editing.resumed(edited, session.state)
    session.adjust(state, note, events)
    session.node.edited = edited
