"""A folder of scenarios. Nothing is read until it is asked for, and listing builds no board."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from tutor.engine.errors import TutorError, did_you_mean
from tutor.engine.names import fold
from tutor.files.answer_boards import answer_board
from tutor.files.content import SCENARIOS
from tutor.files.folders import check_depth
from tutor.files.mined import MinedFile, MinedPuzzle, game_of
from tutor.files.profile import DEFAULT_PROFILE, Profile
from tutor.files.scenario import KINDS, Cards, Scenario, demo_cards, read_scenario
from tutor.files.text import read_text
from tutor.files.yaml_file import check_format, parse_yaml, read_yaml
from tutor.games import GAME_KEYS, Game, get_game

SUFFIXES = (".yaml", ".yml")
CHAPTER_FILE = "_chapter.yaml"
_HEADER = re.compile(
    r"^(?:game|kind|title|teaches|aliases|grade) *:.*(?:\n(?:[ #\]-].*)?$)*", re.I | re.M
)
_KIND = re.compile(rf"^kind: +({'|'.join(KINDS)}) *$", re.M)


class Header(NamedTuple):
    game: str
    kind: str
    title: str
    teaches: tuple[str, ...] = ()
    aliases: tuple[str, ...] = ()
    grade: str = ""


def _header(text: str) -> Header:
    doc = parse_yaml(text).doc
    rules = " ".join(item.text() for item in doc["teaches"].items())
    return Header(
        doc["game"].choice(GAME_KEYS),
        doc["kind"].choice(KINDS),
        doc["title"].text(),
        tuple(rules.upper().replace(",", " ").split()),
        tuple(item.text() for item in doc["aliases"].items()),
        fold(doc["grade"].text("")),
    )


def _title(name: str) -> str:
    return re.sub(r"^\d+[-_ ]+", "", name).replace("-", " ").replace("_", " ").capitalize()


def _by_name(name: str) -> list[str]:
    return [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", fold(name))]


def _absolute(path: str | os.PathLike[str]) -> Path:
    return Path(os.path.realpath(os.fspath(path).replace("\0", "")))


def tutorial_around(path: str | os.PathLike[str]) -> Path | None:
    """The tutorial folder that `path` is or lies in, whose cards its scenarios may name."""
    here = _absolute(path)
    inner = ("scenarios", "notebooks")
    homes = (each.parent for each in (here, *here.parents) if fold(each.name) in inner)
    for folder in (here, *homes):
        with suppress(OSError):
            if any(re.fullmatch(r"(?i)tutorial\.ya?ml", each.name) for each in folder.iterdir()):
                return folder
    return None


class Listing:
    """A scenario in a list. A broken file is still listed: opening it says what is wrong."""

    def __init__(self, id: str, path: Path, chapter: Chapter) -> None:
        self.id, self.path, self.chapter = id, path, chapter

    @cached_property
    def _header(self) -> Header:
        with suppress(TutorError):
            text = read_text(self.path)
            with suppress(TutorError):
                return _header("\n".join(_HEADER.findall(text)))
            return _header(text)
        return Header(self.chapter.folder_game or GAME_KEYS[0], KINDS[0], _title(self.path.stem))

    @property
    def game(self) -> str:
        """The game's key."""
        return self.chapter.folder_game or self._header.game

    @cached_property
    def _plain_kind(self) -> str:
        """The kind of a file with no aliases, found without parsing: every page counts lessons."""
        with suppress(TutorError):
            text = read_text(self.path)
            if (found := _KIND.search(text)) and "aliases" not in text.lower():
                return found[1]
        return ""

    @property
    def kind(self) -> str:
        return self._plain_kind or self._header.kind

    @property
    def title(self) -> str:
        return self._header.title

    @property
    def teaches(self) -> tuple[str, ...]:
        return self._header.teaches

    rules = teaches

    @property
    def aliases(self) -> tuple[str, ...]:
        return () if self._plain_kind else self._header.aliases

    @property
    def grade(self) -> str:
        return self._header.grade

    def __repr__(self) -> str:
        return f"<Entry {self.id}>"


class About(NamedTuple):
    """A folder's `_chapter.yaml`."""

    title: str
    blurb: str = ""
    position: int = 500
    order: tuple[str, ...] = ()


