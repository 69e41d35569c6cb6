"""All that a visitor sees. It holds every pane, and one message answers each click."""

from __future__ import annotations

import logging
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from threading import RLock

from markupsafe import Markup, escape

from tutor.app.kit.browser import Browser
from tutor.app.kit.buttons import Button, ControlMaker
from tutor.app.kit.messages import Buffers, Command, Hello, Message, PaneMessage, Update
from tutor.app.kit.pane import Pane
from tutor.app.kit.resume import Outbox
from tutor.app.kit.storage import Storage
from tutor.engine.errors import TutorError

_NOTICE = Markup(
    '<div class="tutor-toast tutor-toast-{kind}" role="{role}"><p>{text}</p>'
    '<button type="button" data-dismiss aria-label="Dismiss this message">×</button></div>'
)


class Screen:
    """Draw in `root`. `browser` and `storage` are filled in when the browser first reports.

    A host passes the browser's messages to `receive`, and takes those of `send` back.
    """

    def __init__(
        self,
        owns_address: bool = False,
        send: Callable[[Update], object] = lambda _: None,
        make_control: ControlMaker | None = None,
    ) -> None:
        # True for the app; a page in a notebook leaves the address and the title alone.
        self.owns_address = owns_address
        self.send = send
        self.make_control = make_control
        self.panes: dict[int, Pane] = {}
        self.buttons: dict[str, Button] = {}
        self.timers: dict[int, tuple[float, Callable[[], object]]] = {}
        self.connected = False
        self.typing = False
        # A pane's number depends only on the pages opened, so a page drawn ahead has the same.
        self._pane_ids, self._button_ids, self._timer_ids = count(), count(), count()
        self._changed: dict[int, bool] = {}
        self._commands: list[Command] = []
        self._styles: dict[str, Callable[[], str]] = {}
        self._afterwards: list[Callable[[], object]] = []
        self._on_connect: list[Callable[[], object]] = []
        self._outbox = Outbox()
        self._depth = 0
        self._private: list[str] = []
        # JupyterLab delivers widget messages on another thread than the one that runs cells.
        self._lock = RLock()
        self.browser = Browser(self.command, owns_address)
        self.storage = Storage(self.command, self.warn)
        frame = Pane(self)
        self.root, self.notice = frame.child(), frame.child()
        frame.show(Markup("{}{}").format(self.root, self.notice))
        self.notice.on("dismiss", lambda _: self.notice.show(""))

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
                self.command(("style", name, css()))

    def keep_private(self, folder: str | os.PathLike[str]) -> None:
        """No pane will show where this folder lies. A file in it goes by its path from there."""
        for path in (Path(folder).absolute(), Path(folder).resolve()):
            if path.parent != path:
                self._private.append(str(escape(f"{path}{os.sep}")))
        self._private.sort(key=len, reverse=True)

    def without_paths(self, html: str) -> str:
        for path in self._private:
            if path in html:
                # Only where a word starts: an address may happen to hold the same letters.
                html = re.sub(rf"(?<![^\s>;(“]){re.escape(path)}", "", html)
        return html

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
        self.timers[timer := next(self._timer_ids)] = (seconds, callback)
        self.command(("timer", timer, seconds))

    def command(self, command: Command) -> None:
        """Has the browser do something, after it has drawn."""
        if self.connected:
            self._commands.append(command)
            self._flush()

    def new_button_id(self) -> str:
        return f"b{next(self._button_ids)}"

    def register(self, pane: Pane) -> int:
        self.panes[number := next(self._pane_ids)] = pane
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
            if self.connected and (changed or commands or self._outbox.answers):
                panes = {
                    number: self.panes[number].describe(reset) if number in self.panes else None
                    for number, reset in changed.items()
                }
                self.send(self._outbox.update(panes, commands))
            if slow := self._afterwards:
                self._afterwards = []
                with self.guard():
                    for callback in slow:
                        with self.guard():
                            callback()

    def receive(self, message: Message, buffers: Buffers = ()) -> None:
        """Acts on one message from the browser."""
        with self.guard():
            if ticket := message.get("ticket"):
                self._outbox.answers.append(ticket)
            if message["kind"] == "hello":
                self._greet(message)
            elif message["kind"] == "address":
                self.browser.moved(message["address"])
            elif message["kind"] == "stored":
                self.storage.changed_elsewhere(message["name"], message["text"])
            elif message["kind"] == "unstored":
                self.storage.refused(message["names"])
            elif message["kind"] == "copied":
                self.tell("Copied." if message["done"] else "Select the text, and copy it by hand.")
            elif message["kind"] == "timer":
                if timer := self.timers.pop(message["timer"], None):
                    timer[1]()
            elif message["kind"] == "press":
                if button := self.buttons.get(message["button"]):
                    button.press(message["stamp"])
            elif message["kind"] != "ping":
                self._deliver(message, buffers)

    def _deliver(self, message: PaneMessage, buffers: Buffers) -> None:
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

    def _greet(self, message: Hello) -> None:
        # Each new view says hello: the first, a second output of the cell, a reloaded notebook.
        self.connected = True
        self._outbox.whole = True
        if (seen := message.get("seen")) is not None:
            # Its address and its storage may be behind ours.
            self._commands += self._outbox.since(seen)
        else:
            self.browser.arrived(message["address"])
            self.browser.utc_offset = message.get("utc_offset")
            self.storage.arrived(message["storage"])
        for name, css in self._styles.items():
            if name not in message["styles"]:
                self.command(("style", name, css()))
        for timer, (seconds, _) in self.timers.items():
            self.command(("timer", timer, seconds))
        self._changed.update(dict.fromkeys(self.panes, False))
        while self._on_connect:
            self._on_connect.pop(0)()

    def close(self) -> None:
        self.connected = False
        if frame := self.panes.get(0):
            frame.close()
        self.timers.clear()
