"""The table that a session asks for, by the scenario that it came from."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.app.table.control.controller import TableController
from tutor.app.table.control.guide import Guide
from tutor.app.table.control.lesson import LessonGuide
from tutor.app.table.control.ruling import RulingGuide
from tutor.app.table.control.seats import Seats
from tutor.engine.notation import Action
from tutor.session.session import Session


def controller_for(session: Session) -> TableController:
    scenario = session.scenario
    if scenario is None:
        return TableController(Seats(), Guide(session))
    guide = LessonGuide(session) if scenario.goal else RulingGuide(session, scenario)
    return TableController(guide.seats(), guide)


class _LessonOnlooker(Guide):
    """It keeps a lesson's secrets, and leaves the goal and the opponent to others."""

    light = True

    def __init__(self, session: Session, viewer: int | None) -> None:
        super().__init__(session)
        self._viewer = viewer

    @property
    def foretells(self) -> bool:
        return False

    def offered(self) -> Sequence[Action]:
        game, legal = self.session.game, self.session.legal_actions()
        if self._viewer in (None, self.session.to_move):
            return legal
        in_sight = game.legal_actions(game.view(self.session.state, self._viewer))
        return [action for action in legal if action in in_sight]


def onlooker_of(session: Session) -> TableController:
    """Both sides by hand, as from Python, seeing only what the session's own table would show."""
    scenario = session.scenario
    if scenario is None or scenario.goal is None:
        return TableController(Seats(scenario.seat if scenario else None), Guide(session))
    viewer = None if scenario.open_hands else scenario.seat
    return TableController(Seats(scenario.seat, viewer), _LessonOnlooker(session, viewer))
