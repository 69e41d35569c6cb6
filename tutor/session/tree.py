"""The move tree: every line tried from one starting position."""

from __future__ import annotations

from tutor.engine.events import Event
from tutor.engine.game import Ruleset, Step
from tutor.engine.notation import Action
from tutor.engine.state import State

# One position in this many is always kept, so that looking back never replays more.
KEPT_EVERY = 32


class Node:
    """A position, and the step that led to it.

    `action` is None at the root, and for a concession or a judge's adjustment.

    A step is pure, so a node that play has gone past needs only its action. The session lets its
    position and events go, and they are worked out again, for good, if anyone looks.
    """

    __slots__ = (
        "action", "branches", "depth", "edited", "latest", "legal", "parent", "rules", "step",
    )  # fmt: skip

    def __init__(
        self,
        step: Step[State],
        action: Action | None = None,
        parent: Node | None = None,
        rules: Ruleset | None = None,
    ) -> None:
        self.step: Step[State] | None = step
        self.action = action
        self.parent = parent
        self.depth: int = 0 if parent is None else parent.depth + 1
        # What can work the step out again. With None, it is never let go.
        self.rules = rules if self.depth % KEPT_EVERY else None
        # Its children, once there are several. An only child is `latest`.
        self.branches: list[Node] | None = None
        # The child that redo goes to.
        self.latest: Node | None = None
        self.legal: tuple[Action, ...] | None = None
        # The board that a judge set in mid-move. Unlike `state`, it can be written out.
        self.edited: State | None = None
        if parent is not None:
            if parent.latest is not None:
                parent.branches = [*parent.children, self]
            parent.latest = self

    @property
    def children(self) -> list[Node]:
        """In the order in which they were first played."""
        return self.branches or ([self.latest] if self.latest else [])

    def child_by(self, action: Action) -> Node | None:
        return next((child for child in self.children if child.action == action), None)

    @property
    def state(self) -> State:
        return self.kept()[0]

    @property
    def events(self) -> tuple[Event, ...]:
        return self.kept()[1]

    def kept(self) -> Step[State]:
        """The position and its events, which from now on stay."""
        if (step := self.step) is None:
            rules, action, parent = self.rules, self.action, self.parent
            assert rules and action and parent
            step = self.step = rules.apply(parent.state, action)
        self.rules = None
        return step

    @property
    def mover(self) -> int | None:
        """Who took the step that led here."""
        mover: int | None = self.parent.state.to_move if self.parent and self.action else None
        return mover

    def path(self) -> list[Node]:
        """The nodes from the root to this one."""
        nodes = [self]
        while (parent := nodes[-1].parent) is not None:
            nodes.append(parent)
        return nodes[::-1]
