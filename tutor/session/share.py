"""A session as a link, and its whole move tree as plain data for the browser's storage."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress

from tutor.engine.document import Doc
from tutor.engine.errors import TutorError
from tutor.files.deals import read_deal
from tutor.files.library import Library, built_in
from tutor.files.links import LONGEST_LINK, fits_in_link, opened, pack
from tutor.files.positions import read_position, write_position
from tutor.files.scenario import Scenario
from tutor.files.yaml_file import check_format, dump_yaml
from tutor.session.adjust import adjust
from tutor.session.lines import actions_to
from tutor.session.session import Session
from tutor.session.start import opening_nodes, opening_position, session_of
from tutor.session.tree import Node

__all__ = [
    "HIDDEN_CARDS_NOTE",
    "LONGEST_LINK",
    "fits_in_link",
    "history_of",
    "link_of",
    "open_link",
    "position_file",
    "restore_history",
]

FORMAT = 1
# Of the rules under which moves were stored. The first edition did not state it.
EDITION = 2
HIDDEN_CARDS_NOTE = "This link holds the hidden cards too: both hands, the decks and all else."
LONGEST_LINE = 120
MOST_NODES = 5_000


def _snapshot(session: Session, node: Node) -> dict[str, object]:
    """The latest position up to `node` that can be written, and the moves since."""
    game, scenario = session.game, session.scenario
    seat = scenario.seat if scenario else 0
    moves: list[object] = []
    while (position := write_position(game, node.state, seat)) is None:
        if node.parent is None or (node.action is None and node.edited is None):
            break
        moves.insert(0, _step(session, node))
        node = node.parent
    if position is None and node.parent is None and scenario is not None:
        # A scenario may open in mid-attack. Its board comes before the opening moves.
        position = write_position(game, scenario.state, seat)
        moves[:0] = [str(each.action) for each in opening_nodes(scenario)[1:]]
    start: Mapping[str, object] | None = position
    if start is None and node.parent is None and session.origin:
        start = session.origin()
    if start is None or len(moves) > MOST_NODES:
        raise TutorError("This position cannot be saved in mid-move.", "Finish the move first.")
    return {**start, "moves": moves, "edition": EDITION}


def _edition(snapshot: Doc) -> int:
    return snapshot["edition"].number(1)


def _catch_up(session: Session, edition: int) -> None:
    """Declines the decisions that were not asked for when the moves were stored."""
    while edition < EDITION and (declining := session.game.added_decision(session.state)):
        session.play(declining)


def _play(session: Session, moves: Doc, edition: int) -> Session:
    if len(items := moves.items()) > MOST_NODES:
        moves.fail("It holds too many moves.")
    for item in items:
        if item.is_mapping:
            _take(session, item, edition)
            continue
        try:
            _take(session, item, edition)
        except TutorError as error:
            item.fail(f"The move “{item.text()[:80]}” cannot be played. {error.cause}")
    return session


def _from_snapshot(doc: Doc) -> Session:
    session = Session(*(read_deal if doc["start"] else read_position)(doc))
    if doc["start"]:
        deal = {key: each.value for key, each in doc.entries() if key not in ("moves", "edition")}
        session.origin = lambda: deal
    return _play(session, doc["moves"], _edition(doc))


def _opened(scenario: Scenario, edition: int) -> Session:
    session = session_of(scenario)
    _catch_up(session, edition)
    return session


def _scenario(doc: Doc, library: Library | None) -> Scenario | None:
    with suppress(TutorError):
        return (built_in() if library is None else library).get(doc["scenario"].text())
    return None


def link_of(session: Session) -> str:
    """A word for a URL's fragment. Where it does not `fits_in_link`, offer `position_file`."""
    node, data = session.node, _snapshot(session, session.node)
    if session.scenario is not None and session.scenario.id:
        data["scenario"] = session.scenario.id
        steps: Sequence[Node] = node.path()[1:] if node.depth <= LONGEST_LINE else [session.root]
        from_start = session.root.state == opening_position(session.scenario)[0]
        if from_start and all(step.action for step in steps):
            data["line"] = [str(step.action) for step in steps]
    return pack("position", data, FORMAT)


def open_link(link: str, library: Library | None = None) -> Session:
    """The position in the link, within its scenario if `library` still has that one."""
    with opened("position", link, FORMAT) as doc:
        snapshot = _from_snapshot(doc)
        scenario = _scenario(doc, library) if doc["scenario"] else None
        if scenario is None or scenario.game is not snapshot.game:
            return snapshot
        with suppress(TutorError):
            replayed = _play(_opened(scenario, _edition(doc)), doc["line"], _edition(doc))
            if replayed.state == snapshot.state:
                return replayed
        # A line that no longer leads here means that the scenario has changed, and its goal too.
        if not doc["line"]:
            snapshot.scenario = scenario
        return snapshot


