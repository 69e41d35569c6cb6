"""Two people on one screen, each seeing only their own hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.app.kit.templates import render
from tutor.app.table.mode import Mode
from tutor.engine.notation import PASS
from tutor.engine.wording import player_name
from tutor.session.lines import can_pass
from tutor.session.tree import Node

if TYPE_CHECKING:
    from tutor.app.table.table import Table


class SharedScreen(Mode):
    title = "Two players, one screen"

    def __init__(self) -> None:
        # Who is looking. Nobody at first, so that a reload shows no hand.
        self.holder: int | None = None
        # Being asked only when one could answer tells the other player something.
        self.always_ask = False

    def attach(self, table: Table) -> None:
        super().attach(table)
        table.pane.on("take-screen", self._take)
        table.pane.on("always-ask", self._toggle_asking)
        table.pane.on("pass-unseen", lambda _: table.play(PASS))

    @property
    def viewer(self) -> int | None:
        return self.holder

    @property
    def covered(self) -> bool:
        return self.holder is None and self.table.session.outcome is None

    @property
    def bottom(self) -> int:
        return self.table.session.to_move or 0

    def takes_forced_passes(self) -> bool:
        return not self.always_ask

    def arrived(self, node: Node) -> None:
        if node.state.to_move != self.holder:
            self.holder = None

    def heading(self) -> Markup:
        whose = "" if self.holder is None else f" · {player_name(self.holder)} is looking"
        return Markup('<p class="tutor-eyebrow">{}{}</p><h1>{}</h1>').format(
            self.table.game.title, whose, self.title
        )

    def remarks(self) -> Markup:
        session = self.table.session
        if not self.covered or session.to_move is None:
            return Markup()
        return render(
            "table/hand_over.html",
            name=player_name(session.to_move),
            window=can_pass(session.game, session.state),
            has_windows=PASS.verb in session.game.verbs,
            always_ask=self.always_ask,
        )

    def said(self) -> str:
        player = self.table.session.to_move
        return f"Pass the screen to {player_name(player or 0)}." if self.covered else ""

    def _take(self, _: str) -> None:
        self.holder = self.table.session.to_move
        self.table.draw()
        self.table.announce()

    def _toggle_asking(self, _: str) -> None:
        self.always_ask = not self.always_ask
        self.table.draw()
