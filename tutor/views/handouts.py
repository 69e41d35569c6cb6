"""A session's diagrams as Digraphs that stand alone. `you` is who looks; None sees both hands."""

from __future__ import annotations

from tutor.session.resolution import resolution_at
from tutor.session.session import Session
from tutor.views.board_picture import board_picture
from tutor.views.diagrams import phase_sketch, resolution_sketch
from tutor.views.digraph import Diagram
from tutor.views.move_tree import tree_sketch


def phases(session: Session) -> Diagram:
    return phase_sketch(session.game, session.state.phase, session.state.switches).diagram()


def resolution(session: Session, you: int | None = None) -> Diagram | None:
    attack = resolution_at(session.game, session.node, you)
    return None if attack is None else resolution_sketch(session.game, attack, you).diagram()


def tree(session: Session, you: int | None = None) -> Diagram:
    return tree_sketch(session.game, session.node, you).diagram()


def board(session: Session, you: int | None = None) -> Diagram:
    seat = session.scenario.seat if session.scenario else 0
    view = session.game.view(session.state, you)
    return board_picture(session.game, view, bottom=seat if you is None else you, you=you)
