"""The panes of Undo and the buttons beside it, and of the drawer for sharing and conceding."""

from __future__ import annotations

from collections.abc import Callable

from markupsafe import Markup

from tutor.app.kit.browser import Browser
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.table.control.view import TableView
from tutor.engine.wording import player_name
from tutor.files.links import fits_in_link


class Tools:
    _drawn: tuple[TableView, Markup]

    def __init__(self, parent: Pane, browser: Browser, link: Callable[[], str]) -> None:
        self.pane, self.drawer = parent.child(), parent.child()
        self._browser, self._link = browser, link
        # Which of "share" and "concede" is unfolded under the buttons.
        self._opened = ""
        parent.on("drawer", self._toggle)

    def clear(self) -> None:
        self._opened = ""

    def draw(self, view: TableView, buttons: Markup) -> None:
        self._drawn = view, buttons
        opened = self._opened
        self.pane.show(render("table/tools.html", can=view.powers, opened=opened, buttons=buttons))
        if opened == "share":
            link = self._link()
            self.drawer.show(render("table/share.html", link=link, fits=fits_in_link(link)))
        elif opened == "concede":
            names = {each: player_name(each, view.sight.you) for each in view.powers.conceders}
            self.drawer.show(render("table/concede.html", names=names))
        else:
            self.drawer.show("")

    def _toggle(self, name: str) -> None:
        self._opened = "" if name == self._opened else name
        self.draw(*self._drawn)
        self._browser.reveal(".tutor-drawer")
