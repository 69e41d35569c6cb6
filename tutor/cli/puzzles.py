"""`tutor puzzles`: lists the mined puzzles."""

from __future__ import annotations

import argparse

from tutor.cli.options import add_game, add_json, print_json
from tutor.engine.errors import TutorError, suggest
from tutor.engine.wording import plural
from tutor.files.mined import HARDEST, themes_of
from tutor.files.tutorial import open_tutorial
from tutor.games import get_game

_NOTE = f"Difficulty is an estimate from 1 to {HARDEST}, made by the solver and not from players."


def configure(parser: argparse.ArgumentParser) -> None:
    add_game(parser)
    parser.add_argument("--theme", type=str.lower, help="only those with this theme")
    parser.add_argument("--tutorial", metavar="DIR", help="a folder whose own puzzles come first")
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    game, theme = get_game(options.game), options.theme
    if theme and theme not in themes_of(game):
        fix = suggest(theme, list(themes_of(game)))
        raise TutorError(f"{game.title} has no theme “{theme}”.", fix)
    own, built_in = open_tutorial(options.tutorial).library.mined(game)
    puzzles = [each for each in (*own, *built_in) if not theme or theme in each.themes]
    if options.json:
        keys = ("id", "title", "idea", "themes", "difficulty")
        rows = [{key: getattr(each, key) for key in keys} for each in puzzles]
        print_json({"puzzles": rows, "difficulty_note": _NOTE})
        return 0
    for each in puzzles:
        print(f"{each.id}  ~{each.difficulty}  {each.title}  ({', '.join(each.themes)})")
    print(f"{plural(len(puzzles), 'puzzle')}. {_NOTE}")
    return 0
