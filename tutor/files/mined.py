"""Mined puzzles: one file for each game, with one line for each puzzle, as docs/puzzles.md says.

The file's name keeps it out of every listing. It is read when a puzzle is first wanted, and a
board is built only for the puzzle that is opened.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from tutor.engine.document import Doc
from tutor.engine.errors import TutorError
from tutor.engine.names import fold
from tutor.files.limits import check_count, parse_json, too_large
from tutor.files.scenario import FORMAT as SCENARIO_FORMAT
from tutor.files.scenario import Scenario, scenario_from
from tutor.files.text import read_text
from tutor.files.yaml_file import YamlFile, check_format
from tutor.games import GAME_KEYS, Game

FORMAT = 1
FILE_NAME = "_mined.jsonl"
FOLDER = "mined"
HARDEST = 5
LARGEST = 20_000_000
# The keys of a line that are not a scenario's.
_OWN_KEYS = ("id", "idea", "difficulty")
_FAIR = "The opponent plays the best defence, and no hidden card matters."


class Theme(NamedTuple):
    title: str
    rules: tuple[str, ...]


class _Words(NamedTuple):
    ideas: Mapping[str, str]
    themes: Mapping[str, Theme]


@cache
def _words(game: Game) -> _Words:
    data = game.data("puzzles")
    themes = {key: Theme(row["title"], (*row["rules"],)) for key, row in data["themes"].items()}
    return _Words(data["ideas"], themes)


def themes_of(game: Game) -> Mapping[str, Theme]:
    return _words(game).themes


def game_of(id: str) -> str:
    """The key of the game if this has the form of a mined puzzle's id, and else ""."""
    key, _, rest = fold(id[:500]).partition("/")
    return key if key in GAME_KEYS and rest.partition("/")[0] == FOLDER else ""


class MinedPuzzle:
    """It keeps the cards and the readings that it was proven with, wherever it is opened."""

    def __init__(self, game: Game, line: YamlFile) -> None:
        self.game, self.line = game, line
        with line.placing() as doc:
            self.id = f"{game.key}/{FOLDER}/{fold(doc['id'].text())}"
            self.title = doc["title"].text()
            self.idea = doc["idea"].text()
            self.difficulty = doc["difficulty"].number(least=1, most=HARDEST)
            cited = {item.text() for item in doc["teaches"].items()}
        self.themes = tuple(key for key, each in themes_of(game).items() if cited & {*each.rules})

    @property
    def estimate(self) -> str:
        return f"estimated difficulty {self.difficulty} of {HARDEST}"

    @cached_property
    def scenario(self) -> Scenario:
        game, line = self.game, self.line
        titles = (themes_of(game)[key].title for key in self.themes)
        data = {
            "format": SCENARIO_FORMAT,
            "game": game.key,
            "kind": "puzzle",
            "prose": f"{_words(game).ideas.get(self.idea, '')} {_FAIR}".strip(),
            "closing": f"Themes: {' · '.join(titles)}." if self.themes else "",
            **{key: each for key, each in line.doc.value.items() if key not in _OWN_KEYS},
        }
        return scenario_from(YamlFile(Doc(data), line.name, line.lines), self.id)

    def __repr__(self) -> str:
        return f"<Mined puzzle {self.id}: {self.title}>"


def _line(text: str, name: str, number: int) -> YamlFile:
    try:
        data = parse_json(text, f"{name}:{number}")
    except ValueError:
        data = None
    if not isinstance(data, dict):
        fix = "Remove the line, or restore the file; `tutor mine` writes it."
        raise TutorError("This line is not a mined puzzle.", fix, f"{name}:{number}")
    return YamlFile(Doc(data), name, {(): number})


class MinedFile:
    def __init__(self, game: Game, scenarios: Path) -> None:
        self.game, self._root = game, scenarios
        self.path = scenarios / game.key / FILE_NAME

    @property
    def exists(self) -> bool:
        """A link that leads out of the library does not count."""
        return self.path.is_file() and self.path.resolve().is_relative_to(self._root.resolve())

    @cached_property
    def puzzles(self) -> Mapping[str, MinedPuzzle]:
        """By id. Raises TutorError for a damaged file."""
        text = read_text(self.path, LARGEST) if self.exists else ""
        check_count(text, str(self.path))
        numbered = enumerate(text.split("\n"), 1)
        lines = [_line(each, str(self.path), at) for at, each in numbered if each.strip()]
        for head in lines[:1]:
            with head.placing() as doc:
                check_format(doc, FORMAT, "file of mined puzzles")
                doc["game"].choice((self.game.key,))
        return {each.id: each for each in (MinedPuzzle(self.game, line) for line in lines[1:])}

    def add(self, found: Iterable[MinedPuzzle]) -> None:
        """Those already there keep their ids and their places."""
        puzzles = {**self.puzzles, **{each.id: each for each in found}}
        rows = [{"format": FORMAT, "game": self.game.key}]
        rows += (each.line.doc.value for each in puzzles.values())
        text = "".join(f"{json.dumps(row, separators=(',', ':'))}\n" for row in rows)
        # Never a file that could not be read back.
        check_count(text, str(self.path))
        if len(text) > LARGEST:
            raise too_large(LARGEST, str(self.path))
        draft = self.path.with_name(f".{FILE_NAME}.{os.getpid()}")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(text.encode())
            draft.replace(self.path)
        except OSError as error:
            cause = f"This file cannot be written: {error.strerror}."
            raise TutorError(cause, "Check the folder's permissions.", str(self.path)) from None
        self.puzzles = puzzles
