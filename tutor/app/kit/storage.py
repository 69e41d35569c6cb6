"""The visitor's storage, in their browser. Python reads a copy, kept in step with other tabs."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar
from zlib import crc32

from tutor.app.kit.messages import Commander
from tutor.engine.errors import TutorError
from tutor.files.limits import parse_json

T = TypeVar("T")


class Storage:
    """Each entry is `{"format": N, "data": …}` under the key `tutor:<name>`.

    Where the browser stores nothing, entries last as long as the page does.
    """

    def __init__(self, command: Commander, warn: Callable[[str], None]) -> None:
        self._command = command
        self._warn = warn
        self._texts: dict[str, str] = {}
        # The entries that came from the browser, until they are found to be within the limits.
        self._unchecked: set[str] = set()
        self._newer: set[str] = set()
        self._blocked = False
        # The entries whose latest change the browser would not take.
        self._refused: frozenset[str] = frozenset()
        self._watchers: list[Callable[[str], object]] = []

    @property
    def available(self) -> bool:
        """Whether the browser holds everything that has been saved."""
        return not (self._blocked or self._refused)

    def keeps(self, *prefixes: str) -> bool:
        """Whether the entries whose names start so will be there after a reload."""
        return not (self._blocked or any(name.startswith(prefixes) for name in self._refused))

    def watch(self, watcher: Callable[[str], object]) -> Callable[[], None]:
        """Passes the name of each entry that another tab changes, or that `keeps` changes for.

        Returns what stops that.
        """
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def names(self, prefix: str) -> list[str]:
        return [name for name in self._texts if name.startswith(prefix)]

    def load(self, name: str, read: Callable[[Any], T], version: int = 1) -> T | None:
        """`read(data)`, or None if there is no usable entry. Load again before each save.

        An entry that is damaged, or that `read` raises on, is set aside with a message.
        One from a newer release is left as it is, and `save` will not replace it.
        """
        if (text := self._texts.get(name)) is None or name in self._newer:
            return None
        try:
            entry = parse_json(text) if name in self._unchecked else json.loads(text)
            self._unchecked.discard(name)
            if entry["format"] <= version:
                return read(entry["data"])
            self._newer.add(name)
            self._warn(f"A newer release of the tutor saved your “{name}”, so it is left alone.")
        except (TutorError, ValueError, LookupError, TypeError, AttributeError, ArithmeticError):
            aside = f"{name}.damaged-{crc32(ascii(text).encode()):08x}"
            self.remove(name)
            self._write(aside, text)
            self._warn(
                f"Your saved “{name}” is damaged, so the tutor starts it afresh. "
                f"The old one is kept in this browser's storage as “{aside}”."
            )
        return None

    def save(self, name: str, data: object, version: int = 1) -> None:
        if name not in self._newer:
            self._write(name, json.dumps({"format": version, "data": data}, separators=(",", ":")))

    def remove(self, name: str) -> None:
        self._newer.discard(name)
        if self._texts.pop(name, None) is not None:
            self._command(("store", name, None))
            # That may have made room.
            for other in sorted(self._refused & self._texts.keys()):
                self._command(("store", other, self._texts[other]))

    def text(self, name: str) -> str | None:
        """The entry as stored: cheap to compare, to see whether it has changed."""
        return self._texts.get(name)

    def _write(self, name: str, text: str) -> None:
        if self._texts.get(name) != text:
            self._texts[name] = text
            self._unchecked.discard(name)
            self._command(("store", name, text))

    def arrived(self, texts: Mapping[str, str] | None) -> None:
        self._blocked = texts is None
        self._texts.update(texts or {})
        self._unchecked.update(texts or {})

    def changed_elsewhere(self, name: str, text: str | None) -> None:
        self._newer.discard(name)
        if text is None:
            self._texts.pop(name, None)
        else:
            self._texts[name] = text
            self._unchecked.add(name)
        self._tell(name)

    def refused(self, names: Iterable[str]) -> None:
        """All the entries that the browser has failed to store, as it now stands."""
        was_available, before = self.available, self._refused
        self._refused = frozenset(names)
        if was_available and self._refused:
            self._warn(
                "This browser's storage is full or blocked, "
                "so new work lasts only until you reload."
            )
        for name in sorted(before ^ self._refused):
            self._tell(name)

    def _tell(self, name: str) -> None:
        for watcher in self._watchers[:]:
            # An earlier watcher may have closed this one's page.
            if watcher in self._watchers:
                watcher(name)
