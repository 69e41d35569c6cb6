"""Endless questions. `&only=` narrows them to a rulebook section or one clause."""

from __future__ import annotations

from random import Random

from tutor.app.drills.quiz import QuestionBoard, feedback_html
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.reference import reference_of
from tutor.learn.drills import Question, question_on, sections_of, topics_of
from tutor.learn.drills_schedule import answered, next_rule
from tutor.learn.progress import Practice


class DrillsPage:
    question: Question

    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.pane, self.game = visit, pane, visit.game
        self.board = QuestionBoard(visit, pane)
        self.sections = sections_of(self.game)
        self.only = visit.query.get("only", "")
        self.chosen = ""
        self.streak = 0
        self._chance = Random()
        pane.on("answer", self._answer)
        pane.on("next", self._next)
        pane.on_change(self._narrow)

    @property
    def practice(self) -> dict[str, Practice]:
        return dict(self.visit.learner.progress.drills.get(self.game.key, {}))

    def start(self) -> None:
        rule, _, seed = self.visit.query.get("question", "").partition("/")
        if rule in topics_of(self.game) and seed.isdecimal():
            self._ask(rule, int(seed[:12]))
        else:
            self._ask_after("")

    def _ask_after(self, previous: str) -> None:
        every = list(topics_of(self.game))
        rules = self.sections.get(self.only) or ([self.only] if self.only in every else every)
        rule = next_rule(self.practice, rules, previous, self._chance)
        self._ask(rule, self._chance.randrange(10**6))

    def _ask(self, rule: str, seed: int) -> None:
        switches = self.visit.profile.switches_for(self.game)
        self.question, self.chosen = question_on(self.game, rule, seed, switches), ""
        self._address(f"{rule}/{seed}")
        self.board.show(self.question)
        self._draw()

    def _address(self, question: str) -> None:
        query = {"page": "drills", "game": self.game.key, "only": self.only, "question": question}
        self.visit.browser.replace(query)

    def _draw(self) -> None:
        visit, practice = self.visit, self.practice
        page = render(
            "drills/drills.html",
            page=self,
            reference=reference_of(self.game),
            profile=visit.profile.name,
            owed=[rule for rule in topics_of(self.game) if practice.get(rule, Practice()).owed],
            asked=sum(each.asked for each in practice.values()),
            missed=sum(each.missed for each in practice.values()),
            feedback=self.chosen and feedback_html(visit, self.question, self.chosen),
        )
        self.pane.show(page)

    def _answer(self, number: str) -> None:
        if self.chosen:
            return
        learner, question = self.visit.learner, self.question
        self.chosen = question.options[int(number)].text
        right = self.chosen == question.answer
        self.streak = self.streak + 1 if right else 0
        practice = answered(self.practice, question.rule, right)
        learner.save(learner.progress.with_drills(self.game.key, practice))
        self._address("")
        self._draw()
        self.visit.browser.announce("Right." if right else f"The answer is: {question.answer}.")
        self.visit.browser.focus("[data-next]")

    def _next(self, _: str) -> None:
        self._ask_after(self.question.rule)
        self.visit.browser.focus(".tutor-question")

    def _narrow(self, form: Form) -> None:
        if form.get("only") != self.only:
            self.only = form.get("only")
            self._ask_after("")


def open_page(visit: Visit, pane: Pane) -> None:
    DrillsPage(visit, pane).start()
