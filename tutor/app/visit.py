"""What a page knows of its visitor. Each has a Python of their own, so nothing here is shared."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from tutor.app.kit.screen import Screen
from tutor.app.kit.templates import read_style
from tutor.app.learner import Learner
from tutor.engine.cards import Card, Catalog
from tutor.engine.document import Doc
from tutor.files.profile import Profile, profile_from_doc
from tutor.games import Game, get_game
from tutor.views.style import stylesheet

if TYPE_CHECKING:
    from tutor.files.library import Library
    from tutor.files.tutorial import Tutorial
    from tutor.session.session import Session


class Visit:
    def __init__(self, tutorial: Tutorial, screen: Screen | None = None) -> None:
        self.tutorial = tutorial
        self.screen = screen or Screen()
        self.browser, self.storage = self.screen.browser, self.screen.storage
        # A few words at the end of the header, such as the learner's progress.
        self.status = self.screen.root.child()
        self.learner = Learner(self)
        # A session on its way to the table page.
        self.handed: Session | None = None
        self._game_key = ""
        self._catalogs: dict[str, tuple[str | None, list[Card], Catalog]] = {}
        self.screen.use_style("views", stylesheet)
        self.use_style("app")

    def use_style(self, name: str) -> None:
        """Loads the `style.css` of the page `name`. A page's own is loaded for it."""
        self.screen.use_style(name, lambda: read_style(name))

    @property
    def query(self) -> dict[str, str]:
        return self.browser.query

    @property
    def library(self) -> Library:
        return self.tutorial.library

    @property
    def game(self) -> Game:
        """The game that was last named in an address, on this visit or an earlier one."""
        if not self._game_key:
            kept = self.storage.load("game", str)
            taught = self.tutorial.game_keys
            self._game_key = kept if kept in taught else taught[0]
        return get_game(self._game_key)

    @game.setter
    def game(self, game: Game) -> None:
        self._game_key = game.key
        self.storage.save("game", game.key)

    @property
    def games(self) -> list[Game]:
        """The games to pick from."""
        return list(dict.fromkeys([*self.tutorial.games, self.game]))

    @property
    def profile(self) -> Profile:
        """The event profile that the visitor chose, or else the tutorial's."""
        chosen = self.storage.load("profile", lambda data: profile_from_doc(Doc(data)))
        return chosen or self.tutorial.profile

    def choose_profile(self, profile: Profile | None) -> None:
        if profile is None:
            self.storage.remove("profile")
        else:
            self.storage.save("profile", profile.to_data())

    def catalog(self, game: Game | None = None) -> Catalog:
        """The cards that the visitor imported, over the tutorial's, over the demo set."""
        return self._cards(game or self.game)[1]

    def imported_cards(self, game: Game | None = None) -> list[Card]:
        return self._cards(game or self.game)[0]

    def import_cards(self, game: Game, cards: Iterable[Card]) -> None:
        """Keeps these in the browser, in place of any imported before."""
        self.storage.save(f"cards.{game.key}", [dict(card.definition) for card in cards])

    def _cards(self, game: Game) -> tuple[list[Card], Catalog]:
        def read(data: Any) -> list[Card]:
            return [game.card_class.make(definition) for definition in data]

        name = f"cards.{game.key}"
        text = self.storage.text(name)
        if name not in self._catalogs or self._catalogs[name][0] is not text:
            own, base = self.storage.load(name, read) or [], self.tutorial.cards(game)
            self._catalogs[name] = text, own, Catalog(game.card_class, own, base) if own else base
        return self._catalogs[name][1:]

    def navigate(self, fragment: str = "", **query: str) -> None:
        """Opens another page with no reload, as a link `<a href="?page=…">` does."""
        self.browser.push(query, fragment)
        self.browser.on_move()

    def open_table(self, session: Session) -> None:
        """Goes to the table with a session that no address names, such as an uploaded one."""
        self.handed = session
        self.navigate()
