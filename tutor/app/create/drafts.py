"""The visitor's tutorial in their browser. A lesson is one entry, so damage spares the others."""

from __future__ import annotations

from base64 import b64decode
from dataclasses import asdict, dataclass, field

from tutor.app.visit import Visit
from tutor.engine.document import Doc
from tutor.engine.errors import TutorError
from tutor.files.pictures import parse_picture
from tutor.files.tutorial_writer import Picture
from tutor.learn.authoring.draft import FORMAT, LessonDraft
from tutor.learn.authoring.recording import Recording

MOST_DRAFTS = 200
COVER, LESSON, DELETED = "tutorial", "lesson.", "deleted."


@dataclass
class Cover:
    title: str = ""
    # A data: address.
    logo: str = ""
    # The drafts' numbers. Those that it lacks follow.
    order: list[str] = field(default_factory=list)
    # The highest number that a draft has had. None is used twice: a tab may still have it open.
    last: int = 0

    @property
    def picture(self) -> Picture | None:
        head, _, body = self.logo.partition(",")
        name = "logo.svg" if "svg" in head else "logo.webp"
        return Picture(name, b64decode(body)) if self.logo else None


def _read_cover(data: object) -> Cover:
    doc = Doc(data)
    order = [item.text() for item in doc["order"].items()]
    cover = Cover(
        doc["title"].text(""), doc["logo"].text(""), order, doc["last"].number(0, most=10**9)
    )
    if cover.logo and not cover.logo.startswith("data:image/"):
        doc["logo"].fail("This is not a picture.")
    return cover


class Drafts:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.storage = visit, visit.storage

    def cover(self) -> Cover:
        return self.storage.load(COVER, _read_cover, FORMAT) or Cover()

    def change_cover(self, **changes: object) -> None:
        self.storage.save(COVER, {**asdict(self.cover()), **changes}, FORMAT)

    def set_logo(self, content: bytes, name: str) -> None:
        self.change_cover(logo=parse_picture(content, name))

    def _numbers(self, prefix: str) -> list[str]:
        numbers = (name.removeprefix(prefix) for name in self.storage.names(prefix))
        return sorted(filter(str.isdecimal, numbers), key=int)

    def stored(self, number: str, prefix: str = LESSON) -> LessonDraft | None:
        return self.storage.load(prefix + number, LessonDraft.from_data, FORMAT)

    def load(self, number: str) -> LessonDraft | None:
        """The draft, with its cards as they now are."""
        if draft := self.stored(number):
            draft.follow(self.visit.catalog(draft.board.game))
        return draft

    def all(self) -> dict[str, LessonDraft]:
        numbers = dict.fromkeys([*self.cover().order, *self._numbers(LESSON)])
        return {number: draft for number in numbers if (draft := self.load(number))}

    def save(self, number: str, draft: LessonDraft) -> None:
        """Saves changes to a draft, unless it has been deleted meanwhile."""
        if saved := self.storage.load(LESSON + number, dict, FORMAT):
            draft.count_edits(saved)
            self._write(LESSON + number, draft)

    def _write(self, name: str, draft: LessonDraft) -> None:
        self.storage.save(name, draft.to_data(), FORMAT)

    def catch_up(self, number: str, draft: LessonDraft, stored: LessonDraft) -> set[str]:
        """Brings another tab's changes into an open draft, and names the parts that changed."""
        taken = draft.take_newer(stored)
        # Two tabs that save at the same moment each miss the other's change, and mend it here.
        if stored.take_newer(draft):
            self._write(LESSON + number, draft)
        draft.follow(self.visit.catalog(draft.board.game))
        return taken

    def _check_room(self) -> None:
        if len(self._numbers(LESSON)) >= MOST_DRAFTS:
            raise TutorError(f"A browser keeps {MOST_DRAFTS} drafts.", "Delete one first.")

    def add(self, draft: LessonDraft) -> str:
        self._check_room()
        cover, numbers = self.cover(), [*self._numbers(LESSON), *self._numbers(DELETED)]
        order = list(dict.fromkeys([*cover.order, *self._numbers(LESSON)]))
        last = max([cover.last, *map(int, filter(str.isdecimal, [*order, *numbers]))]) + 1
        self._write(f"{LESSON}{last}", draft)
        self.change_cover(order=[*(n for n in order if n in numbers), str(last)], last=last)
        return str(last)

    def deleted(self) -> dict[str, LessonDraft]:
        return {n: draft for n in self._numbers(DELETED) if (draft := self.stored(n, DELETED))}

    def _move(self, number: str, source: str, target: str) -> None:
        if draft := self.stored(number, source):
            # Removed first, so that a full storage has the room.
            self.storage.remove(source + number)
            self._write(target + number, draft)

    def delete(self, number: str) -> None:
        self._move(number, LESSON, DELETED)

    def restore(self, number: str) -> None:
        self._check_room()
        self._move(number, DELETED, LESSON)

    def purge(self) -> None:
        """Forgets the deleted drafts. Their numbers stay used."""
        numbers = self._numbers(DELETED)
        for number in numbers:
            self.storage.remove(DELETED + number)
        self.change_cover(last=max([self.cover().last, *map(int, numbers)]))

    def recording(self, draft: LessonDraft) -> Recording:
        return Recording(draft, self.visit.catalog(draft.board.game), self.visit.profile)
