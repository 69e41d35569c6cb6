"""Finds the ruling whose board tells a switch's readings apart."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from tutor.engine.errors import TutorError
from tutor.engine.game import Game
from tutor.files.library import Entry, Library
from tutor.files.yaml_file import read_yaml


def telling_rulings(game: Game[Any], library: Library) -> dict[str, list[Entry]]:
    """By switch, the rulings on its interpretation that replay their board under its options."""
    found: dict[str, list[Entry]] = {switch.name: [] for switch in game.switches}
    for entry in library.entries(game.key, "ruling"):
        about = [s.name for s in game.switches if set(s.interpretations) & set(entry.teaches)]
        # Only the file is read: building each board would hold up the page.
        with suppress(TutorError):
            readings = read_yaml(entry.path).doc["readings"].items() if about else []
            for name in about:
                if any(reading["switches"][name] for reading in readings):
                    found[name].append(entry)
    return found
