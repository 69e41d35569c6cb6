"""The one widget behind a page. It carries every pane, and one message answers each click."""

from __future__ import annotations

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache
from importlib.resources import files
from itertools import count
from threading import RLock
from typing import Any
from uuid import uuid4

import anywidget
import traitlets
from markupsafe import Markup

from tutor.app.kit.browser import Browser
from tutor.app.kit.pane import LARGEST_UPLOAD, Pane
from tutor.app.kit.storage import Storage
from tutor.engine.errors import TutorError

_NOTICE = Markup(
    '<div class="tutor-toast tutor-toast-{kind}" role="{role}"><p>{text}</p>'
    '<button type="button" data-dismiss aria-label="Dismiss this message">×</button></div>'
)


@cache
def _script() -> str:
    here = files("tutor.app.kit")
    return "\n".join((here / name).read_text("utf-8") for name in ("morph.js", "screen.js"))


class Screen(anywidget.AnyWidget):
    """Draw in `root`. `browser` and `storage` are filled in when the browser first reports."""

    _esm = traitlets.Unicode().tag(sync=True)
    own_id = traitlets.Unicode().tag(sync=True)
    largest_upload = traitlets.Int(LARGEST_UPLOAD).tag(sync=True)
    # True for the app; a page in a notebook leaves the address and the title alone.
    owns_address = traitlets.Bool(False).tag(sync=True)

    def __init__(self, owns_address: bool = False) -> None:
        own_id = uuid4().hex
        super().__init__(model_id=own_id, own_id=own_id, _esm=_script(), owns_address=owns_address)
        self.panes: dict[int, Pane] = {}
        self.timers: dict[int, tuple[float, Callable[[], object]]] = {}
        self.connected = False
        self.typing = False
        self._ids = count()
        self._changed: dict[int, bool] = {}
        self._commands: list[list[Any]] = []
        self._styles: dict[str, Callable[[], str]] = {}
        self._afterwards: list[Callable[[], object]] = []
        self._on_connect: list[Callable[[], object]] = []
        self._depth = 0
        # JupyterLab delivers widget messages on another thread than the one that runs cells.
        self._lock = RLock()
        self.browser = Browser(self.command, owns_address)
        self.storage = Storage(self.command, self.warn)
        frame = Pane(self)
        self.root, self.notice = frame.child(), frame.child()
        frame.show(Markup("{}{}").format(self.root, self.notice))
        self.notice.on("dismiss", lambda _: self.notice.show(""))
        self.on_msg(lambda _, message, buffers: self.receive(message, buffers))

    def on_connect(self, callback: Callable[[], object]) -> None:
        """Calls back once, when the address and the storage are known."""
        if self.connected:
            callback()
        else:
            self._on_connect.append(callback)

    def use_style(self, name: str, css: Callable[[], str]) -> None:
        """Adds a stylesheet, which a browser page receives only once."""
        if name not in self._styles:
            self._styles[name] = css
            if self.connected:
                self.command("style", name, css())

    def tell(self, text: str) -> None:
        """Shows a short message until the next click."""
        self.notice.show(_NOTICE.format(kind="note", role="status", text=text))

    def warn(self, text: str) -> None:
        self.notice.show(_NOTICE.format(kind="error", role="alert", text=text))

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Shows any exception to the visitor, and sends all that was drawn as one message."""
        with self._lock:
            self._depth += 1
            try:
                yield
            except TutorError as error:
                self.warn(str(error))
            except Exception as error:
                logging.getLogger("tutor").exception("A page failed.")
                self.warn(
                    f"The tutor itself went wrong ({type(error).__name__}: {error}). "
                    "Try another step, or reload the page."
                )
            finally:
                self._depth -= 1
                self._flush()

    def afterwards(self, callback: Callable[[], object]) -> None:
        """Leaves slow drawing until what is drawn so far has been sent."""
        if callback not in self._afterwards:
            self._afterwards.append(callback)
        self._flush()

    def later(self, seconds: float, callback: Callable[[], object]) -> None:
        self.timers[timer := next(self._ids)] = (seconds, callback)
        self.command("timer", timer, seconds)

    def command(self, name: str, *arguments: Any) -> None:
        """Has the browser do something, after it has drawn."""
        if self.connected:
            self._commands.append([name, *arguments])
            self._flush()

    def register(self, pane: Pane) -> int:
        self.panes[number := next(self._ids)] = pane
        return number

    def redraw(self, pane: Pane, reset: bool = False) -> None:
        self._changed[pane.id] = reset or self._changed.get(pane.id, False)
        self._flush()

    def forget(self, pane: Pane) -> None:
        del self.panes[pane.id]
        self.redraw(pane)

    def _flush(self) -> None:
        with self._lock:
            if self._depth:
                return
            changed, commands = self._changed, self._commands
            self._changed, self._commands = {}, []
            if self.connected and (changed or commands):
                panes = {
                    number: {**self.panes[number].describe(), "reset": reset}
                    if number in self.panes
                    else None
                    for number, reset in changed.items()
                }
                self.send({"panes": panes, "commands": commands})
            if slow := self._afterwards:
                self._afterwards = []
                with self.guard():
                    for callback in slow:
                        with self.guard():
                            callback()

    def receive(self, message: Mapping[str, Any], buffers: Sequence[Any] = ()) -> None:
        """Acts on one message from the browser."""
        with self.guard():
            kind = message["kind"]
            if kind == "hello":
                self._greet(message)
            elif kind == "address":
                self.browser.moved(message["address"])
            elif kind == "stored":
                self.storage.changed_elsewhere(message["name"], message["text"])
            elif kind == "unstored":
                self.storage.refused()
            elif kind == "copied":
                self.tell("Copied." if message["done"] else "Select the text, and copy it by hand.")
            elif kind == "timer":
                if timer := self.timers.pop(message["timer"], None):
                    timer[1]()
            else:
                self._deliver(message, buffers)

    def _deliver(self, message: Mapping[str, Any], buffers: Sequence[Any]) -> None:
        pane, source = self.panes.get(message["pane"]), self.panes.get(message["source"])
        if pane is None or source is None:
            return
        if message["kind"] in ("click", "submit") and message["revision"] != source.revision:
            return
        self.notice.show("")
        self.typing = message["kind"] == "change"
        try:
            pane.receive(message, buffers)
        finally:
            self.typing = False

    def _greet(self, message: Mapping[str, Any]) -> None:
        # Each new view says hello: the first, a second output of the cell, a reloaded notebook.
        self.connected = True
        self.browser.arrived(message["address"])
        self.storage.arrived(message["storage"])
        for name, css in self._styles.items():
            if name not in message["styles"]:
                self.command("style", name, css())
        for timer, (seconds, _) in self.timers.items():
            self.command("timer", timer, seconds)
        self._changed.update(dict.fromkeys(self.panes, False))
        while self._on_connect:
            self._on_connect.pop(0)()

    def close(self) -> None:
        if self.comm is not None:
            self.connected = False
            self.panes[0].close()
            self.timers.clear()
            self.layout.close()
        super().close()
