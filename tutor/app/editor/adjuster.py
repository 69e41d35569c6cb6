"""Changes a table's position by hand, for card text that is not automated or to mend a slip."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from tutor.app.editor.board import BoardEditor
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.table.control.controller import TableController
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError
from tutor.files.board_draft import BoardDraft
from tutor.files.board_form import changes
from tutor.session.adjust import adjust, in_mid_move

LONGEST_REASON = 300


class Adjuster:
    """Takes the table's place on the page until it is applied or cancelled."""

    def __init__(
        self, visit: Visit, table: Pane, controller: TableController, done: Callable[[], object]
    ) -> None:
        self.visit, self.session, self.seats = visit, controller.session, controller.seats
        game, state = controller.game, self.session.state
        self.node, self.sight = self.session.node, self.seats.sight(self.session)
        self.before = BoardDraft.of(game, state, visit.profile)
        self.table, self.table_html, self.done = table, Markup(table.html), done
        self.pane = table.child()
        self.summary = self.pane.child()
        mid_move = in_mid_move(game, state)
        self.editor = BoardEditor(
            visit,
            self.pane.child(),
            BoardDraft.from_data(self.before.to_data()),
            self._summarise,
            you=self.sight.you,
            viewer=self.sight.viewer,
            mid_move=mid_move,
        )
        self.pane.on("cancel", lambda _: self._leave())
        self.pane.on_submit(self._apply)
        self._summarise(self.editor.draft)
        self.pane.show(
            render("editor/adjust.html", adjuster=self, mid_move=mid_move, longest=LONGEST_REASON)
        )
        table.show(self.pane.__html__())
        visit.browser.focus(".editor-adjust h1")

    def _changes(self, draft: BoardDraft) -> list[str]:
        # The log is read from both seats, so it has no "you".
        names = {"you": "Player 1", "opponent": "Player 2"}
        if (you := self.sight.you) is not None and not self.seats.by_hand(1 - you):
            names = dict(zip(names, ("You", "Opponent")[:: -1 if you else 1], strict=True))
        return changes(self.before, draft, self.visit.profile, names)

    def _summarise(self, draft: BoardDraft) -> None:
        self.summary.show(" ".join(self._changes(draft)) or "Nothing has changed yet.")

    def _apply(self, form: Form) -> None:
        draft = self.editor.draft
        state = draft.state(self.visit.profile)
        if not (lines := self._changes(draft)):
            raise TutorError("Nothing has changed.", "Change something, or cancel.")
        if reason := " ".join(form.get("reason").split())[:LONGEST_REASON]:
            lines.append(f"Reason: {reason}")
        self.session.go_to(self.node)
        adjust(self.session, state, " ".join(lines))
        self._leave()

    def _leave(self) -> None:
        self.pane.close()
        self.table.show(self.table_html)
        self.done()
        self.visit.browser.focus(".tutor-choices h2")
