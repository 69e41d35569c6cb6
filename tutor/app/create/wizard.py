"""One lesson, a step at a time. Every change is saved at once, so the steps go in any order."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection
from functools import partial

from markupsafe import Markup

from tutor.app.cards.shelf import Shelf
from tutor.app.create.backup import SaveStatus
from tutor.app.create.drafts import LESSON, Drafts
from tutor.app.create.goal_step import GoalStep
from tutor.app.create.recorder import RecordingTable
from tutor.app.editor.board import BoardEditor
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.table.scenarios import LessonTable
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError
from tutor.engine.reference import reference_of
from tutor.files.board_draft import BoardDraft
from tutor.learn.authoring.draft import LessonDraft
from tutor.learn.authoring.recording import Recording
from tutor.session.start import session_of
from tutor.views.html import markdown
from tutor.views.log import move_text

PAUSE = 0.3
# Each step's heading, and what to do in it.
STEPS = {
    "cards": ("Bring your cards", "Upload your own sheet, or go straight on with the demo cards."),
    "board": ("Set up the board", "“You” is the learner. Put down only what the lesson needs."),
    "solution": (
        "Play the solution",
        "Move for both sides. The opponent will repeat the replies that you play for it.",
    ),
    "words": ("Add the words", "One idea, in two or three plain sentences."),
    "goal": ("Pick the goal", "These are the goals that your solution meets."),
    "preview": ("Preview", "This is what a learner will see."),
}


class Wizard:
    def __init__(
        self, visit: Visit, pane: Pane, drafts: Drafts, number: str, draft: LessonDraft, step: str
    ) -> None:
        self.visit, self.drafts, self.number, self.draft = visit, drafts, number, draft
        visit.game = self.game = draft.board.game
        self.step = step if step in STEPS else "board"
        self.pane, self.body = pane, pane.child()
        self.status = SaveStatus(visit, pane, "Saved in this browser as you go.")
        # Shows another tab's changes in the step as it stands, for a step that is typed in.
        self._show_changes: Callable[[Collection[str]], None] | None = None
        self._stale = self._gone = False
        pane.on("step", lambda key: visit.navigate(page="create", draft=number, step=key))
        pane.on("undelete", self._restore)
        pane.on_stored(self._changed_elsewhere)
        self._open()

    def _open(self) -> None:
        self.body.close()
        self.body, self._show_changes, self._stale = self.pane.child(), None, False
        self._gone = self.visit.storage.text(LESSON + self.number) is None
        if self._gone:
            self.pane.show(render("create/gone.html", draft=self.draft))
            return
        self.draft.follow(self.visit.catalog(self.game))
        # The table of a preview brings the lesson's own heading.
        titled = False
        try:
            getattr(self, f"_{self.step}")()
            titled = self.step == "preview"
        except TutorError as error:
            self.body.show(Markup('<p class="tutor-notice warn">{}</p>').format(str(error)))
        self.pane.show(render("create/wizard.html", wizard=self, steps=STEPS, titled=titled))

    def _changed_elsewhere(self, name: str) -> None:
        if name == LESSON + self.number:
            stored = self.drafts.stored(self.number)
            parts = self.drafts.catch_up(self.number, self.draft, stored) if stored else set()
            if self._gone or not stored:
                self._open()
            elif parts & {"board", "line"} and self.step != "cards":
                self._open_soon()
            elif parts and self._show_changes:
                self._show_changes(parts)
            elif parts and self.step in ("goal", "preview"):
                self._open_soon()
        elif name in (f"cards.{self.game.key}", "profile") and self.step != "cards":
            self._open_soon()

    def _open_soon(self) -> None:
        """Another tab saves at each keystroke, so one redrawing serves for several."""
        if not self._stale:
            self._stale = True
            self.pane.later(PAUSE, self._open)

    def _restore(self, _: str) -> None:
        self.drafts.restore(self.number)
        if self.drafts.stored(self.number):
            self._open()
        else:
            self.visit.navigate(page="create", draft=self.drafts.add(self.draft), step=self.step)

    def save(self) -> None:
        self.drafts.save(self.number, self.draft)

    def _played(self) -> Recording:
        recording = self.drafts.recording(self.draft)
        if recording.broken or not recording.own_moves:
            cause = recording.broken or "The learner has made no move yet."
            raise TutorError(cause, "Go to step 3 and play the solution.")
        return recording

    def _cards(self) -> None:
        Shelf(self.visit, self.body, self.game)

    def _board(self) -> None:
        def changed(board: BoardDraft) -> None:
            self.draft.board = board
            self.save()

        BoardEditor(self.visit, self.body, self.draft.board, changed, you=self.draft.board.seat)

    def _solution(self) -> None:
        recording = self.drafts.recording(self.draft)
        RecordingTable(self.visit, self.body, recording, self.save).start()

    def _words(self) -> None:
        draft, recording = self.draft, self.drafts.recording(self.draft)
        moves, sample = recording.own_moves, self.body.child()

        def changed(form: Form) -> None:
            text = form.get(form.field).strip()
            if form.field in ("title", "prose", "hint", "closing"):
                setattr(draft, form.field, text)
            elif form.field == "teaches":
                draft.teaches = list(form.lists.get("teaches", ()))
            elif form.field.startswith("caption-"):
                draft.captions[moves[int(form.field.removeprefix("caption-"))].key] = text
            self.save()
            show_sample()

        def show_sample() -> None:
            sample.show(Markup("<h2>{}</h2>{}").format(draft.name, markdown(draft.prose)))

        cited = {rule for node in recording.path for event in node.events for rule in event.rules}
        rules = [clause for clause in reference_of(self.game).clauses if clause.id in cited]
        self.body.on_change(changed)
        # A field that another tab changed is drawn anew, even if the caret was left in it.
        versions: Counter[str] = Counter()

        def show(parts: Collection[str]) -> None:
            versions.update(parts)
            show_sample()
            self.body.show(
                render(
                    "create/words.html",
                    draft=draft,
                    moves=moves,
                    rules=rules,
                    sample=sample,
                    versions=versions,
                    label=partial(move_text, self.game),
                )
            )

        self._show_changes = show
        show(())

    def _goal(self) -> None:
        GoalStep(self.visit, self.body, self._played(), self.save)

    def _preview(self) -> None:
        scenario = self._played().finished()
        LessonTable(self.visit, self.body, session_of(scenario), scenario).start()
