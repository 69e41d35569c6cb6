"""Options that several commands share."""

import argparse
import json

from tutor.games import GAME_KEYS


def add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game",
        type=str.lower,
        choices=GAME_KEYS,
        default=GAME_KEYS[0],
        help="which game (default: %(default)s)",
    )


def add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON for a program to read")


def print_json(result: object) -> None:
    print(json.dumps(result, indent=2))
