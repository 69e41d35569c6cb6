"""`?scenario=ID`, or a shared position in the fragment."""

from __future__ import annotations

from tutor.app.kit.pane import Pane
from tutor.app.table import mode_for
from tutor.app.table.address import keep, restored
from tutor.app.table.lesson import Lesson
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.files.scenario import Scenario
from tutor.session.session import Session
from tutor.session.start import session_of


def _session(visit: Visit) -> Session:
    handed, visit.handed = visit.handed, None
    if handed:
        return handed
    if visit.browser.fragment:
        return restored(visit)
    return session_of(visit.library.get(visit.query.get("scenario", "")))


def _record(visit: Visit, lesson: Lesson, scenario: Scenario) -> None:
    learner = visit.learner
    learner.save(learner.progress.with_last(scenario.game.key, scenario.id))
    lesson.on_complete.append(
        lambda _, status: learner.save(learner.progress.with_stars(scenario.id, status.stars))
    )


def open_page(visit: Visit, pane: Pane) -> None:
    session = _session(visit)
    visit.game = session.game
    table = Table(visit, pane, session, mode := mode_for(session))
    scenario = session.scenario
    listed = scenario is not None and scenario.id in visit.library
    keep(table, {"scenario": scenario.id} if scenario and listed else {})
    if scenario and listed and isinstance(mode, Lesson):
        _record(visit, mode, scenario)
    visit.browser.title(f"{mode.title} · {visit.tutorial.title}")
    table.start()
