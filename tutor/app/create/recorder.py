"""The table at which an author plays both sides of a solution."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from tutor.app.kit.templates import render
from tutor.app.table.mode import Mode
from tutor.learn.authoring.recording import Recording, moves_of
from tutor.session.tree import Node
from tutor.views.log import move_text


class Recorder(Mode):
    """The line is whatever leads to the position on the table, so Undo takes a move out of it."""

    can_concede = False
    light = True

    def __init__(self, recording: Recording, save: Callable[[], object]) -> None:
        self.recording, self.save = recording, save
        self._opened = False

    @property
    def you(self) -> int | None:
        return self.recording.seat

    @property
    def can_adjust(self) -> bool:
        return False

    def arrived(self, node: Node) -> None:
        # A line that has broken is kept until the author moves: the board may be put back.
        if self._opened:
            self.recording.broken = ""
            self.recording.draft.line = [str(step.action) for step in node.path()[1:]]
            self.save()
        self._opened = True

    def heading(self) -> Markup:
        session, seat = self.table.session, self.recording.seat
        return render(
            "create/recorder.html",
            moves=moves_of(session.game, session.node.path(), seat),
            label=partial(move_text, session.game),
            broken=self.recording.broken,
            opponents=session.to_move == 1 - seat,
        )
