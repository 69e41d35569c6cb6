"""The table, the same in a notebook and in the app."""

from __future__ import annotations

from tutor.app.table.lesson import Lesson
from tutor.app.table.mode import Mode
from tutor.app.table.ruling import Ruling
from tutor.session.session import Session


def mode_for(session: Session) -> Mode:
    if session.scenario is None:
        return Mode()
    return Lesson(session.scenario) if session.scenario.goal else Ruling(session.scenario)
