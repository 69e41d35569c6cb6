"""The decks and the card sheet that a program brings to a game, as text or as files."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping, Sequence

from tutor.engine.cards import Catalog, Deck
from tutor.engine.errors import TutorError
from tutor.engine.names import fold
from tutor.files.deck_list import parse_deck_list, read_deck_list
from tutor.files.sheets import Sheet, parse_sheet, read_sheet
from tutor.games import Game
from tutor.judge.deck import legal_deck

TextOrPath = str | os.PathLike[str]


def _is_path(given: TextOrPath) -> bool:
    if not isinstance(given, str):
        return True
    has_ending = re.search(r"\.[a-z]{2,4}\Z", given, re.IGNORECASE)
    # Path.is_file raises for a name that is too long.
    return "\n" not in given and bool(has_ending or os.path.isfile(given))  # noqa: PTH113


def entered_sheet(game: Game, given: TextOrPath) -> Sheet:
    if not isinstance(given, str | os.PathLike):
        fix = "Give the path of a CSV, XLSX or ODS file, or the text of a CSV."
        raise TutorError(f"A {type(given).__name__} is not a card sheet.", fix, "cards")
    return read_sheet(game, given) if _is_path(given) else parse_sheet(game, str(given), "cards")


def entered_decks(
    game: Game,
    decks: Sequence[TextOrPath | Deck | None] | None,
    cards: TextOrPath | None,
    switches: Mapping[str, str],
) -> list[Deck]:
    """Each player's legal deck. None, or a starter deck's name, stands for a starter deck."""
    if decks is None:
        cause = "The starter decks hold no card of this sheet."
        raise TutorError(cause, "Give two lists of its cards, as decks=(first, second).", "cards")
    if isinstance(decks, str | Deck) or not isinstance(decks, Sequence) or len(decks) != 2:
        fix = "Give decks=(first, second), each the text of a list or the path of one."
        raise TutorError("A game needs two decks.", fix, "decks")
    sheet = None if cards is None else entered_sheet(game, cards)
    catalog = sheet.catalog() if sheet else None
    try:
        return [_deck(game, given, at, catalog, switches) for at, given in enumerate(decks)]
    except TutorError as error:
        # A row that was left out is the likely cause of a name that is not found.
        left_out = [f"A card is left out: {each}" for each in sheet.problems[:5]] if sheet else []
        raise TutorError(error.cause, " ".join([error.fix, *left_out]), error.place) from None


def _deck(
    game: Game,
    given: TextOrPath | Deck | None,
    player: int,
    cards: Catalog | None,
    switches: Mapping[str, str],
) -> Deck:
    place = f"decks[{player}]"
    if given is None:
        return game.starter_decks[player]
    if isinstance(given, Deck):
        if not all(isinstance(card, game.card_class) for card in given.cards):
            raise TutorError(f"This is no deck of {game.title}.", "Name its own game.", place)
        return given
    if not isinstance(given, str | os.PathLike):
        fix = "Give the text of a list, or its file's path."
        raise TutorError(f"A {type(given).__name__} is not a deck list.", fix, place)
    if _is_path(given):
        return legal_deck(game, read_deck_list(game, given, cards), switches)
    starters = {fold(deck.name): deck for deck in game.demo_decks}
    if starter := starters.get(fold(str(given))):
        return starter
    return legal_deck(game, parse_deck_list(game, str(given), cards, place), switches)
