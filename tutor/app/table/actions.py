"""The panes of the moves on offer, and of “Why not?”."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from tutor.app.kit.buttons import ButtonPool
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.table import drawing
from tutor.app.table.control.choices import Choice
from tutor.app.table.control.view import TableView
from tutor.engine.notation import Action
from tutor.views.board import Art
from tutor.views.html import NOTHING, fill


class ActionList:
    _view: TableView

    def __init__(self, parent: Pane, art: Art, play: Callable[[Action], object]) -> None:
        self.pane, self.why_not, self.typed = parent.child(), parent.child(), parent.child()
        self.pool = ButtonPool(self.pane, "tutor-action", lambda move: play(self._offered[move]))
        self._art = art
        self._offered: dict[str, Action] = {}
        self._all_refusals = False
        parent.on("all-refusals", self._show_all_refusals)

    def clear(self) -> None:
        self._all_refusals = False
        self.typed.show(render("table/typed_move.html", answer=NOTHING), reset=True)

    def answer(self, html: Markup) -> None:
        """Says why a typed move is refused."""
        self.typed.show(render("table/typed_move.html", answer=html))

    def draw(self, view: TableView) -> None:
        self._view, self._offered = view, {}
        self.pool.begin()
        self.pane.show(drawing.moves(view, self._art, self._button))
        if view.offer:
            self.pane.screen.afterwards(self._draw_refusals)
        else:
            self.why_not.show("")

    def _button(self, choice: Choice) -> Markup:
        action, label = choice
        self._offered[move := str(action)] = action
        content = fill('<span>{}</span> <span class="tutor-cost">{}</span>', label.text, label.cost)
        return self.pool.place(move, drawing.described(label), content)

    def _draw_refusals(self) -> None:
        if self._view.offer and not self.pane.closed:
            typed = self.typed.__html__()
            self.why_not.show(drawing.why_not(self._view, typed, self._all_refusals))

    def _show_all_refusals(self, _: str) -> None:
        self._all_refusals = True
        self._draw_refusals()
