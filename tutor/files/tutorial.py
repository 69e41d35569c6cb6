"""A tutorial folder, as docs/publish.md describes it. Its files are read on first use."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from tutor.engine.cards import Catalog, Deck
from tutor.engine.document import Doc
from tutor.engine.errors import TutorError, suggest
from tutor.engine.names import fold
from tutor.files import pictures
from tutor.files.content import SCENARIOS
from tutor.files.fence import Fence
from tutor.files.library import Library, built_in
from tutor.files.profile import DEFAULT_PROFILE, Profile, read_profile
from tutor.files.yaml_file import check_format, read_yaml
from tutor.games import GAME_KEYS, Game, get_game

if TYPE_CHECKING:
    from tutor.files.deck_list import DeckList
    from tutor.files.sheets import Sheet

FORMAT = 1
LONGEST_TITLE = 120
_YAML = (".yaml", ".yml")


class GameFiles(NamedTuple):
    sheet: Path | None = None
    decks: tuple[Path, ...] = ()
    art: tuple[Path, ...] = ()


@dataclass(eq=False)
class Tutorial:
    """With no arguments, the built-in course."""

    title: str = "Rules Tutor"
    folder: Path | None = None
    profile: Profile = DEFAULT_PROFILE
    scenarios: Path = SCENARIOS
    logo_file: Path | None = None
    # By the key of each game that it teaches, in its own order.
    files: Mapping[str, GameFiles] = field(
        default_factory=lambda: dict.fromkeys(GAME_KEYS, GameFiles())
    )
    # The ids of the built-in chapters that follow its own scenarios. A game's key names all of its.
    included: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        self._sheets: dict[str, Sheet] = {}
        self._cards: dict[str, Catalog] = {}
        self._art: dict[str, pictures.Art] = {}

    @property
    def game_keys(self) -> tuple[str, ...]:
        return tuple(self.files)

    @property
    def games(self) -> list[Game]:
        return [get_game(key) for key in self.files]

    @cached_property
    def library(self) -> Library:
        return Library(self.scenarios, self.cards, self.profile, self.included)

    @cached_property
    def logo(self) -> str:
        """An address for an `<img>`, or "" if there is no logo that can be read."""
        with suppress(TutorError):
            return pictures.read_picture(self.logo_file) if self.logo_file else ""
        return ""

    def _files(self, game: Game) -> GameFiles:
        return self.files.get(game.key, GameFiles())

    def sheet(self, game: Game) -> Sheet | None:
        if game.key not in self._sheets and (path := self._files(game).sheet):
            from tutor.files.sheets import read_sheet

            self._sheets[game.key] = read_sheet(game, path)
        return self._sheets.get(game.key)

    def cards(self, game: Game) -> Catalog:
        """Its own cards over the demo set. A row that has a problem gives no card."""
        if game.key not in self._cards:
            sheet = self.sheet(game)
            self._cards[game.key] = sheet.catalog() if sheet else game.demo_cards
        return self._cards[game.key]

    def art(self, game: Game) -> Mapping[str, str]:
        """Addresses for an `<img>`, by card name."""
        return self._pictures(game)

    def _pictures(self, game: Game) -> pictures.Art:
        if game.key not in self._art:
            files = self._files(game).art
            self._art[game.key] = pictures.Art(files, self.cards(game) if files else ())
        return self._art[game.key]

    def _deck_list(self, game: Game, path: Path) -> DeckList:
        from tutor.files.deck_list import read_deck_list

        return read_deck_list(game, path, self.cards(game))

    def deck_files(self, game: Game) -> tuple[Path, ...]:
        return self._files(game).decks

    def deck_lists(self, game: Game) -> list[DeckList]:
        """Its own lists that were understood, legal or not. `problems` names the others."""
        lists = []
        for path in self._files(game).decks:
            with suppress(TutorError):
                (found := self._deck_list(game, path)).deck()
                lists.append(found)
        return lists

    def decks(self, game: Game) -> tuple[Deck, ...]:
        """At least two: the starter decks make up the number."""
        own = tuple(each.deck() for each in self.deck_lists(game))
        return own if len(own) > 1 else (*own, *game.starter_decks)

    def problems(self, open_pictures: bool = True) -> list[TutorError]:
        """All that is wrong with its sheets, deck lists and pictures."""
        found: list[TutorError] = []

        @contextmanager
        def noting() -> Iterator[None]:
            try:
                yield
            except TutorError as error:
                found.append(error)

        if self.logo_file:
            with noting():
                pictures.read_picture(self.logo_file)
        for game in (get_game(key) for key, files in self.files.items() if any(files)):
            with noting():
                if sheet := self.sheet(game):
                    found += (TutorError(row.message, place=row.place) for row in sheet.problems)
                for path in self._files(game).decks:
                    with noting():
                        self._deck_list(game, path).deck()
                if open_pictures:
                    found += self._pictures(game).problems()
        return found


def _file(fence: Fence, doc: Doc) -> Path:
    if not (path := fence.named(doc)).is_file():
        doc.fail(f"“{doc.text()}” is a folder.", "Name one file.")
    return path


def _game_files(fence: Fence, key: str, doc: Doc) -> GameFiles:
    from tutor.files.sheets import SUFFIXES

    def listed(kind: str) -> tuple[Path, ...]:
        named = [fence.named(item) for item in doc[kind].items()]
        places: Sequence[Path | None] = named if named else (fence.find(kind, key),)
        return tuple(dict.fromkeys(file for place in places for file in fence.files(place)))

    doc.only(("cards", "decks", "art"))
    cards = doc["cards"]
    sheet = _file(fence, cards) if cards else fence.called(fence.find("cards"), key, SUFFIXES)
    return GameFiles(sheet, listed("decks"), listed("art"))


def _games(fence: Fence, doc: Doc) -> dict[str, GameFiles]:
    if doc.is_mapping:
        doc.only(GAME_KEYS)
        stated = {Doc(name).choice(GAME_KEYS): files for name, files in doc.entries()}
    else:
        stated = {item.choice(GAME_KEYS): Doc(None) for item in doc.items()}
    stated = stated or dict.fromkeys(GAME_KEYS, Doc(None))
    return {key: _game_files(fence, key, files) for key, files in stated.items()}


def _included(doc: Doc, games: tuple[str, ...]) -> tuple[str, ...]:
    """A chapter goes by its id, or by its folder's name or its title in each game that has it."""
    ids: list[str] = []
    for item in doc.items():
        name = fold(item.text()).strip("/")
        if name in ("all", "yes", "true"):
            ids += games
        elif name not in ("none", "no", "false"):
            chapters = [each for key in games for each in built_in().top.walk(key) if each.id]
            found = [c.id for c in chapters if name in (c.id, c.path.name, fold(c.title))]
            if not found:
                cause = f"The games of this tutorial have no built-in chapter “{item.text()[:80]}”."
                item.fail(cause, suggest(name, ["all", *(each.id for each in chapters)]))
            ids += found
    return tuple(dict.fromkeys(ids))


