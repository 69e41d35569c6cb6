"""What happened and why: the latest steps, the two diagrams, the log and the move tree."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.app.kit.templates import render
from tutor.engine.events import Event
from tutor.session.resolution import resolution_at
from tutor.session.tree import Node
from tutor.views.diagrams import phase_diagram, resolution_diagram
from tutor.views.log import explanations_html, log_html, tree_html

if TYPE_CHECKING:
    from tutor.app.table.table import Table

# The kind of event with which a game logs a pass.
PASSED = "passed"
RECORDS = {"tree": "Move tree", "log": "Full log"}
_NOTE = Markup('<p class="tutor-muted">{}</p>')
_COVERED = _NOTE.format("Hidden while the screen changes hands.")


class Story:
    def __init__(self, table: Table) -> None:
        self.table = table
        pane = table.pane
        self.happened, self.attack, self.phases, self.record = (pane.child() for _ in range(4))
        self.shown = "tree"
        self._nodes: Sequence[Node] = ()
        pane.on("record", self._switch)
        pane.on("node", lambda number: table.go_to(self._nodes[int(number)]))

    def recent(self) -> list[tuple[Node, list[Event]]]:
        """The latest steps as the viewer may see them. Passes are left to the log."""
        table = self.table
        steps = [(node, [*map(table.seen, node.events)]) for node in table.flow.recent()]
        news = [(node, [e for e in events if e.kind != PASSED]) for node, events in steps]
        return [step for step in news if step[1]] or [step for step in steps if step[1]]

    def draw(self) -> None:
        table, mode = self.table, self.table.mode
        steps: list[tuple[Markup, str]] = []
        for node, events in self.recent():
            reason = mode.caption(node) or table.flow.reasons.get(node, "")
            repeated = any(reason == given for _, given in steps)
            said = explanations_html(table.game, events, mode.you, mode.light)
            steps.append((said, "" if repeated else reason))
        self.happened.show(render("table/happened.html", steps=steps) if steps else "")
        if mode.covered:
            self._draw_diagrams()
        else:
            table.pane.screen.afterwards(self._draw_diagrams)

    def _draw_diagrams(self) -> None:
        table = self.table
        if table.pane.closed or table.node is None:
            return
        self.attack.show(_COVERED if table.mode.covered else self._attack(table.node))
        self.phases.show(phase_diagram(table.game, table.view.phase))
        self._draw_record()

    def _attack(self, node: Node) -> Markup:
        game, mode = self.table.game, self.table.mode
        if (resolution := resolution_at(game, node, mode.viewer)) is None:
            return _NOTE.format(
                "No attack yet. When one is made, every answer to it is drawn here."
            )
        outcomes = mode.shows_outcomes(resolution.settled)
        return resolution_diagram(game, resolution, mode.you, outcomes)

    def _draw_record(self) -> None:
        table, mode, node = self.table, self.table.mode, self.table.session.node
        self._nodes = ()
        if mode.covered:
            html = _COVERED
        elif self.shown == "tree":
            html, self._nodes = tree_html(table.game, node, mode.you)
        else:
            html = log_html(table.game, node, mode.you, mode.light)
        self.record.show(
            render("table/record.html", records=RECORDS, shown=self.shown, record=html)
        )

    def _switch(self, name: str) -> None:
        self.shown = name
        self._draw_record()
