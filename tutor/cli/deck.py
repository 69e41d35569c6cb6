"""`tutor deck`: checks one deck list, or many."""

from __future__ import annotations

import argparse
import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from tutor.cli.options import add_game, add_json, add_profile, print_json, profile_of
from tutor.engine.errors import TutorError
from tutor.files.deck_list import read_deck_list
from tutor.files.folders import files_under, write_new_file
from tutor.files.profile import Profile
from tutor.files.sheets import Sheet, read_sheet
from tutor.games import Game, get_game
from tutor.games.interfaces.card_rules import Finding
from tutor.judge.deck import check_deck
from tutor.judge.decks import CheckedList, check_list, summary_csv, tally

# What file managers and archivers leave in a folder.
_LITTER = ("thumbs.db", "desktop.ini", "__macosx")


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="+",
        metavar="FILE",
        help="deck lists, one card to a line, or folders of them",
    )
    add_game(parser)
    add("--cards", metavar="SHEET", help="the card sheet that the lists draw on")
    add("--csv", metavar="FILE", help="also write the summary to this new file")
    add_profile(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    game, profile = get_game(options.game), profile_of(options)
    sheet = read_sheet(game, options.cards) if options.cards is not None else None
    several = options.files[1:] or os.path.isdir(options.files[0])  # noqa: PTH112
    return (_many if several else _one)(game, profile, sheet, options)


def _inside(folder: Path, others: Sequence[str]) -> Iterator[str]:
    """The folder's lists. `others` are the files that this command was given for another use."""
    taken = {os.path.realpath(other) for other in others}
    for path in sorted(files_under(folder), key=lambda each: str(each).casefold()):
        parts = [part.lower() for part in path.relative_to(folder).parts]
        litter = any(part.startswith("~$") or part in _LITTER for part in parts)
        if not litter and os.path.realpath(path) not in taken:
            yield str(path)


def _files(options: argparse.Namespace) -> list[str]:
    others = [each for each in (options.cards, options.profile, options.csv) if each]
    files: list[str] = []
    for given in options.files:
        is_folder = os.path.isdir(given)  # noqa: PTH112
        if not (found := list(_inside(Path(given), others)) if is_folder else [given]):
            raise TutorError("This folder holds no deck lists.", "Put one in each file.", given)
        files += found
    return list(dict.fromkeys(files))


def _save(lists: Sequence[CheckedList], profile: Profile, options: argparse.Namespace) -> None:
    if options.csv is not None:
        write_new_file(options.csv, summary_csv(lists, profile))


def _many(game: Game, profile: Profile, sheet: Sheet | None, options: argparse.Namespace) -> int:
    cards = sheet.catalog() if sheet else None
    lists = [
        check_list(game, profile, file, partial(read_deck_list, game, file, cards))
        for file in _files(options)
    ]
    left_out = [
        Finding(f"A card is left out. {each}") for each in (sheet.problems if sheet else ())
    ]
    _save(lists, profile, options)
    if options.json:
        decks = [each.to_dict() for each in lists]
        warnings = [each.to_dict() for each in left_out]
        print_json({"decks": decks, "warnings": warnings, "profile": profile.name})
    else:
        for each in lists:
            print(f"{each.file}: {each.result if each.report.legal else each.result.upper()}")
            for problem in each.report.problems:
                print(f"  {problem}")
            for warning in each.report.warnings:
                print(f"  Warning: {warning}")
        _list("Warnings", left_out)
        print(f"\n{tally(lists)}\nProfile: {profile.name}")
    if not any(each.read for each in lists) or not all(map(os.path.exists, options.files)):
        return 2
    return 0 if all(each.report.legal for each in lists) else 1


def _one(game: Game, profile: Profile, sheet: Sheet | None, options: argparse.Namespace) -> int:
    (file,) = options.files
    deck_list = read_deck_list(game, file, sheet.catalog() if sheet else None)
    report = check_deck(game, deck_list, profile.chosen(game), profile.banned)
    if sheet:
        # A bad row elsewhere in the sheet must not stop a judge from checking this deck.
        left_out = (Finding(f"A card is left out. {problem}") for problem in sheet.problems)
        report = report._replace(warnings=(*report.warnings, *left_out))
    _save([CheckedList(file, report)], profile, options)
    if options.json:
        print_json({**report.to_dict(), "profile": profile.name})
    else:
        counts = ", ".join(f"{heading} {count}" for heading, count in report.counts.items())
        print(f"{file}: {'legal' if report.legal else 'NOT LEGAL'} ({counts})")
        print(f"Profile: {profile.name}")
        _list("Problems", report.problems)
        _list("Warnings", report.warnings)
        if deck_list.problems and not sheet:
            print("\nOnly the demo cards were searched. Add your own with --cards SHEET.")
    return 0 if report.legal else 1


def _list(title: str, findings: Sequence[Finding]) -> None:
    if findings:
        print(f"\n{title}", *(f"  {finding}" for finding in findings), sep="\n")
