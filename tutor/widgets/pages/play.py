"""A whole game for two people on one screen."""

from __future__ import annotations

import secrets

from tutor.session.session import Session
from tutor.widgets.kit.pane import Form, Pane
from tutor.widgets.kit.templates import render
from tutor.widgets.table.address import keep, restored
from tutor.widgets.table.shared_screen import SharedScreen
from tutor.widgets.table.table import Table
from tutor.widgets.visit import Visit


def open_page(visit: Visit, pane: Pane) -> None:
    if visit.browser.fragment:
        _seat(visit, pane, restored(visit))
        return
    game, decks = visit.game, visit.tutorial.decks(visit.game)

    def deal(form: Form) -> None:
        chosen = [decks[int(form.get(f"deck-{player}"))] for player in (0, 1)]
        switches = visit.profile.switches_for(game)
        dealt = game.new(chosen, secrets.randbits(32), switches, int(form.get("defences")))
        # The back button returns to this form.
        visit.browser.push({"page": "play", "game": game.key}, "new")
        _seat(visit, pane, Session(game, *dealt))
        visit.browser.focus("h1")

    pane.on_submit(deal)
    pane.show(render("play.html", game=game, decks=decks, profile=visit.profile))


def _seat(visit: Visit, pane: Pane, session: Session) -> None:
    visit.game = session.game
    table = Table(visit, pane.child(), session, SharedScreen())
    pane.show(table.pane.__html__())
    keep(table, {"page": "play"})
    table.start()
