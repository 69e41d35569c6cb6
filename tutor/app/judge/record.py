"""The record of calls in the browser's storage. Each is an entry, so two tabs lose none."""

from __future__ import annotations

from collections.abc import Iterable

from tutor.app.kit.storage import Storage
from tutor.judge.calls import FORMAT, ID, Call, merged, read_call

PREFIX = "calls."


class Record:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    def get(self, id: str) -> Call | None:
        return self.storage.load(PREFIX + id, read_call, FORMAT) if ID.fullmatch(id) else None

    def all(self) -> list[Call]:
        """The latest first."""
        found = (self.get(name.removeprefix(PREFIX)) for name in self.storage.names(PREFIX))
        return sorted(filter(None, found), key=lambda call: call.time)[::-1]

    def put(self, call: Call) -> None:
        self.storage.save(PREFIX + call.id, call.to_data(), FORMAT)

    def remove(self, call: Call) -> None:
        self.storage.remove(PREFIX + call.id)

    def merge(self, calls: Iterable[Call]) -> int:
        """Returns how many were new."""
        new = 0
        for call in calls:
            ours = self.get(call.id)
            new += ours is None
            self.put(merged(ours, call) if ours else call)
        return new

    def usual(self, what: str) -> str:
        """The "round" or the "judge", which stay the same from call to call."""
        return self.storage.load(PREFIX + what, str) or ""

    def set_usual(self, what: str, value: str) -> None:
        self.storage.save(PREFIX + what, value)

    @property
    def is_stored(self) -> bool:
        return self.storage.keeps(PREFIX)
