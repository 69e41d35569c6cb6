"""Opens a scenario as a session."""

from __future__ import annotations

import os
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from tutor.engine.errors import IllegalAction, TutorError
from tutor.engine.game import Step
from tutor.engine.notation import PASS
from tutor.engine.state import State
from tutor.files.library import SUFFIXES, Library, built_in, tutorial_around
from tutor.files.scenario import Cards, Scenario, read_scenario
from tutor.files.written import scenario_under, written_scenario
from tutor.games import Game
from tutor.session.lines import actions_to, can_pass
from tutor.session.session import Session
from tutor.session.tree import Node


def must_pass(game: Game, state: State) -> bool:
    return can_pass(game, state) and game.legal_actions(state) == (PASS,)


def opening_nodes(scenario: Scenario) -> list[Node]:
    """From the board as written, through the `opening` moves and the forced passes after them."""
    session = Session(scenario.game, scenario.state, scenario.events)
    with scenario.source.placing():
        for number, step in enumerate(scenario.opening, 1):
            assert step.move is not None
            try:
                for action in actions_to(session.game, session.state, step.move):
                    session.play(action)
            except IllegalAction as error:
                cause = f"Move {number} of the opening, “{step.move}”, cannot be played. {error}"
                step.doc.fail(cause, "Change the move or the board.")
    while must_pass(session.game, session.state):
        session.play(PASS)
    return session.node.path()


@lru_cache(maxsize=32)
def opening_position(scenario: Scenario) -> Step[State]:
    """The position in which the scenario opens, with all that happened on the way."""
    nodes = opening_nodes(scenario)
    return nodes[-1].state, tuple(event for node in nodes for event in node.events)


def session_of(scenario: Scenario) -> Session:
    return Session(scenario.game, *opening_position(scenario), scenario)


def _own_library() -> Library | None:
    """That of the tutorial folder which is being served, or in whose notebooks this runs."""
    from tutor.files.tutorial import open_tutorial, served_tutorial

    if (served := served_tutorial()).folder:
        return served.library
    home = tutorial_around(os.curdir)
    return None if home is None else open_tutorial(home).library


def _located(
    id_or_path: str | os.PathLike[str], library: Library | None
) -> tuple[Scenario, Library]:
    if not isinstance(id_or_path, str | os.PathLike):
        raise TutorError(f"{id_or_path!r} is not a scenario.", "Give its id, or its file's path.")
    name = os.fspath(id_or_path)
    if Path(name).suffix.lower() in SUFFIXES or os.path.isfile(name):  # noqa: PTH113
        if library is None and (home := tutorial_around(name)):
            from tutor.files.tutorial import open_tutorial

            library = open_tutorial(home).library
        library = built_in() if library is None else library
        return read_scenario(name, library.id_of(name), library.cards, library.profile), library
    id = name.replace(os.sep, "/")
    if library is None:
        own = None if built_in().find(id) or built_in().mined_puzzle(id) else _own_library()
        library = own if own is not None and id in own else built_in()
    return library.get(id), library


def load_session(
    id_or_path: str | os.PathLike[str],
    library: Library | None = None,
    switches: Mapping[str, str] | None = None,
) -> Session:
    scenario, library = _located(id_or_path, library)
    return session_of(scenario_under(scenario, switches, library.cards) if switches else scenario)


def written_session(
    written: object, switches: Mapping[str, str] | None = None, cards: Cards | None = None
) -> Session:
    """In a tutorial folder, the scenario has that folder's cards and profile."""
    own = _own_library()
    library = built_in() if own is None else own
    return session_of(written_scenario(written, switches, cards or library.cards, library.profile))
