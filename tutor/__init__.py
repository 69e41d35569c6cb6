"""An unofficial rules tutor for Renshin Sclash and Obsidian Cup Tactics."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING

from tutor.engine.errors import IllegalAction, TutorError
from tutor.games import get_game as _get_game
from tutor.session.session import Session

if TYPE_CHECKING:
    from tutor.judge.ask import Answers
    from tutor.judge.verdict import Verdict

__all__ = ["IllegalAction", "Session", "TutorError", "ask", "load", "new_game", "resolve"]


def load(id_or_path: str | os.PathLike[str]) -> Session:
    """A scenario's session, by its id or by the path of its file."""
    from tutor.session.start import load_session

    return load_session(id_or_path)


def new_game(
    game: str = "renshin", seed: int | None = None, switches: Mapping[str, str] | None = None
) -> Session:
    """A whole game with the starter decks. The same seed deals the same game."""
    rules = _get_game(game)
    if seed is None:
        seed = int.from_bytes(os.urandom(4))
    elif not isinstance(seed, int):
        raise TutorError(f"The seed cannot be {seed!r}.", "Give a whole number, such as 7.")
    return Session(rules, *rules.new(rules.starter_decks, seed, rules.read_switches(switches)))


def resolve(clash: Mapping[str, object]) -> Verdict:
    """Every response to one attack, from the numbers on the table."""
    from tutor.judge.verdict import resolve_clash
    from tutor.views.verdict import ShownVerdict

    return ShownVerdict(**vars(resolve_clash(clash)))


def ask(question: str, game: str = "renshin") -> Answers:
    """Up to three cited answers, best first; none when the rulebook does not cover it."""
    from tutor.judge.ask import ask_question

    return ask_question(question, _get_game(game))
