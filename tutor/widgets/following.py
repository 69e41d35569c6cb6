"""What every public widget shares: a `session` trait, and keeping up with that session."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable

import traitlets
from IPython.core.getipython import get_ipython

from tutor.session.session import Session

# Drawing may take this many seconds of a cell, and then this share of the time that passes.
_GRACE, _SHARE = 0.3, 0.25


class _Run(threading.local):
    """A cell, or a widget's callback. JupyterLab runs the two on different threads."""

    def __init__(self) -> None:
        self.started: float | None = None
        self.drawing = 0.0
        self.put_off: dict[Callable[[], object], None] = {}

    def draw(self, draw: Callable[[], object]) -> None:
        """A slow loop is shown move by move. One that plays a whole game is not held up."""
        before = time.monotonic()
        if self.started is not None and self.drawing > _GRACE + _SHARE * (before - self.started):
            self.put_off[draw] = None
            return
        draw()
        self.drawing += time.monotonic() - before


_run = _Run()


def _begin_run() -> None:
    _run.started, _run.drawing = time.monotonic(), 0.0


def _end_run() -> None:
    draws, _run.put_off, _run.started = _run.put_off, {}, None
    for draw in draws:
        draw()


def _time_runs() -> None:
    shell = get_ipython()
    if shell and _end_run not in shell.events.callbacks["post_execute"]:
        shell.events.register("pre_execute", _begin_run)
        shell.events.register("post_execute", _end_run)
        _begin_run()


class Follower(traitlets.HasTraits):
    """A subclass calls `_start_following` once it can draw, and `_stop_following` as it closes."""

    session = traitlets.Instance(Session, allow_none=True, help="The session that is shown.")
    _following = False
    _stop_observing: Callable[[], None] | None = None

    def _seat(self, session: Session | None) -> None:
        """Shows this session in place of the last, and lets go of that one."""
        raise NotImplementedError

    def _catch_up(self) -> None:
        """Draws, if the session has moved since the last drawing."""
        raise NotImplementedError

    def _start_following(self) -> None:
        _time_runs()
        self._following = True
        self._swap()

    def _stop_following(self) -> None:
        self.session = None
        self._following = False

    @traitlets.observe("session")
    def _swap(self, _: object = None) -> None:
        if not self._following:
            return
        if self._stop_observing:
            self._stop_observing()
        session = self.session
        self._stop_observing = session.observe(self._moved) if session else None
        self._seat(session)

    def _moved(self, *_: object) -> None:
        _run.draw(self._catch_up)

    def __repr__(self) -> str:
        session = self.session
        shown = f"{session.game.title}, turn {session.state.turn}" if session else "no session"
        return f"<{type(self).__name__}: {shown}>"
