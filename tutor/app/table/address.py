"""Keeps a table's position in the address and its history in the browser, for a reload."""

from __future__ import annotations

from collections.abc import Mapping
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
    # A judge's board must not take the place of an unfinished game.
    if query.get("page") == "editor":
        return f"moves.editor.{session.game.key}"
    return f"moves.{session.scenario.id if session.scenario else session.game.key}"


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


def restored(visit: Visit) -> Session:
    """The position in the address, with every line that was tried in this browser."""
    library = visit.library
    session = open_link(visit.browser.fragment, library)
    if session.scenario is None and (flipped := _flipped(visit, session)):
        session = open_link(visit.browser.fragment, library := _Only(flipped))
    entry = _entry(session, visit.query)
    kept = visit.storage.load(entry, lambda data: restore_history(data, library))
    if kept is None or kept.scenario is not session.scenario:
        return session
    if kept.state == session.state:
        return kept
    # The last steps may not have been saved, or another tab may have gone another way.
    nodes = [kept.root]
    for node in nodes:
        nodes += node.children
        if node.state == session.state:
            kept.go_to(node)
            return kept
    return session


def lines_tried(visit: Visit, session: Session) -> Session:
    """The session, or the one from the same start that this browser has kept, with its lines."""
    entry, library = _entry(session, visit.query), visit.library
    kept = visit.storage.load(entry, lambda data: restore_history(data, library))
    return kept if kept and kept.root.state == session.root.state else session


def _store(storage: Storage, session: Session, entry: str) -> None:
    storage.save(entry, history_of(session))
    others = storage.load("tables", lambda names: [n for n in names if n.startswith("moves.")])
    entries = [entry, *(name for name in others or () if name != entry)]
    for name in entries[KEPT_TABLES:]:
        storage.remove(name)
    storage.save("tables", entries[:KEPT_TABLES])


def keep(table: Table, query: Mapping[str, str]) -> None:
    """From now on the address follows the table. `query` names the page that reopens it."""
    visit = table.visit
    table.query = dict(query)

    def save() -> None:
        if table.session.root.children:
            with suppress(TutorError):
                _store(visit.storage, table.session, _entry(table.session, query))

    def moved() -> None:
        session, node = table.session, table.session.node
        untouched = "scenario" in query and not session.root.children
        plain = untouched and session.scenario is visit.library.get(query["scenario"])
        with suppress(TutorError):
            visit.browser.replace(query, "" if plain else table.fragment())
        if node.depth <= SHORT_GAME:
            save()
        else:
            table.pane.later(PAUSE, lambda: save() if table.session.node is node else None)

    table.on_move.append(moved)
    table.pane.on_close(save)
