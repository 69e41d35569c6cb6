"""A tutorial folder from drafts. The zip file that is handed over is the one that was checked."""

from __future__ import annotations

import io
import os
import zipfile
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tutor.engine.cards import Card, Catalog, Deck
from tutor.engine.errors import TutorError
from tutor.files.collection import for_one_sheet
from tutor.files.deck_list import parse_deck_list, write_deck_list
from tutor.files.profile import Profile
from tutor.files.sheets import parse_sheet, sheet_bytes
from tutor.files.tutorial import open_tutorial
from tutor.files.tutorial_writer import Part, Picture, tutorial_files, zip_bytes
from tutor.games import Game
from tutor.learn.authoring.draft import LessonDraft
from tutor.learn.authoring.recording import Recording
from tutor.learn.check import check_entry, library_problems


class Front(NamedTuple):
    folder: str
    title: str
    profile: Profile
    logo: Picture | None


@dataclass
class Download:
    # Empty when no lesson passed.
    packed: bytes = b""
    lessons: list[LessonDraft] = field(default_factory=list)
    decks: list[Deck] = field(default_factory=list)
    # Each lesson's or deck's name, and why.
    left_out: list[tuple[str, str]] = field(default_factory=list)
    # Cards that the folder's sheet holds without their number, or cannot hold.
    unnumbered: list[Card] = field(default_factory=list)
    unlisted: list[Card] = field(default_factory=list)
    # Cards with a text that is automated on a guess which nobody has confirmed.
    guessed: list[Card] = field(default_factory=list)


def download_of(
    front: Front,
    drafts: Sequence[LessonDraft],
    catalog_of: Callable[[Game], Catalog],
    decks_of: Callable[[Game], Iterable[Deck]],
) -> Download:
    """Leaves out each lesson that fails in the folder. Raises TutorError for any other fault."""
    result = Download(lessons=list(drafts))
    games = dict.fromkeys(draft.board.game for draft in drafts)
    sheets = {game: _sheet(game, catalog_of(game), result) for game in games}
    decks = {game: _decks(game, decks_of(game), sheets[game], result) for game in games}
    while result.lessons:
        result.packed = _packed(front, result.lessons, sheets, decks)
        if not (faults := _faults(result.packed, front.folder, result.lessons)):
            published = dict.fromkeys(draft.board.game for draft in result.lessons)
            result.decks = [deck for game in published for deck in decks[game]]
            return result
        result.left_out += [(result.lessons[at].name, why) for at, why in faults.items()]
        result.lessons = [each for at, each in enumerate(result.lessons) if at not in faults]
    return Download(left_out=result.left_out)


class _Sheet(NamedTuple):
    cards: Sequence[Card]
    # What the folder will make of them. A lesson writes out any card that differs there.
    catalog: Catalog


def _sheet(game: Game, catalog: Catalog, result: Download) -> _Sheet:
    demo = set(game.demo_cards)
    cards, unnumbered = for_one_sheet(game, (card for card in catalog if card not in demo))
    result.unnumbered += unnumbered
    if not cards:
        return _Sheet((), game.demo_cards)
    read = parse_sheet(game, sheet_bytes(game, cards))
    result.unlisted += (card for card in cards if card.folded in read.left_out)
    doubtful = {text.row for text in read.to_check}
    result.guessed += (card for row, card in read.rows if row in doubtful)
    listed = Catalog(game.card_class, read.cards, game.demo_cards)
    return _Sheet(read.cards, listed)


def _decks(game: Game, decks: Iterable[Deck], sheet: _Sheet, result: Download) -> list[Deck]:
    """Those whose lists name the same cards in the folder."""
    kept = []
    for deck in decks:
        listed = parse_deck_list(game, write_deck_list(game, deck), sheet.catalog)
        names = (line.card.name for line in listed.entries for _ in range(line.copies))
        if not listed.problems and sorted(names) == sorted(card.name for card in deck.cards):
            kept.append(deck)
        else:
            result.left_out.append((deck.name, "The folder's sheet lacks a card of this deck."))
    return kept


def _packed(
    front: Front,
    drafts: Sequence[LessonDraft],
    sheets: Mapping[Game, _Sheet],
    decks: Mapping[Game, Sequence[Deck]],
) -> bytes:
    texts: dict[Game, dict[str, str]] = {}
    for draft in drafts:
        game = draft.board.game
        named, name = texts.setdefault(game, {}), draft.name
        while name in named:
            # Files of one name are numbered when they are written.
            name += " "
        named[name] = Recording(draft, sheets[game].catalog, front.profile).finished().to_yaml()
    parts = [Part(game, named, sheets[game].cards, decks[game]) for game, named in texts.items()]
    files = tutorial_files(front.title, parts, front.profile, front.logo)
    return zip_bytes({f"{front.folder}/{name}": data for name, data in files.items()})


def _faults(packed: bytes, folder: str, drafts: Sequence[LessonDraft]) -> dict[int, str]:
    """Unpacks the folder and checks it as `tutor check` does. A fault is by its draft's place."""
    with TemporaryDirectory() as scratch:
        zipfile.ZipFile(io.BytesIO(packed)).extractall(scratch)
        root = Path(scratch, folder).resolve()

        def plainly(problem: object) -> str:
            return str(problem).replace(f"{root}{os.sep}", "")

        try:
            tutorial = open_tutorial(root)
            library = tutorial.library.own()
            problems = [*tutorial.problems(), *library_problems(library)]
        except TutorError as error:
            problems = [error]
        if problems:
            raise TutorError(
                f"The folder fails its check, so nothing was downloaded. {plainly(problems[0])}"
            )
        listings = {game: iter(library.entries(game)) for game in tutorial.game_keys}
        reports = (check_entry(library, next(listings[d.board.game.key])) for d in drafts)
        return {at: plainly(each.problems[0]) for at, each in enumerate(reports) if not each.ok}
