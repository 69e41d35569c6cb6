"""Which finds are kept: those worth solving, unlike the others, and proven once more."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import deepcopy
from hashlib import sha256
from typing import NamedTuple

from tutor.engine.document import Doc
from tutor.engine.errors import TutorError
from tutor.files.mined import MinedPuzzle, themes_of
from tutor.files.scenario import Scenario, is_whole_move
from tutor.files.yaml_file import YamlFile
from tutor.games import Game
from tutor.learn.check import check_scenario
from tutor.learn.mining.appraisal import Appraisal, surprise_of
from tutor.learn.mining.search import Find

# Two boards that share this much of their cards are near copies.
ALIKE = 0.7
# How many puzzles may have the same idea, kinds of move and themes.
MOST_OF_A_PATTERN = 30
# Surprise plus par, at which each difficulty above 1 begins.
_STEPS = (5.5, 7.0, 8.5, 10.0)


def difficulty_of(game: Game, appraisal: Appraisal) -> int:
    """An estimate from the search alone: no player's results are behind it."""
    score = surprise_of(game, appraisal) + appraisal.par
    return 1 + sum(score >= step for step in _STEPS)


class Likeness(NamedTuple):
    """What two near copies have in common, whatever their lanes and the order of their moves."""

    cards: frozenset[tuple[bool, str]]
    moves: frozenset[tuple[str, ...]]

    def is_near(self, other: Likeness) -> bool:
        shared = len(self.cards & other.cards) / len(self.cards | other.cards)
        return self.moves == other.moves or shared >= ALIKE


def likeness_of(puzzle: Scenario) -> Likeness:
    game, state = puzzle.game, puzzle.state
    cards = (
        (player == puzzle.seat, card.folded)
        for player in (0, 1)
        for card in game.cards(state, player)
        if not card.inert
    )
    line = (step.move for step in (*puzzle.opening, *puzzle.solution) if step.move)
    moves = (
        (move.verb, move.subject.name, move.target.name, *sorted(ref.name for ref in move.using))
        for move in line
        if move.verb not in game.passing_verbs
    )
    return Likeness(frozenset(cards), frozenset(moves))


def _pattern(puzzle: MinedPuzzle) -> tuple[object, ...]:
    line = (step.move for step in puzzle.scenario.solution if step.move)
    verbs = tuple(move.verb for move in line if is_whole_move(puzzle.game, move))
    return puzzle.idea, verbs, puzzle.themes


def _shortened(puzzle: MinedPuzzle) -> MinedPuzzle:
    """Without what its board would be taken to hold anyway."""
    game, state, data = puzzle.game, puzzle.scenario.state, deepcopy(puzzle.line.doc.value)
    board = data["board"]
    for part in (board, board["you"], board["opponent"]):
        for key in [key for key, value in part.items() if not isinstance(value, dict)]:
            value, same = part.pop(key), False
            with suppress(TutorError):
                same = MinedPuzzle(game, YamlFile(Doc(data))).scenario.state == state
            if not same:
                part[key] = value
    return MinedPuzzle(game, YamlFile(Doc(data)))


def _id_of(data: Mapping[str, object]) -> str:
    return sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:8]


def puzzle_of(game: Game, find: Find) -> MinedPuzzle:
    appraisal = find.appraisal
    themed = {rule for theme in themes_of(game).values() for rule in theme.rules}
    line = {
        "id": _id_of(find.data),
        "idea": find.idea,
        "difficulty": difficulty_of(game, appraisal),
        "teaches": [rule for rule in appraisal.cited if rule in themed],
        **find.data,
        "solution": [str(move) for move in appraisal.solution],
    }
    # Through JSON, so that what is proven is what the file will give back.
    return MinedPuzzle(game, YamlFile(Doc(json.loads(json.dumps(line)))))


class Selection:
    """Adds to the `known` puzzles. No new one resembles those, or those it must be `unlike`."""

    def __init__(
        self, game: Game, known: Iterable[MinedPuzzle] = (), unlike: Iterable[MinedPuzzle] = ()
    ) -> None:
        self.game = game
        self.kept: list[MinedPuzzle] = []
        self._likenesses = [likeness_of(puzzle.scenario) for puzzle in unlike]
        self._patterns: Counter[tuple[object, ...]] = Counter()
        for puzzle in known:
            self._note(puzzle)

    def _note(self, puzzle: MinedPuzzle) -> None:
        self._likenesses.append(likeness_of(puzzle.scenario))
        self._patterns[_pattern(puzzle)] += 1

    def _is_fresh(self, puzzle: MinedPuzzle) -> bool:
        near = map(likeness_of(puzzle.scenario).is_near, self._likenesses)
        return self._patterns[_pattern(puzzle)] < MOST_OF_A_PATTERN and not any(near)

    def offer(self, find: Find) -> bool:
        """Whether it was kept."""
        puzzle = puzzle_of(self.game, find)
        if not (puzzle.themes and self._is_fresh(puzzle) and check_scenario(puzzle.scenario).ok):
            return False
        self._note(puzzle)
        self.kept.append(_shortened(puzzle))
        return True
