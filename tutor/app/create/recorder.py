"""The table at which an author plays both sides of a solution."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.guide import Guide
from tutor.app.table.control.seats import Seats
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.learn.authoring.recording import Recording, moves_of
from tutor.views.log import move_text


class _Recorder(Guide):
    """The line is whatever leads to the position on the table, so Undo takes a move out of it."""

    light = True
    moves_only = True

    def __init__(self, recording: Recording, save: Callable[[], object]) -> None:
        super().__init__(recording.session)
        self.recording, self.save = recording, save
        self._opened = False

    def arrived(self) -> None:
        # A line that has broken is kept until the author moves: the board may be put back.
        if self._opened:
            self.recording.broken = ""
            self.recording.draft.line = [str(step.action) for step in self.session.node.path()[1:]]
            self.save()
        self._opened = True


class RecordingTable(Table):
    def __init__(
        self, visit: Visit, pane: Pane, recording: Recording, save: Callable[[], object]
    ) -> None:
        controller = TableController(Seats(recording.seat), _Recorder(recording, save))
        super().__init__(visit, pane, controller)
        self.recording = recording

    def heading(self) -> Markup:
        seat = self.recording.seat
        return render(
            "create/recorder.html",
            moves=moves_of(self.game, self.view.node.path(), seat),
            label=partial(move_text, self.game),
            broken=self.recording.broken,
            opponents=self.view.mat.to_move == 1 - seat,
        )
