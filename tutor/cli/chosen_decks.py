"""The decks that `--decks` and `--cards` name, for the commands in which bots play."""

from __future__ import annotations

import argparse

from tutor.engine.cards import Deck
from tutor.engine.errors import TutorError
from tutor.files.deck_list import read_deck_list
from tutor.files.sheets import read_sheet
from tutor.files.tutorial import Tutorial
from tutor.games import Game
from tutor.judge.deck import legal_deck


def chosen_decks(game: Game, options: argparse.Namespace, tutorial: Tutorial) -> list[Deck]:
    """Each is legal under the tutorial's profile. Its own stand in for what is not named."""
    if options.cards and not options.decks:
        raise TutorError("A card sheet is only used by deck lists.", "Add --decks FILE FILE.")
    sheet = read_sheet(game, options.cards) if options.cards else tutorial.sheet(game)
    if sheet:
        sheet.require_clean()
    catalog = sheet.catalog() if sheet else None
    paths = options.decks or tutorial.deck_files(game)
    rules = tutorial.profile.chosen(game), tutorial.profile.banned
    return [legal_deck(game, read_deck_list(game, path, catalog), *rules) for path in paths]
