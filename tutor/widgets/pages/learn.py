"""The scenarios of the present game, by chapter."""

from __future__ import annotations

from tutor.widgets.kit.pane import Pane
from tutor.widgets.kit.templates import render
from tutor.widgets.visit import Visit


def open_page(visit: Visit, pane: Pane) -> None:
    game = visit.game
    pane.show(render("learn.html", game=game, chapters=visit.library.chapters(game.key)))
