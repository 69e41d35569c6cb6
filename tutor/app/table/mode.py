"""Who sits where, what they may see, and what the table says around the game."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from tutor.engine.notation import Action
from tutor.session.tree import Node

if TYPE_CHECKING:
    from tutor.app.table.table import Table


class Reply(NamedTuple):
    """A move that no person chose, and the one-line reason to show with it."""

    action: Action
    reason: str = ""


class Mode:
    """An open board with both seats played by hand. Subclasses change what they need to."""

    title = "Open table"
    # Whether explanations mention interpretations only lightly.
    light = False
    can_concede = True
    table: Table

    def attach(self, table: Table) -> None:
        """Called once. Listen here, with `table.pane.on(…)`, for the mode's own buttons."""
        self.table = table

    @property
    def viewer(self) -> int | None:
        """Whose secrets are shown. None shows both hands."""
        return None

    @property
    def you(self) -> int | None:
        """Who is addressed as “you”."""
        return self.viewer

    @property
    def bottom(self) -> int:
        """Who sits nearest."""
        return self.you or 0

    @property
    def covered(self) -> bool:
        """Whether every secret is hidden for now, because the screen is changing hands."""
        return False

    @property
    def stopped(self) -> bool:
        """Whether play has ended here, though the game itself could go on."""
        return False

    @property
    def can_adjust(self) -> bool:
        """On an open board always; in a live game, where some card's text is not automated."""
        if self.covered or self.stopped or self.table.session.outcome:
            return False
        return self.viewer is None or self._has_manual_text

    @cached_property
    def _has_manual_text(self) -> bool:
        game, state = self.table.game, self.table.session.root.state
        cards = {card for player in (0, 1) for card in game.cards(state, player)}
        return not all(skill.automated for card in cards for skill in card.skills)

    def by_hand(self, player: int) -> bool:
        return True

    def actions(self) -> Sequence[Action]:
        """The legal actions to offer."""
        return self.table.session.legal_actions()

    def allows(self, action: Action) -> bool:
        """Whether moves of this kind are in play here, so that “Why not?” should list them."""
        return True

    def reply(self) -> Reply:
        """The move of a player who is not `by_hand`."""
        raise NotImplementedError

    def takes_forced_passes(self) -> bool:
        return True

    def shows_outcomes(self, settled: bool) -> bool:
        """Whether the attack's diagram gives its outcomes. `settled`: the defender has chosen."""
        return True

    def preview(self, action: Action) -> str:
        """A line under the action's button, saying what it would do."""
        return ""

    def lit(self) -> Sequence[str]:
        """The keys of spots to light up on the board."""
        return ()

    def footnote(self) -> str:
        """A line under the actions."""
        return ""

    def caption(self, node: Node) -> str:
        """A line of Markdown about the step that led to `node`."""
        return ""

    def arrived(self, node: Node) -> None:
        """Called before drawing, whenever the table has come to another position."""

    def heading(self) -> Markup:
        """What stands above the board and the actions."""
        return Markup("<h1>{}</h1>").format(self.title)

    def remarks(self) -> Markup:
        """What stands just above the actions."""
        return Markup()

    def said(self) -> str:
        """What a screen reader hears after each step, besides the step itself."""
        return ""

    def buttons(self) -> Markup:
        """More buttons, beside Undo and Redo."""
        return Markup()

    def panels(self) -> Markup:
        """More panels, under what just happened."""
        return Markup()


class Versus(Mode):
    """One person, in `seat`, against whatever a subclass's `reply` plays."""

    def __init__(self, seat: int = 0) -> None:
        self.seat = seat

    @property
    def viewer(self) -> int | None:
        return self.seat

    def by_hand(self, player: int) -> bool:
        return player == self.seat
