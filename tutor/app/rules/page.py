"""The rule reference with its glossary (`?page=rules&q=…`), and the printable summary."""

from __future__ import annotations

from tutor.app.downloads import DiagramDownload
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.judge.lookup import game_of_ids
from tutor.judge.search import search_rulings
from tutor.views.diagrams import phase_sketch
from tutor.views.reference import reference_html
from tutor.views.summary import summary_html


def open_page(visit: Visit, pane: Pane) -> None:
    game, found = visit.game, pane.child()
    summary = visit.query.get("view") == "summary"
    words = (visit.query.get("q") or visit.browser.fragment.removeprefix("rule-"))[:200]

    def show(words: str) -> None:
        reference = reference_html(game, words, visit.library.entries(game.key))
        rulings = search_rulings(game, words, visit.profile, visit.tutorial)
        shown = {"rulings": rulings, "elsewhere": game_of_ids(game, words), "words": words}
        found.show(render("rules/found.html", game=game, reference=reference, **shown))

    def search(form: Form) -> None:
        show(words := form.get("q")[:200])
        visit.browser.replace({"page": "rules", "game": game.key, "q": words})

    if summary:
        download = DiagramDownload(found)
        download.offer("phase diagram", lambda: phase_sketch(game).diagram())
        found.show(summary_html(game, download.pane.__html__()))
    else:
        show(words)
    pane.on_change(search)
    pane.on_submit(search)
    pane.on("print", lambda _: visit.browser.print())
    shown = {"words": words, "summary": summary, "found": found, "timed": bool(game.timeline)}
    pane.show(render("rules/rules.html", game=game, **shown))