class Chapter:
    """One folder. Its id is its path in the library: "" for the top."""

    def __init__(self, id: str, path: Path, root: Path) -> None:
        self.id, self.path, self.root = id, path, root
        top = fold(id.partition("/")[0])
        self.folder_game = top if top in GAME_KEYS else ""

    @cached_property
    def _contents(self) -> list[os.DirEntry[str]]:
        try:
            found = [each for each in os.scandir(self.path) if each.name[0] not in "._~"]
            # A link may not lead out of the library, nor round in a circle.
            return [each for each in found if not each.is_symlink() or self._inside(Path(each))]
        except OSError:
            return []

    def _inside(self, file: Path) -> bool:
        return file.is_file() and file.resolve().is_relative_to(self.root.resolve())

    def _child(self, name: str) -> str:
        return f"{self.id}/{name}" if self.id else name

    def read_about(self) -> About:
        """Raises TutorError for a broken file."""
        file = self.path / CHAPTER_FILE
        plain = About(_title(self.path.name) if self.id else "Scenarios")
        if not self._inside(file):
            return plain
        with read_yaml(file).placing() as doc:
            check_format(doc, 1, "chapter file", default=1)
            doc.only(("format", *About._fields))
            names = (re.sub(r"\.ya?ml$", "", fold(item.text())) for item in doc["order"].items())
            position = doc["position"].number(plain.position)
            return About(doc["title"].text(plain.title), doc["blurb"].text(""), position, (*names,))

    @cached_property
    def _about(self) -> About:
        try:
            return self.read_about()
        except TutorError:
            return About(_title(self.path.name))

    @property
    def title(self) -> str:
        return self._about.title

    @property
    def blurb(self) -> str:
        return self._about.blurb

    @property
    def game(self) -> str:
        return self.folder_game or next((entry.game for entry in self.entries), "")

    def _rank(self, name: str) -> int:
        return (*self._about.order, fold(name)).index(fold(name))

    @cached_property
    def entries(self) -> tuple[Listing, ...]:
        files = [
            Path(each)
            for each in self._contents
            if each.name.lower().endswith(SUFFIXES) and each.is_file()
        ]
        files.sort(key=lambda file: (self._rank(file.stem), _by_name(file.stem), file.name))
        return tuple(Listing(self._child(file.stem), file, self) for file in files)

    @cached_property
    def folders(self) -> tuple[Chapter, ...]:
        check_depth(self.path, self.root)
        found = (each for each in self._contents if each.is_dir())
        return tuple(Chapter(self._child(each.name), Path(each), self.root) for each in found)

    def walk(self, game: str | None = None) -> Iterator[Chapter]:
        """This folder and those inside it, in order, leaving out the other games' folders."""

        def place(folder: Chapter) -> tuple[object, ...]:
            name, key = folder.path.name, folder.folder_game
            games = GAME_KEYS.index(key) if key else len(GAME_KEYS)
            return self._rank(name), games, folder._about.position, _by_name(name)

        yield self
        wanted = (each for each in self.folders if not game or each.folder_game in ("", game))
        for folder in sorted(wanted, key=place):
            yield from folder.walk(game)

    def __repr__(self) -> str:
        return f"<Chapter {self.id}>"


