"""Reads a card sheet into the visitor's browser, and shows every card."""

from __future__ import annotations

from tutor.app.cards.shelf import Shelf
from tutor.app.create.backup import SaveStatus
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit


def open_page(visit: Visit, pane: Pane) -> None:
    shelf = Shelf(visit, pane.child(), visit.game)
    status = SaveStatus(visit, pane, "They are kept in this browser.")
    pane.show(render("cards/cards_page.html", shelf=shelf, status=status, game=visit.game))
