"""Undo, redo, restart, share and concede."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor.app.kit.templates import render
from tutor.engine.wording import player_name
from tutor.files.links import fits_in_link
from tutor.session.share import link_of, position_file

if TYPE_CHECKING:
    from tutor.app.table.table import Table


class Tools:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.pane, self.drawer = table.pane.child(), table.pane.child()
        # Which of "share" and "concede" is unfolded under the buttons.
        self.opened = ""
        on = table.pane.on
        on("undo", lambda _: table.undo())
        on("redo", lambda _: table.redo())
        on("restart", lambda _: table.restart())
        on("drawer", self._toggle)
        on("concede", self._concede)
        on("copy-link", lambda _: table.visit.browser.copy(self._link()))
        on("save-position", self._save)
        on("adjust", self._adjust)

    def clear(self) -> None:
        self.opened = ""

    def draw(self) -> None:
        table, session = self.table, self.table.session
        self.pane.show(
            render(
                "table/tools.html",
                can_undo=table.flow.last_decision() is not None,
                can_redo=session.node.latest is not None,
                can_concede=table.mode.can_concede and session.outcome is None,
                can_adjust=table.mode.can_adjust,
                opened=self.opened,
                buttons=table.mode.buttons(),
            )
        )
        if self.opened == "share":
            link = self._link()
            self.drawer.show(render("table/share.html", link=link, fits=fits_in_link(link)))
        elif self.opened == "concede":
            names = {player: player_name(player, table.mode.you) for player in self._may_concede()}
            self.drawer.show(render("table/concede.html", names=names))
        else:
            self.drawer.show("")

    def _toggle(self, name: str) -> None:
        self.opened = "" if name == self.opened else name
        self.draw()
        self.table.visit.browser.reveal(".tutor-drawer")

    def _link(self) -> str:
        return self.table.visit.browser.link(self.table.query, link_of(self.table.session))

    def _save(self, _: str) -> None:
        self.table.visit.browser.download("position.yaml", position_file(self.table.session))

    def _adjust(self, _: str) -> None:
        from tutor.app.editor.adjuster import Adjuster

        if self.table.mode.can_adjust:
            Adjuster(self.table)

    def _may_concede(self) -> list[int]:
        mode = self.table.mode
        return [p for p in (0, 1) if mode.by_hand(p) and mode.viewer in (None, p)]

    def _concede(self, player: str) -> None:
        if self.table.mode.can_concede and int(player) in self._may_concede():
            self.table.session.concede(int(player))
            self.table.moved()
