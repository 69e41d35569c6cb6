"""The app: a header, the page that the address names, and a footer."""

from __future__ import annotations

from contextlib import suppress
from importlib import import_module

from IPython.display import display

from tutor.engine.errors import TutorError, suggest
from tutor.files.tutorial import Tutorial, served_tutorial
from tutor.games import get_game
from tutor.views.style import stylesheet
from tutor.widgets.kit.pane import Form
from tutor.widgets.kit.templates import render
from tutor.widgets.pages import PAGES, SECTIONS
from tutor.widgets.visit import Visit


class App:
    def __init__(self, tutorial: Tutorial, owns_address: bool = True) -> None:
        self.visit = Visit(tutorial, owns_address)
        self.screen = self.visit.screen
        self.name = ""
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
        framed = self.screen.owns_address
        title = visit.tutorial.title
        visit.browser.title(title if name == "home" else f"{PAGES[name].title} · {title}")
        visit.use_style(name)
        import_module(f"tutor.widgets.pages.{name}").open_page(visit, self.page)
        if framed:
            sections = {key: PAGES[key].title for key in SECTIONS if key in PAGES}
            here = PAGES[name].section
            self.header.show(render("header.html", visit=visit, sections=sections, here=here))
            visit.learner.show_status()
        self.screen.root.show(render("app.html", app=self, framed=framed))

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


def warm_up() -> None:
    """Draws the home page and the first lesson for nobody, while a kernel awaits its visitor."""
    with suppress(TutorError):
        app = App(served_tutorial())
        with app.screen.guard():
            stylesheet()
            app.open()
            if first := app.visit.library.first(app.visit.game.key):
                app.visit.navigate(scenario=first.id)
        app.screen.close()


def show_app() -> None:
    """Shows the whole app, for the tutorial folder and the profile that the server was given."""
    app = App(served_tutorial())
    app.screen.on_connect(app.open)
    display(app.screen)  # type: ignore[no-untyped-call]


def show_page(page: str, **query: str) -> None:
    """Shows one page in a notebook, as in `show_page("rules", game="obsidian")`."""
    if page not in PAGES:
        raise TutorError(f"There is no page called “{page}”.", suggest(page, PAGES))
    app = App(served_tutorial(), owns_address=False)
    app.visit.browser.replace({"page": page, **query})
    app.screen.on_connect(app.open)
    display(app.screen)  # type: ignore[no-untyped-call]
