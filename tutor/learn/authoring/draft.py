"""A lesson while it is being made, as data that the browser can keep."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields

from tutor.engine.cards import Catalog
from tutor.engine.document import Doc
from tutor.files.board_draft import BoardDraft
from tutor.files.board_form import stored_board
from tutor.files.collection import Change
from tutor.learn.authoring.naming import renamed_goal, renamed_move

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
    # How often each of the above has been changed, so that two tabs can tell which is newer.
    edits: dict[str, int] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return " ".join(self.title.split()) or "Untitled lesson"

    def swap(self, change: Change) -> None:
        """Puts a card's new version on the board, and its new name in the moves and the goal."""
        self.board.swap(change)
        self.line = [renamed_move(move, change) for move in self.line]
        captions = ((key.partition(" "), text) for key, text in self.captions.items())
        self.captions = {
            f"{n} {renamed_move(move, change)}": text for (n, _, move), text in captions
        }
        self.goal = {key: renamed_goal(part, change, key) for key, part in self.goal.items()}

    def follow(self, catalog: Catalog) -> None:
        for change in self.board.changes_in(catalog):
            self.swap(change)

    def count_edits(self, saved: Mapping[str, object]) -> None:
        """Notes each part that differs from the data that was `saved`."""
        for part, value in self.to_data().items():
            if part != "edits" and value != saved.get(part):
                self.edits[part] = self.edits.get(part, 0) + 1

    def take_newer(self, other: LessonDraft) -> set[str]:
        """Takes the parts that are newer there, and names them. Both sides end with the same."""
        own, theirs = self.to_data(), other.to_data()
        taken = set()
        for part in own.keys() - {"edits"}:
            mine = self.edits.get(part, 0), ascii(own[part])
            rival = other.edits.get(part, 0), ascii(theirs[part])
            if rival > mine:
                self.edits[part] = rival[0]
                setattr(self, part, getattr(other, part))
                taken.add(part)
        return taken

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
        draft.edits = {key: n.number(most=2**53) for key, n in doc["edits"].entries()}
        return draft
