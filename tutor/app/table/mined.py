"""The table of a mined puzzle. It records how the first try went, and leads to the next."""

from __future__ import annotations

from markupsafe import Markup

from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.table.scenarios import LessonTable
from tutor.app.visit import Visit
from tutor.files.mined import MinedPuzzle
from tutor.learn.trainer import with_result
from tutor.session.session import Session


class MinedTable(LessonTable):
    def __init__(self, visit: Visit, pane: Pane, session: Session, puzzle: MinedPuzzle) -> None:
        self.puzzle, self.theme = puzzle, visit.query.get("theme", "")
        super().__init__(visit, pane, session, puzzle.scenario)
        # A reload of a decided position is no new try.
        self._counted = self.guide.verdict != "open"

    def address(self) -> dict[str, str]:
        return {**super().address(), "theme": self.theme}

    def place(self) -> str:
        return f"Mined puzzle · {self.puzzle.estimate}"

    def draw(self) -> None:
        # Before drawing, since the next puzzle depends on this result.
        lesson = self.guide.view()
        if not (self._counted or lesson.lent) and (lesson.hints or lesson.verdict != "open"):
            self._counted = True
            learner, game = self.visit.learner, self.puzzle.game.key
            results = learner.progress.trainer.get(game, {})
            results = with_result(results, self.puzzle.id, lesson.verdict == "met")
            learner.save(learner.progress.with_trainer(game, results))
        super().draw()

    def onward(self, verdict: str) -> Markup:
        if verdict == "open" or not self.visit.screen.owns_address:
            return Markup()
        trainer = self.visit.learner.trainer(game := self.puzzle.game)
        return render(
            "table/next_puzzle.html",
            game=game,
            theme=self.theme,
            solved=verdict == "met",
            following=trainer.next(self.theme, after=self.puzzle.id),
        )
