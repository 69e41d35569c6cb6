"""The deck check: every problem of a list at once, each with its clause."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from tutor.engine.cards import Deck
from tutor.engine.errors import TutorError
from tutor.engine.switches import Switches
from tutor.files.deck_list import DeckList
from tutor.games import Game
from tutor.games.interfaces.card_rules import DeckRules, Finding
from tutor.judge.bans import banned_in


class DeckReport(NamedTuple):
    problems: tuple[Finding, ...]
    # These leave the deck legal.
    warnings: tuple[Finding, ...]
    # How many cards there are under each of the game's headings.
    counts: Mapping[str, int]

    @property
    def legal(self) -> bool:
        return not self.problems

    def to_dict(self) -> dict[str, object]:
        return {
            "legal": self.legal,
            "problems": [problem.to_dict() for problem in self.problems],
            "warnings": [warning.to_dict() for warning in self.warnings],
            "counts": dict(self.counts),
        }


def _broken_rules(rules: DeckRules, deck_list: DeckList, readings: Switches) -> Iterator[Finding]:
    """Each says which lines' guesses it rests on: those without which it would read otherwise."""
    entries = deck_list.entries
    without = {
        guess.said: set(rules.problems([e for e in entries if e is not guess.entry], readings))
        for guess in deck_list.guesses
    }
    for problem in rules.problems(entries, readings):
        if guessed := [said for said, found in without.items() if problem not in found]:
            rests = guessed[0] if len(guessed) == 1 else f"{len(guessed)} lines name no known card"
            problem = problem._replace(message=f"{problem.message} This rests on a guess: {rests}.")
        yield problem


def check_deck(
    game: Game,
    deck_list: DeckList,
    switches: Mapping[str, str] | None = None,
    banned: Sequence[str] = (),
) -> DeckReport:
    rules = game.deck_rules
    readings, entries = game.read_switches(switches), deck_list.entries
    counts: Counter[str] = Counter()
    for entry in entries:
        counts[rules.section(entry.card)] += entry.copies
    return DeckReport(
        (
            *deck_list.problems,
            *_broken_rules(rules, deck_list, readings),
            *banned_in(game, deck_list, banned),
        ),
        (*deck_list.notes, *rules.warnings(entries, readings)),
        dict(counts.most_common()),
    )


def legal_deck(
    game: Game,
    deck_list: DeckList,
    switches: Mapping[str, str] | None = None,
    banned: Sequence[str] = (),
) -> Deck:
    """The list as a deck to play with. Raises TutorError, naming every problem, if illegal."""
    if problems := check_deck(game, deck_list, switches, banned).problems:
        raise TutorError("This deck is not legal.", " ".join(map(str, problems)), deck_list.name)
    return deck_list.deck()
