"""Keeps a table's position in the address and its history in the browser, for a reload."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress

from tutor.app.kit.storage import Storage
from tutor.app.table.control.ruling import ruling_under
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError
from tutor.files.library import Library
from tutor.files.scenario import Scenario
from tutor.session.session import Session
from tutor.session.share import history_of, open_link, restore_history

# Deeper than this, the history is written during a pause instead of on every click.
SHORT_GAME = 30
PAUSE = 0.25
# The storage is read at every visit, so only the latest tables keep their history.
KEPT_TABLES = 12


def _entry(session: Session, query: Mapping[str, str]) -> str:
    if query.get("page") == "editor":
        return f"moves.editor.{session.game.key}"
    if session.scenario is None:
        return f"moves.board.{session.game.key}"
    return f"moves.{session.scenario.id}"


class _Only(Library):
    """Gives one scenario, whichever is asked for."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario

    def get(self, id: str) -> Scenario:
        return self._scenario


def _flipped(visit: Visit, session: Session) -> Scenario | None:
    """The ruling that the address names, under the switches of the position that it holds."""
    with suppress(TutorError, KeyError):
        ruling = visit.library.get(visit.query["scenario"])
        if ruling.kind == "ruling" and ruling.game is session.game:
            return ruling_under(ruling, session.state.switches, visit.catalog)
    return None


def found_in(kept: Session | None, linked: Session) -> Session | None:
    """The kept session at the linked position, if one of its lines passes through that."""
    if kept is None or kept.scenario is not linked.scenario:
        return None
    if kept.state == linked.state:
        return kept
    # The last steps may not have been saved, or another tab may have gone another way.
    nodes = [kept.root]
    for node in nodes:
        nodes += node.children
        if node.state == linked.state:
            kept.go_to(node)
            return kept
    return None


def reopened(visit: Visit) -> tuple[Session, bool]:
    """The position in the address, and whether it was played here, with every line tried."""
    library = visit.library
    session = open_link(visit.browser.fragment, library)
    if session.scenario is None and (flipped := _flipped(visit, session)):
        session = open_link(visit.browser.fragment, library := _Only(flipped))
    # The first release kept an open table under the game's name alone.
    for entry in (_entry(session, visit.query), f"moves.{session.game.key}"):
        kept = visit.storage.load(entry, lambda data: restore_history(data, library))
        if own := found_in(kept, session):
            return own, True
    return session, False


def restored(visit: Visit) -> Session:
    return reopened(visit)[0]


def lines_tried(visit: Visit, session: Session) -> Session:
    """The session, or the one from the same start that this browser has kept, with its lines."""
    entry, library = _entry(session, visit.query), visit.library
    kept = visit.storage.load(entry, lambda data: restore_history(data, library))
    return kept if kept and kept.root.state == session.root.state else session


def _store(storage: Storage, table: Table, entry: str) -> None:
    storage.save(entry, history_of(table.session, table.controller.guide.lent))
    others = storage.load("tables", lambda names: [n for n in names if n.startswith("moves.")])
    entries = [entry, *(name for name in others or () if name != entry)]
    for name in entries[KEPT_TABLES:]:
        # A game of the first release keeps its moves until the Play page has adopted them.
        if storage.text(name.replace("moves.", "unfinished.", 1)) is None:
            storage.remove(name)
    storage.save("tables", entries[:KEPT_TABLES])


def keep(table: Table, query: Mapping[str, str], save: Callable[[], object] | None = None) -> None:
    """From now on the address follows the table. `query` names the page that reopens it.

    The history goes among the latest tables', unless `save` has a place of its own for it.
    """
    visit, table.query = table.visit, query

    def store() -> None:
        with suppress(TutorError):
            if save:
                save()
            elif table.session.root.children and not table.controller.guide.is_lent:
                _store(visit.storage, table, _entry(table.session, query))

    def moved() -> None:
        node = table.session.node
        if table.pane.closed:
            return
        if node.depth <= SHORT_GAME:
            settle()
        else:
            write_address()
            table.pane.later(PAUSE, lambda: settle() if table.session.node is node else None)

    def settle() -> None:
        # Saving may give a game another identity, which its address must name.
        store()
        write_address()

    def write_address() -> None:
        session = table.session
        untouched = "scenario" in query and not session.root.children
        plain = untouched and session.scenario is visit.library.get(query["scenario"])
        with suppress(TutorError):
            visit.browser.replace(table.address(), "" if plain else table.fragment())

    table.on_move.append(lambda: visit.screen.afterwards(moved))
    table.pane.on_close(store)
