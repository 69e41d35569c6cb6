"""The visitor's progress, kept in their browser."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tutor.engine.wording import plural
from tutor.games import Game
from tutor.learn.course import Course
from tutor.learn.progress import FORMAT, Progress, read_progress
from tutor.learn.trainer import Trainer

if TYPE_CHECKING:
    from tutor.app.visit import Visit

ENTRY = "progress"


class Learner:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        # What this tab last saved. It outlasts an entry that may not be overwritten.
        self._own = Progress()
        visit.storage.watch(self._changed_elsewhere)

    def _stored(self) -> Progress | None:
        return self._visit.storage.load(ENTRY, read_progress, FORMAT)

    @property
    def progress(self) -> Progress:
        return (self._stored() or Progress()).merged(self._own)

    @property
    def is_kept(self) -> bool:
        """Whether what is saved now will still be there after a reload."""
        storage = self._visit.storage
        return storage.keeps(ENTRY) and (self._stored() is not None or storage.text(ENTRY) is None)

    def course(self) -> Course:
        return Course(self._visit.library, self._visit.game.key, self.progress)

    def trainer(self, game: Game) -> Trainer:
        return Trainer(*self._visit.library.mined(game), self.progress.trainer.get(game.key, {}))

    def save(self, progress: Progress) -> None:
        self._own = progress
        self._visit.storage.save(ENTRY, progress.to_data(), FORMAT)
        self.show_status()

    def show_status(self) -> None:
        """Counting reads every scenario's file, so a newcomer is spared it, and nobody waits."""
        if self.progress.stars:
            self._visit.screen.afterwards(self._count)
        else:
            self._visit.status.show("")

    def _count(self) -> None:
        course = self.course()
        done, total, _ = course.tally(course.of_kind("lesson"))
        self._visit.status.show(f"{done} of {plural(total, 'lesson')}" if total else "")

    def _changed_elsewhere(self, name: str) -> None:
        if name != ENTRY:
            return
        # Two tabs that save at the same moment each miss the other's change, and mend it here.
        if self._visit.storage.text(ENTRY) is None:
            self._own = Progress()
        elif (stored := self._stored()) and (both := stored.merged(self._own)) != stored:
            self.save(both)
        self.show_status()
