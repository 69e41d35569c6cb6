"""`tutor cards`: reads a card sheet, exports it again, or writes a template."""

from __future__ import annotations

import argparse
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from tutor.cli.options import add_game, add_json, print_json
from tutor.engine.cards import Card
from tutor.engine.effects.parser import near_miss
from tutor.engine.errors import TutorError
from tutor.files.sheets import Remark, Sheet, read_sheet, template_cards, write_sheet
from tutor.games import Game, get_game
from tutor.printed.reading import Reading


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", nargs="?", help="a CSV, TSV, XLSX or ODS sheet")
    add_game(parser)
    add_json(parser)
    parser.add_argument("--export", metavar="OUT", help="write the cards to a new .csv or .xlsx")
    parser.add_argument("--template", metavar="OUT", help="write a new sheet of filled examples")


def run(options: argparse.Namespace) -> int:
    game = get_game(options.game)
    if options.file is None and (options.export is not None or options.template is None):
        fix = "Name one, as in “tutor cards cards.csv”, or start one with --template cards.xlsx."
        raise TutorError("There is no sheet to read.", fix)
    sheet = read_sheet(game, options.file) if options.file is not None else None
    if options.template is not None:
        _write(game, template_cards(game), options.template)
    if sheet is None:
        return 0
    if options.export is not None and sheet.problems:
        print("Nothing is exported: the rows with problems would be lost.", file=sys.stderr)
    elif options.export is not None:
        _write(game, sheet.cards, options.export)
    if options.json:
        print_json(sheet.to_dict())
    else:
        _report(sheet)
    return 1 if sheet.problems else 0


def _count(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def _write(game: Game, cards: Sequence[Card], path: str) -> None:
    write_sheet(game, cards, path)
    print(f"Wrote {_count(len(cards), 'card')} to {path}.", file=sys.stderr)


def _report(sheet: Sheet) -> None:
    kinds = Counter(card.type for card in sheet.cards)
    by_type = f" ({', '.join(f'{kind} {count}' for kind, count in kinds.items())})" if kinds else ""
    problems = _count(len(sheet.problems), "problem") if sheet.problems else "no problems"
    print(f"{sheet.name}: {_count(len(sheet.cards), 'card')}{by_type}, {problems}")
    _texts(sheet, "Automated", lambda reading: reading.automated and not reading.to_check)
    _texts(sheet, "To check (automated on a guess)", lambda reading: bool(reading.to_check))
    manual = "Not automated (shown on the card, and carried out by hand)"
    _texts(sheet, manual, lambda reading: not reading.automated)
    _list("Notes", sheet.notes)
    _list("Problems (these rows are left out)", sheet.problems)


def _texts(sheet: Sheet, title: str, wanted: Callable[[Reading], bool]) -> None:
    rows = [(row, card, list(filter(wanted, sheet.readings[card]))) for row, card in sheet.rows]
    if any(readings for _, _, readings in rows):
        print(f"\n{title}")
    for row, card, readings in rows:
        if readings:
            print(f"  row {row}, {card.name}")
        for reading in readings:
            print(f"    {reading.column}: {' / '.join(reading.printed.splitlines())}")
            for line in _account(card, reading):
                print(f"      {line}")


def _account(card: Card, reading: Reading) -> Iterator[str]:
    verb = "Confirmed as" if reading.confirmed else "Reads as"
    yield from (f"{verb}: {line}" for line in reading.reads_as)
    if reading.to_check:
        yield reading.to_check
    if reading.automated:
        return
    if words := [f"“{piece}”" for piece, unread in reading.pieces() if unread]:
        yield f"Not understood: {', '.join(words)}"
    slip = near_miss(card.VOCABULARY, reading.printed, reading.slot, card.type)
    if slip or not words:
        yield slip or reading.why_not


def _list(title: str, remarks: Sequence[Remark]) -> None:
    if remarks:
        print(f"\n{title}", *(f"  {remark._replace(file='')}" for remark in remarks), sep="\n")
