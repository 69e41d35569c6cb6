"""Replays the moves that two players say were made, as far as they are legal."""

from __future__ import annotations

import re
from typing import NamedTuple

from tutor.engine.errors import IllegalAction, TutorError
from tutor.engine.events import Refusal
from tutor.engine.wording import Explanation
from tutor.files.scenario import LONGEST_LINE
from tutor.files.text import tidy
from tutor.session.lines import actions_to
from tutor.session.session import Session

_MOVE = re.compile(r'(?:"(?:[^"\\\n]|\\.)*"|[^;\n])+')
_NUMBERING = re.compile(r"^\s*(\d+[.):]|[-*•])\s*")


class Dispute(NamedTuple):
    """`moves[:played]` were legal. `reasons` are against the next, if there is one."""

    moves: list[str]
    played: int
    reasons: tuple[Explanation, ...] = ()

    @property
    def unclear(self) -> bool:
        """Whether it stopped at words that name no one move: no ruling against a player."""
        return any(isinstance(r.event, Refusal) and r.event.is_miswritten for r in self.reasons)


def read_moves(text: str) -> list[str]:
    """One to a line, or with semicolons between. They may be numbered."""
    found = (_NUMBERING.sub("", part).strip() for part in _MOVE.findall(tidy(text)))
    if len(moves := list(filter(None, found))) > LONGEST_LINE:
        raise TutorError("This sequence is too long.", f"Keep it to {LONGEST_LINE} moves.")
    if not moves:
        raise TutorError("There are no moves to replay.", "Type one move on each line.")
    return moves


def replay(session: Session, text: str) -> Dispute:
    """From the session's start. It is left just before the first illegal move, or at the end."""
    moves = read_moves(text)
    session.restart()
    for played, move in enumerate(moves):
        try:
            for action in actions_to(session.game, session.state, move):
                session.play(action)
        except IllegalAction as error:
            return Dispute(moves, played, error.reasons)
    return Dispute(moves, len(moves))
