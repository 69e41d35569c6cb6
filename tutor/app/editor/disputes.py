"""The last dispute of each game, in the browser's storage. Its moves go only with its board."""

from __future__ import annotations

from contextlib import suppress

from tutor.app.visit import Visit
from tutor.engine.errors import TutorError
from tutor.files.board_draft import BoardDraft
from tutor.files.board_form import stored_board
from tutor.games import Game
from tutor.judge.dispute import Dispute, dispute_from_data


def keep_dispute(visit: Visit, dispute: Dispute) -> None:
    with suppress(TutorError):
        visit.storage.save(f"editor.{dispute.game.key}.dispute", dispute.to_data())


def last_dispute(visit: Visit, game: Game) -> Dispute | None:
    return visit.storage.load(f"editor.{game.key}.dispute", dispute_from_data)


def adopt_loose_moves(visit: Visit, game: Game) -> None:
    """The first release stored moves with no board. They go with the draft that is stored."""
    storage, entry = visit.storage, f"editor.{game.key}.moves"
    if moves := storage.load(entry, str.strip):
        draft = storage.load(f"editor.{game.key}", stored_board) or BoardDraft.empty(game)
        keep_dispute(visit, Dispute(game, draft.read(visit.profile).state, visit.profile, moves))
        storage.remove(entry)
