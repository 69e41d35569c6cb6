"""Counts the lines that name no card, so that one slip neither hides a fault nor invents one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tutor.engine.cards import Card
from tutor.files.card_finder import CardFinder, Nearest
from tutor.games import Game
from tutor.games.interfaces.card_rules import DeckLine, Finding


@dataclass
class Block:
    """The lines under one heading."""

    # The part of the deck that the heading names, if any.
    section: str = ""
    # The parts that its cards really belong to.
    seen: set[str] = field(default_factory=set)

    @property
    def trusted(self) -> str:
        return self.section if self.seen <= {self.section} else ""


class Unread(NamedTuple):
    line: int
    name: str
    copies: int
    near: Nearest
    block: Block
    # Whether it has no count and stands above every card, as a title does.
    opening: bool

    def problem(self) -> Finding:
        near = self.near.name
        fix = f"Did you mean “{near}”?" if near else "Check it, or add it to the card sheet."
        return Finding(f"No card is called “{self.name}”. {fix}", (), self.line)


class Guess(NamedTuple):
    entry: DeckLine
    # Such as: line 3, “Wern”, is Wren.
    said: str


def titles(unread: Sequence[Unread], all_counted: bool) -> list[Unread]:
    """The first line, and in a list that counts every card, all the lines above the cards."""
    above = [each for each in unread if each.opening]
    return above if all_counted else above[:1]


def guesses(
    game: Game, finder: CardFinder, entries: Sequence[DeckLine], unread: Sequence[Unread]
) -> list[Guess]:
    """A near miss counts as that card. Any other line counts where its heading says, or else
    wherever it leaves the deck with the fewest faults."""
    rules, switches = game.deck_rules, game.read_switches()
    blank = game.card_class.blank()
    kinds = {rules.section(card): card.type for card in finder.one_of_each_type.values()}

    def unnamed(line: Unread, section: str) -> Guess:
        card: Card = blank
        if section != rules.section(blank):
            card = game.card_class.make({"name": line.name[:60], "type": kinds[section]})
        said = f"line {line.line}, “{line.name}”, counts under {section}"
        return Guess(DeckLine(card, line.copies, line.line, guessed=True), said)

    def first(line: Unread) -> Guess:
        if not line.near.likely:
            return unnamed(line, line.block.trusted or rules.section(blank))
        cards = finder.find(line.near.name)
        entry = DeckLine(cards[0], line.copies, line.line, guessed=len(cards) > 1)
        return Guess(entry, f"line {line.line}, “{line.name}”, is {line.near.name}")

    made = list(map(first, unread))

    def faults(at: int, guess: Guess) -> int:
        lines = [each.entry for each in (*made[:at], guess, *made[at + 1 :])]
        return len(list(rules.problems([*entries, *lines], switches)))

    for at, line in enumerate(unread):
        if not (line.near.likely or line.block.trusted):
            options = [made[at], *(unnamed(line, section) for section in kinds)]
            made[at] = min((faults(at, each), n, each) for n, each in enumerate(options))[-1]
    return made
