"""The judge's desk: `?page=judge`, with `view=` ask, deck, timeline, calls, profile or sheet."""

from __future__ import annotations

from importlib import import_module

from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError, suggest

# Each is a module of this folder with `open_view(visit, pane)`.
VIEWS = {
    "clash": "Clash calculator",
    "ask": "Ask a rules question",
    "deck": "Deck check",
    "timeline": "When does it end?",
    "calls": "Record of calls",
    "profile": "Event profile",
    "sheet": "Event profile sheet",
}


def open_page(visit: Visit, pane: Pane) -> None:
    shared_profile = visit.browser.fragment.startswith("profile.")
    view = visit.query.get("view", "").casefold() or ("profile" if shared_profile else "clash")
    if view not in VIEWS:
        raise TutorError(f"The judge's desk has no “{view[:80]}”.", suggest(view, VIEWS))
    if view == "timeline" and not visit.game.timeline:
        view = "clash"
    body = pane.child()
    # First, because a link may name another game.
    import_module(f"tutor.app.judge.{view}").open_view(visit, body)
    visit.browser.title(f"{VIEWS[view]} · {visit.tutorial.title}")
    page = {"view": view, "title": VIEWS[view], "game": visit.game, "body": body}
    pane.show(render("judge/frame.html", timed=bool(visit.game.timeline), **page))
