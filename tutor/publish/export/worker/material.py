"""A tutorial as a site holds it: cards and decks already read, and pictures as addresses.

The sheet itself stays at home, with its hidden tabs, and a browser needs no reader for it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TypedDict

from tutor.engine.cards import Catalog, Deck
from tutor.engine.document import Doc
from tutor.files.profile import profile_from_doc
from tutor.files.tutorial import GameFiles, Tutorial
from tutor.games import Game

Definition = Mapping[str, int | str | bool]


class GameMaterial(TypedDict):
    cards: Sequence[Definition]
    # The folded names of the demo cards that may not stand in for a row with a problem.
    left_out: Sequence[str]
    decks: Sequence[tuple[str, Sequence[Definition]]]
    art: Mapping[str, str]


class Material(TypedDict):
    title: str
    logo: str
    profile: Mapping[str, object]
    games: Mapping[str, GameMaterial]
    # Whether it has a folder of its own, or is the built-in course.
    own: bool
    included: Sequence[str]


class SiteTutorial(Tutorial):
    """The export draws ahead from this too, so that both show the same."""

    def __init__(self, material: Material, scenarios: Path) -> None:
        super().__init__(
            title=material["title"],
            folder=scenarios.parent,
            profile=profile_from_doc(Doc(material["profile"])),
            scenarios=scenarios,
            files=dict.fromkeys(material["games"], GameFiles()),
            included=tuple(material["included"]),
        )
        self._material = material

    @cached_property
    def logo(self) -> str:
        return self._material["logo"]

    def _of(self, game: Game) -> GameMaterial:
        nothing = GameMaterial(cards=(), left_out=(), decks=(), art={})
        return self._material["games"].get(game.key, nothing)

    def cards(self, game: Game) -> Catalog:
        own, kind = self._of(game), game.card_class
        if not (own["cards"] or own["left_out"]):
            return game.demo_cards
        if game.key not in self._cards:
            demo = [card for card in game.demo_cards if card.folded not in own["left_out"]]
            self._cards[game.key] = Catalog(kind, map(kind.make, own["cards"]), Catalog(kind, demo))
        return self._cards[game.key]

    def art(self, game: Game) -> Mapping[str, str]:
        return self._of(game)["art"]

    def decks(self, game: Game) -> tuple[Deck, ...]:
        make, lists = game.card_class.make, self._of(game)["decks"]
        return tuple(Deck(name, tuple(map(make, cards))) for name, cards in lists) or (
            game.starter_decks
        )
