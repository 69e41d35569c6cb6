"""The games. A new one is a folder here and a line in `_FOLDERS`."""

from importlib import import_module
from typing import Any

from tutor.engine.errors import TutorError, suggest
from tutor.engine.game import Game
from tutor.engine.names import fold

_FOLDERS = {
    "renshin": "tutor.games.renshin",
    "obsidian": "tutor.games.obsidian",
}
GAME_KEYS = tuple(_FOLDERS)


def get_game(key: str) -> Game[Any]:
    if (folder := _FOLDERS.get(fold(str(key)))) is None:
        raise TutorError(f"There is no game called “{key}”.", suggest(str(key), GAME_KEYS))
    game: Game[Any] = import_module(f"{folder}.game").GAME
    return game


def all_games() -> list[Game[Any]]:
    return [get_game(key) for key in GAME_KEYS]
