"""`tutor deck`: checks a deck list."""

from __future__ import annotations

import argparse
from collections.abc import Sequence

from tutor.cli.options import add_game, add_json, add_profile, print_json, profile_of
from tutor.files.deck_list import read_deck_list
from tutor.files.sheets import read_sheet
from tutor.games import get_game
from tutor.games.interfaces.card_rules import Finding
from tutor.judge.deck import check_deck


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the deck list, one card to a line")
    add_game(parser)
    parser.add_argument("--cards", metavar="SHEET", help="the card sheet that the list draws on")
    add_profile(parser)
    add_json(parser)


def run(options: argparse.Namespace) -> int:
    game, profile = get_game(options.game), profile_of(options)
    sheet = read_sheet(game, options.cards) if options.cards is not None else None
    deck_list = read_deck_list(game, options.file, sheet.catalog() if sheet else None)
    report = check_deck(game, deck_list, profile.chosen(game))
    if sheet:
        # A bad row elsewhere in the sheet must not stop a judge from checking this deck.
        left_out = (Finding(f"A card is left out. {problem}") for problem in sheet.problems)
        report = report._replace(warnings=(*report.warnings, *left_out))
    if options.json:
        print_json({**report.to_dict(), "profile": profile.name})
    else:
        counts = ", ".join(f"{heading} {count}" for heading, count in report.counts.items())
        print(f"{options.file}: {'legal' if report.legal else 'NOT LEGAL'} ({counts})")
        print(f"Profile: {profile.name}")
        _list("Problems", report.problems)
        _list("Warnings", report.warnings)
        if deck_list.problems and not sheet:
            print("\nOnly the demo cards were searched. Add your own with --cards SHEET.")
    return 0 if report.legal else 1


def _list(title: str, findings: Sequence[Finding]) -> None:
    if findings:
        print(f"\n{title}", *(f"  {finding}" for finding in findings), sep="\n")
