"""Options that several commands share."""

from __future__ import annotations

import argparse
import json
from typing import TYPE_CHECKING

from tutor.games import GAME_KEYS

if TYPE_CHECKING:
    from tutor.files.profile import Profile
    from tutor.files.tutorial import Tutorial


def positive(text: str) -> int:
    if not text.isdecimal() or len(text) > 9 or int(text) < 1:
        raise argparse.ArgumentTypeError(f"“{text}” is not a whole number from 1 up")
    return int(text)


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


def add_profile(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="FILE", help="an event profile, as a file or a link")


def profile_of(options: argparse.Namespace) -> Profile:
    """The profile that `--profile` names, or the default readings."""
    from tutor.files.profile import DEFAULT_PROFILE, read_profile

    return DEFAULT_PROFILE if options.profile is None else read_profile(options.profile)


def add_tutorial(parser: argparse.ArgumentParser) -> None:
    add_profile(parser)
    parser.add_argument("--tutorial", metavar="DIR", help="a folder with its own cards and rulings")


def tutorial_of(options: argparse.Namespace) -> Tutorial:
    """What `--tutorial` names, or the built-in one. `--profile` takes the place of its profile."""
    from tutor.files.tutorial import open_tutorial

    return open_tutorial(options.tutorial, None if options.profile is None else profile_of(options))


def print_json(result: object) -> None:
    print(json.dumps(result, indent=2))
