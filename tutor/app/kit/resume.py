"""Numbers a screen's updates, so that a browser can tell when it has missed one. See js/line.js."""

from __future__ import annotations

from collections import deque

from tutor.app.kit.messages import Command, Drawing, Ticket, Update

# The panes can all be drawn again. Of the commands, these must not go missing either.
_LASTING = ("store", "push", "replace", "title")
_KEPT_COMMANDS = 40


class Outbox:
    def __init__(self) -> None:
        # The messages that the next update answers, even if it has nothing to show.
        self.answers: list[Ticket] = []
        self.whole = False
        self._serial = 0
        self._lasting: deque[tuple[int, Command]] = deque(maxlen=_KEPT_COMMANDS)

    def update(self, panes: dict[int, Drawing | None], commands: list[Command]) -> Update:
        self._serial += 1
        self._lasting += ((self._serial, each) for each in commands if each[0] in _LASTING)
        answers, whole = self.answers, self.whole
        self.answers, self.whole = [], False
        return {
            "panes": panes,
            "commands": commands,
            "serial": self._serial,
            "whole": whole,
            "answers": answers,
        }

    def since(self, seen: int) -> list[Command]:
        """What a browser that heard no more after `seen` must still do."""
        return [
            ("replace", command[1]) if command[0] == "push" else command
            for serial, command in self._lasting
            if serial > seen
        ]
