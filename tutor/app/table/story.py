"""The panes of what happened and why: the latest steps, the diagrams, the log and the move tree."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tutor.app.downloads import DiagramDownload
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.table import drawing
from tutor.app.table.control.view import TableView
from tutor.session.tree import Node

RECORDS = {"tree": "Move tree", "log": "Full log"}


class Story:
    _view: TableView

    def __init__(self, parent: Pane, go_to: Callable[[Node], object]) -> None:
        self.happened, self.attack, self.phases, self.record = (parent.child() for _ in range(4))
        self.save_attack, self.save_phases = DiagramDownload(parent), DiagramDownload(parent)
        self._shown = "tree"
        self._nodes: Sequence[Node] = ()
        parent.on("record", self._switch)
        parent.on("node", lambda number: go_to(self._nodes[int(number)]))

    def draw(self, view: TableView) -> None:
        self._view = view
        self.happened.show(drawing.happened(view))
        # Only the first drawing of the phases waits for Graphviz.
        if self.phases.html:
            self._draw_phases()
        # What the last player could see must go in the same message as their hand.
        if view.sight.covered:
            self._draw_the_rest()
        else:
            self.happened.screen.afterwards(self._draw_the_rest)

    def _draw_phases(self) -> None:
        self.phases.show(drawing.phases(self._view, self.save_phases))

    def _draw_the_rest(self) -> None:
        if not self.attack.closed:
            self.attack.show(drawing.attack(self._view, self.save_attack))
            if not self.phases.html:
                self._draw_phases()
            self._draw_record()

    def _draw_record(self) -> None:
        if self._shown == "tree":
            html, self._nodes = drawing.tree(self._view)
        else:
            html, self._nodes = drawing.log(self._view), ()
        self.record.show(
            render("table/record.html", records=RECORDS, shown=self._shown, record=html)
        )

    def _switch(self, name: str) -> None:
        self._shown = name
        self._draw_record()
