"""All that passes between a screen and a browser. A host carries these as JSON, unread."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Literal, NotRequired, TypedDict

FormKind = Literal["change", "submit"]
# A view's name, and its number for one message.
Ticket = tuple[str, int]


class _Message(TypedDict):
    # Given on a line that can lose messages. The next update returns it.
    ticket: NotRequired[Ticket]


class Ping(_Message):
    """Asks only for an answer."""

    kind: Literal["ping"]


class Hello(_Message):
    """A view of the screen has opened, and wants all of it."""

    kind: Literal["hello"]
    address: str
    # None where the browser stores nothing.
    storage: Mapping[str, str] | None
    # The stylesheets that it has already.
    styles: Sequence[str]
    # The visitor's clock, in minutes east of UTC.
    utc_offset: NotRequired[int]
    # From a view that has missed an update: the serial number of the last one before that.
    seen: NotRequired[int]


class Moved(_Message):
    """A link within the app, or the back button."""

    kind: Literal["address"]
    address: str


class Stored(_Message):
    """Another tab has changed an entry, or removed it."""

    kind: Literal["stored"]
    name: str
    text: str | None


class Unstored(_Message):
    """The entries that the browser could not store. It is sent whenever that list changes."""

    kind: Literal["unstored"]
    names: Sequence[str]


class Copied(_Message):
    """The browser has copied a button's `data-copy`, or failed to."""

    kind: Literal["copied"]
    done: bool


class TimeUp(_Message):
    kind: Literal["timer"]
    timer: int


class Pressed(_Message):
    """A button of a `ButtonPool`, and the drawing that it was part of."""

    kind: Literal["press"]
    button: str
    stamp: int


class _ToPane(_Message):
    # The pane that listens, and the one whose HTML was touched, as it was then drawn.
    pane: int
    source: int
    revision: int


class Clicked(_ToPane):
    kind: Literal["click"]
    name: str
    value: str


class Filled(_ToPane):
    kind: FormKind
    form: str
    field: str
    fields: Sequence[tuple[str, str]]


class Uploaded(_ToPane):
    """The file itself travels beside the message, as a buffer."""

    kind: Literal["upload"]
    field: str
    name: str
    size: int


PaneMessage = Clicked | Filled | Uploaded
Message = Ping | Hello | Moved | Stored | Unstored | Copied | TimeUp | Pressed | PaneMessage
Buffers = Sequence[bytes | memoryview]

# Each is a function of commands.js, with its arguments.
Command = (
    tuple[Literal["print", "hush"]]
    | tuple[Literal["push", "replace", "title", "announce"], str]
    | tuple[Literal["focus", "reveal", "rewind"], str]
    | tuple[Literal["style", "download"], str, str]
    | tuple[Literal["store"], str, str | None]
    | tuple[Literal["timer"], int, float]
)
Commander = Callable[[Command], None]


class Drawing(TypedDict):
    html: str
    revision: int
    # What the pane listens for.
    clicks: list[str]
    forms: list[str]
    # Whether to discard what was typed.
    reset: bool


class Update(TypedDict):
    """The one message that a screen sends. A pane that has closed is None."""

    panes: dict[int, Drawing | None]
    commands: list[Command]
    serial: int
    # Whether it holds every pane.
    whole: bool
    answers: list[Ticket]
