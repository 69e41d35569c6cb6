"""A whole game, against a bot or on a shared screen, with previews and a review at the end."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.app.kit.pane import Form
from tutor.app.kit.templates import render
from tutor.app.table.mode import Mode, Reply, Versus
from tutor.app.table.shared_screen import SharedScreen
from tutor.engine.notation import PASS, Action
from tutor.engine.wording import player_name
from tutor.learn.bots import Bot
from tutor.learn.preview import could_sway_attack, preview
from tutor.learn.review import Miss, review
from tutor.session.lines import can_pass
from tutor.session.tree import Node

if TYPE_CHECKING:
    from tutor.app.table.table import Table

# Seconds before a bot's move. Its whole turn stays under “What just happened”.
PACE = 0.6
# After a reload, the bot thinks again about this many of its moves to say why it made them.
_RECALLED = 6


class Match(Mode):
    """Its options live in `query`, which is the address's, so a reload or a link keeps them."""

    light = True
    query: dict[str, str]

    def attach(self, table: Table) -> None:
        super().attach(table)
        self._ending: Node | None = None
        self._misses: list[Miss] = []
        self._previews: dict[Action, str] = {}
        table.panels.on_change(self._set_options)
        table.pane.on("miss", self._open_miss)
        table.pane.on("ending", lambda _: table.go_to(self._ending))

    @property
    def options(self) -> dict[str, str]:
        return {"preview": "Preview what each move would do"}

    def arrived(self, node: Node) -> None:
        super().arrived(node)
        self._previews = {}
        end = node
        while end.latest is not None:
            end = end.latest
        if end.state.outcome and end is not self._ending:
            people = filter(self.by_hand, (0, 1))
            misses = (miss for player in people for miss in review(self.table.game, end, player))
            self._ending, self._misses = end, sorted(misses, key=lambda miss: miss.node.depth)

    def preview(self, action: Action) -> str:
        if not self.query.get("preview"):
            return ""
        if action not in self._previews:
            self._previews[action] = preview(self.table.game, self.table.view, action)
        return self._previews[action]

    def shows_outcomes(self, settled: bool) -> bool:
        return settled or bool(self.query.get("preview"))

    def remarks(self) -> Markup:
        node = self.table.session.node
        over = node.state.outcome is not None
        misses = self._misses if over else [miss for miss in self._misses if miss.node is node]
        if self.covered or not (over or misses):
            return super().remarks()
        numbered = [(self._misses.index(miss), miss) for miss in misses]
        return render("table/review.html", mode=self, over=over, misses=numbered, name=player_name)

    def panels(self) -> Markup:
        return render("table/match_options.html", mode=self)

    def _open_miss(self, number: str) -> None:
        self.table.go_to(self._misses[int(number)].node)
        self.table.visit.browser.focus(".tutor-choices h2")

    def _set_options(self, form: Form) -> None:
        table = self.table
        self.query.update({option: "1" if form.get(option) else "" for option in self.options})
        table.query = dict(self.query)
        # Drawn as a new position, so that the address is written again.
        table.node = None
        table.draw()


class TwoPlayers(Match, SharedScreen):
    def __init__(self, query: dict[str, str]) -> None:
        super().__init__()
        self.query = query


class BotMatch(Match, Versus):
    def __init__(self, query: dict[str, str], bot: Bot, seat: int) -> None:
        super().__init__(seat)
        self.query, self.bot = query, bot
        self.title = f"You against the {bot.level} bot"

    def attach(self, table: Table) -> None:
        super().attach(table)
        table.pace = PACE
        if not self.query.get("stops"):
            path = table.session.node.path()
            table.flow.skip(node.parent for node in path if node.parent and node.action == PASS)
        for node in table.flow.recent()[-_RECALLED:]:
            if node.parent and node.mover == 1 - self.seat and node.action != PASS:
                action, reason = self._choice(node.parent)
                if action == node.action:
                    table.flow.reasons[node] = reason

    @property
    def options(self) -> dict[str, str]:
        if PASS.verb not in self.table.game.verbs:
            return super().options
        every = "Stop at every chance to play a card, not just when one would change an attack"
        return {**super().options, "stops": every}

    def _choice(self, node: Node) -> Reply:
        action, reason = self.bot.choose(node.state)
        return Reply(action, f"The bot: “{reason}”")

    def reply(self) -> Reply:
        return self._choice(self.table.session.node)

    def actions(self) -> Sequence[Action]:
        """A lone pass is taken by the table, which spares a dozen prompts a turn."""
        game, node = self.table.game, self.table.session.node
        # A window that is already on the screen, after an undo, keeps all its moves.
        if self.query.get("stops") or node is self.table.node or not can_pass(game, node.state):
            return super().actions()
        view = game.view(node.state, self.seat)
        return super().actions() if could_sway_attack(game, view) else (PASS,)

    def heading(self) -> Markup:
        eyebrow = f"{self.table.game.title} · you go {('first', 'second')[self.seat]}"
        return Markup('<p class="tutor-eyebrow">{}</p><h1>{}</h1>').format(eyebrow, self.title)
