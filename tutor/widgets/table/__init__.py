"""The table, the same in a notebook and in the app."""

from __future__ import annotations

from weakref import WeakSet

from IPython.core.getipython import get_ipython
from IPython.display import display

from tutor.files.tutorial import served_tutorial
from tutor.session.session import Session
from tutor.widgets.table.lesson import Lesson
from tutor.widgets.table.mode import Mode
from tutor.widgets.table.ruling import Ruling
from tutor.widgets.table.table import Table
from tutor.widgets.visit import Visit

_in_notebook: WeakSet[Table] = WeakSet()


def mode_for(session: Session) -> Mode:
    if session.scenario is None:
        return Mode()
    return Lesson(session.scenario) if session.scenario.goal else Ruling(session.scenario)


def follow_sessions(*_: object) -> None:
    """Redraws each table whose session was moved by a cell, or at another table."""
    for table in list(_in_notebook):
        if not table.pane.closed and table.node is not table.session.node:
            table.look()


def notebook_table(session: Session, mode: Mode | None = None) -> Table:
    """Showing a session never moves it: a later cell must find it as the last one left it."""
    visit = Visit(served_tutorial())
    root = visit.screen.root
    table = Table(visit, root.child(), session, mode or mode_for(session))
    root.show(table.pane.__html__())
    table.look()
    _in_notebook.add(table)
    table.on_move.append(follow_sessions)
    shell = get_ipython()
    if shell and follow_sessions not in shell.events.callbacks["post_execute"]:
        shell.events.register("post_execute", follow_sessions)
    return table


def show_table(session: Session, mode: Mode | None = None) -> None:
    display(notebook_table(session, mode).visit.screen)  # type: ignore[no-untyped-call]
