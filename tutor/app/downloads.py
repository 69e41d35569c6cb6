"""The buttons under a diagram that save it as a file."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.views.dot import PICTURE_FORMATS

if TYPE_CHECKING:
    from tutor.views.digraph import Diagram


class DiagramDownload:
    """Put `pane` under the diagram. The file is drawn only when it is asked for."""

    def __init__(self, parent: Pane) -> None:
        self.pane = parent.child()
        self._offered: tuple[str, Callable[[], Diagram]] | None = None
        self.pane.on("save-diagram", self._save)

    def offer(self, name: str, diagram: Callable[[], Diagram]) -> None:
        """`name` is a word or two, such as “phase diagram”, which also names the file."""
        self._offered = name, diagram
        self.pane.show(render("download.html", name=name, formats=PICTURE_FORMATS))

    def withdraw(self) -> None:
        self._offered = None
        self.pane.show("")

    def _save(self, format: str) -> None:
        from tutor.views.digraph import diagram_bytes

        if self._offered and format in PICTURE_FORMATS:
            name, diagram = self._offered
            file = f"{name.replace(' ', '-')}.{format}"
            self.pane.screen.browser.download(file, diagram_bytes(diagram(), format))
