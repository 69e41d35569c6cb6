"""Deck lists, as people paste them."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.engine.cards import Card, Catalog, Deck
from tutor.engine.errors import TutorError
from tutor.engine.names import fold
from tutor.files.card_finder import CardFinder
from tutor.files.sheets.table import clean
from tutor.files.shift_jis import decode_names
from tutor.files.text import read_bytes, tidy, too_large
from tutor.games import Game
from tutor.games.interfaces.card_rules import DeckLine, Finding

LARGEST_LIST = 200_000
MOST_LINES = 2_000
MOST_PROBLEMS = 100
LONGEST_LINE = 400
MOST_COPIES = 999
MOST_CARDS = 500

_COUNT = r"(?P<count>[0-9０-９]{1,9})"
_TIMES = "[xX×*ｘ]"
# In order of trust: the first under which the rest names a card wins.
_FORMS = tuple(
    re.compile(form)
    for form in (
        rf"{_COUNT} ?(?:{_TIMES} |× ?|copies of |cop(?:y|ies) )(?P<name>.+)",
        rf"(?:{_TIMES} ?)?{_COUNT}(?:\.0)? (?P<name>.+)",
        rf"(?P<name>.+?)(?: {_TIMES}| ?×) ?{_COUNT}",
        rf"(?P<name>.+?) ?[(\[]{_TIMES}? ?{_COUNT}{_TIMES}?[)\]]",
        rf"[(\[]{_TIMES}?{_COUNT}{_TIMES}?[)\]] ?(?P<name>.+)",
        rf"{_COUNT} ?(?:[,;:|]|[-–] ) ?(?P<name>.+)",
        rf"{_COUNT}{_TIMES}(?P<name>.+)",
        rf"(?P<name>.+?)(?: ?[,;:|] ?| [-–] | ){_COUNT}{_TIMES}?",
    )
)
_COMMENT = re.compile(r"(?:^| )(?:#|//)|^(?:;|--|%)")
_BULLET = re.compile(r"(?:[-–*•·+>]|\[[ xX]\]) |[0-9]{1,3}[.)] (?=[0-9]|.* [xX×][0-9])")
_HEADING_WORDS = (
    "main deck decklist maindeck mainboard list card cards total and other level levels lv "
    "qty quantity count copies name number zone pile"
)
_ABOUT = re.compile(r"(deck|deck ?name|name|title|player|author|date|store|format|notes?) ?:")
_SIDEBOARD = re.compile(r"\W*(side ?(board|deck)|maybe ?board)[\W\d]*(cards?\W*)?")


@dataclass(frozen=True)
class DeckList:
    name: str
    entries: tuple[DeckLine, ...]
    # Lines that name no card, or more than one.
    problems: tuple[Finding, ...] = ()
    # Lines that were left out on purpose.
    notes: tuple[Finding, ...] = ()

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
    text = tidy(content) if isinstance(content, str) else decode_names(content, name, LARGEST_LIST)
    lines = [(at, clean(line).replace("\n", " ")) for at, line in enumerate(text.split("\n"), 1)]
    lines = [(at, line) for at, line in lines if line]
    if len(lines) > MOST_LINES:
        fix = f"Keep it to {MOST_LINES:,} lines."
        raise TutorError("This is too long for a deck list.", fix, name)
    reader = _Reader(game, cards or game.demo_cards)
    for at, line in lines:
        reader.read(at, line)
        if len(reader.problems) > MOST_PROBLEMS:
            cause = f"Over {MOST_PROBLEMS} lines name no known card. {reader.problems[0]}"
            raise TutorError(cause, "Check that this is the list, and its card sheet.", name)
    if not (reader.entries or reader.problems):
        raise TutorError("This list names no cards.", "Write one to a line: 3 Card Name.", name)
    return DeckList(name, tuple(reader.entries), tuple(reader.problems), tuple(reader.notes))


def write_deck_list(game: Game, deck: Deck) -> str:
    """Text that `parse_deck_list` reads back."""
    rules = game.deck_rules
    sections: dict[str, list[str]] = {}
    for card, copies in Counter(deck.cards).items():
        line = f"{copies} {card.name} ({card.number})" if card.number else f"{copies} {card.name}"
        sections.setdefault(rules.section(card), []).append(line)
    blocks = ["\n".join([f"{heading}:", *lines]) for heading, lines in sections.items()]
    return "\n\n".join([f"# {' '.join(deck.name.split())}", *blocks]) + "\n"


def _readings(line: str) -> Iterator[tuple[int | None, str]]:
    """Each way to take the line as a count and a name. The name alone comes first."""
    plain = [line]
    # A name may hold a "#", so the comment is cut only if the whole line means nothing.
    plain += [line[: mark.start()].rstrip() for mark in list(_COMMENT.finditer(line))[:3]][::-1]
    plain += [text[bullet.end() :] for text in plain if (bullet := _BULLET.match(text))]
    for text in dict.fromkeys([*plain, *(each.strip(",;| ") for each in plain)]):
        yield None, text
        for form in _FORMS:
            if found := form.fullmatch(text):
                yield int(found["count"]), found["name"]


def _bare(line: str) -> str:
    text = _COMMENT.split(line)[0].strip(",;| ")
    return text[bullet.end() :] if (bullet := _BULLET.match(text)) else text


class _Reader:
    def __init__(self, game: Game, cards: Catalog) -> None:
        self.finder = CardFinder(game, cards)
        self.blank = game.card_class.blank()
        self.entries: list[DeckLine] = []
        self.problems: list[Finding] = []
        self.notes: list[Finding] = []
        self.in_sideboard = False
        kinds = " ".join(kind for field in game.card_class.FIELDS for kind in field.choices)
        words = re.findall(r"\w+", fold(f"{kinds} {_HEADING_WORDS}"))
        self.heading_words = {*words, *(re.sub("y$", "ie", word) + "s" for word in words)}

    def read(self, at: int, line: str) -> None:
        if len(line) > LONGEST_LINE:
            if not _COMMENT.match(line):
                self.problems.append(Finding("This line is too long. Put one card on it.", (), at))
        elif _SIDEBOARD.fullmatch(fold(line)):
            self.in_sideboard = True
            message = "The rules have no sideboard, so the cards under this heading are left out."
            self.notes.append(Finding(message, (), at))
        elif not self._take(at, line):
            self._other(at, _bare(line))

    def _take(self, at: int, line: str) -> bool:
        for count, name in _readings(line):
            if found := self.finder.find(name):
                self._add(at, count, name, found)
                return True
        return False

    def _other(self, at: int, line: str) -> None:
        label, colon, rest = (part.strip() for part in line.partition(":"))
        if not any(sign.isalnum() for sign in line):
            return
        if self._is_heading(line) or (colon and not rest and not line[0].isdigit()):
            self.in_sideboard = False
        elif _ABOUT.match(fold(line)):
            return
        elif rest and self._is_heading(label):
            # As in "Maiden: Wren", which may go on to list several.
            self.in_sideboard = False
            if not self._take(at, rest):
                self._several(at, rest)
        elif self._is_title(line):
            self.notes.append(Finding(f"“{line}” is taken for a title, and skipped.", (), at))
        else:
            self._several(at, line)

    def _several(self, at: int, text: str) -> None:
        parts = [part.strip() for part in re.split("[,;]", text) if part.strip()]
        if all(any(self.finder.find(name) for _, name in _readings(part)) for part in parts):
            for part in parts:
                self._take(at, part)
        else:
            self._unknown(at, text)

    def _is_heading(self, text: str) -> bool:
        words = re.findall(r"[^\W\d_]+", fold(text))
        if not (words and all(word in self.heading_words for word in words)):
            return False
        # "3 Fire" is more likely a slip than a heading; "40 cards" is not.
        return not text[0].isdigit() or words[-1].endswith(("s", "total"))

    def _is_title(self, text: str) -> bool:
        framed = re.fullmatch(r"\[.+\]|([=*_~-])\1.+\1\1|\D.* \(\d+ cards?\)", text)
        opening = not (self.entries or self.problems or text[0].isdigit())
        titled = opening and re.search(r"\b(deck|decklist|list)\b", fold(text))
        return bool(framed or titled) and not self.finder.nearest(text)[1]

    def _add(self, at: int, count: int | None, name: str, found: Sequence[Card]) -> None:
        if self.in_sideboard or count == 0:
            return
        if count and count > MOST_COPIES:
            self.problems.append(Finding(f"{count} copies of “{name}”? Check the count.", (), at))
        if len(found) > 1:
            options = ", ".join(self.finder.spellings(found)[:8])
            message = f"“{name}” could be more than one card. Write one of: {options}."
            self.problems.append(Finding(message, (), at))
        self.entries.append(DeckLine(found[0], count or 1, at, guessed=len(found) > 1))

    def _unknown(self, at: int, text: str) -> None:
        counted = [(count, name) for count, name in _readings(text) if count is not None]
        count, name = counted[0] if counted else (1, text)
        if self.in_sideboard or count == 0:
            return
        nearest, likely = self.finder.nearest(name)
        fix = f"Did you mean “{nearest}”?" if nearest else "Check it, or add it to the card sheet."
        self.problems.append(Finding(f"No card is called “{name}”. {fix}", (), at))
        stand_in = self.finder.find(nearest)[0] if likely else self.blank
        self.entries.append(DeckLine(stand_in, count, at, guessed=True))
