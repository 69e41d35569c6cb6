"""A table on which one card is tried out, with both sides played by hand."""

from __future__ import annotations

from markupsafe import Markup

from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.guide import Guide
from tutor.app.table.control.seats import Seats
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.engine.cards import Card, Catalog
from tutor.engine.document import Doc
from tutor.games import Game
from tutor.session.session import Session
from tutor.session.share import link_of


class Trial(Table):
    def __init__(self, visit: Visit, pane: Pane, game: Game, card: Card, turn: str) -> None:
        self.card, self.turn = card, turn
        board = Doc(game.editing.sparring(card, turn))
        state = game.read_board(board, Catalog(game.card_class), visit.profile.switches_for(game))
        super().__init__(visit, pane, TableController(Seats(you=0), Guide(Session(game, state))))
        pane.on(
            "edit-board", lambda _: visit.navigate(link_of(Session(game, state)), page="editor")
        )

    def heading(self) -> Markup:
        return render("cards/trial.html", card=self.card, turn=self.turn)
