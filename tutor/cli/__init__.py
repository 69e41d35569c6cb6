"""The `tutor` command. Each subcommand is a module here with `configure` and `run`."""

from __future__ import annotations

import argparse
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module

from tutor.engine.errors import TutorError

COMMANDS = {
    "serve": "open the app (the default)",
    "lab": "open the notebooks in JupyterLab",
    "check": "validate and replay scenarios",
    "rules": "print the rule reference",
    "resolve": "show every response to one attack",
    "ask": "answer a rules question",
    "cards": "read a card sheet",
    "deck": "check a deck list",
    "simulate": "play bot against bot",
    "puzzles": "list the mined puzzles",
    "mine": "find puzzles in bot games with your decks",
    "new": "start a tutorial folder",
    "export": "write a static site",
}


def _parse(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="tutor",
        description="An unofficial rules tutor for Renshin Sclash and Obsidian Cup Tactics.",
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary.capitalize() + ".")
        # Only the chosen command is imported, so that each starts quickly.
        if name == arguments[0]:
            module = import_module(f"tutor.cli.{name}")
            module.configure(command)
            command.set_defaults(run=module.run)
    return parser.parse_args(arguments)


@contextmanager
def _tidy_on_sigterm() -> Iterator[None]:
    """SIGTERM unwinds as Ctrl-C does, so that no helper process or scratch file is left."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    before = signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)


def main(argv: Sequence[str] | None = None) -> int:
    """Returns 0 if all is fine, 1 if the thing checked is wrong, 2 if the input is unusable."""
    arguments = list(sys.argv[1:] if argv is None else argv)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        # A console that lacks a character in a card's name must not end the command.
        if reconfigure := getattr(stream, "reconfigure", None):
            reconfigure(errors="backslashreplace")
    try:
        options = _parse(arguments)
        with _tidy_on_sigterm():
            status: int = options.run(options)
        sys.stdout.flush()
    except TutorError as error:
        print(f"tutor: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
