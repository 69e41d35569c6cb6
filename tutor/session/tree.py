"""The move tree: every line tried from one starting position."""

from __future__ import annotations

from tutor.engine.events import Event
from tutor.engine.notation import Action
from tutor.engine.state import State


class Node:
    """A position, and the step that led to it.

    `action` is None at the root, and for a concession or a judge's adjustment.
    """

    __slots__ = ("action", "children", "depth", "edited", "events", "latest", "parent", "state")

    def __init__(
        self,
        state: State,
        events: tuple[Event, ...] = (),
        action: Action | None = None,
        parent: Node | None = None,
    ) -> None:
        self.state = state
        self.events = events
        self.action = action
        self.parent = parent
        self.depth: int = parent.depth + 1 if parent else 0
        self.children: list[Node] = []
        # The child that redo goes to.
        self.latest: Node | None = None
        # The board that a judge set in mid-move. Unlike `state`, it can be written out.
        self.edited: State | None = None

    @property
    def mover(self) -> int | None:
        """Who took the step that led here."""
        mover: int | None = self.parent.state.to_move if self.parent and self.action else None
        return mover

    def grow(self, state: State, events: tuple[Event, ...], action: Action | None = None) -> Node:
        """Adds a child, which is then the one that redo goes to."""
        self.latest = Node(state, events, action, self)
        self.children.append(self.latest)
        return self.latest

    def path(self) -> list[Node]:
        """The nodes from the root to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]
