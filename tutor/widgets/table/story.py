"""What happened and why: the latest steps, the two diagrams, the log and the move tree."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.session.resolution import resolution_at
from tutor.session.tree import Node
from tutor.views.diagrams import phase_diagram, resolution_diagram
from tutor.views.log import explanations_html, log_html, tree_html
from tutor.widgets.kit.templates import render

if TYPE_CHECKING:
    from tutor.widgets.table.table import Table

RECORDS = {"tree": "Move tree", "log": "Full log"}
_NOTE = Markup('<p class="tutor-muted">{}</p>')
_COVERED = _NOTE.format("Hidden while the screen changes hands.")


class Story:
    def __init__(self, table: Table) -> None:
        self.table = table
        pane = table.pane
        self.happened, self.attack, self.phases, self.record = (pane.child() for _ in range(4))
        # A long game's record is drawn only while it is being looked at.
        self.shown = ""
        self._nodes: Sequence[Node] = ()
        pane.on("record", self._toggle)
        pane.on("node", lambda number: table.go_to(self._nodes[int(number)]))

    def draw(self) -> None:
        table, mode = self.table, self.table.mode
        steps = [
            (
                explanations_html(
                    table.game, [*map(table.seen, node.events)], mode.you, mode.light
                ),
                mode.caption(node) or table.flow.reasons.get(node, ""),
            )
            for node in table.flow.recent()
            if node.events
        ]
        self.happened.show(render("happened.html", steps=steps) if steps else "")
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
        html, self._nodes = Markup(), ()
        if self.shown and mode.covered:
            html = _COVERED
        elif self.shown == "tree":
            html, self._nodes = tree_html(table.game, node, mode.you)
        elif self.shown == "log":
            html = log_html(table.game, node, mode.you, mode.light)
        self.record.show(render("record.html", records=RECORDS, shown=self.shown, record=html))

    def _toggle(self, name: str) -> None:
        self.shown = "" if name == self.shown or name not in RECORDS else name
        self._draw_record()
