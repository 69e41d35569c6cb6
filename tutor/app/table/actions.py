"""The panes of the moves on offer, and of “Why not?”."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from markupsafe import Markup

from tutor.app.kit.buttons import ButtonPool
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.table import drawing
from tutor.app.table.control.choices import Choice, Intent
from tutor.app.table.control.view import TableView
from tutor.engine.notation import Action
from tutor.views.board import Art
from tutor.views.html import NOTHING


def intent_value(intent: Intent) -> str:
    """What its button has in place of a move's notation."""
    return f"{intent.title}…"


class ActionList:
    _view: TableView

    def __init__(
        self,
        parent: Pane,
        art: Art,
        play: Callable[[Action], object],
        open_intent: Callable[[str], object],
    ) -> None:
        self.pane, self.why_not, self.typed = parent.child(), parent.child(), parent.child()
        self.rebuff = parent.child()
        self.pool = ButtonPool(self.pane, "tutor-action", lambda value: self._pressed[value]())
        self._art, self._play, self._open = art, play, open_intent
        self._pressed: dict[str, Callable[[], object]] = {}
        self._all_refusals = False
        parent.on("all-refusals", self._show_all_refusals)

    def clear(self) -> None:
        self._all_refusals = False
        self.typed.show(render("table/typed_move.html", answer=NOTHING), reset=True)

    def answer(self, html: Markup) -> None:
        """Says why a typed move is refused."""
        self.typed.show(render("table/typed_move.html", answer=html))

    def draw(self, view: TableView) -> None:
        self._view, self._pressed = view, {}
        self.pool.begin()
        self.pane.show(drawing.moves(view, self._art, self._button))
        self.rebuff.show(drawing.rebuff(view, view.rebuff))
        if view.offer:
            self.pane.screen.afterwards(self._draw_refusals)
        else:
            self.why_not.show("")

    def _button(self, entry: Choice | Intent, description: str, content: Markup) -> Markup:
        if isinstance(entry, Intent):
            self._pressed[value := intent_value(entry)] = partial(self._open, entry.title)
        else:
            self._pressed[value := str(entry.action)] = partial(self._play, entry.action)
        return self.pool.place(value, description, content)

    def _draw_refusals(self) -> None:
        if self._view.offer and not self.pane.closed:
            typed = self.typed.__html__()
            self.why_not.show(drawing.why_not(self._view, typed, self._all_refusals))

    def _show_all_refusals(self, _: str) -> None:
        self._all_refusals = True
        self._draw_refusals()
