"""The table that a session asks for, by the scenario that it came from."""

from __future__ import annotations

from tutor.app.table.control.controller import TableController
from tutor.app.table.control.guide import Guide
from tutor.app.table.control.lesson import LessonGuide
from tutor.app.table.control.ruling import RulingGuide
from tutor.app.table.control.seats import Seats
from tutor.session.session import Session


def controller_for(session: Session) -> TableController:
    scenario = session.scenario
    if scenario is None:
        return TableController(Seats(), Guide(session))
    guide = LessonGuide(session) if scenario.goal else RulingGuide(session, scenario)
    return TableController(guide.seats(), guide)
