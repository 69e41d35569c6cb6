"""The parts of a table, each as a widget of its own."""

from __future__ import annotations

from markupsafe import Markup

from tutor.app.downloads import DiagramDownload
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.table import drawing
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.setting import onlooker_of
from tutor.app.table.control.view import TableView
from tutor.app.visit import Visit
from tutor.files.tutorial import served_tutorial
from tutor.session.session import Session
from tutor.views.html import fill
from tutor.widgets import stills
from tutor.widgets.following import Follower
from tutor.widgets.outputs import Pictured, picture_outputs
from tutor.widgets.screen import ScreenWidget
from tutor.widgets.stills import Still

NO_SESSION = "There is no session to show yet."


class SessionScreen(Follower, Pictured, ScreenWidget):  # type: ignore[misc]
    """A screen that shows a session."""

    _controller: TableController | None = None

    def __init__(self, session: Session | None = None, **traits: object) -> None:
        # Checked first, so that a wrong argument leaves no widget behind.
        self.session = session
        super().__init__(**traits)
        self._visit = Visit(served_tutorial(), self.screen)
        self._visit.use_style("table")
        self._pane = self.screen.root.child()
        picture_outputs()
        self._start_following()

    def _open(self, pane: Pane, session: Session) -> TableController:
        """Makes ready to draw the session in `pane`, which closes when another takes its place."""
        raise NotImplementedError

    def _draw(self) -> None:
        raise NotImplementedError

    def _still_of(self, view: TableView) -> Still:
        raise NotImplementedError

    def _seat(self, session: Session | None) -> None:
        with self.screen.guard():
            self._pane.close()
            self._pane, self._controller = self.screen.root.child(), None
            self.screen.root.show(self._pane.__html__())
            if session is None:
                self._pane.show(fill('<p class="tutor-panel tutor-muted">{}</p>', NO_SESSION))
            else:
                self._controller = self._open(self._pane, session)
                self._draw()

    def _catch_up(self) -> None:
        # If a click on this very screen moved the session, that click draws it first.
        self.screen.afterwards(self._draw_if_behind)

    def _draw_if_behind(self) -> None:
        if self._controller and self._controller.is_behind:
            self._draw()

    def _still(self) -> Still:
        self._catch_up()
        if self._controller is None:
            return stills.note(NO_SESSION)
        return self._still_of(self._controller.view())

    def close(self) -> None:
        if self._following:
            self._stop_following()
        super().close()


class _Part(SessionScreen):
    """It never moves the session, and shows only what the session's own table would."""

    def _open(self, pane: Pane, session: Session) -> TableController:
        return onlooker_of(session)

    def _draw(self) -> None:
        if self._controller:
            self._pane.show(self._html(self._controller.view()))

    def _html(self, view: TableView) -> Markup:
        raise NotImplementedError


class Board(_Part):
    """The playmat. A click on a card or a pile shows it in full."""

    def _open(self, pane: Pane, session: Session) -> TableController:
        pane.on("spot", self._select)
        return super()._open(pane, session)

    def _html(self, view: TableView) -> Markup:
        art = self._visit.tutorial.art(view.game)
        board, detail = drawing.board(view, art), drawing.selected(view, art)
        return render("table/board.html", board=board, detail=detail)

    def _select(self, key: str) -> None:
        if self._controller:
            self._controller.select(key)
            self._draw()
            self._visit.browser.reveal(".tutor-chosen")

    def _still_of(self, view: TableView) -> Still:
        return stills.board(view)


class _Diagram(_Part):
    def _open(self, pane: Pane, session: Session) -> TableController:
        self._download = DiagramDownload(pane)
        return super()._open(pane, session)

    def _framed(self, diagram: Markup) -> Markup:
        return fill('<div class="tutor-panel">{}{}</div>', diagram, self._download.pane)


class PhaseDiagram(_Diagram):
    """The game's phases, with the present one lit."""

    def _html(self, view: TableView) -> Markup:
        return self._framed(drawing.phases(view, self._download))

    def _still_of(self, view: TableView) -> Still:
        return stills.phases(view)


class ResolutionDiagram(_Diagram):
    """The present or latest attack, with every response to it."""

    def _html(self, view: TableView) -> Markup:
        return self._framed(drawing.attack(view, self._download))

    def _still_of(self, view: TableView) -> Still:
        return stills.attack(view)


class Log(_Part):
    """What has happened, each step with its rules."""

    def _html(self, view: TableView) -> Markup:
        return fill('<div class="tutor-panel">{}</div>', drawing.log(view))

    def _still_of(self, view: TableView) -> Still:
        return stills.log(view)
