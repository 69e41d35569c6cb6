"""`tutor new`: a small tutorial folder that works as it is."""

import argparse
import shlex
from pathlib import Path

from tutor.cli.options import add_game, add_profile, profile_of
from tutor.files.folders import write_new_folder
from tutor.files.profile import DEFAULT_PROFILE, Profile
from tutor.files.tutorial_writer import example_files
from tutor.games import get_game


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="a folder that is new or empty")
    parser.add_argument("--title", default="My tutorial", help="default: %(default)s")
    add_game(parser)
    add_profile(parser)


def run(options: argparse.Namespace) -> int:
    profile = profile_of(options)
    if profile == DEFAULT_PROFILE:
        profile = Profile("Our readings")
    files = example_files(get_game(options.game), options.title, profile)
    write_new_folder(Path(options.folder), files)
    folder = shlex.quote(options.folder)
    print(f"Started a tutorial in {options.folder}:", *files, sep="\n  ")
    print(f"\nSee it:      tutor serve {folder}")
    print(f"Check it:    tutor check {folder}")
    print(f"Publish it:  tutor export {folder} --out site")
    return 0
