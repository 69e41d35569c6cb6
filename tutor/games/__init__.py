"""The games. A new one is a folder here and a line in `_FOLDERS`."""

from importlib import import_module

from tutor.engine.errors import TutorError, suggest
from tutor.engine.names import fold
from tutor.games.game import Game

__all__ = ["GAME_KEYS", "Game", "all_games", "get_game"]

_FOLDERS = {
    "renshin": "tutor.games.renshin",
    "obsidian": "tutor.games.obsidian",
}
GAME_KEYS = tuple(_FOLDERS)


def get_game(key: str) -> Game:
    if (folder := _FOLDERS.get(fold(str(key)))) is None:
        raise TutorError(f"There is no game called “{key}”.", suggest(str(key), GAME_KEYS))
    game: Game = import_module(f"{folder}.game").GAME
    return game


def all_games() -> list[Game]:
    return [get_game(key) for key in GAME_KEYS]
