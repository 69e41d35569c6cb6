"""What must be the same in every Python. It is run here, and from a site's own files in Pyodide."""

import io
import json
from contextlib import redirect_stdout
from pathlib import Path

import yaml

import tutor
from tests.support import playthroughs
from tutor.cli import main
from tutor.games import GAME_KEYS, get_game

CLASHES = Path(__file__).parents[1] / "fixtures" / "clashes.yaml"


def replayed(key):
    game = get_game(key)
    recording = json.loads((playthroughs.FOLDER / f"{key}.json").read_text("utf-8"))
    decks = playthroughs.decks_of(game, recording)
    _, *moves = playthroughs.random_game(game, recording["seed"], {}, decks)
    lines = [playthroughs.line_of(game, move.before, move.action, move.events) for move in moves]
    assert lines == recording["moves"]
    return [[game.explain(event).text for event in move.events] for move in moves]


def checked():
    with redirect_stdout(printed := io.StringIO()):
        status = main(["check", "--json"])
    return status, json.loads(printed.getvalue())


def results():
    clashes = yaml.safe_load(CLASHES.read_text("utf-8"))
    return {
        "games": {key: replayed(key) for key in GAME_KEYS},
        "clashes": [tutor.resolve(case["clash"]).to_dict() for case in clashes],
        "check": checked(),
    }
