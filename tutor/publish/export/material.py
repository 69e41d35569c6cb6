"""Reads a tutorial's cards, decks and pictures for a site."""

from __future__ import annotations

from base64 import b64decode

from tutor.files.tutorial import Tutorial
from tutor.games import Game
from tutor.publish.export.fragments import Files
from tutor.publish.export.worker.material import GameMaterial, Material


def material_of(tutorial: Tutorial, files: Files) -> Material:
    """Each picture is added to `files`, so that a page loads only those that it shows."""
    return {
        "title": tutorial.title,
        "logo": _picture_file(files, tutorial.logo),
        "profile": tutorial.profile.to_data(),
        "games": {game.key: _of_game(tutorial, game, files) for game in tutorial.games},
        "own": tutorial.folder is not None,
        "included": tutorial.included,
    }


def _of_game(tutorial: Tutorial, game: Game, files: Files) -> GameMaterial:
    sheet, decks = tutorial.sheet(game), tutorial.decks(game)
    own_decks = () if decks == game.starter_decks else decks
    return {
        "cards": [dict(card.definition) for card in sheet.cards] if sheet else [],
        "left_out": sorted(sheet.left_out) if sheet else [],
        "decks": [
            (deck.name, [dict(card.definition) for card in deck.cards]) for deck in own_decks
        ],
        "art": {name: _picture_file(files, each) for name, each in tutorial.art(game).items()},
    }


def _picture_file(files: Files, address: str) -> str:
    if not address:
        return ""
    kind, _, data = address.removeprefix("data:image/").partition(";base64,")
    return files.add("art", f".{kind.partition('+')[0]}", b64decode(data))
