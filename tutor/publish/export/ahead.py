"""Runs the app for nobody, and keeps what it draws. A site shows that until its engine starts."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypedDict

from tutor.app.app import App
from tutor.app.kit.browser import href
from tutor.app.kit.messages import Command
from tutor.app.kit.pane import Pane
from tutor.app.kit.screen import Screen
from tutor.engine.errors import TutorError
from tutor.files.tutorial import Tutorial
from tutor.publish.export.fragments import Fragments

# It would make each drawing of a button differ from the last.
_STAMP = re.compile(r' data-stamp="\d+"')


class Page(TypedDict):
    """Read by `static/ahead.js`."""

    title: str
    # By pane: its fragment, and the clicks and forms that it listens for.
    panes: dict[int, tuple[int, list[str], list[str]]]
    # The numbers of the panes that a site writes in.
    status: int
    body: int


class Recorder(Screen):
    def __init__(self) -> None:
        super().__init__(owns_address=True)
        self.asked: list[Command] = []
        self.styles: dict[str, Callable[[], str]] = {}
        self._hurried = False

    def command(self, command: Command) -> None:
        self.asked.append(command)

    def use_style(self, name: str, css: Callable[[], str]) -> None:
        self.styles[name] = css

    def warn(self, text: str) -> None:
        raise TutorError(text)

    def afterwards(self, callback: Callable[[], object]) -> None:
        if not self._hurried:
            super().afterwards(callback)

    @contextmanager
    def hurried(self) -> Iterator[None]:
        """Leaves out the slow drawing, where it would come out the same."""
        self._hurried = True
        try:
            yield
        finally:
            self._hurried = False


class Sitting:
    """One address, opened as by a new visitor."""

    def __init__(self, tutorial: Tutorial, stores: bool = True, **query: str) -> None:
        self.fragments = Fragments()
        self.screen = Recorder()
        self.app = App(tutorial, self.screen)
        self.screen.storage.arrived({} if stores else None)
        self.screen.browser.arrived(href(query))
        self.app.open()
        self.title = [each[1] for each in self.screen.asked if each[0] == "title"][-1]

    def fragment(self, pane: Pane, apart: str = "") -> int:
        return self.fragments.add(_STAMP.sub("", pane.html), apart)

    def page(self) -> Page:
        drawn = {number: pane.describe() for number, pane in self.screen.panes.items()}
        return {
            "title": self.title,
            "panes": {
                number: (self.fragment(self.screen.panes[number]), each["clicks"], each["forms"])
                for number, each in drawn.items()
            },
            "status": self.app.visit.status.id,
            "body": self.app.page.id,
        }
