"""Carries the screen's messages between the app and `static/worker.js`, as JSON text."""

from __future__ import annotations

import json
import random
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Protocol

from jinja2 import FileSystemBytecodeCache

from tutor.app.app import App
from tutor.app.kit.messages import Clicked, Update
from tutor.app.kit.screen import Screen
from tutor.app.pages import PAGES
from tutor.files.content import SCENARIOS
from tutor.publish.export.worker.journal import replay
from tutor.publish.export.worker.material import SiteTutorial
from tutor.views import dot
from tutor.views.templating import templates_of

# Where the worker unpacks the site's archives.
HOME = Path("/site")
MATERIAL = "tutorial/material.json"
OWN_SCENARIOS = "tutorial/scenarios"
COMPILED_TEMPLATES = "templates"


class JsBuffer(Protocol):
    def to_bytes(self) -> bytes: ...


def keep_compiled_templates() -> None:
    """The export fills this folder, since Jinja takes longer to compile a page than to draw it."""
    (folder := HOME / COMPILED_TEMPLATES).mkdir(exist_ok=True)
    for package in ("tutor.views", "tutor.app"):
        templates_of(package).bytecode_cache = FileSystemBytecodeCache(str(folder))


@cache
def _tutorial() -> SiteTutorial:
    keep_compiled_templates()
    material = json.loads((HOME / MATERIAL).read_bytes())
    return SiteTutorial(material, HOME / OWN_SCENARIOS if material["own"] else SCENARIOS)


def _try_example(screen: Screen) -> None:
    for to, pane in list(screen.panes.items()):
        click = Clicked(kind="click", name="example", value="", pane=to, source=to, revision=0)
        pane.receive(click, ())


def warm_up(lay_out: Callable[[str, str], str]) -> None:
    """Opens every page for nobody. A snapshot of the memory then starts with all that done."""
    from tutor.app.judge.page import VIEWS

    dot.use_svg_engine(lay_out)
    tutorial = _tutorial()
    app = App(tutorial, Screen(owns_address=True))
    for key in tutorial.game_keys:
        queries = [{"page": page} for page in PAGES if page != "table"]
        queries += [{"page": "judge", "view": view} for view in VIEWS]
        queries.append({"page": "judge", "view": "ask", "q": "who goes first"})
        if first := tutorial.library.first(key):
            queries.append({"scenario": first.id})
        for query in queries:
            with app.screen.guard():
                app.visit.navigate(game=key, **query)
                _try_example(app.screen)
    app.screen.close()
    # A snapshot cannot hold a JavaScript function.
    dot.use_svg_engine(None)


class Host:
    def __init__(self, post: Callable[[str], object], lay_out: Callable[[str, str], str]) -> None:
        self._post = post
        self._screen = Screen()
        dot.use_svg_engine(lay_out)
        # Every start from one snapshot would otherwise draw the same numbers.
        random.seed()

    def open(self, text: str, *files: JsBuffer) -> None:
        """Starts a visit afresh, from a `hello` and a journal."""
        request = json.loads(text)
        # Closing a page saves its table, which the new visit is about to do better.
        self._screen.send = lambda _: None
        self._screen.close()
        self._screen = screen = Screen(True, self._send)
        app = App(_tutorial(), screen)
        screen.on_connect(app.open)
        with screen.guard():
            screen.receive(request["hello"])
            if unkept := request["hello"].get("unkept"):
                screen.storage.refused(unkept)
            replay(app, request["journal"], [file.to_bytes() for file in files])

    def receive(self, text: str, *files: JsBuffer) -> None:
        self._screen.receive(json.loads(text), [file.to_bytes() for file in files])

    def _send(self, update: Update) -> None:
        self._post(json.dumps(update))
