"""A lesson or a puzzle: the learner has one seat, and the coach has the other."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.app.kit.templates import render
from tutor.app.table.mode import Reply
from tutor.app.table.scenario_mode import ScenarioMode
from tutor.engine.notation import Action
from tutor.files.scenario import Scenario
from tutor.learn.coach import Coach, Hint, Mistake, Status
from tutor.session.tree import Node

if TYPE_CHECKING:
    from tutor.app.table.table import Table


class Lesson(ScenarioMode):
    light = True

    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        # Called with the scenario and its stars each time the goal is met.
        self.on_complete: list[Callable[[Scenario, Status], object]] = []
        self._judged: tuple[Node, Status, Action | None] | None = None
        self._hints: Sequence[Hint] = ()
        self._mistake: Mistake | None = None
        self._playing_on = False

    def attach(self, table: Table) -> None:
        super().attach(table)
        self.coach = Coach(table.session)
        table.pane.on("hint", self._hint)
        table.pane.on("retry", self._retry)
        table.pane.on("play-on", self._play_on)

    def _judge(self) -> tuple[Status, Action | None]:
        node = self.table.session.node
        if self._judged is None or self._judged[0] is not node:
            self._judged = node, self.coach.status(), self.coach.automatic()
        return self._judged[1:]

    @property
    def viewer(self) -> int | None:
        return self.coach.viewer

    @property
    def verdict(self) -> str:
        """“open” until the goal is decided and the move that decided it has played out."""
        status, automatic = self._judge()
        return status.goal if automatic is None else "open"

    @property
    def stopped(self) -> bool:
        return self.verdict != "open" and not (self._playing_on and self.coach.actions())

    def by_hand(self, player: int) -> bool:
        return player == self.coach.seat

    def actions(self) -> Sequence[Action]:
        return self.coach.actions()

    def allows(self, action: Action) -> bool:
        return self.coach.allows(action)

    def reply(self) -> Reply:
        _, action = self._judge()
        assert action is not None
        return Reply(action)

    def shows_outcomes(self, settled: bool) -> bool:
        return settled

    def lit(self) -> Sequence[str]:
        return self._hints[-1].spots if self._hints else ()

    def arrived(self, node: Node) -> None:
        self._hints = ()
        status, _ = self._judge()
        self._playing_on &= status.goal != "open"
        self._mistake = self.coach.mistake() if self.verdict == "failed" else None
        if self.verdict == "met":
            for callback in self.on_complete:
                callback(self.scenario, status)

    def heading(self) -> Markup:
        return self.brief("table/lesson.html", verdict=self.verdict)

    def remarks(self) -> Markup:
        return render(
            "table/coach.html",
            scenario=self.scenario,
            verdict=self.verdict if self.stopped else "open",
            status=self._judge()[0],
            mistake=self._mistake,
            hints=self._hints,
            caption=self.coach.caption(),
            following=self.following() if self.verdict == "met" else None,
            in_app=self.table.visit.screen.owns_address,
            can_play_on=bool(self.coach.actions()),
        )

    def footnote(self) -> str:
        return self.coach.allow_note

    def said(self) -> str:
        if self.stopped and self.verdict == "met":
            return f"Goal met, with {self._judge()[0].stars} of 3 stars."
        return f"Not this time. {self._mistake.text}" if self.stopped and self._mistake else ""

    def buttons(self) -> Markup:
        return Markup(
            '<button type="button" class="tutor-button small" data-hint aria-disabled="{}">'
            "{}</button>"
        ).format(
            str(self.verdict != "open" or not self.coach.actions()).lower(),
            "Next hint" if 0 < len(self._hints) < 3 else "Hint",
        )

    def _hint(self, _: str) -> None:
        self._hints = self.coach.hints()[: len(self._hints) + 1]
        self.table.draw()
        if self._hints:
            self.table.visit.browser.announce(f"Hint: {self._hints[-1].text}")
            self.table.visit.browser.reveal(".tutor-hints")

    def _retry(self, _: str) -> None:
        if self._mistake:
            self.table.go_to(self._mistake.back_to, "Taken back.")
        else:
            self.table.undo()

    def _play_on(self, _: str) -> None:
        self._playing_on = True
        self.table.start()
