"""A question in the judge's own words, and its cited answers."""

from __future__ import annotations

from tutor.app.judge import address
from tutor.app.judge.keeper import Keeper
from tutor.app.kit.browser import href
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.document import Doc
from tutor.judge.ask import ask_question
from tutor.judge.bank import bank_of
from tutor.judge.calls import Given, Kind
from tutor.judge.clues import LONGEST_QUESTION
from tutor.judge.draft import ClashForm
from tutor.judge.ranking import ranker_of
from tutor.judge.verdict import signature

_SAMPLES = 4


def open_view(visit: Visit, pane: Pane) -> None:
    game, profile, found = visit.game, visit.profile, pane.child()
    keeper = Keeper(visit, pane.child())

    def answer(question: str) -> None:
        if not question:
            bank = bank_of(game)
            samples = [entry.question for entry in bank[:: len(bank) // _SAMPLES + 1]]
            found.show(render("judge/ask_samples.html", game=game, samples=samples))
            return
        answers = ask_question(question, game, profile, visit.tutorial)
        said = [[each.question, *each.paragraphs()] for each in answers] or [[answers.message]]
        if answers.caveat:
            said[0].insert(0, answers.caveat)
        signed = signature(game, profile)
        texts = ["\n".join([f"Asked: {question}", "", *lines, "", signed]) for lines in said]
        shown = {"answers": answers, "texts": texts, "signed": signed, "keeper": keeper.pane}
        keeper.offer(Given(Kind.ANSWER, game.key, profile.name, question, texts[0], question))
        clash, calculator = None, ""
        if answers.worked:
            clash = next(each for each in answers if not each.own)
            link = ClashForm(game, Doc(answers.worked.clash)).to_link(profile)
            calculator = href(address(visit), link)
        shown |= {"clash": clash, "calculator": calculator}
        found.show(render("judge/ask_answers.html", game=game, **shown))

    def submit(form: Form) -> None:
        answer(question := form.get("q").strip()[:LONGEST_QUESTION])
        visit.browser.push(address(visit, "ask", q=question))
        if question:
            visit.browser.focus(".tutor-answers")

    answer(asked := visit.query.get("q", "").strip()[:LONGEST_QUESTION])
    # The weights are read while the judge types.
    visit.screen.afterwards(lambda: ranker_of(game))
    pane.on_submit(submit)
    pane.show(render("judge/ask.html", game=game, asked=asked, found=found, profile=profile))
