"""Who plays each side, and what the person at the screen may see."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from tutor.app.table.control.view import HandOver, Sight
from tutor.engine.notation import PASS, Action
from tutor.session.lines import can_pass
from tutor.session.session import Session
from tutor.session.tree import Node


class Reply(NamedTuple):
    """A move that no person chose, and the one-line reason to show with it."""

    action: Action
    reason: str = ""


Player = Callable[[Node], Reply]


class Seats:
    """Both sides are played by hand. Without a `viewer`, both hands are open."""

    # Whether the table passes for a person who could do nothing else.
    takes_forced_passes = True

    def __init__(self, you: int | None = None, viewer: int | None = None) -> None:
        self.you, self.viewer = you, viewer

    def player(self, seat: int) -> Player | None:
        """What moves for this side. None is a person."""
        return None

    def by_hand(self, seat: int) -> bool:
        return self.player(seat) is None

    def sight(self, session: Session) -> Sight:
        return Sight(self.viewer, self.you, self.you or 0)

    def arrived(self, session: Session) -> None:
        """The table has come to another position."""

    def hand_over(self, session: Session) -> HandOver | None:
        return None


class Versus(Seats):
    """One person, in `seat`, against a coach or a bot."""

    def __init__(self, seat: int, opponent: Player, open_hands: bool = False) -> None:
        super().__init__(seat, None if open_hands else seat)
        self._opponent = opponent

    def player(self, seat: int) -> Player | None:
        return None if seat == self.you else self._opponent


class SharedScreen(Seats):
    """Two people on one screen, each seeing only their own hand."""

    def __init__(self) -> None:
        super().__init__()
        # Who is looking. Nobody at first, so that a reload shows no hand.
        self.holder: int | None = None

    def sight(self, session: Session) -> Sight:
        # A concession can be undone, so it must not show the other hand.
        if (outcome := session.outcome) and session.node.parent and session.node.action is None:
            loser = 0 if outcome.winner else 1
            return Sight(loser, loser, loser)
        covered = self.holder is None and session.outcome is None
        return Sight(self.holder, self.holder, session.to_move or 0, covered)

    def arrived(self, session: Session) -> None:
        if session.to_move != self.holder:
            self.holder = None

    def hand_over(self, session: Session) -> HandOver | None:
        if self.holder is not None or session.to_move is None:
            return None
        return HandOver(
            session.to_move,
            in_window=can_pass(session.game, session.state),
            has_windows=PASS.verb in session.game.verbs,
            always_ask=not self.takes_forced_passes,
        )

    def toggle_asking(self) -> None:
        """Being asked only when one could answer tells the other player something."""
        self.takes_forced_passes = not self.takes_forced_passes
