"""A question in the page, before a step that removes work."""

from __future__ import annotations

from collections.abc import Callable

from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render


class Confirm:
    def __init__(self, parent: Pane) -> None:
        self.pane = parent.child()
        self._step: Callable[[], object] | None = None
        self.pane.on("confirm", self._confirm)
        self.pane.on("cancel", lambda _: self.close())

    def ask(self, question: str, answer: str, step: Callable[[], object]) -> None:
        self._step = step
        self.pane.show(render("create/confirm.html", question=question, answer=answer))
        self.pane.screen.browser.announce(question)
        self.pane.screen.browser.focus(".create-confirm [data-cancel]")

    def close(self) -> None:
        self._step = None
        self.pane.show("")

    def _confirm(self, _: str) -> None:
        step = self._step
        self.close()
        if step:
            step()
