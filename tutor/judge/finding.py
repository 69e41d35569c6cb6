"""Replays the moves that two players say were made, as far as they are legal."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.engine.errors import IllegalAction, TutorError
from tutor.engine.events import Cause, Refusal
from tutor.engine.notation import PASS, Action
from tutor.engine.state import State
from tutor.engine.wording import Explanation, listed
from tutor.files.scenario import LONGEST_LINE
from tutor.files.text import tidy
from tutor.games import Game
from tutor.judge.adjustments import Adjustment
from tutor.judge.clash import cited
from tutor.session.lines import actions_to, can_pass
from tutor.session.session import Session
from tutor.session.tree import Node

_NUMBER = r"(?:\d+[.):]|[-*•])"
# An adjustment's note is prose, so its line runs on past a semicolon.
_STEP = re.compile(
    rf'[ \t]*{_NUMBER}?[ \t]*adjust \d+:.*|(?:"(?:[^"\\\n]|\\.)*"|[^;\n])+', re.IGNORECASE
)
_NUMBERING = re.compile(rf"^\s*{_NUMBER}\s*")
_ADJUST = re.compile(r"adjust (\d{1,4})(?::.*)?", re.IGNORECASE)


class LegalMove(NamedTuple):
    """A legal step as it was written, and the position after it."""

    text: str
    node: Node
    # The phases that were passed into for it.
    implied: tuple[str, ...] = ()


class Finding(NamedTuple):
    """`steps` are the first of `moves`. The next, if there is one, is where the replay stopped."""

    moves: list[str]
    steps: list[LegalMove]
    # Where it stopped.
    node: Node
    reasons: tuple[Explanation, ...] = ()
    # Why an adjustment cannot be made.
    problem: str = ""

    @property
    def stopped(self) -> str:
        return self.moves[len(self.steps)] if len(self.steps) < len(self.moves) else ""

    @property
    def illegal(self) -> bool:
        """False also where it stopped at words that name no one move: no ruling against anyone."""
        refusals = [each.event for each in self.reasons if isinstance(each.event, Refusal)]
        return bool(self.reasons) and not any(each.is_miswritten for each in refusals)

    @property
    def rules(self) -> tuple[str, ...]:
        """All that it rests on: the steps' rules, and those of the refusal."""
        events = [event for node in self.node.path()[1:] for event in node.events]
        return cited([*events, *(each.event for each in self.reasons)])

    @property
    def headline(self) -> str:
        if not self.stopped:
            return "Every move is legal."
        unread = any(
            isinstance(each.event, Refusal) and each.event.cause is Cause.NOTATION
            for each in self.reasons
        )
        fault = "names no one move" if unread else "cannot be made here"
        return f"Move {len(self.steps) + 1} {'is illegal' if self.illegal else fault}:"

    def outcomes(self) -> Iterator[tuple[str, str]]:
        """Each move as it was written, and what became of it."""
        for at, move in enumerate(self.moves):
            if at >= len(self.steps):
                yield move, "✗ stops here" if at == len(self.steps) else "not reached"
            elif implied := self.steps[at].implied:
                yield move, f"✓ legal, after going on to {listed(implied, 'and then')}"
            else:
                yield move, "✓ made by hand" if adjustment_number(move) else "✓ legal"


def read_moves(text: str) -> list[str]:
    """One to a line, or with semicolons between. They may be numbered."""
    found = (_NUMBERING.sub("", part).strip() for part in _STEP.findall(tidy(text)))
    if len(moves := list(filter(None, found))) > LONGEST_LINE:
        raise TutorError("This sequence is too long.", f"Keep it to {LONGEST_LINE} moves.")
    return moves


def adjustment_number(move: str) -> int:
    """That of a step such as “adjust 2: …”, and 0 for any other."""
    return int(found[1]) if (found := _ADJUST.fullmatch(move)) else 0


def make_adjustment(session: Session, number: int, adjustments: Sequence[Adjustment]) -> None:
    if number > len(adjustments):
        cause = f"This dispute holds no adjustment {number}."
        raise TutorError(cause, "Delete its line, and use “Adjust by hand”.")
    adjustments[number - 1].make(session)


def _windows_closed(game: Game, state: State) -> tuple[list[Action], State]:
    passes = []
    while can_pass(game, state):
        passes.append(PASS)
        state, _ = game.apply(state, PASS)
    return passes, state


def _next_phase(game: Game, state: State) -> tuple[list[Action], State] | None:
    """The steps into the turn's next phase. Ending a turn is never implied: it may be the fault."""
    before, state = _windows_closed(game, state)
    for move in game.legal_actions(state):
        if move.verb in game.passing_verbs:
            passes, after = _windows_closed(game, game.apply(state, move)[0])
            if after.outcome is None and after.turn == state.turn and after.phase != state.phase:
                return [*before, move, *passes], after
    return None


def _reach(
    game: Game, state: State, move: str
) -> tuple[list[list[Action]], list[Action] | IllegalAction]:
    """The phase changes that the move implies, and then its own actions, or else its refusal."""
    changes: list[list[Action]] = []
    first: IllegalAction | None = None
    while True:
        try:
            return changes, actions_to(game, state, move)
        except IllegalAction as error:
            first = first or error
            if not any(each.cause is Cause.TIMING for each in error.refusals):
                return changes, error
        if (onward := _next_phase(game, state)) is None:
            return [], first
        changes.append(onward[0])
        state = onward[1]


def replay(session: Session, moves: list[str], adjustments: Sequence[Adjustment] = ()) -> Finding:
    """From the session's start. It is left just before the first illegal move, or at the end."""
    game, steps = session.game, list[LegalMove]()
    titles = {phase.key: f"the {phase.name} phase" for phase in game.phases}
    session.restart()
    for move in moves:
        if number := adjustment_number(move):
            try:
                make_adjustment(session, number, adjustments)
            except TutorError as error:
                return Finding(moves, steps, session.node, problem=str(error))
            steps.append(LegalMove(move, session.node))
            continue
        changes, own = _reach(game, session.state, move)
        implied = []
        for change in changes:
            for action in change:
                session.play(action)
            implied.append(titles[session.state.phase])
        if isinstance(own, IllegalAction):
            return Finding(moves, steps, session.node, own.reasons)
        for action in own:
            session.play(action)
        steps.append(LegalMove(move, session.node, tuple(implied)))
    return Finding(moves, steps, session.node)
