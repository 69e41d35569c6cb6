"""The table: a session, a mode, and the panes that show them."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.table.actions import ActionList
from tutor.app.table.flow import Flow
from tutor.app.table.mode import Mode
from tutor.app.table.story import Story
from tutor.app.table.tools import Tools
from tutor.app.visit import Visit
from tutor.engine.events import Event
from tutor.engine.notation import Action
from tutor.engine.state import State
from tutor.session.session import Session
from tutor.session.tree import Node
from tutor.views.board import board_html

# Seconds before each of the opponent's moves, so that they can be followed.
PACE = 0.9


class Table:
    """Call `start` to play, or `look` to show the position and change nothing."""

    def __init__(self, visit: Visit, pane: Pane, session: Session, mode: Mode) -> None:
        self.visit, self.pane, self.mode = visit, pane, mode
        self.session, self.game = session, session.game
        self.flow = Flow(session, mode)
        self.art = visit.tutorial.art(self.game)
        self.pace = PACE
        # Called with each new position, before it is drawn.
        self.on_move: list[Callable[[], object]] = []
        # The query of a shared link.
        self.query: dict[str, str] = {}
        self.node: Node | None = None
        # The position with the secrets removed. Everything on the screen is drawn from it.
        self.view: State
        # Set while the opponent's next move is on its way.
        self.waiting: object = None
        visit.use_style("table")
        self.heading, self.board, self.remarks, self.panels = (pane.child() for _ in range(4))
        self.actions = ActionList(self)
        self.story = Story(self)
        self.tools = Tools(self)
        pane.on("resume", lambda _: self.start())
        mode.attach(self)
        pane.show(render("table/table.html", table=self))

    def start(self) -> None:
        """Takes the passes that nobody need think about, then draws and awaits the next move."""
        self.flow.take_passes()
        self.waiting = ticket = object() if self.flow.awaits_reply else None
        if ticket:
            node = self.session.node
            self.pane.later(self.pace, lambda: self._reply(ticket, node))
        self.draw()

    def look(self) -> None:
        self.waiting = None
        self.draw()

    def play(self, action: Action) -> None:
        """A person's move, if it is on offer in the position that is drawn."""
        if self.node is self.session.node and action in self.mode.actions():
            self.flow.play(action)
            self.moved()
        else:
            self.look()

    def moved(self) -> None:
        """Carries on after the session was changed by a person at this table."""
        self.start()
        self.announce()

    def go_to(self, node: Node | None, said: str = "") -> None:
        """Shows another position of the move tree, and waits there."""
        if node is not None:
            self.flow.go_to(node)
            self.look()
            self.visit.browser.announce(f"{said} {self.prompt}".strip())

    def undo(self) -> None:
        self.go_to(self.flow.last_decision(), "Taken back.")

    def redo(self) -> None:
        if node := self.flow.next_decision():
            self.flow.go_to(node)
            self.moved()

    def restart(self) -> None:
        self.flow.go_to(self.session.root)
        self.moved()

    def replace(self, session: Session) -> None:
        """Puts another session of the same game on the table."""
        self.session, self.flow = session, Flow(session, self.mode)
        self.moved()

    def _reply(self, ticket: object, node: Node) -> None:
        if self.waiting is ticket and self.session.node is node:
            self.waiting = None
            try:
                self.flow.take_reply()
            finally:
                if self.session.node is node:
                    self.draw()
            self.start()
            self.announce(since=node)

    @property
    def prompt(self) -> str:
        return self.game.explain(self.seen(self.actions.mat.prompt), self.mode.you).text

    def seen(self, event: Event) -> Event:
        mode = self.mode
        return event.seen_by(0).seen_by(1) if mode.covered else event.seen_by(mode.viewer)

    def announce(self, since: Node | None = None) -> None:
        """Reads out what has just happened, and what is asked now."""
        events = [
            event
            for node, happened in self.story.recent()
            if since is None or node.depth > since.depth
            for event in happened
        ]
        said = [self.game.explain(event, self.mode.you).text for event in events]
        said.append(self.mode.said())
        if not (self.mode.stopped or self.waiting):
            said.append(self.prompt)
        self.visit.browser.announce(" ".join(filter(None, said)))

    def draw(self) -> None:
        game, mode, node = self.game, self.mode, self.session.node
        with self.pane.screen.guard():
            if moved := node is not self.node:
                self.node = node
                mode.arrived(node)
                self.actions.clear()
                self.tools.clear()
            if mode.covered:
                self.view = game.view(game.view(node.state, 0), 1)
            else:
                self.view = game.view(node.state, mode.viewer)
            self.heading.show(mode.heading())
            self.remarks.show(self._remarks())
            self.panels.show(mode.panels())
            self.actions.draw()
            self.tools.draw()
            self.story.draw()
            if moved:
                for callback in self.on_move:
                    callback()

    def _remarks(self) -> Markup:
        if self.session.outcome is None or self.mode.stopped:
            return self.mode.remarks()
        result = Markup('<p class="tutor-notice tutor-result">{}</p>')
        ending = self.game.explain(self.game.playmat(self.view).prompt, self.mode.you)
        return result.format(ending.text) + self.mode.remarks()

    def draw_board(self, selected: str, lit: frozenset[str]) -> None:
        you = self.mode.you
        self.board.show(
            board_html(
                self.game,
                self.view,
                bottom=self.mode.bottom,
                you=you,
                selected=selected,
                lit=lit or self.mode.lit(),
                art=self.art,
                mat=self.actions.mat,
            )
        )
