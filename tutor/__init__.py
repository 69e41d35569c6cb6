"""An unofficial rules tutor for Renshin Sclash and Obsidian Cup Tactics."""

from __future__ import annotations

import builtins
import os
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from tutor.engine.errors import IllegalAction, TutorError
from tutor.games import get_game as _get_game
from tutor.session.session import Session

if TYPE_CHECKING:
    from tutor.engine.cards import Deck
    from tutor.judge.answers import Answers
    from tutor.judge.entered import TextOrPath
    from tutor.magic import Shell
    from tutor.views.verdict import ShownVerdict

__all__ = [
    "IllegalAction",
    "Session",
    "TutorError",
    "ask",
    "load",
    "new_game",
    "resolve",
    "scenario",
]


def load(id_or_path: str | os.PathLike[str], switches: Mapping[str, str] | None = None) -> Session:
    """A scenario's session, by its id or by the path of its file. `switches` win over its own."""
    from tutor.session.start import load_session

    return load_session(id_or_path, switches=switches)


def scenario(
    text_or_mapping: str | Mapping[str, object],
    switches: Mapping[str, str] | None = None,
    *,
    cards: TextOrPath | None = None,
) -> Session:
    """The session of a scenario written in place. Only `game` and `board` are needed.

    `cards` is a card sheet whose cards the board may name.
    """
    from tutor.session.start import written_session

    if cards is None:
        return written_session(text_or_mapping, switches)
    from tutor.judge.entered import entered_sheet

    return written_session(
        text_or_mapping, switches, lambda game: entered_sheet(game, cards).require_clean().catalog()
    )


def new_game(
    game: str = "renshin",
    seed: int | None = None,
    switches: Mapping[str, str] | None = None,
    *,
    decks: Sequence[TextOrPath | Deck | None] | None = None,
    cards: TextOrPath | None = None,
) -> Session:
    """A whole game. The same seed deals the same game.

    `decks` is two deck lists, as text or paths, in place of the starter decks. `cards` is the
    card sheet that they draw on.
    """
    rules = _get_game(game)
    if seed is None:
        seed = int.from_bytes(os.urandom(4))
    elif not isinstance(seed, int):
        raise TutorError(f"The seed cannot be {seed!r}.", "Give a whole number, such as 7.")
    readings = rules.read_switches(switches)
    if decks is None and cards is None:
        return Session.dealt(rules, rules.starter_decks, seed, readings)
    from tutor.judge.entered import entered_decks

    return Session.dealt(rules, entered_decks(rules, decks, cards, readings), seed, readings)


def resolve(clash: Mapping[str, object]) -> ShownVerdict:
    """Every response to one attack, from the numbers on the table."""
    from tutor.judge.verdict import resolve_clash
    from tutor.views.verdict import ShownVerdict

    return ShownVerdict(**vars(resolve_clash(clash)))


def ask(
    question: str, game: str = "renshin", *, profile: str | os.PathLike[str] | None = None
) -> Answers:
    """Up to three cited answers, best first; none when the rules do not cover it.

    `profile` is an event's profile, as a file or a link.
    """
    from tutor.files.profile import DEFAULT_PROFILE, read_profile
    from tutor.judge.ask import ask_question

    event = DEFAULT_PROFILE if profile is None else read_profile(profile)
    return ask_question(question, _get_game(game), event)


def load_ipython_extension(shell: Shell) -> None:
    """What `%load_ext tutor` calls. Importing the package in a notebook does the same."""
    from tutor.magic import register

    register(shell)


# IPython puts this among the builtins while it runs a cell.
if hasattr(builtins, "get_ipython"):
    load_ipython_extension(builtins.get_ipython())
