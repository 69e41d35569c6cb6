"""A session's table as the output of a cell."""

from __future__ import annotations

from weakref import WeakSet

from IPython.core.getipython import get_ipython
from IPython.display import display

from tutor.app.table.scenarios import table_for
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.files.tutorial import served_tutorial
from tutor.session.session import Session
from tutor.widgets.screen import ScreenWidget

_in_notebook: WeakSet[Table] = WeakSet()


def follow_sessions(*_: object) -> None:
    """Redraws each table whose session was moved by a cell, or at another table."""
    for table in list(_in_notebook):
        if not table.pane.closed and table.controller.is_behind:
            table.look()


def notebook_table(session: Session, widget: ScreenWidget | None = None) -> Table:
    """Showing a session never moves it: a later cell must find it as the last one left it."""
    visit = Visit(served_tutorial(), (widget or ScreenWidget()).screen)
    root = visit.screen.root
    table = table_for(visit, root.child(), session)
    root.show(table.pane.__html__())
    table.look()
    _in_notebook.add(table)
    table.on_move.append(follow_sessions)
    shell = get_ipython()
    if shell and follow_sessions not in shell.events.callbacks["post_execute"]:
        shell.events.register("post_execute", follow_sessions)
    return table


def show_table(session: Session) -> None:
    notebook_table(session, widget := ScreenWidget())
    display(widget)  # type: ignore[no-untyped-call]
