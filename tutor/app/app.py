"""The app: a header, the page that the address names, and a footer."""

from __future__ import annotations

from importlib import import_module
from pathlib import Path

from tutor.app.kit.pane import Form
from tutor.app.kit.screen import Screen
from tutor.app.kit.templates import render
from tutor.app.pages import PAGES, SECTIONS
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError, suggest
from tutor.files.tutorial import Tutorial
from tutor.games import get_game


class App:
    def __init__(self, tutorial: Tutorial, screen: Screen) -> None:
        self.visit = Visit(tutorial, screen)
        self.screen = self.visit.screen
        if screen.owns_address:
            for folder in (tutorial.folder, tutorial.scenarios.parent, Path(__file__).parents[2]):
                if folder:
                    screen.keep_private(folder)
        self.name = ""
        # What the page's `open_page` returned, such as its table.
        self.opened: object = None
        self.page = self.screen.root.child()
        self.header = self.screen.root.child()
        self.header.on_change(self._pick_game)
        self.visit.browser.on_move = self._moved

    def _wanted(self) -> str:
        browser = self.visit.browser
        at_table = "scenario" in browser.query or browser.fragment or self.visit.handed
        name = browser.query.get("page", "").casefold() or ("table" if at_table else "home")
        if name not in PAGES:
            raise TutorError(f"There is no page called “{name[:80]}”.", suggest(name, PAGES))
        return name

    def open(self) -> None:
        """Opens the page that the address names; if that fails, the home page with the reason."""
        visit = self.visit
        try:
            if "game" in visit.query:
                visit.game = get_game(visit.query["game"][:80])
            self._open(self._wanted())
        except Exception:
            visit.browser.replace({})
            self._open("home")
            raise

    def _open(self, name: str) -> None:
        visit = self.visit
        self.name = name
        self.page.close()
        self.page = self.screen.root.child()
        title = visit.tutorial.title
        visit.browser.title(title if name == "home" else f"{PAGES[name].title} · {title}")
        visit.use_style(name)
        self.opened = import_module(f"tutor.app.{name}.page").open_page(visit, self.page)
        if self.screen.owns_address:
            sections = {key: PAGES[key].title for key in SECTIONS if key in PAGES}
            here = PAGES[name].section
            self.header.show(render("header.html", visit=visit, sections=sections, here=here))
            visit.learner.show_status()
        self.show_frame()

    def show_frame(self) -> None:
        self.screen.root.show(render("app.html", app=self, framed=self.screen.owns_address))

    def _moved(self) -> None:
        self.screen.notice.show("")
        try:
            self.open()
        finally:
            self.visit.browser.focus("h1")

    def _pick_game(self, form: Form) -> None:
        # A table belongs to one game, so the picker leaves it for its section.
        page = PAGES[self.name].section if self.name == "table" else self.name
        query = {"page": "" if page == "home" else page, "game": form.get("game")}
        self.visit.browser.push({**query, "view": self.visit.query.get("view", "")})
        self.open()
