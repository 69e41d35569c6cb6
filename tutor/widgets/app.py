"""The app, or one page of it, as the output of a cell."""

from __future__ import annotations

from contextlib import suppress

from IPython.display import display

from tutor.app.app import App
from tutor.app.pages import PAGES
from tutor.engine.errors import TutorError, suggest
from tutor.files.tutorial import served_tutorial
from tutor.views.style import stylesheet
from tutor.widgets import stills
from tutor.widgets.outputs import Pictured, picture_outputs
from tutor.widgets.screen import ScreenWidget


class _Page(Pictured, ScreenWidget):  # type: ignore[misc]
    def __init__(self, title: str, owns_address: bool = False) -> None:
        super().__init__(owns_address)
        self._title = title
        picture_outputs()

    def _still(self) -> stills.Still:
        return stills.note(f"The tutor's page “{self._title}” is here when this notebook is run.")


def warm_up() -> None:
    """Draws the home page and the first lesson for nobody, while a kernel awaits its visitor."""
    with suppress(TutorError):
        widget = ScreenWidget(owns_address=True)
        app = App(served_tutorial(), widget.screen)
        with app.screen.guard():
            stylesheet()
            app.open()
            if first := app.visit.library.first(app.visit.game.key):
                app.visit.navigate(scenario=first.id)
        widget.close()


def show_app() -> None:
    """Shows the whole app, for the tutorial folder and the profile that the server was given."""
    widget = _Page(PAGES["home"].title, owns_address=True)
    app = App(served_tutorial(), widget.screen)
    app.screen.on_connect(app.open)
    display(widget)  # type: ignore[no-untyped-call]


def show_page(page: str, **query: str) -> None:
    """Shows one page in a notebook, as in `show_page("rules", game="obsidian")`."""
    if page not in PAGES:
        raise TutorError(f"There is no page called “{page}”.", suggest(page, PAGES))
    widget = _Page(PAGES[page].title)
    app = App(served_tutorial(), widget.screen)
    app.visit.browser.replace({"page": page, **query})
    app.screen.on_connect(app.open)
    display(widget)  # type: ignore[no-untyped-call]
