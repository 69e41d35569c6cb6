"""A question in the judge's own words, and its cited answers."""

from __future__ import annotations

from tutor.app.judge import address
from tutor.app.judge.keeper import Keeper
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.reference import STANDING_TITLES
from tutor.judge.ask import ask_question
from tutor.judge.bank import bank_of
from tutor.judge.calls import Given, Kind
from tutor.judge.ranking import ranker_of
from tutor.judge.verdict import signature

LONGEST_QUESTION = 500
_SAMPLES = 4


def open_view(visit: Visit, pane: Pane) -> None:
    game, profile, found = visit.game, visit.profile, pane.child()
    keeper = Keeper(visit, pane.child())
    texts: list[str] = []

    def answer(question: str) -> None:
        if not question:
            bank = bank_of(game)
            samples = [entry.question for entry in bank[:: len(bank) // _SAMPLES + 1]]
            found.show(render("judge/ask_samples.html", game=game, samples=samples))
            return
        answers = ask_question(question, game, profile.chosen(game))
        said = [[each.question, *each.paragraphs()] for each in answers] or [[answers.message]]
        signed = signature(game, profile)
        texts[:] = ["\n".join([f"Asked: {question}", "", *lines, "", signed]) for lines in said]
        shown = {"answers": answers, "texts": texts, "signed": signed, "keeper": keeper.pane}
        keeper.offer(Given(Kind.ANSWER, game.key, profile.name, question, texts[0], question))
        found.show(render("judge/ask_answers.html", game=game, standings=STANDING_TITLES, **shown))

    def submit(form: Form) -> None:
        answer(question := form.get("q").strip()[:LONGEST_QUESTION])
        visit.browser.push(address(visit, "ask", q=question))
        if question:
            visit.browser.focus(".tutor-answers")

    answer(asked := visit.query.get("q", "").strip()[:LONGEST_QUESTION])
    # The search index is built while the judge types.
    visit.screen.afterwards(lambda: ranker_of(game))
    pane.on_submit(submit)
    pane.on("copy-text", lambda rank: visit.browser.copy(texts[int(rank or 0)]))
    pane.show(render("judge/ask.html", game=game, asked=asked, found=found, profile=profile))
