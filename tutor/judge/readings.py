"""Finds the ruling whose board tells a switch's readings apart."""

from __future__ import annotations

from contextlib import suppress

from tutor.engine.errors import TutorError
from tutor.files.library import Library, Listing
from tutor.files.yaml_file import read_yaml
from tutor.games import Game


def telling_rulings(game: Game, library: Library) -> dict[str, list[Listing]]:
    """By switch, the rulings on its interpretation that replay their board under its options."""
    found: dict[str, list[Listing]] = {switch.name: [] for switch in game.switches}
    for entry in library.entries(game.key, "ruling"):
        about = [s.name for s in game.switches if set(s.interpretations) & set(entry.teaches)]
        # Only the file is read: building each board would hold up the page.
        with suppress(TutorError):
            readings = read_yaml(entry.path).doc["readings"].items() if about else []
            for name in about:
                if any(reading["switches"][name] for reading in readings):
                    found[name].append(entry)
    return found
