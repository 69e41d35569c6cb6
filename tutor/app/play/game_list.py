"""The list of this browser's games, above the form that deals a new one."""

from __future__ import annotations

from datetime import datetime

from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.play.saved import KEPT_FINISHED, SavedGames
from tutor.games import all_games


class GameList:
    def __init__(self, games: SavedGames, pane: Pane) -> None:
        self.games, self.pane = games, pane
        # The game whose deletion awaits a second click.
        self._doomed = ""
        pane.on("doom-game", self._doom)
        pane.on("delete-game", self._delete)
        pane.on_stored(lambda _: self.draw())
        self.draw()

    def draw(self) -> None:
        clock = self.games.visit.browser.now().tzinfo
        self.pane.show(
            render(
                "play/games.html",
                games=self.games.listed(),
                titles={game.key: game.title for game in all_games()},
                when=lambda played: f"{datetime.fromtimestamp(played, clock):%d %b, %H:%M}",
                doomed=self._doomed,
                most_finished=KEPT_FINISHED,
                kept=self.games.storage.keeps("match."),
            )
        )

    def _doom(self, id: str) -> None:
        self._doomed = id
        self.draw()

    def _delete(self, id: str) -> None:
        self.games.delete(id)
        self.draw()
