"""Builds a tutorial folder's files in memory, for `tutor new` and for the app's download."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterable, Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from tutor.engine.cards import Card, Deck
from tutor.engine.document import Doc
from tutor.engine.errors import TutorError
from tutor.files.deck_list import write_deck_list
from tutor.files.library import CHAPTER_FILE
from tutor.files.pictures import SUFFIXES, file_stem, parse_picture
from tutor.files.profile import DEFAULT_PROFILE, Profile
from tutor.files.sheets import sheet_bytes
from tutor.files.tutorial import FORMAT, LONGEST_TITLE
from tutor.files.yaml_file import dump_yaml
from tutor.games import Game

_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
_EXAMPLE_PICTURE = (
    b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 120 120">\n'
    b'  <rect width="120" height="120" rx="16" fill="#24407f"/>\n'
    b'  <circle cx="76" cy="48" r="13" fill="#f6b93b"/>\n'
    b'  <path d="M8 104 42 46l22 34 14-16 34 40z" fill="#8fd3c1"/>\n'
    b"</svg>\n"
)


class Picture(NamedTuple):
    # The name of the file that it came from, whose ending gives its kind.
    name: str
    data: bytes


class Part(NamedTuple):
    """What a tutorial holds for one game."""

    game: Game
    # Each scenario's YAML by a name for its file, in the order of the course.
    scenarios: Mapping[str, str] = {}
    cards: Sequence[Card] = ()
    decks: Sequence[Deck] = ()
    # By card name.
    art: Mapping[str, Picture] = {}


def _stems(names: Iterable[str]) -> list[str]:
    """A distinct file name for each, safe on every system."""
    stems: list[str] = []
    for name in names:
        stem = base = file_stem(name)[:60].strip("-") or "untitled"
        number = 1
        while stem in stems or _WINDOWS_DEVICE.fullmatch(stem):
            number += 1
            stem = f"{base}-{number}"
        stems.append(stem)
    return stems


def _picture(stem: str, picture: Picture) -> dict[str, bytes]:
    parse_picture(picture.data, picture.name)
    suffix = PurePosixPath(picture.name).suffix.lower()
    return {stem + (suffix if suffix in SUFFIXES else ".png"): picture.data}


def _part_files(part: Part) -> dict[str, bytes]:
    game, key, files = part.game, part.game.key, {}
    if part.cards:
        files[f"cards/{key}.csv"] = sheet_bytes(game, part.cards)
    for stem, deck in zip(_stems(deck.name for deck in part.decks), part.decks, strict=True):
        files[f"decks/{key}/{stem}.txt"] = write_deck_list(game, deck).encode()
    for name, picture in part.art.items():
        files |= _picture(f"art/{key}/{file_stem(name)}", picture)
    if order := _stems(part.scenarios):
        chapter = {"title": "Lessons", "order": order}
        files[f"scenarios/{key}/{CHAPTER_FILE}"] = dump_yaml(chapter).encode()
    for stem, text in zip(order, part.scenarios.values(), strict=True):
        files[f"scenarios/{key}/{stem}.yaml"] = text.encode()
    return files


def tutorial_files(
    title: str,
    parts: Sequence[Part],
    profile: Profile = DEFAULT_PROFILE,
    logo: Picture | None = None,
) -> dict[str, bytes]:
    """Each file by its path in the folder."""
    title = " ".join(title.split())
    if not 0 < len(title) <= LONGEST_TITLE:
        raise TutorError("A tutorial needs a title.", f"Use 1 to {LONGEST_TITLE} characters.")
    games = [part.game.key for part in parts]
    manifest = {"format": FORMAT, "title": title, "games": games, "include": "all"}
    files = {"tutorial.yaml": dump_yaml(manifest).encode()}
    if logo:
        files |= _picture("logo", logo)
    if profile != DEFAULT_PROFILE:
        files["profile.yaml"] = profile.to_yaml().encode()
    for part in parts:
        files |= _part_files(part)
    return files


def example_files(game: Game, title: str, profile: Profile) -> dict[str, bytes]:
    """A small tutorial that has one of everything, from the game's `example` data."""
    example = game.data("example")
    cards = [game.card_class.read(card) for card in Doc(example)["card"].items()]
    picture = Picture("example.svg", _EXAMPLE_PICTURE)
    part = Part(game, example["scenarios"], cards, game.starter_decks, {cards[0].name: picture})
    return tutorial_files(title, [part], profile, picture)


def zip_bytes(files: Mapping[str, bytes]) -> bytes:
    """The folder as a zip file that unpacks into it. The same files give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return packed.getvalue()
