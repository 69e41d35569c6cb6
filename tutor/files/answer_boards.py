"""The boards that play out the answer bank. Each opens as a ruling, and is in no list."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from importlib.resources import files

from tutor.engine.document import Doc
from tutor.engine.names import fold
from tutor.files.scenario import FORMAT, Scenario, scenario_from
from tutor.files.yaml_file import YamlFile, parse_yaml
from tutor.games import GAME_KEYS, Game, get_game

FOLDER = "answers"


def board_id(game: Game, answer: str) -> str:
    return f"{game.key}/{FOLDER}/{answer}"


@cache
def _topics(game: Game) -> Mapping[str, str]:
    """The topic of each answer that has a board."""
    return {
        answer: topic
        for topic in game.data("answers")["topics"]
        for answer, row in game.data(f"answers-{topic}").items()
        if "no-board" not in row
    }


@cache
def boards_on(game: Game, topic: str) -> YamlFile:
    file = files(f"tutor.games.{game.key}") / "data" / f"boards-{topic}.yaml"
    return parse_yaml(file.read_text("utf-8"), str(file))


def answer_board(id: str) -> Scenario | None:
    """The board with this id, if there is one. It keeps to the default readings and demo cards."""
    key, _, answer = fold(id[:500]).partition(f"/{FOLDER}/")
    if key not in GAME_KEYS or answer not in _topics(game := get_game(key)):
        return None
    return _board(game, answer)


def boards_under(name: str) -> list[Scenario]:
    """The board that `name` is the id of, or all of a game's for `<game>/answers`."""
    key, _, rest = fold(name).rstrip("/").partition("/")
    if key in GAME_KEYS and rest == FOLDER:
        return [_board(get_game(key), answer) for answer in _topics(get_game(key))]
    return [board] if (board := answer_board(name)) else []


@cache
def _board(game: Game, answer: str) -> Scenario:
    topic = _topics(game)[answer]
    row, source = game.data(f"answers-{topic}")[answer], boards_on(game, topic)
    with source.placing() as boards:
        if not (board := boards[answer]).is_mapping:
            board.fail(f"The answer “{answer}” has no board.", "Add one, or give it “no-board”.")
    ruling = {
        "format": FORMAT,
        "game": game.key,
        "kind": "ruling",
        "title": row["question"],
        "closing": row["answer"],
        "teaches": row["rules"],
        **board.value,
    }
    return scenario_from(replace(source, doc=Doc(ruling, board.path)), board_id(game, answer))
