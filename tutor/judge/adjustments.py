"""An adjustment by hand as a step of a line: what it changed, apart from the rest of the board."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from tutor.engine.cards import Values
from tutor.engine.document import Doc
from tutor.engine.errors import TutorError
from tutor.files.board_draft import BoardDraft, value_at
from tutor.files.positions import read_cards
from tutor.files.profile import DEFAULT_PROFILE
from tutor.games import Game
from tutor.session.adjust import adjust
from tutor.session.session import Session
from tutor.session.tree import Node


class Change(NamedTuple):
    """One value of a scenario's `board`. None stands for one that is left out."""

    path: tuple[str, ...]
    old: object
    new: object


def _differences(old: object, new: object, path: tuple[str, ...] = ()) -> Iterator[Change]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), (*path, key))
    elif old != new:
        yield Change(path, old, new)


def is_adjustment(node: Node) -> bool:
    return node.parent is not None and node.action is None and node.events[0].kind == "adjusted"


class Adjustment(NamedTuple):
    note: str
    changes: tuple[Change, ...]
    # The cards that it brought in.
    cards: Mapping[str, Values]

    @classmethod
    def at(cls, game: Game, node: Node) -> Adjustment:
        assert node.parent is not None
        before = BoardDraft.of(game, node.parent.state, DEFAULT_PROFILE)
        after = BoardDraft.of(game, node.edited or node.state, DEFAULT_PROFILE)
        cards = {key: card for key, card in after.cards.items() if before.cards.get(key) != card}
        return cls(node.events[0].facts["note"], (*_differences(before.board, after.board),), cards)

    def make(self, session: Session) -> None:
        """Raises TutorError where the board no longer holds what it changed."""
        draft = BoardDraft.of(session.game, session.state, DEFAULT_PROFILE)
        for path, old, new in self.changes:
            holder = value_at(draft.board, path[:-1])
            if not isinstance(holder, dict) or holder.get(path[-1]) != old:
                cause = "It was made on another position: the moves before it have changed."
                raise TutorError(cause, "Delete its line, replay, and adjust by hand again.")
            draft.put(path, new)
        draft.cards.update(self.cards)
        edited = draft.state(DEFAULT_PROFILE)
        for child in filter(is_adjustment, session.node.children):
            if (child.edited or child.state, child.events[0].facts["note"]) == (edited, self.note):
                session.go_to(child)
                return
        adjust(session, edited, self.note)

    def to_data(self) -> dict[str, object]:
        changes = [{"at": list(path), "from": old, "to": new} for path, old, new in self.changes]
        return {"note": self.note, "changes": changes, "cards": dict(self.cards)}


def read_adjustment(game: Game, doc: Doc) -> Adjustment:
    doc.only(("note", "changes", "cards"))
    changes = []
    for item in doc["changes"].items():
        if not (path := tuple(part.text() for part in item["at"].items())):
            item.fail("This change does not say where it is.", "Save the dispute again.")
        changes.append(Change(path, item["from"].value, item["to"].value))
    read_cards(game, doc["cards"])
    cards = {key: card.value for key, card in doc["cards"].entries()}
    return Adjustment(doc["note"].text(""), tuple(changes), cards)
