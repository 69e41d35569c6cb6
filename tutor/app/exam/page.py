"""The judge's exam. Each answer is saved, and none is marked until the last."""

from __future__ import annotations

import secrets
from functools import partial

from tutor.app.drills.quiz import QuestionBoard, feedback_html
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.reference import reference_of
from tutor.learn.drills import sections_of
from tutor.learn.drills_exam import FORMAT, QUESTIONS, Exam, read_exam, set_exam


class ExamPage:
    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.pane, self.game = visit, pane, visit.game
        self.board = QuestionBoard(visit, pane)
        self._entry = f"exam.{self.game.key}"
        self.exam = self._stored()
        visit.use_style("drills")
        pane.on("begin", self._begin)
        pane.on("answer", self._answer)
        pane.on("print", lambda _: visit.browser.print())

    def _stored(self) -> Exam | None:
        return self.visit.storage.load(self._entry, partial(read_exam, self.game), FORMAT)

    def draw(self) -> None:
        exam, game = self.exam, self.game
        if exam is None:
            profile = self.visit.profile.name
            self.pane.show(
                render("exam/exam_start.html", game=game, count=QUESTIONS, profile=profile)
            )
        elif exam.finished:
            self._report(exam)
        else:
            self.board.show(question := exam.question(len(exam.answers)))
            self.pane.show(render("exam/exam.html", exam=exam, question=question, board=self.board))

    def _report(self, exam: Exam) -> None:
        wrong = [(n, exam.question(n), a.text) for n, a in enumerate(exam.answers) if not a.right]
        page = render(
            "exam/exam_report.html",
            exam=exam,
            sections=sections_of(self.game),
            reference=reference_of(self.game),
            misses=[(n, q, text, feedback_html(self.visit, q, text)) for n, q, text in wrong],
        )
        self.pane.show(page)

    def _keep(self, exam: Exam) -> None:
        self.exam = exam
        self.visit.storage.save(self._entry, exam.to_data(), FORMAT)
        self.draw()
        self.visit.browser.focus("h1" if exam.finished else ".tutor-question")

    def _begin(self, _: str) -> None:
        profile, seed = self.visit.profile, secrets.randbits(32)
        self._keep(set_exam(self.game, profile.name, profile.switches_for(self.game), seed))

    def _answer(self, number: str) -> None:
        exam, learner = self._stored() or self.exam, self.visit.learner
        assert exam is not None
        if exam != self.exam:
            self._keep(exam)
            self.visit.screen.tell(
                "This exam has moved on in another tab, so it goes on from there."
            )
            return
        question = exam.question(len(exam.answers))
        exam = exam.answering(question.options[int(number)].text)
        if exam.finished:
            practice = exam.practised(learner.progress.drills.get(self.game.key, {}))
            learner.save(learner.progress.with_drills(self.game.key, practice))
        self._keep(exam)


def open_page(visit: Visit, pane: Pane) -> None:
    ExamPage(visit, pane).draw()
