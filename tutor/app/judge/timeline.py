"""A small timeline that says when a timed effect ends."""

from __future__ import annotations

from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.document import Doc
from tutor.judge.timeline import LONGEST, timeline_of
from tutor.judge.verdict import signature

_USUAL = 2


def open_view(visit: Visit, pane: Pane) -> None:
    game, profile, found = visit.game, visit.profile, pane.child()
    timer, signed = game.timeline, signature(game, profile)

    def show(form: Form) -> None:
        duration = Doc(form.values)["duration"].number(_USUAL, 1, LONGEST)
        you = int(form.get("went") == "second")
        active = 1 - you if form.get("turn") == "theirs" else you
        timeline = timeline_of(game, duration, active, you, profile.switches_for(game))
        text = f"{timeline}\n{signed}"
        shown = {"timeline": timeline, "timer": timer, "you": you, "signed": signed, "text": text}
        found.show(render("judge/timeline_result.html", game=game, **shown))

    show(Form("", "", {}, {}))
    pane.on_change(show)
    page = {"timer": timer, "longest": LONGEST, "usual": _USUAL, "profile": profile}
    pane.show(render("judge/timeline.html", game=game, found=found, **page))