def _read(folder: Path) -> Tutorial:
    fix = "Name a tutorial folder, or start one with “tutor new DIR”."
    if not os.path.isdir(folder):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
        raise TutorError("There is no such folder.", fix, str(folder))
    fence = Fence(folder)
    if (manifest := fence.called(folder, "tutorial", _YAML)) is None:
        raise TutorError("This folder has no tutorial.yaml.", fix, str(folder))
    scenarios = fence.find("scenarios")
    # The library would pass over a link that leads out; the author should hear of it.
    fence.walk(scenarios)
    with read_yaml(manifest).placing() as doc:
        check_format(doc, FORMAT, "tutorial")
        doc.only(("format", "title", "games", "logo", "profile", "include"))

        def optional(key: str, suffixes: tuple[str, ...]) -> Path | None:
            return _file(fence, doc[key]) if doc[key] else fence.called(folder, key, suffixes)

        title = " ".join(doc["title"].text().split())
        if not 0 < len(title) <= LONGEST_TITLE:
            doc["title"].fail("A tutorial needs a title.", f"Use 1 to {LONGEST_TITLE} characters.")
        profile = optional("profile", _YAML)
        games = _games(fence, doc["games"])
        return Tutorial(
            title=title,
            folder=folder,
            profile=read_profile(profile) if profile else DEFAULT_PROFILE,
            scenarios=scenarios or folder / "scenarios",
            logo_file=optional("logo", pictures.SUFFIXES),
            files=games,
            included=_included(doc["include"], tuple(games)),
        )


def open_tutorial(
    folder: str | os.PathLike[str] | None = None, profile: Profile | None = None
) -> Tutorial:
    """The tutorial in `folder`, or the built-in one. A `profile` takes the place of its own."""
    tutorial = Tutorial() if folder is None else _read(Path(folder))
    tutorial.profile = profile or tutorial.profile
    return tutorial


def served_tutorial() -> Tutorial:
    """What `tutor serve` was given, as it tells its kernels."""
    profile = os.environ.get("TUTOR_PROFILE")
    folder = os.environ.get("TUTOR_FOLDER") or None
    return open_tutorial(folder, read_profile(profile) if profile else None)
