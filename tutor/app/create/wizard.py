"""One lesson, a step at a time. Every change is saved at once, so the steps go in any order."""

from __future__ import annotations

from functools import partial

from markupsafe import Markup

from tutor.app.cards.shelf import Shelf
from tutor.app.create.drafts import Drafts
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
        self.body = pane.child()
        pane.on("step", lambda key: visit.navigate(page="create", draft=number, step=key))
        # The table of a preview brings the lesson's own heading.
        titled = False
        try:
            getattr(self, f"_{self.step}")()
            titled = self.step == "preview"
        except TutorError as error:
            self.body.show(Markup('<p class="tutor-notice warn">{}</p>').format(str(error)))
        pane.show(render("create/wizard.html", wizard=self, steps=STEPS, titled=titled))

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
        show_sample()
        self.body.show(
            render(
                "create/words.html",
                draft=draft,
                moves=moves,
                rules=rules,
                sample=sample,
                label=partial(move_text, self.game),
            )
        )

    def _goal(self) -> None:
        GoalStep(self.visit, self.body, self._played(), self.save)

    def _preview(self) -> None:
        scenario = self._played().finished()
        LessonTable(self.visit, self.body, session_of(scenario), scenario).start()
