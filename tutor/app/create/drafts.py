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
_NUMBERS = [str(number) for number in range(1, MOST_DRAFTS + 1)]


@dataclass
class Cover:
    title: str = ""
    # A data: address.
    logo: str = ""
    # The drafts' numbers. Those that it lacks follow.
    order: list[str] = field(default_factory=list)

    @property
    def picture(self) -> Picture | None:
        head, _, body = self.logo.partition(",")
        name = "logo.svg" if "svg" in head else "logo.webp"
        return Picture(name, b64decode(body)) if self.logo else None


def _read_cover(data: object) -> Cover:
    doc = Doc(data)
    order = [item.text() for item in doc["order"].items()]
    cover = Cover(doc["title"].text(""), doc["logo"].text(""), order)
    if cover.logo and not cover.logo.startswith("data:image/"):
        doc["logo"].fail("This is not a picture.")
    return cover


class Drafts:
    def __init__(self, visit: Visit) -> None:
        self.visit, self.storage = visit, visit.storage

    def cover(self) -> Cover:
        return self.storage.load("tutorial", _read_cover, FORMAT) or Cover()

    def change_cover(self, **changes: object) -> None:
        self.storage.save("tutorial", {**asdict(self.cover()), **changes}, FORMAT)

    def set_logo(self, content: bytes, name: str) -> None:
        self.change_cover(logo=parse_picture(content, name))

    def load(self, number: str) -> LessonDraft | None:
        draft = self.storage.load(f"lesson.{number}", LessonDraft.from_data, FORMAT)
        if draft:
            draft.board.follow(self.visit.catalog(draft.board.game))
        return draft

    def all(self) -> dict[str, LessonDraft]:
        numbers = dict.fromkeys([*self.cover().order, *_NUMBERS])
        return {number: draft for number in numbers if (draft := self.load(number))}

    def save(self, number: str, draft: LessonDraft) -> None:
        self.storage.save(f"lesson.{number}", draft.to_data(), FORMAT)

    def add(self, draft: LessonDraft) -> str:
        order = list(self.all())
        free = (number for number in _NUMBERS if self.storage.text(f"lesson.{number}") is None)
        if (number := next(free, None)) is None:
            raise TutorError(f"A browser keeps {MOST_DRAFTS} drafts.", "Delete one first.")
        self.save(number, draft)
        self.change_cover(order=[*order, number])
        return number

    def remove(self, number: str) -> None:
        self.storage.remove(f"lesson.{number}")

    def recording(self, draft: LessonDraft) -> Recording:
        return Recording(draft, self.visit.catalog(draft.board.game), self.visit.profile)
