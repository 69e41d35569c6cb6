"""A region of the screen that shows HTML and hears what the visitor does in it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup, escape

from tutor.app.kit.messages import Buffers, Drawing, Filled, FormKind, PaneMessage, Uploaded
from tutor.engine.errors import TutorError
from tutor.files.limits import LARGEST_SAVED

if TYPE_CHECKING:
    from tutor.app.kit.screen import Screen

LARGEST_UPLOAD = LARGEST_SAVED


class Upload(NamedTuple):
    """A file that the visitor chose. `field` is the name of its input."""

    field: str
    name: str
    content: bytes


class Form(NamedTuple):
    """A form's fields as they stand. Fields outside any form count as one form of their pane."""

    # The form's `name` attribute.
    name: str
    # The field that changed, or the name of the button that submitted.
    field: str
    # An unticked box is absent.
    values: Mapping[str, str]
    # Every value of each name, for boxes that share one.
    lists: Mapping[str, Sequence[str]]

    def get(self, field: str, default: str = "") -> str:
        return self.values.get(field, default)


class Pane:
    """A page may have many. Only panes that changed are sent, in one message.

    Put a child in its parent's HTML as `{{ child }}`. Drawing again keeps the focus, the caret,
    scrolling, typed text and open `<details>`; give an element an `id` or a `data-key` if it moves.
    """

    def __init__(self, screen: Screen, parent: Pane | None = None) -> None:
        self.screen = screen
        self.parent = parent
        self.id = screen.register(self)
        self.html = ""
        # A click is honoured only if it carries this number.
        self.revision = 0
        self.closed = False
        self._children: list[Pane] = []
        self._clicks: dict[str, Callable[[str], object]] = {}
        self._forms: dict[FormKind, Callable[[Form], object]] = {}
        self._take_upload: Callable[[Upload], object] | None = None
        self._closers: list[Callable[[], object]] = []

    def __html__(self) -> Markup:
        return Markup('<div class="tutor-pane" data-pane="{}"></div>').format(self.id)

    def child(self) -> Pane:
        """A new pane that closes with this one."""
        self._children.append(child := Pane(self.screen, self))
        return child

    def show(self, html: str, *, reset: bool = False) -> None:
        """Draws `Markup`; a plain string is shown as text. `reset` discards what was typed."""
        html = self.screen.without_paths(str(escape(html)))
        if self.closed or (html == self.html and not reset):
            return
        self.html = html
        # Leaving a field for a button redraws the pane just before the click arrives.
        if not self.screen.typing:
            self.revision += 1
        self.screen.redraw(self, reset)

    def on(self, name: str, handler: Callable[[str], object]) -> None:
        """A click on an element with `data-<name>`, here or in a child, passes its value."""
        self._clicks[name] = handler
        self.screen.redraw(self)

    def on_change(self, handler: Callable[[Form], object]) -> None:
        """Called as the visitor types in, or changes, a named field."""
        self._listen("change", handler)

    def on_submit(self, handler: Callable[[Form], object]) -> None:
        self._listen("submit", handler)

    def on_upload(self, handler: Callable[[Upload], object]) -> None:
        """Called with the file chosen in an `<input type="file">`, up to LARGEST_UPLOAD bytes."""
        self._take_upload = handler
        self.screen.redraw(self)

    def on_stored(self, handler: Callable[[str], object]) -> None:
        """Called with an entry's name when another tab changes it, or the browser refuses it."""
        self.on_close(self.screen.storage.watch(handler))

    def on_close(self, closer: Callable[[], object]) -> None:
        self._closers.append(closer)

    def later(self, seconds: float, callback: Callable[[], object]) -> None:
        """Calls back after a pause, unless the pane has closed. Python stays free meanwhile."""
        self.screen.later(seconds, lambda: self.closed or callback())

    def close(self) -> None:
        if self.closed:
            return
        self.closed = True
        for child in self._children[:]:
            child.close()
        for closer in self._closers:
            closer()
        if self.parent:
            self.parent._children.remove(self)
        self._clicks, self._forms, self._closers = {}, {}, []
        self._take_upload = None
        self.screen.forget(self)

    def _listen(self, kind: FormKind, handler: Callable[[Form], object]) -> None:
        self._forms[kind] = handler
        self.screen.redraw(self)

    def describe(self, reset: bool = False) -> Drawing:
        return {
            "html": self.html,
            "revision": self.revision,
            "clicks": list(self._clicks),
            "forms": [*self._forms, "upload"] if self._take_upload else [*self._forms],
            "reset": reset,
        }

    def receive(self, message: PaneMessage, buffers: Buffers) -> None:
        if message["kind"] == "click":
            if click := self._clicks.get(message["name"]):
                click(str(message["value"]))
        elif message["kind"] == "upload":
            if self._take_upload:
                self._take_upload(_upload(message, buffers))
        elif handler := self._forms.get(message["kind"]):
            handler(_form(message))


def _form(message: Filled) -> Form:
    lists: dict[str, list[str]] = {}
    for name, value in message["fields"]:
        lists.setdefault(str(name), []).append(str(value))
    values = {name: given[-1] for name, given in lists.items()}
    return Form(str(message["form"]), str(message["field"]), values, lists)


def _upload(message: Uploaded, buffers: Buffers) -> Upload:
    name = str(message["name"])
    content = bytes(buffers[0]) if buffers else b""
    if max(message["size"], len(content)) > LARGEST_UPLOAD:
        fix = f"Choose one of at most {LARGEST_UPLOAD // 1_000_000} MB."
        raise TutorError("This file is too large.", fix, name)
    return Upload(str(message["field"]), name, content)