class Library:
    """Scenarios by id. An id is only ever compared with the listing, never used as a path.

    After its own come those in the built-in chapters that `included` names. They keep the demo
    cards and the default readings that they were written for, and give way to an id of its own.
    """

    def __init__(
        self,
        root: str | os.PathLike[str],
        cards: Cards = demo_cards,
        profile: Profile = DEFAULT_PROFILE,
        included: Iterable[str] = (),
    ) -> None:
        self._included = tuple(f"{id}/" for id in included)
        self.root, self.cards, self.profile = Path(root), cards, profile
        self.top = Chapter("", self.root, self.root)
        self._read: dict[Path, Scenario] = {}
        self._mined: dict[str, MinedFile] = {}

    def _entries(self, game: str | None = None) -> Iterator[Listing]:
        for chapter in self.top.walk(game):
            yield from (entry for entry in chapter.entries if not game or entry.game == game)
        if self._included:
            yield from filter(self._includes, built_in()._entries(game))

    @cached_property
    def _own_ids(self) -> frozenset[str]:
        return frozenset(fold(e.id) for chapter in self.top.walk() for e in chapter.entries)

    def _includes(self, entry: Listing) -> bool:
        return entry.id.startswith(self._included) and fold(entry.id) not in self._own_ids

    def own(self) -> Library:
        """Without what it includes."""
        return Library(self.root, self.cards, self.profile) if self._included else self

    def __iter__(self) -> Iterator[Listing]:
        return self._entries()

    def __contains__(self, id: str) -> bool:
        return (answer_board(id) or self.mined_puzzle(id) or self.find(id)) is not None

    def entries(self, game: str | None = None, kind: str | None = None) -> list[Listing]:
        """In the order of the course. `game` is a game's key."""
        return [entry for entry in self._entries(game) if not kind or entry.kind == kind]

    def chapters(self, game: str | None = None) -> list[Chapter]:
        return list(dict.fromkeys(entry.chapter for entry in self._entries(game)))

    def first(self, game: str | None = None) -> Listing | None:
        """Where a newcomer starts: the first lesson, or failing that the first of any kind."""
        lessons = (entry for entry in self._entries(game) if entry.kind == "lesson")
        return next(lessons, None) or next(self._entries(game), None)

    def after(self, id: str) -> Listing | None:
        """The next scenario of the same game. Rulings follow only rulings."""
        if (here := self.find(id)) is None:
            return None
        later = self._entries(here.game)
        next((entry for entry in later if entry is here), None)
        return next((e for e in later if (e.kind == "ruling") == (here.kind == "ruling")), None)

    def find(self, id: str) -> Listing | None:
        """By id or alias, in any letter case."""
        wanted = fold(id[:500])
        folders = [self.top]
        for name in wanted.split("/")[:-1]:
            folders = [each for f in folders for each in f.folders if fold(each.path.name) == name]
        found = [entry for f in folders for entry in f.entries if fold(entry.id) == wanted]
        if found:
            return next((entry for entry in found if entry.id == id), found[0])
        if self._included and (entry := built_in().find(id)) and self._includes(entry):
            return entry
        return next((entry for entry in self if wanted in map(fold, entry.aliases)), None)

    def entry(self, id: str) -> Listing:
        if (found := self.find(id)) is not None:
            return found
        ids = [entry.id for entry in self]
        same_name = [each for each in ids if fold(each).endswith(f"/{fold(id[:500])}")]
        fix = f"Did you mean “{same_name[0]}”?" if same_name else did_you_mean(id, ids)
        listing = "The course map and `tutor check` list every one."
        raise TutorError(f"There is no scenario “{id[:200]}”.", fix or listing)

    def id_of(self, file: str | os.PathLike[str]) -> str:
        """A file's id: its place in the library, or just its name when it lies outside."""
        path, root = _absolute(file), _absolute(self.root)
        inside = path.relative_to(root).as_posix() if path.is_relative_to(root) else path.name
        return inside.removesuffix(path.suffix)

    def read(self, entry: Listing) -> Scenario:
        if self._included and entry.chapter.root != self.root:
            return built_in().read(entry)
        if entry.path not in self._read:
            self._read[entry.path] = read_scenario(entry.path, entry.id, self.cards, self.profile)
        return self._read[entry.path]

    def mined_file(self, game: Game) -> MinedFile:
        if self.root == SCENARIOS and self is not built_in():
            return built_in().mined_file(game)
        return self._mined.setdefault(game.key, MinedFile(game, self.root))

    def mined(self, game: Game) -> tuple[list[MinedPuzzle], list[MinedPuzzle]]:
        """The mined puzzles that are a tutorial's own, and the built-in ones."""
        shipped = built_in().mined_file(game).puzzles
        own = self.mined_file(game).puzzles.values()
        return [each for each in own if each.id not in shipped], list(shipped.values())

    def mined_puzzle(self, id: str) -> MinedPuzzle | None:
        if not (key := game_of(id)):
            return None
        files = (library.mined_file(get_game(key)) for library in (built_in(), self))
        return next(filter(None, (file.puzzles.get(fold(id)) for file in files)), None)

    def get(self, id: str) -> Scenario:
        """One of its own, or else a mined puzzle or the board of an answer."""
        if game_of(id) and self.find(id) is None:
            if puzzle := self.mined_puzzle(id):
                return puzzle.scenario
            fix = f"The puzzle trainer and `tutor puzzles --game {game_of(id)}` list them."
            raise TutorError(f"There is no mined puzzle “{id[:200]}”.", fix)
        if (board := answer_board(id)) and self.find(id) is None:
            return board
        return self.read(self.entry(id))


@cache
def built_in() -> Library:
    return Library(SCENARIOS)
