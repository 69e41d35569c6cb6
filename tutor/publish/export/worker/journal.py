"""What a reader did on a page that was drawn ahead, done again now that the engine is here."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from tutor.app.app import App
from tutor.app.kit.messages import Buffers, PaneMessage
from tutor.app.table.scenarios import LessonTable, RulingTable
from tutor.app.table.table import Table


class Played(TypedDict):
    kind: Literal["played"]
    move: str
    # The moves that were shown to follow by themselves. An address names none.
    replies: Sequence[str]
    # Whether it came in someone else's address.
    lent: NotRequired[bool]


class ReadOtherwise(TypedDict):
    kind: Literal["reading"]
    # Of the readings that the ruling spells out, from 1.
    number: int


Deed = Played | ReadOtherwise | PaneMessage


def replay(app: App, journal: Sequence[Deed], buffers: Buffers = ()) -> None:
    """As in an address, a move that is not on offer ends the journal."""
    table = app.opened
    for deed in journal:
        if deed["kind"] == "played":
            if not (isinstance(table, Table) and _play(table, deed)):
                return
        elif deed["kind"] == "reading":
            if isinstance(table, RulingTable):
                take_reading(table, deed["number"])
        elif pane := app.screen.panes.get(deed["pane"]):
            pane.receive(deed, buffers)


def take_reading(table: RulingTable, number: int) -> None:
    if 0 < number <= len(readings := table.scenario.readings):
        table.read_under(readings[number - 1].scenario.state.switches)


def _play(table: Table, deed: Played) -> bool:
    controller, session = table.controller, table.session
    controller.settle()
    table.draw()
    offered = {str(action): action for action in controller.guide.offered()}
    if table.view.offer is None or deed["move"] not in offered:
        return False
    controller.turns.play(offered[deed["move"]])
    for reply in deed["replies"]:
        session.play(reply)
    controller.settle()
    if deed.get("lent") and isinstance(table, LessonTable):
        table.guide.lend()
    table.moved()
    return True
