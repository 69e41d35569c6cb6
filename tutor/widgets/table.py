"""A session's whole table as a widget."""

from __future__ import annotations

from IPython.display import display

from tutor.app.kit.pane import Pane
from tutor.app.table import table as page
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.view import TableView
from tutor.app.table.scenarios import table_for
from tutor.session.session import Session
from tutor.widgets import stills
from tutor.widgets.parts import SessionScreen
from tutor.widgets.stills import Still


class Table(SessionScreen):
    """The table of the app, with a lesson's goal and coach.

    Showing a session never moves it: a later cell must find it as the last one left it.
    """

    _table: page.Table | None = None

    def _seat(self, session: Session | None) -> None:
        if self._table and self._table.session is session:
            self._controller = self._table.controller
        else:
            self._table = None
            super()._seat(session)

    def _open(self, pane: Pane, session: Session) -> TableController:
        self._table = table_for(self._visit, pane, session)
        self._table.on_move.append(self._adopt)
        return self._table.controller

    def _adopt(self) -> None:
        """Another reading of a ruling is another session."""
        if self._table:
            self.session = self._table.session

    def _draw(self) -> None:
        if self._table:
            self._table.look()

    def _still_of(self, view: TableView) -> Still:
        return stills.table(view, self.session.scenario if self.session else None)


def show_table(session: Session) -> None:
    display(Table(session))  # type: ignore[no-untyped-call]
