"""One game's course as a learner stands in it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from tutor.engine.names import fold
from tutor.files.library import Chapter, Library, Listing
from tutor.files.scenario import GRADES
from tutor.learn.progress import Progress


class Tally(NamedTuple):
    done: int
    total: int
    stars: int


class Course:
    def __init__(self, library: Library, game: str, progress: Progress) -> None:
        self.library, self.game, self.progress = library, game, progress
        self._stars: dict[str, int] = {}
        for id, stars in progress.stars.items():
            self._stars[fold(id)] = max(stars, self._stars.get(fold(id), 0))

    @cached_property
    def entries(self) -> list[Listing]:
        return self.library.entries(self.game)

    def of_kind(self, kind: str) -> list[Listing]:
        return [entry for entry in self.entries if entry.kind == kind]

    def stars(self, entry: Listing) -> int:
        """The best earned under its id, or under one that it used to have."""
        return max(self._stars.get(fold(id), 0) for id in (entry.id, *entry.aliases))

    def tally(self, entries: Iterable[Listing]) -> Tally:
        stars = [self.stars(entry) for entry in entries]
        return Tally(len(stars) - stars.count(0), len(stars), sum(stars))

    def chapters(self, kind: str) -> dict[Chapter, list[Listing]]:
        chapters: dict[Chapter, list[Listing]] = {}
        for entry in self.of_kind(kind):
            chapters.setdefault(entry.chapter, []).append(entry)
        return chapters

    def grades(self) -> dict[str, list[Listing]]:
        """The puzzles, easiest first. Those with no grade come last, under ""."""
        puzzles = self.of_kind("puzzle")
        grades: dict[str, list[Listing]] = {grade: [] for grade in (*GRADES, "")}
        for entry in puzzles:
            grades.get(entry.grade, grades[""]).append(entry)
        return {grade: entries for grade, entries in grades.items() if entries}

    @property
    def begun(self) -> bool:
        if self.game in self.progress.last:
            return True
        return bool(self._stars) and any(map(self.stars, self.entries))

    def next_up(self) -> Listing | None:
        """The one last opened if it is unsolved, or else the next unsolved one after it."""
        path = [entry for entry in self.entries if entry.kind != "ruling"]
        last = self.progress.last.get(self.game)
        here = self.library.find(last) if last else None
        at = path.index(here) if here is not None and here in path else 0
        return next((entry for entry in path[at:] + path[:at] if not self.stars(entry)), None)
