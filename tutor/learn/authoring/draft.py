"""A lesson while it is being made, as data that the browser can keep."""

from __future__ import annotations

from dataclasses import dataclass, field, fields

from tutor.engine.document import Doc
from tutor.files.board_draft import BoardDraft
from tutor.files.board_form import stored_board

FORMAT = 1
WORDS = ("title", "prose", "hint", "closing", "goal_text")


@dataclass
class LessonDraft:
    board: BoardDraft
    kind: str = "lesson"
    title: str = ""
    prose: str = ""
    hint: str = ""
    closing: str = ""
    open_hands: bool = False
    # Every action of both sides, passes included.
    line: list[str] = field(default_factory=list)
    # By `Move.key`, so that a caption outlives a change elsewhere in the line.
    captions: dict[str, str] = field(default_factory=dict)
    teaches: list[str] = field(default_factory=list)
    # A scenario's `goal`, as it was picked; and the author's own words for it.
    goal: dict[str, object] = field(default_factory=dict)
    goal_text: str = ""
    # The verbs that the learner is not offered.
    left_out: list[str] = field(default_factory=list)
    # The mark of the scenario that last passed its check.
    proved: str = ""

    @property
    def name(self) -> str:
        return " ".join(self.title.split()) or "Untitled lesson"

    def to_data(self) -> dict[str, object]:
        data = {each.name: getattr(self, each.name) for each in fields(self)}
        return {**data, "board": self.board.to_data()}

    @classmethod
    def from_data(cls, data: object) -> LessonDraft:
        doc = Doc(data)
        draft = cls(stored_board(doc["board"].value), doc["kind"].choice(("lesson", "puzzle")))
        for name in (*WORDS, "proved"):
            setattr(draft, name, doc[name].text(""))
        for name in ("line", "teaches", "left_out"):
            setattr(draft, name, [item.text() for item in doc[name].items()])
        draft.open_hands = doc["open_hands"].flag()
        draft.captions = {key: caption.text() for key, caption in doc["captions"].entries()}
        draft.goal = {key: part.value for key, part in doc["goal"].entries()}
        return draft
