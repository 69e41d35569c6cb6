"""The table of phases that a game runs on and its phase diagram is drawn from."""

from typing import NamedTuple


class Exit(NamedTuple):
    """A way out of a phase. `on` is what the engine looks up; `label` is what the arrow says."""

    on: str
    to: str
    label: str = ""


class Phase(NamedTuple):
    key: str
    name: str
    rules: tuple[str, ...]
    # What happens here, in a few words a line.
    summary: tuple[str, ...]
    # The verbs of move notation that this phase allows.
    verbs: tuple[str, ...]
    exits: tuple[Exit, ...]
    # False for set-up and the like, which are not steps of a turn.
    in_turn: bool = True

    def after(self, on: str) -> str:
        for way in self.exits:
            if way.on == on:
                return way.to
        raise KeyError(on)
