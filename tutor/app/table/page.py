"""`?scenario=ID`, or a shared position in the fragment."""

from __future__ import annotations

from tutor.app.kit.pane import Pane
from tutor.app.table.address import keep, reopened
from tutor.app.table.mined import MinedTable
from tutor.app.table.scenarios import LessonTable, table_for
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.session.session import Session
from tutor.session.start import session_of


def _session(visit: Visit) -> tuple[Session, bool]:
    """The session to show, and whether its moves so far are the visitor's own."""
    handed, visit.handed = visit.handed, None
    if handed:
        return handed, True
    if visit.browser.fragment:
        return reopened(visit)
    return session_of(visit.library.get(visit.query.get("scenario", ""))), True


def _record(visit: Visit, table: LessonTable) -> None:
    learner, scenario = visit.learner, table.scenario
    # The course goes on from its own last lesson, whatever the trainer has served since.
    if not isinstance(table, MinedTable):
        learner.save(learner.progress.with_last(scenario.game.key, scenario.id))
    table.guide.on_complete.append(
        lambda status: learner.save(learner.progress.with_stars(scenario.id, status.stars))
    )


def open_page(visit: Visit, pane: Pane) -> Table:
    session, own = _session(visit)
    visit.game = session.game
    scenario = session.scenario
    mined = visit.library.mined_puzzle(scenario.id) if scenario else None
    if mined and mined.scenario is scenario:
        table: Table = MinedTable(visit, pane, session, mined)
    else:
        table = table_for(visit, pane, session)
    listed = scenario is not None and scenario.id in visit.library
    keep(table, {"scenario": scenario.id} if scenario and listed else {})
    if listed and isinstance(table, LessonTable):
        _record(visit, table)
        if not own:
            table.guide.lend()
    visit.browser.title(f"{table.title} · {visit.tutorial.title}")
    table.open()
    return table
