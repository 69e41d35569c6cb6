"""Which mined puzzle to serve: a miss that is due, or else a new one at the learner's level."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property
from random import Random
from typing import NamedTuple

from tutor.files.mined import HARDEST, MinedPuzzle
from tutor.learn.drills_schedule import answered, is_due
from tutor.learn.progress import Practice

# The theme that stands for the puzzles of the tutorial itself.
OWN = "own"
_ABILITIES = [step / 4 for step in range(4 * (HARDEST + 2))]
# A newcomer is taken to have about this ability, give or take as much again.
_NEWCOMER = 1.5
# Puzzles are served this far below the ability, so that about two in three are solved.
_MARGIN = 0.7


class Score(NamedTuple):
    total: int
    tried: int
    # With no miss and no hint.
    clean: int


def with_result(results: Mapping[str, Practice], id: str, solved: bool) -> dict[str, Practice]:
    """Solving a missed puzzle again before it is due makes up for nothing."""
    if solved and id in results and not is_due(results, id):
        return dict(results)
    return answered(results, id, solved)


def of_the_day(puzzles: Sequence[MinedPuzzle], day: date) -> MinedPuzzle | None:
    """The same for everyone on one date. None comes twice until all have had their day."""
    middling = [each for each in puzzles if 1 < each.difficulty < HARDEST] or puzzles
    in_order = sorted(middling, key=lambda each: each.id)
    return in_order[day.toordinal() % len(in_order)] if in_order else None


class Trainer:
    def __init__(
        self,
        own: Sequence[MinedPuzzle],
        built_in: Sequence[MinedPuzzle],
        results: Mapping[str, Practice],
    ) -> None:
        self.own, self.puzzles, self.results = own, [*own, *built_in], results

    def on(self, theme: str) -> Sequence[MinedPuzzle]:
        if theme == OWN:
            return self.own
        return [each for each in self.puzzles if not theme or theme in each.themes]

    def _tried(self, puzzles: Iterable[MinedPuzzle]) -> list[tuple[MinedPuzzle, bool]]:
        """Each with whether it was clean."""
        results = self.results
        return [(each, not results[each.id].missed) for each in puzzles if each.id in results]

    def score(self, theme: str = "") -> Score:
        tried = self._tried(puzzles := self.on(theme))
        return Score(len(puzzles), len(tried), sum(clean for _, clean in tried))

    @cached_property
    def level(self) -> int:
        """From the ability that best explains the results, on a logistic curve as in Elo's."""
        tried = Counter((each.difficulty, clean) for each, clean in self._tried(self.puzzles))

        def misfit(ability: float) -> float:
            surprises = (
                count * math.log1p(math.exp((difficulty - ability) * (1 if clean else -1)))
                for (difficulty, clean), count in tried.items()
            )
            return sum(surprises) + (ability / _NEWCOMER - 1) ** 2 / 2

        return max(1, min(HARDEST, round(min(_ABILITIES, key=misfit) - _MARGIN)))

    def missed(self, theme: str = "") -> list[MinedPuzzle]:
        """Those that will come back, soonest first."""
        owed = [each for each, _ in self._tried(self.on(theme)) if self.results[each.id].owed]
        return sorted(owed, key=lambda each: self.results[each.id].due)

    def next(self, theme: str = "", after: str = "") -> MinedPuzzle | None:
        """The same results give the same puzzle, so a link to it holds still."""
        results = self.results
        missed = [each for each in self.missed(theme) if each.id != after]
        pool = [each for each in self.on(theme) if each.id != after]
        fresh = [each for each in pool if each.id not in results]
        if missed and (is_due(results, missed[0].id) or not fresh):
            return missed[0]
        chance = Random(f"{len(results)} {theme} {after}")
        if not fresh:
            return chance.choice(pool) if pool else None
        return chance.choices(*self._weighed(fresh))[0]

    def _weighed(self, fresh: Sequence[MinedPuzzle]) -> tuple[list[MinedPuzzle], list[float]]:
        """Those nearest the level, the tutorial's own first, leaning to the themes most missed."""
        own = {each.id for each in self.own}
        fresh = [each for each in fresh if each.id in own] or fresh
        nearest = min(abs(each.difficulty - self.level) for each in fresh)
        near = [each for each in fresh if abs(each.difficulty - self.level) == nearest]
        themes = {theme for each in near for theme in each.themes}
        scores = {theme: self.score(theme) for theme in themes}
        weak = {theme: (s.tried - s.clean + 1) / (s.tried + 2) for theme, s in scores.items()}
        weakest = (max((weak[theme] for theme in each.themes), default=0.5) for each in near)
        # However many of each idea were mined, each comes up as often.
        ideas = Counter(each.idea for each in near)
        weights = [share**2 / ideas[each.idea] for each, share in zip(near, weakest, strict=True)]
        return near, weights