def _reads_back(session: Session, count: int) -> bool:
    """Whether the latest moves mean the same as a written line, which names no player."""
    return all(
        actions_to(session.game, node.parent.state, node.action) == [node.action]
        for node in session.node.path()[-count:]
        if node.parent and node.action
    )


def position_data(session: Session, title: str) -> dict[str, object]:
    """The position as a ruling. It states every switch, or a reader's profile would set them."""
    data = _snapshot(session, session.node)
    opening = data.pop("moves")
    del data["edition"]
    assert isinstance(opening, list)
    if not all(isinstance(move, str) for move in opening):
        raise TutorError("A file cannot hold an adjustment in mid-move.", "Finish the move first.")
    if opening and not _reads_back(session, len(opening)):
        raise TutorError("A file cannot say who made the last move.", "Finish the move first.")
    head = {"format": 1, "game": data["game"], "kind": "ruling", "title": title}
    return {**head, **data, "switches": dict(session.state.switches), "opening": opening}


def position_file(session: Session, title: str = "A shared position") -> str:
    """The position as the text of a scenario file, which `tutor.load` and the app open."""
    return dump_yaml(position_data(session, title))


def _nodes(session: Session, left_out: Collection[Node]) -> list[Node]:
    """Parents before their children, with the present line first so that it is never cut."""
    nodes = session.node.path()
    listed = {*nodes, *left_out}
    for node in nodes:
        if len(nodes) >= MOST_NODES:
            break
        nodes += [child for child in node.children if child not in listed]
    return nodes


def _step(session: Session, node: Node) -> object:
    if node.action is not None:
        return str(node.action)
    assert node.parent is not None
    if node.events[0].kind == "adjusted":
        position = write_position(session.game, node.edited or node.state)
        step = {"note": node.events[0].facts["note"], "position": position}
        return {**step, "mid-move": True} if node.edited else step
    outcome = node.state.outcome
    assert outcome and outcome.winner is not None
    return {"concede": 1 - outcome.winner}


def history_of(session: Session, left_out: Collection[Node] = ()) -> dict[str, object]:
    """Every line tried, and where play stands, as data that JSON can hold.

    The lines that go through `left_out` are not kept.
    """
    nodes = _nodes(session, left_out)
    index = {node: at for at, node in enumerate(nodes)}
    return {
        "format": FORMAT,
        "scenario": session.scenario.id if session.scenario else None,
        "start": _snapshot(session, session.root),
        "steps": [[index[node.parent], _step(session, node)] for node in nodes if node.parent],
        "redo": [index[node.latest] for node in nodes if node.latest in index],
        "at": index[session.node],
    }


def _take(session: Session, step: Doc, edition: int) -> None:
    if not step.is_mapping:
        session.play(step.text())
    elif step["concede"]:
        session.concede(step["concede"].number(most=1))
    else:
        game, state = read_position(step["position"])
        if game is not session.game:
            step.fail("It mixes two games.")
        if step["mid-move"].flag():
            adjust(session, state, step["note"].text(""))
        else:
            session.adjust(state, step["note"].text(""))
    _catch_up(session, edition)


def _replay(doc: Doc, library: Library | None) -> Session:
    check_format(doc, FORMAT, "saved history")
    start, edition = _from_snapshot(doc["start"]), _edition(doc["start"])
    session = Session(start.game, start.state, start.node.events)
    session.origin = start.origin if start.node is start.root else None
    if doc["scenario"] and (scenario := _scenario(doc, library)):
        fresh = _opened(scenario, edition)
        session = fresh if fresh.state == start.state else session
    nodes = [session.node]
    for item in doc["steps"].items()[: 20 * MOST_NODES]:
        if len(pair := item.items()) != 2:
            item.fail("A step is damaged.")
        session.node = nodes[pair[0].number(most=len(nodes) - 1)]
        _take(session, pair[1], edition)
        nodes.append(session.node)
    stored = set(nodes)
    for item in doc["redo"].items():
        node = nodes[item.number(most=len(nodes) - 1)]
        # One stored step is several where decisions had to be declined after it.
        while (parent := node.parent) is not None:
            parent.latest = node
            if parent in stored:
                break
            node = parent
    session.node = nodes[doc["at"].number(most=len(nodes) - 1)]
    return session


def restore_history(data: object, library: Library | None = None) -> Session:
    try:
        return _replay(Doc(data), library)
    except TutorError as error:
        cause = f"The saved moves cannot be restored. {error.cause}"
        raise TutorError(cause, "Open the position's link, or start again.") from error
