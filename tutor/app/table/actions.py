"""The legal actions as buttons, the card that narrows them, and “Why not?”."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.app.kit.buttons import ButtonPool
from tutor.app.kit.pane import Form
from tutor.app.kit.templates import render
from tutor.app.table.choices import PAGE, Choice, involves, menu_of
from tutor.engine.errors import IllegalAction, TutorError
from tutor.engine.moves import find_move
from tutor.engine.notation import PASS, Action
from tutor.engine.playmat import Pile, Playmat, Spot
from tutor.views.card import place_html, places
from tutor.views.log import explanations_html, refusals_html

if TYPE_CHECKING:
    from tutor.app.table.table import Table

_LABEL = Markup('<span>{}</span> <span class="tutor-cost">{}</span>')


class ActionList:
    mat: Playmat

    def __init__(self, table: Table) -> None:
        self.table = table
        pane = table.pane
        self.pane, self.why_not, self.typed = pane.child(), pane.child(), pane.child()
        self.pool = ButtonPool(self.pane, "tutor-action", self._press)
        # The places that were clicked: a card, and then perhaps its target.
        self.chosen: tuple[str, ...] = ()
        self.page = 0
        self._all_refusals = False
        self._places: dict[str, Spot | Pile] = {}
        self._offered: dict[str, Action] = {}
        self._lit: frozenset[str] = frozenset()
        pane.on("spot", self._choose)
        pane.on("more", self._turn_page)
        pane.on("wave", self._wave)
        pane.on("unwave", self._unwave)
        pane.on("all-refusals", self._show_all_refusals)
        self.typed.on_submit(self._submit)

    @property
    def open(self) -> bool:
        """Whether a person at this screen is to choose a move."""
        mode, player = self.table.mode, self.table.session.to_move
        return player is not None and mode.by_hand(player) and not (mode.covered or mode.stopped)

    def clear(self) -> None:
        self.chosen, self.page, self._all_refusals = (), 0, False
        self.typed.show(render("table/typed_move.html", answer=""), reset=True)
        self.table.visit.browser.rewind(".tutor-choices")

    def draw(self) -> None:
        table = self.table
        game, session, player = table.game, table.session, table.session.to_move
        self.mat = game.playmat(table.view)
        self._places = places(self.mat) if self.chosen else {}
        self.chosen = tuple(key for key in self.chosen if key in self._places)
        actions = table.mode.actions() if self.open else ()
        choices = [Choice(action, game.label(table.view, action)) for action in actions]
        about = [c for c in choices if involves(c.label, self.chosen)]
        if self.chosen:
            turn = [c for c in choices if c.action.verb in game.passing_verbs and c not in about]
            choices = about + turn
        self._lit = frozenset(key for c in about for key in c.label.spots if self.chosen)
        table.draw_board(self.chosen[-1] if self.chosen else "", self._lit)
        self._offered = {}
        self.pool.begin()
        self.pane.show(
            render(
                "table/actions.html",
                table=table,
                open=self.open,
                menu=menu_of(game, choices, self.page),
                button=self._button,
                chosen=[self._name(key) for key in self.chosen],
                detail=self.chosen and place_html(self._places[self.chosen[-1]], table.art),
                nothing=not about,
                window=PASS in actions,
                waved=[p for p in (0, 1) if table.flow.is_waved(p) and not session.outcome],
                player=player,
            )
        )
        if self.open:
            self.pane.screen.afterwards(self._draw_refusals)
        else:
            self.why_not.show("")

    def _name(self, key: str) -> str:
        place = self._places[key]
        return place.face.name if isinstance(place, Spot) and place.face else place.label

    def _button(self, choice: Choice, following: Choice | None = None) -> Markup:
        table, (action, label) = self.table, choice
        self._offered[move := str(action)] = action
        name = label.text if label.group in label.text else f"{label.group}: {label.text}"
        description = f"{name} · {label.cost}" if label.cost else name
        html = self.pool.place(move, description, _LABEL.format(label.text, label.cost))
        preview = table.mode.preview(action)
        # The same card played to one lane after another is previewed once, after the last.
        if preview and not (
            following
            and (following[0].verb, following[0].subject) == (action.verb, action.subject)
            and not following[0].target.name
            and table.mode.preview(following[0]) == preview
        ):
            html += Markup('<p class="tutor-preview">{}</p>').format(preview)
        if label.warning:
            said = explanations_html(table.game, [label.warning], table.mode.you, table.mode.light)
            html += Markup('<div class="tutor-warning"><b>Careful:</b> {}</div>').format(said)
        return html

    def _draw_refusals(self) -> None:
        if not self.open or self.pane.closed:
            return
        game, view, mode = self.table.game, self.table.view, self.table.mode
        refused = [each for each in game.refused_actions(view) if mode.allows(each[0])]
        if self.chosen:
            refused = [r for r in refused if involves(game.label(view, r[0]), self.chosen)]
        shown = refused if self._all_refusals else refused[:PAGE]
        self.why_not.show(
            render(
                "table/why_not.html",
                refusals=refusals_html(game, view, shown, mode.you, mode.light) if shown else "",
                count=len(refused),
                more=len(refused) - len(shown),
                unfolded=bool(refused and self.chosen),
                typed=self.typed,
            )
        )

    def _press(self, move: str) -> None:
        self.table.play(self._offered[move])

    def _choose(self, key: str) -> None:
        if key not in places(self.mat) or self.chosen[-1:] == (key,):
            self.chosen = ()
        elif len(self.chosen) == 1 and key in self._lit:
            self.chosen += (key,)
        else:
            self.chosen = (key,)
        self.page = 0
        self.draw()
        browser = self.table.visit.browser
        if self.chosen:
            browser.announce(f"{self._name(key)} is shown in full, with the moves about it.")
            browser.reveal(".tutor-choices h2")

    def _turn_page(self, page: str) -> None:
        self.page = int(page)
        self.draw()
        self.table.visit.browser.focus(".tutor-action")

    def _wave(self, _: str) -> None:
        if self.open:
            self.table.flow.wave()
            self.table.moved()

    def _unwave(self, _: str) -> None:
        self.table.flow.waved.clear()
        self.draw()

    def _show_all_refusals(self, _: str) -> None:
        self._all_refusals = True
        self._draw_refusals()

    def _submit(self, form: Form) -> None:
        table, mode = self.table, self.table.mode
        if not self.open:
            return
        try:
            action = find_move(table.game, table.view, form.get("move"))
        except IllegalAction as error:
            reasons = [reason.event for reason in error.reasons]
            answer = explanations_html(table.game, reasons, mode.you, mode.light)
            self.typed.show(render("table/typed_move.html", answer=answer))
            return
        if action not in mode.actions():
            raise TutorError(
                f"“{action}” is legal, but this exercise leaves that kind of move out."
            )
        table.play(action)
