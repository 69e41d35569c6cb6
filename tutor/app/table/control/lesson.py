"""A lesson or a puzzle: the learner has one seat, and the coach has the other."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from tutor.app.table.control.guide import Guide
from tutor.app.table.control.seats import Reply, Versus
from tutor.engine.notation import PASS, Action
from tutor.learn.coach import Coach, Hint, Mistake, Status
from tutor.learn.goals import Verdict
from tutor.session.session import Session
from tutor.session.start import opening_position
from tutor.session.tree import Node


class LessonView(NamedTuple):
    # “open” until the goal is decided and the move that decided it has played out.
    verdict: Verdict
    status: Status
    mistake: Mistake | None
    # Those asked for so far.
    hints: Sequence[Hint]
    caption: str
    # Whether the learner has a move, be the goal decided or not.
    can_move: bool
    # Whether some of the moves came in a link, which earns no stars.
    lent: bool


class LessonGuide(Guide):
    light = True
    moves_only = True

    def __init__(self, session: Session, coach: Coach | None = None) -> None:
        super().__init__(session)
        self.coach = coach or Coach(session)
        # Called each time the goal is met.
        self.on_complete: list[Callable[[Status], object]] = []
        self._judged: tuple[Node, Status, Action | None] | None = None
        self._mistaken: tuple[Node, Mistake | None] | None = None
        self._hints: Sequence[Hint] = ()
        self._playing_on = False
        # Whether an arrow shows each move of the written solution, unasked.
        self.leads = False

    def seats(self) -> Versus:
        return Versus(self.coach.seat, self._reply, open_hands=self.coach.viewer is None)

    def _judge(self) -> tuple[Status, Action | None]:
        node = self.session.node
        if self._judged is None or self._judged[0] is not node:
            self._judged = node, self.coach.status(), self.coach.automatic()
        return self._judged[1:]

    def _reply(self, _: Node) -> Reply:
        action = self._judge()[1]
        assert action is not None
        return Reply(action)

    @property
    def verdict(self) -> Verdict:
        status, automatic = self._judge()
        return status.goal if automatic is None else "open"

    @property
    def mistake(self) -> Mistake | None:
        node = self.session.node
        if self._mistaken is None or self._mistaken[0] is not node:
            self._mistaken = node, self.coach.mistake() if self.verdict == "failed" else None
        return self._mistaken[1]

    @property
    def stopped(self) -> bool:
        return self.verdict != "open" and not (self._playing_on and self.coach.actions())

    @property
    def foretells(self) -> bool:
        return False

    @property
    def footnote(self) -> str:
        return self.coach.allow_note

    @property
    def lit(self) -> Sequence[str]:
        return self._hints[-1].spots if self._hints else ()

    @property
    def pointed(self) -> Action | None:
        if self._hints and self._hints[-1].action:
            return self._hints[-1].action
        return self.coach.written_action() if self.leads and self.verdict == "open" else None

    @property
    def remark(self) -> str:
        if not self.stopped:
            return ""
        if self.verdict == "met" and self.is_lent:
            return "Goal met, with moves that came in a link."
        if self.verdict == "met":
            return f"Goal met, with {self._judge()[0].stars} of 3 stars."
        return f"Not this time. {self.mistake.text}" if self.mistake else ""

    def lend(self) -> None:
        """Marks the learner's moves so far as someone else's, until each is made again."""
        session, seat = self.session, self.coach.seat
        self.lent = {n for n in session.node.path() if n.mover == seat and n.action != PASS}
        if session.scenario and session.root.state != opening_position(session.scenario)[0]:
            self.lent.add(session.root)

    def arrived(self) -> None:
        self._hints = ()
        status, _ = self._judge()
        self._playing_on &= status.goal != "open"
        if self.verdict == "met" and not self.is_lent:
            for callback in self.on_complete:
                callback(status)

    def offered(self) -> Sequence[Action]:
        return self.coach.actions()

    def allows(self, action: Action) -> bool:
        return self.coach.allows(action)

    def hint(self) -> Hint | None:
        """Gives one hint more, or the last again."""
        self._hints = self.coach.hints()[: len(self._hints) + 1]
        return self._hints[-1] if self._hints else None

    def play_on(self) -> None:
        """Lets the learner go on moving though the goal is decided."""
        self._playing_on = True

    def view(self) -> LessonView:
        return LessonView(
            self.verdict,
            self._judge()[0],
            self.mistake,
            self._hints,
            self.coach.caption(),
            can_move=bool(self.coach.actions()),
            lent=self.is_lent,
        )
