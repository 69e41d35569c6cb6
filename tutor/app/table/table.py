"""A table on a page: it passes clicks to its controller, and draws the view that comes back."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from markupsafe import Markup

from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.table import drawing
from tutor.app.table.actions import ActionList
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.view import Opponent, TableView
from tutor.app.table.story import Story
from tutor.app.table.tools import Tools
from tutor.app.visit import Visit
from tutor.engine.errors import IllegalAction
from tutor.engine.notation import Action
from tutor.session.session import Session
from tutor.session.share import link_of, position_file
from tutor.session.tree import Node
from tutor.views.html import NOTHING, fill


class Table:
    """Call `start` to play, or `look` to show the position and change nothing.

    A subclass adds to the page with `heading`, `remarks`, `buttons` and `panels`.
    """

    title = "Open table"
    # Seconds before each of the opponent's moves, so that they can be followed.
    pace = 0.9
    # What is on the screen.
    view: TableView

    def __init__(self, visit: Visit, pane: Pane, controller: TableController) -> None:
        self.visit, self.pane, self.controller = visit, pane, controller
        self.game = controller.game
        self.art = visit.tutorial.art(self.game)
        # Called with each new position, once it is drawn.
        self.on_move: list[Callable[[], object]] = []
        # The query of a shared link.
        self.query: Mapping[str, str] = {}
        # Names the one pause that may end in the opponent's move.
        self._pause = object()
        visit.use_style("table")
        self.top, self.board, self.notes, self.extras = (pane.child() for _ in range(4))
        self.actions = ActionList(pane, self.art, self.play)
        self.story = Story(pane, self.go_to)
        self.tools = Tools(pane, visit.browser, self._link)
        self._listen()
        pane.show(render("table/table.html", table=self))

    def _listen(self) -> None:
        on = self.pane.on
        on("spot", self._select)
        on("more", self._turn_page)
        on("wave", self._wave)
        on("unwave", self._unwave)
        on("resume", lambda _: self.start())
        on("undo", lambda _: self.undo())
        on("redo", self._redo)
        on("restart", self._restart)
        on("concede", self._concede)
        on("save-position", lambda _: self.save())
        on("adjust", self._adjust)
        self.actions.typed.on_submit(self._submit)

    @property
    def session(self) -> Session:
        return self.controller.session

    def heading(self) -> Markup:
        """What stands above the board and the moves."""
        return fill("<h1>{}</h1>", self.title)

    def remarks(self) -> Markup:
        """What stands just above the moves."""
        return NOTHING

    def buttons(self) -> Markup:
        """More buttons, beside Undo and Redo."""
        return NOTHING

    def panels(self) -> Markup:
        """More panels, under what just happened."""
        return NOTHING

    def address(self) -> dict[str, str]:
        """The query of a link to this table. It says if the opponent is waiting to be let move."""
        return {**self.query, "paused": "1" if self.view.opponent is Opponent.PAUSED else ""}

    def open(self) -> None:
        """Starts play, unless the address says that it was paused."""
        if self.visit.query.get("paused"):
            self.look()
        else:
            self.start()

    def fragment(self) -> str:
        """What a link to this table holds."""
        return link_of(self.session)

    def save(self) -> None:
        self.visit.browser.download("position.yaml", position_file(self.session))

    def adjusted(self) -> None:
        """Called when “Adjust by hand” is left, whether it was applied or not."""
        self.moved()

    def start(self) -> None:
        self.controller.carry_on()
        self._await_reply()

    def look(self) -> None:
        self.controller.pause()
        self.draw()

    def play(self, action: Action) -> None:
        if self.controller.play(action):
            self._show_move()
        else:
            self.look()

    def moved(self) -> None:
        """Carries on after a person at this table changed the session in some other way."""
        self.start()
        self.announce()

    def go_to(self, node: Node | None, said: str = "") -> None:
        if self.controller.go_to(node):
            self._show_jump(said)

    def undo(self) -> None:
        if self.controller.undo():
            self._show_jump("Taken back.")

    def announce(self, since: Node | None = None) -> None:
        self.visit.browser.announce(self.controller.narration(self.view, since))

    def draw(self) -> None:
        with self.pane.screen.guard():
            moved = self.controller.is_behind
            self.view = view = self.controller.view()
            if moved:
                self.actions.clear()
                self.tools.clear()
                self.visit.browser.rewind(".tutor-choices")
            if moved and view.sight.covered:
                self.visit.browser.hush()
            self.top.show(self.heading())
            self.notes.show(drawing.result(view) + drawing.hand_over(view) + self.remarks())
            self.extras.show(self.panels())
            self.board.show(drawing.board(view, self.art))
            self.actions.draw(view)
            self.tools.draw(view, self.buttons())
            self.story.draw(view)
            if moved:
                self.tell_listeners()

    def tell_listeners(self) -> None:
        for callback in self.on_move:
            callback()

    def _show_jump(self, said: str) -> None:
        self.draw()
        self.visit.browser.announce(f"{said} {self.view.prompt}".strip())

    def _show_move(self, since: Node | None = None) -> None:
        self._await_reply()
        self.announce(since)

    def _await_reply(self) -> None:
        self._pause = pause = object()
        if self.controller.replying:
            self.pane.later(self.pace, lambda: self._reply(pause))
        self.draw()

    def _reply(self, pause: object) -> None:
        if self._pause is pause and self.controller.replying:
            node = self.session.node
            try:
                self.controller.reply()
            except Exception:
                self.draw()
                raise
            self._show_move(since=node)

    def _select(self, key: str) -> None:
        if self.controller.is_behind:
            self.look()
            return
        self.controller.select(key)
        self.draw()
        if names := self.view.selection.names:
            self.visit.browser.announce(f"{names[-1]} is shown in full, with the moves about it.")
            self.visit.browser.reveal(".tutor-choices h2")

    def _turn_page(self, page: str) -> None:
        self.controller.turn_to(int(page))
        self.draw()
        self.visit.browser.focus(".tutor-action")

    def _wave(self, _: str) -> None:
        self.controller.wave()
        self._show_move()

    def _unwave(self, _: str) -> None:
        self.controller.unwave()
        self.draw()

    def _redo(self, _: str) -> None:
        if self.controller.redo():
            self._show_move()

    def _concede(self, player: str) -> None:
        if self.controller.concede(int(player)):
            self._show_move()

    def _restart(self, _: str) -> None:
        self.controller.restart()
        self._show_move()

    def _submit(self, form: Form) -> None:
        if self.view.offer is None:
            return
        try:
            action = self.controller.read_move(form.get("move"))
        except IllegalAction as error:
            reasons = (reason.event for reason in error.reasons)
            self.actions.answer(drawing.explained(self.view, reasons))
        else:
            self.play(action)

    def _link(self) -> str:
        return self.visit.browser.link(self.address(), self.fragment())

    def _adjust(self, _: str) -> None:
        from tutor.app.editor.adjuster import Adjuster

        if self.view.powers.adjust:
            # An opponent who is about to move waits.
            self.look()
            Adjuster(self.visit, self.pane, self.controller, self.adjusted)
