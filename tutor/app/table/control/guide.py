"""What stands beside the players: it narrows their moves, remarks on them, and stops play."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.engine.notation import Action
from tutor.session.session import Session
from tutor.session.tree import Node


class Guide:
    """This one is silent and allows everything. Lessons, rulings and matches have their own."""

    # Whether explanations mention interpretations only lightly.
    light = False
    # Whether the position may be changed other than by a move: by conceding, or by hand.
    moves_only = False

    def __init__(self, session: Session) -> None:
        self.session = session
        # The moves that the learner was given in a link, and has not made since.
        self.lent: set[Node] = set()

    @property
    def stopped(self) -> bool:
        """Whether play has ended here, though the game itself could go on."""
        return False

    @property
    def foretells(self) -> bool:
        """Whether an attack's outcomes are shown before the defender has chosen."""
        return True

    @property
    def footnote(self) -> str:
        """A line to go under the moves."""
        return ""

    @property
    def lit(self) -> Sequence[str]:
        """The keys of the places to point at."""
        return ()

    @property
    def pointed(self) -> Action | None:
        """The move to point out with an arrow."""
        return None

    @property
    def remark(self) -> str:
        """What to read out after a step, besides the step itself."""
        return ""

    @property
    def is_lent(self) -> bool:
        """Whether the line to here holds moves that the learner was given, and did not make."""
        return bool(self.lent) and not self.lent.isdisjoint(self.session.node.path())

    def chosen(self) -> None:
        """A person has just made the move that led here."""
        self.lent.discard(self.session.node)

    def arrived(self) -> None:
        """The table has come to another position."""

    def offered(self) -> Sequence[Action]:
        return self.session.legal_actions()

    def allows(self, action: Action) -> bool:
        """Whether moves of this kind are in play here, be this one legal or not."""
        return True

    def preview(self, action: Action) -> str:
        """What the move would do, in a line."""
        return ""

    def caption(self, node: Node) -> str:
        """A line of Markdown about the step that led to `node`."""
        return ""
