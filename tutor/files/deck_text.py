"""A deck list as text that is changed a card at a time. The deck check's own reader reads it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping

from tutor.engine.cards import Card, Catalog
from tutor.files.card_finder import CardFinder
from tutor.files.deck_list import DeckList, parse_deck_list
from tutor.files.deck_reader import DeckReader
from tutor.files.text import tidy
from tutor.games import Game


def copies_in(listed: DeckList) -> Counter[Card]:
    """The cards of the lines that were understood."""
    unread = {problem.line for problem in listed.problems}
    copies: Counter[Card] = Counter()
    for entry in listed.entries:
        if not (entry.guessed or entry.line in unread):
            copies[entry.card] += entry.copies
    return copies


class DeckText:
    def __init__(self, game: Game, cards: Catalog) -> None:
        self.game, self.cards = game, cards
        self._finder = CardFinder(game, cards)

    def read(self, text: str) -> DeckList:
        """Raises TutorError for text that is no list at all. No text is an empty list."""
        return parse_deck_list(self.game, text, self.cards) if text.strip() else DeckList("", ())

    def spelling(self, card: Card) -> tuple[str, Card]:
        """How a list names it, and the card that this reads back as: itself, or a printing."""
        name, identity = card.name, self.game.sheet_rules.identity
        numbered = (f"{name} ({card.number})", card.number) if card.number else ()
        for spelling in (*numbered, name, f"{name}#{card.tag}", f"{name}#{card.fingerprint}"):
            reader = DeckReader(self.game, self._finder)
            reader.read(1, f"2 {spelling}")
            if len(reader.entries) == 1 and reader.entries[0].copies == 2 and not reader.problems:
                found = reader.entries[0].card
                if (identity(found.number) or found) == (identity(card.number) or card):
                    return spelling, found
        return name, card

    def sections(self, copies: Mapping[Card, int]) -> dict[str, list[Card]]:
        sections: dict[str, list[Card]] = {}
        for card in sorted(copies, key=lambda card: (card.folded, card.tag)):
            if copies[card] > 0:
                sections.setdefault(self.game.deck_rules.section(card), []).append(card)
        return dict(sorted(sections.items()))

    def write(self, copies: Mapping[Card, int], kept: Iterable[str] = ()) -> str:
        blocks = [
            [f"{heading}:", *(f"{copies[card]} {self.spelling(card)[0]}" for card in cards)]
            for heading, cards in self.sections(copies).items()
        ]
        return "\n".join("\n".join(lines) + "\n" for lines in (*blocks, list(kept)) if lines)

    def with_more(self, text: str, card: Card, more: int) -> str:
        """The list, tidied, with `more` copies of the card, which may be fewer than none.

        A line that was not understood stays as it is, and one that was left out as a comment.
        """
        listed, lines = self.read(text), ["", *tidy(text).split("\n")]
        copies = copies_in(listed)
        copies[card if card in copies else self.spelling(card)[1]] += more
        used = {entry.line for entry in listed.entries}
        unread = {problem.line for problem in listed.problems}
        headings = {f"{self.game.deck_rules.section(each)}:" for each in self.cards}
        skipped = [
            line if line.startswith("#") else f"# {line}"
            for at, line in enumerate(lines)
            if at not in used and at not in unread and line.strip() not in ("", *headings)
        ]
        kept = [*(lines[at] for at in sorted(unread) if at), *skipped]
        return self.write(copies, kept) if +copies or unread else ""
