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
from tutor.files.limits import parse_json
from tutor.session.session import Session
from tutor.session.share import link_of, position_file
from tutor.session.tree import Node
from tutor.views.html import NOTHING, fill

# Seconds to read a sentence, and the most that one step is given.
_SENTENCE, _LONGEST_STEP = 0.4, 1.6


class Table:
    """Call `start` to play, or `look` to show the position and change nothing.

    A subclass adds to the page with `heading`, `remarks`, `buttons` and `panels`.
    """

    title = "Open table"
    # Seconds before each of the opponent's moves, on top of the time to read the step before.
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
        self.notices = pane.child()
        self.actions = ActionList(pane, self.art, self.play, self._open_intent)
        self.story = Story(pane, self.go_to)
        self.tools = Tools(pane, visit.browser, self._link)
        self._listen()
        pane.show(render("table/table.html", table=self))

    def _listen(self) -> None:
        on = self.pane.on
        on("spot", self._touch)
        on("row", self._touch)
        on("drop", self._drop)
        on("intent", self._open_intent)
        on("pause", self._hold_on)
        on("one-step", self._one_step)
        on("skip", self._skip)
        on("replay", self._replay)
        on("wave", self._wave)
        on("unwave", self._unwave)
        on("resume", self._resume)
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
            notes = drawing.result(view) + drawing.hand_over(view) + self.remarks()
            self.notes.show(NOTHING if view.replayed else notes)
            self.extras.show(self.panels())
            self.board.show(drawing.board(view, self.art, to_play=True))
            self.notices.show(drawing.notices(view))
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
        with self.pane.screen.guard():
            self.draw()
            if self.view.opponent is Opponent.MOVING:
                self.pane.later(self.pace + self._reading_time(), lambda: self._reply(pause))

    def _reading_time(self) -> float:
        """A person knows what they have just done, unless numbers came of it."""
        view = self.view
        steps = [step for step in view.recent if step.node.depth > view.scene.since]
        if not steps or (steps[0].node.mover == view.sight.you and not view.scene.cues):
            return 0
        return min(_LONGEST_STEP, _SENTENCE * sum(len(step.events) for step in steps))

    def _reply(self, pause: object) -> None:
        if self._pause is not pause:
            return
        if replay := self.controller.replay:
            shown = replay.node
            self.controller.advance_replay()
            self._show_move(since=shown)
        elif self.controller.replying:
            node = self.session.node
            try:
                self.controller.reply()
            except Exception:
                self.draw()
                raise
            self._show_move(since=node)

    def _resume(self, _: str) -> None:
        if self.controller.replay:
            self.controller.replay.paused = False
            self._await_reply()
        else:
            self.start()

    def _hold_on(self, _: str) -> None:
        self._pause = object()
        if self.controller.replay:
            self.controller.replay.paused = True
            self.draw()
        else:
            self.look()

    def _one_step(self, _: str) -> None:
        shown = self.view.node
        if self.controller.replay:
            self.controller.advance_replay()
            self._await_reply()
        else:
            self.controller.carry_on()
            self.controller.reply()
            self.look()
        self.announce(shown)

    def _skip(self, _: str) -> None:
        shown = self.view.node
        if self.controller.replay:
            self.controller.replay = None
        else:
            self.controller.settle()
        self._show_move(since=shown)

    def _replay(self, _: str) -> None:
        if self.view.powers.replay:
            self.controller.start_replay()
            self._await_reply()

    def _touch(self, key: str) -> None:
        if self.controller.is_behind:
            self.look()
        else:
            self._show_handling(self.controller.touch(key))

    def _drop(self, value: str) -> None:
        """It names the position that it was made in, and so outlives a change of selection."""
        match parse_json(value):
            case [int(depth), str(card), str(onto)] if depth == self.view.node.depth:
                if self.controller.is_behind:
                    self.look()
                else:
                    self._show_handling(self.controller.drop(card, onto))

    def _open_intent(self, title: str) -> None:
        if self.controller.is_behind or self.view.offer is None:
            self.look()
            return
        self.controller.hand.open(self.view.offer.reach, title)
        self._show_handling(moved=False)
        self.visit.browser.focus(".tutor-moves .tutor-action")

    def _show_handling(self, moved: bool) -> None:
        if moved:
            self._show_move()
            return
        self.draw()
        view, browser = self.view, self.visit.browser
        browser.rewind(".tutor-choices")
        if view.rebuff:
            browser.announce(" ".join(["Not allowed.", *map(view.say, view.rebuff.reasons)]))
        elif name := view.selection.name:
            browser.announce(f"{name} is chosen, and the moves are now only those about it.")
        if view.offer and view.offer.menu.beside:
            browser.focus(".tutor-beside .tutor-action")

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
