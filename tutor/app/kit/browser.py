"""What Python may ask of the visitor's browser."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Callable, Mapping
from datetime import datetime, timedelta, timezone
from typing import Literal
from urllib.parse import parse_qsl, urlencode, urlsplit

from tutor.app.kit.messages import Commander

# Where `tutor` serves by default: a link made in a notebook opens there.
LOCAL_APP = "http://127.0.0.1:8866/"


def href(query: Mapping[str, str], fragment: str = "") -> str:
    """A link within the app. It is relative, so it works under any base URL."""
    text = urlencode({key: value for key, value in query.items() if value}, safe="/")
    return f"?{text}#{fragment}" if fragment else f"?{text}"


class Browser:
    def __init__(self, command: Commander, owns_address: bool) -> None:
        self._command = command
        self._owns_address = owns_address
        # The app's address without a query or a fragment.
        self.base = LOCAL_APP
        self.query: dict[str, str] = {}
        self.fragment = ""
        # Minutes by which the visitor's clock is ahead of UTC, where the browser has said.
        self.utc_offset: int | None = None
        # Called after a link within the app, or the back button, has changed the address.
        self.on_move: Callable[[], object] = lambda: None

    def arrived(self, address: str) -> None:
        if self._owns_address:
            self.base = urlsplit(address)._replace(query="", fragment="").geturl()
            self._read(address)

    def moved(self, address: str) -> None:
        self._read(address)
        self.on_move()

    def _read(self, address: str) -> None:
        parts = urlsplit(address)
        self.query, self.fragment = dict(parse_qsl(parts.query)), parts.fragment

    def now(self) -> datetime:
        """The time on the visitor's clock, which may not be the server's."""
        if isinstance(offset := self.utc_offset, int) and abs(offset) < 24 * 60:
            return datetime.now(timezone(timedelta(minutes=offset)))
        return datetime.now().astimezone()

    def link(self, query: Mapping[str, str], fragment: str = "") -> str:
        """A whole address, to give to someone else."""
        return self.base + href(query, fragment)

    def push(self, query: Mapping[str, str], fragment: str = "") -> None:
        """Changes the address so that the back button returns to the present one."""
        self._set("push", query, fragment)

    def replace(self, query: Mapping[str, str], fragment: str = "") -> None:
        """Changes the address that a reload opens, and nothing else."""
        self._set("replace", query, fragment)

    def _set(
        self, how: Literal["push", "replace"], query: Mapping[str, str], fragment: str
    ) -> None:
        before = href(self.query, self.fragment)
        self._read(address := href(query, fragment))
        if self._owns_address and address != before:
            self._command((how, address))

    def title(self, text: str) -> None:
        if self._owns_address:
            self._command(("title", text))

    def announce(self, text: str) -> None:
        """Has a screen reader say this."""
        self._command(("announce", text))

    def hush(self) -> None:
        """Empties the hidden log of what has been announced."""
        self._command(("hush",))

    def focus(self, selector: str) -> None:
        """Moves the keyboard to the first match, and brings it into view."""
        self._command(("focus", selector))

    def reveal(self, selector: str) -> None:
        """Scrolls just far enough to show the first match."""
        self._command(("reveal", selector))

    def rewind(self, selector: str) -> None:
        """Scrolls the inside of the first match back to its top."""
        self._command(("rewind", selector))

    def download(self, name: str, content: str | bytes) -> None:
        data = content.encode() if isinstance(content, str) else content
        self._command(("download", name, b64encode(data).decode()))

    def print(self) -> None:
        self._command(("print",))
