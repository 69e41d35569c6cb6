"""Reads a card sheet into the visitor's browser, and shows every card."""

from __future__ import annotations

from tutor.widgets.create.shelf import Shelf
from tutor.widgets.kit.pane import Pane
from tutor.widgets.kit.templates import render
from tutor.widgets.visit import Visit


def open_page(visit: Visit, pane: Pane) -> None:
    shelf = Shelf(visit, pane.child(), visit.game)
    pane.show(render("create/cards_page.html", shelf=shelf, game=visit.game))
