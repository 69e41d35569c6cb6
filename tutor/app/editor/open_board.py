"""The judge's table: both hands open, and a panel that replays a disputed sequence."""

from __future__ import annotations

from markupsafe import Markup

from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.guide import Guide
from tutor.app.table.control.seats import Seats
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.judge.dispute import replay
from tutor.session.session import Session
from tutor.views.log import explanations_html


def disputed_moves_entry(game_key: str) -> str:
    return f"editor.{game_key}.moves"


class OpenBoard(Table):
    title = "Play on"

    def __init__(
        self, visit: Visit, pane: Pane, session: Session, own_switches: dict[str, str]
    ) -> None:
        super().__init__(visit, pane, TableController(Seats(), Guide(session)))
        self.own_switches = own_switches
        self.panel, self.finding = pane.child(), pane.child()
        self.entry = disputed_moves_entry(self.game.key)
        # A replay's finding is about the position that it led to.
        self.on_move.append(lambda: self.finding.show(""))
        self.panel.on_change(lambda form: visit.storage.save(self.entry, form.get("moves")))
        self.panel.on_submit(self._replay)
        self.panel.show(
            render(
                "editor/dispute.html",
                moves=visit.storage.load(self.entry, str.strip) or "",
                verbs=self.game.verbs.values(),
                finding=self.finding,
            )
        )

    def heading(self) -> Markup:
        profile = self.visit.profile
        return render("editor/open_board.html", profile=profile, switches=self.own_switches)

    def panels(self) -> Markup:
        return self.panel.__html__()

    def _replay(self, form: Form) -> None:
        visit = self.visit
        visit.storage.save(self.entry, form.get("moves"))
        dispute = replay(self.session, form.get("moves"))
        self.moved()
        reasons = explanations_html(self.game, [reason.event for reason in dispute.reasons])
        self.finding.show(
            render("editor/finding.html", dispute=dispute, reasons=reasons, profile=visit.profile)
        )
        visit.browser.focus(".editor-finding")
