"""The decks that a visitor has built. Each is an entry of its own in their browser."""

from __future__ import annotations

import secrets
from collections.abc import Mapping
from functools import cached_property
from typing import NamedTuple

from tutor.app.visit import Visit
from tutor.engine.cards import Deck
from tutor.engine.errors import TutorError
from tutor.files.deck_list import DeckList
from tutor.files.deck_text import DeckText
from tutor.games import Game
from tutor.judge.deck import DeckReport, check_deck

UNNAMED = "My deck"


class BuiltDeck(NamedTuple):
    id: str
    name: str
    # The list is kept as text, so a card that is no longer imported keeps its line.
    text: str

    @property
    def title(self) -> str:
        return " ".join(self.name.split()) or UNNAMED


class DeckBox:
    def __init__(self, visit: Visit, game: Game | None = None) -> None:
        self.visit, self.game = visit, game or visit.game
        self.prefix = f"deck.{self.game.key}."

    @cached_property
    def lists(self) -> DeckText:
        return DeckText(self.game, self.visit.catalog(self.game))

    @property
    def ready_made(self) -> list[Deck]:
        return list(dict.fromkeys([*self.visit.tutorial.decks(self.game), *self.game.demo_decks]))

    def get(self, id: str) -> BuiltDeck | None:
        def read(data: Mapping[str, object]) -> BuiltDeck:
            name, text = data["name"], data["list"]
            if not (isinstance(name, str) and isinstance(text, str)):
                raise TypeError("A deck's name and list are text.")
            return BuiltDeck(id, name, text)

        # An entry that was set aside as damaged has a longer name.
        return self.visit.storage.load(self.prefix + id, read) if id.isalnum() else None

    def decks(self) -> list[BuiltDeck]:
        ids = (name.removeprefix(self.prefix) for name in self.visit.storage.names(self.prefix))
        return sorted(filter(None, map(self.get, ids)), key=lambda d: (d.title.casefold(), d.id))

    def new(self, name: str = UNNAMED, text: str = "") -> BuiltDeck:
        """A deck that is not saved yet, with a name that no other has."""
        taken, free, number = {deck.title for deck in self.decks()}, name, 1
        while free in taken:
            number += 1
            free = f"{name} {number}"
        return BuiltDeck(secrets.token_hex(4), free, text)

    def save(self, deck: BuiltDeck) -> None:
        self.visit.storage.save(self.prefix + deck.id, {"name": deck.name, "list": deck.text})

    def remove(self, deck: BuiltDeck) -> None:
        self.visit.storage.remove(self.prefix + deck.id)

    def check(self, listed: DeckList) -> DeckReport:
        profile = self.visit.profile
        return check_deck(self.game, listed, profile.chosen(self.game), profile.banned)

    def playable(self) -> dict[str, Deck]:
        """Those that are legal under the visitor's profile, by id."""
        found = {}
        for built in self.decks():
            try:
                if self.check(listed := self.lists.read(built.text)).legal:
                    found[built.id] = Deck(built.title, listed.deck().cards, "You built this deck.")
            except TutorError:
                continue
        return found
