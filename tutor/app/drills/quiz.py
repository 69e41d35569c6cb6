"""Draws a drill's question, for the drills and the exam."""

from __future__ import annotations

from markupsafe import Markup

from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.state import State
from tutor.learn.drills import Question
from tutor.views.board import board_html
from tutor.views.card import spot_html
from tutor.views.log import explanations_html


class QuestionBoard:
    """The question's board, on which a card can be opened to read it in full."""

    def __init__(self, visit: Visit, parent: Pane) -> None:
        self.visit, self.pane = visit, parent.child()
        self._view: State
        self._chosen = ""
        self.pane.on("spot", self._choose)

    def show(self, question: Question) -> None:
        self._view, self._chosen = self.visit.game.view(question.state, 0), ""
        self._draw()

    def _draw(self) -> None:
        game, key = self.visit.game, self._chosen
        board = board_html(game, self._view, bottom=0, you=0, selected=key)
        card = spot_html(game, self._view, key) if key else ""
        self.pane.show(Markup('{}<div class="tutor-quiz-card">{}</div>').format(board, card))

    def _choose(self, key: str) -> None:
        self._chosen = "" if key == self._chosen else key
        self._draw()
        if self._chosen:
            self.visit.browser.reveal(".tutor-quiz-card")


def feedback_html(visit: Visit, question: Question, chosen: str) -> Markup:
    """The mistake behind the chosen answer, if it is wrong, and the engine's account."""
    option = next((each for each in question.options if each.text == chosen), None)
    account = explanations_html(visit.game, question.events, 0)
    return render(
        "drills/feedback.html", game=visit.game, question=question, option=option, account=account
    )
