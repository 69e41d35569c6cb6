"""The judge's table: both hands open, and a panel that replays a disputed sequence."""

from __future__ import annotations

from markupsafe import Markup

from tutor.app.kit.pane import Form
from tutor.app.kit.templates import render
from tutor.app.table.mode import Mode
from tutor.app.table.table import Table
from tutor.judge.dispute import replay
from tutor.session.tree import Node
from tutor.views.log import explanations_html


def disputed_moves_entry(game_key: str) -> str:
    return f"editor.{game_key}.moves"


class OpenBoard(Mode):
    title = "Play on"

    def __init__(self, own_switches: dict[str, str]) -> None:
        self.own_switches = own_switches

    def attach(self, table: Table) -> None:
        super().attach(table)
        self.panel, self.finding = table.pane.child(), table.pane.child()
        self.entry = disputed_moves_entry(table.game.key)
        # Where the table stood after the last replay: its finding is about that position.
        self._replayed_to: Node | None = None
        self.panel.on_change(lambda form: table.visit.storage.save(self.entry, form.get("moves")))
        self.panel.on_submit(self._replay)
        self.panel.show(
            render(
                "editor/dispute.html",
                moves=table.visit.storage.load(self.entry, str.strip) or "",
                verbs=table.game.verbs.values(),
                finding=self.finding,
            )
        )

    def heading(self) -> Markup:
        profile = self.table.visit.profile
        return render("editor/open_board.html", profile=profile, switches=self.own_switches)

    def panels(self) -> Markup:
        return self.panel.__html__()

    def arrived(self, node: Node) -> None:
        if node is not self._replayed_to:
            self.finding.show("")

    def _replay(self, form: Form) -> None:
        table = self.table
        table.visit.storage.save(self.entry, form.get("moves"))
        dispute = replay(table.session, form.get("moves"))
        table.moved()
        self._replayed_to = table.session.node
        reasons = explanations_html(table.game, [reason.event for reason in dispute.reasons])
        self.finding.show(
            render(
                "editor/finding.html", dispute=dispute, reasons=reasons, profile=table.visit.profile
            )
        )
        table.visit.browser.focus(".editor-finding")
