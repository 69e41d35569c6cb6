"""Deck lists, as people paste them."""

from __future__ import annotations

import os
from collections import Counter
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path

from tutor.engine.cards import Catalog, Deck
from tutor.engine.errors import TutorError
from tutor.files.card_finder import CardFinder
from tutor.files.deck_guesses import Guess, guesses, titles
from tutor.files.deck_reader import DeckReader
from tutor.files.limits import too_large
from tutor.files.sheets.table import clean
from tutor.files.text import Decoded, decoded, read_bytes, tidy
from tutor.games import Game
from tutor.games.interfaces.card_rules import DeckLine, Finding

LARGEST_LIST = 200_000
MOST_LINES = 2_000
MOST_PROBLEMS = 100
MOST_CARDS = 500


@dataclass(frozen=True)
class DeckList:
    name: str
    entries: tuple[DeckLine, ...]
    # Lines that name no card, or more than one.
    problems: tuple[Finding, ...] = ()
    # Lines that were left out on purpose.
    notes: tuple[Finding, ...] = ()
    # How each line that names no card is counted. Their entries are among `entries`.
    guesses: tuple[Guess, ...] = ()

    def deck(self) -> Deck:
        """The cards as listed, legal or not. Raises TutorError if a line was not understood."""
        if self.problems:
            raise TutorError(" ".join(map(str, self.problems)), place=self.name)
        if sum(entry.copies for entry in self.entries) > MOST_CARDS:
            fix = f"Keep it to {MOST_CARDS} cards."
            raise TutorError("This deck is too large to play here.", fix, self.name)
        cards = tuple(entry.card for entry in self.entries for _ in range(entry.copies))
        return Deck(Path(self.name).stem or "Your deck", cards)


def read_deck_list(
    game: Game, path: str | os.PathLike[str], cards: Catalog | None = None
) -> DeckList:
    return parse_deck_list(game, read_bytes(path, LARGEST_LIST), cards, os.fspath(path))


def parse_deck_list(
    game: Game, content: str | bytes, cards: Catalog | None = None, name: str = ""
) -> DeckList:
    """A list of `cards`, or of demo cards. Raises TutorError only if it is no list at all."""
    if len(content) > LARGEST_LIST:
        raise too_large(LARGEST_LIST, name)
    text, saved = Decoded(tidy(content)) if isinstance(content, str) else decoded(content, name)
    lines = [(at, line) for at, line in enumerate(text.split("\n"), 1) if clean(line)]
    if len(lines) > MOST_LINES:
        fix = f"Keep it to {MOST_LINES:,} lines."
        raise TutorError("This is too long for a deck list.", fix, name)
    reader = DeckReader(game, finder := CardFinder(game, cards or game.demo_cards))
    for at, line in lines:
        reader.read(at, line)
        if len(reader.problems) + len(reader.unread) > MOST_PROBLEMS:
            first = reader.unread[0].problem() if reader.unread else reader.problems[0]
            cause = f"Over {MOST_PROBLEMS} lines name no known card. {first}"
            raise TutorError(cause, "Check that this is the list, and its card sheet.", name)
    if not (reader.entries or reader.problems or reader.unread):
        raise TutorError("This list names no cards.", "Write one to a line: 3 Card Name.", name)
    return _settled(game, finder, reader, name, saved)


def _settled(game: Game, finder: CardFinder, reader: DeckReader, name: str, saved: str) -> DeckList:
    """What the lines that name no card are can only be told once the whole list is read."""
    has_cards = reader.entries or not all(line.opening for line in reader.unread)
    heads = titles(reader.unread, reader.all_counted) if has_cards else []
    unread = [line for line in reader.unread if line not in heads]
    guessed = guesses(game, finder, reader.entries, unread)
    problems = [*reader.problems, *(line.problem() for line in unread)]
    notes = [
        *([Finding(saved)] if saved and unread else ()),
        *reader.notes,
        *(Finding(f"“{h.name}” is taken for a title, and skipped.", (), h.line) for h in heads),
        *(Finding(f"The counts rest on a guess: {g.said}.", (), g.entry.line) for g in guessed),
    ]
    in_order = attrgetter("line")
    return DeckList(
        name,
        tuple(sorted([*reader.entries, *(guess.entry for guess in guessed)], key=in_order)),
        tuple(sorted(problems, key=in_order)),
        tuple(sorted(notes, key=in_order)),
        tuple(guessed),
    )


def write_deck_list(game: Game, deck: Deck) -> str:
    """Text that `parse_deck_list` reads back."""
    rules = game.deck_rules
    sections: dict[str, list[str]] = {}
    for card, copies in Counter(deck.cards).items():
        line = f"{copies} {card.name} ({card.number})" if card.number else f"{copies} {card.name}"
        sections.setdefault(rules.section(card), []).append(line)
    blocks = ["\n".join([f"{heading}:", *lines]) for heading, lines in sections.items()]
    return "\n\n".join([f"# {' '.join(deck.name.split())}", *blocks]) + "\n"
