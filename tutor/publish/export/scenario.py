"""One scenario's files: its positions as the app's table draws them, in parts that load as needed.

The data is read by `static/lesson.js`. A number that stands for HTML names a fragment.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from copy import copy
from dataclasses import replace
from html import unescape
from typing import NamedTuple

from tutor.app.kit.messages import Command
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.table import drawing
from tutor.app.table.control.view import Opponent
from tutor.app.table.scenarios import LessonTable, RulingTable, ScenarioTable
from tutor.app.table.story import RECORDS
from tutor.engine.errors import TutorError
from tutor.engine.notation import PASS, Action
from tutor.files.tutorial import Tutorial
from tutor.learn.coach import Coach
from tutor.publish.export.ahead import Sitting
from tutor.publish.export.fragments import Files
from tutor.publish.export.handling import HandlingAhead
from tutor.publish.export.positions import Edge, Explorer, Position
from tutor.publish.export.worker.journal import take_reading
from tutor.session.lines import unwritten
from tutor.session.tree import Node
from tutor.views.html import NOTHING

# A part is closed once its fragments pass this many bytes, which keeps a first move light.
_PART = 60_000
_MOST_HINTS = 3

Data = dict[str, object]
Panes = dict[int, int]


class Exported(NamedTuple):
    """A scenario that cannot be exported has only its `problem`."""

    id: str
    files: Files
    # The first part of the scenario as written, then of each of its other readings.
    starts: tuple[str, ...] = ()
    positions: int = 0
    left_out: int = 0
    problem: str = ""


def export_scenario(tutorial: Tutorial, id: str, cap: int) -> Exported:
    try:
        return _export(tutorial, id, cap)
    except TutorError as error:
        return Exported(id, Files(), problem=str(error) if error.place else f"{id}: {error}")


def _export(tutorial: Tutorial, id: str, cap: int) -> Exported:
    scenario, files = tutorial.library.get(id), Files()
    starts, positions, left_out = [], 0, 0
    for reading in range(1 if scenario.goal else 1 + len(scenario.readings)):
        drawn = TableAhead(Sitting(tutorial, scenario=id), reading)
        drawn.explorer.explore(cap if scenario.goal else cap // 4, wrong_steps=not reading)
        starts.append(drawn.pack(files))
        positions += len(drawn.explorer.positions)
        left_out += drawn.explorer.left_out
    return Exported(scenario.id, files, tuple(starts), positions, left_out)


class TableAhead:
    def __init__(self, sitting: Sitting, reading: int) -> None:
        table = sitting.app.opened
        assert isinstance(table, ScenarioTable)
        self.sitting, self.screen, self.table = sitting, sitting.screen, table
        # The site keeps the address and the stars itself.
        table.on_move.clear()
        if isinstance(table, RulingTable):
            take_reading(table, reading)
        if isinstance(table, LessonTable):
            table.guide.on_complete.clear()
        self.controller = table.controller
        self.controller.settle()
        coach = table.guide.coach if isinstance(table, LessonTable) else Coach(table.session)
        self.explorer = Explorer(coach)
        self._attacks: dict[Position, int] = {}
        self._handling = HandlingAhead(sitting, table)

    def pack(self, files: Files) -> str:
        """Writes the parts, nearest the start first, and returns the path of the first."""
        start, fragments = self.explorer.start, self.sitting.fragments
        self._go_to(start.node)
        first = {**self._shell(), **self.sitting.page()}
        steps: list[tuple[Position | None, Edge]] = [(None, Edge([start.node], start))]
        numbers: dict[Position, int] = {}
        parts: list[Data] = []
        drawn: list[Data] = []
        # The list grows as it is walked, which makes the order breadth-first.
        for at, (origin, step) in enumerate(steps):
            data = self._step(origin, step)
            if (here := step.to) in numbers:
                data["same"] = numbers[here]
            else:
                numbers[here] = at
                onward = {action: len(steps) + n for n, action in enumerate(here.steps)}
                steps += [(here, each) for each in here.steps.values()]
                data["position"] = self._position(here, onward)
            drawn.append(data)
            if at + 1 == len(steps) or fragments.waiting() > _PART:
                parts.append({"steps": drawn, "fragments": fragments.take()})
                drawn = []
        more = [files.add_data(part) for part in parts[1:]]
        return files.add_data({**parts[0], **first, "more": more})

    def _shell(self) -> Data:
        """What holds for the whole scenario."""
        table, story = self.table, self.table.story
        terms = {}
        for term in map(unescape, re.findall(r'data-term="([^"]*)"', table.top.html)):
            self._click("term", term)
            terms[term] = self.sitting.fragment(table.top)
            self._click("term", term)
        # The tree depends on the way that the reader took, so the site fills it in.
        record = render("table/record.html", records=RECORDS, shown="tree", record=NOTHING)
        named = {"table": table.pane, "top": table.top, "board": table.board}
        named |= {"moves": table.actions.pane, "attack": story.attack, "record": story.record}
        named |= {"notes": table.notes, "rebuff": table.actions.rebuff}
        readings = (table.scenario, *(each.scenario for each in table.scenario.readings))
        return {
            "named": {name: pane.id for name, pane in named.items()},
            "terms": terms,
            "record": self.sitting.fragments.add(record),
            "readings": [dict(each.state.switches) for each in readings],
            "pace": table.pace,
            "paused": self._playback(Opponent.PAUSED, None),
            "replaying": [
                self._playback(each, (0, 0)) for each in (Opponent.MOVING, Opponent.PAUSED)
            ],
        }

    def _playback(self, opponent: Opponent, replayed: tuple[int, int] | None) -> int:
        view = replace(self.table.view, offer=None, opponent=opponent, replayed=replayed)
        return self.sitting.fragments.add(drawing.moves(view, self.table.art, lambda *_: NOTHING))

    def _click(self, name: str, value: str = "") -> list[Command]:
        pane = self.table.pane
        self.screen.asked.clear()
        to = pane.id
        pane.receive(
            {
                "kind": "click",
                "name": name,
                "value": value,
                "pane": to,
                "source": to,
                "revision": 0,
            },
            (),
        )
        return self.screen.asked[:]

    def _go_to(self, node: Node) -> None:
        self.controller.go_to(node)
        with self.screen.guard():
            self.table.draw()
            self._click("all-refusals")

    def _panes(self) -> Panes:
        def inside(pane: Pane) -> bool:
            return pane.parent is not None and (pane.parent is table.pane or inside(pane.parent))

        table = self.table
        own = (each for each in self.screen.panes.values() if each is not table.story.record)
        return {pane.id: self.sitting.fragment(pane) for pane in own if inside(pane)}

    def _step(self, origin: Position | None, step: Edge) -> Data:
        table, (*before, end) = self.table, step.nodes
        frames = []
        for node, following in zip(before, step.nodes[1:], strict=True):
            if following.action != PASS:
                self.controller.go_to(node)
                self.controller.carry_on()
                table.draw()
                frames.append(self._panes())
        self._go_to(end)
        panes, attack = self._panes(), table.story.attack.id
        self._attacks.setdefault(step.to, panes[attack])
        # Left out, the diagram stays as it was: two ways to one position keep their own.
        if origin and panes[attack] == self._attacks[origin]:
            del panes[attack]
        data: Data = {
            "panes": panes,
            "frames": frames,
            "said": self.controller.narration(table.view),
            "replies": [str(node.action) for node in step.nodes[1:]],
        }
        if origin and (action := step.nodes[0].action):
            data["label"] = table.game.label(origin.node.state, action).text
        if isinstance(table, LessonTable):
            lesson = table.guide.view()
            data["stars"] = lesson.status.stars
            if lesson.status.stars:
                data["lent"] = self._as_lent(table)
            if lesson.mistake:
                since = end.path()[lesson.mistake.back_to.depth : -1]
                data["back"] = sum(map(self.controller.turns.is_decision, since))
        return data

    def _as_lent(self, table: LessonTable) -> Panes:
        """The verdict for a reader who was sent here, and so earns no stars."""
        own, table.guide = table.guide, copy(table.guide)
        table.guide.lend()
        remarks = table.remarks()
        table.guide = own
        return {table.notes.id: self.sitting.fragments.add(remarks)}

    def _position(self, here: Position, onward: Mapping[Action, int]) -> Data:
        """What the reader can call up here without moving. The table stands there already."""
        with self.screen.hurried():
            return {
                "onward": {str(action): number for action, number in onward.items()},
                "step": self._ruling_step(here),
                "hand": self._handling.here(),
                "hints": self._hints(here),
            }

    def _ruling_step(self, here: Position) -> list[str]:
        """The moves that “Next step” makes: any that go without saying, and then a written one."""
        moves: list[Action] = []
        while isinstance(self.table, RulingTable) and here.advised and here.advised in here.steps:
            moves.append(here.advised)
            if here.advised != unwritten(self.table.game, here.node.state):
                break
            here = here.steps[here.advised].to
        return [*map(str, moves)]

    def _hints(self, here: Position) -> list[Data]:
        """Where the solver has not yet decided, a hint would take it long: the engine gives it."""
        if not (here.actions and here.answer) or here.answer.result == "unknown":
            return []
        self.table.draw()
        hints: list[Data] = []
        plain = last = self._panes()
        for _ in range(_MOST_HINTS):
            commands, panes = self._click("hint"), self._panes()
            if panes == last:
                break
            changed = {pane: each for pane, each in panes.items() if each != plain[pane]}
            # The board also shows the way here, which is the reader's own.
            changed.pop(self.table.board.id, None)
            view = self.table.view
            pointed = str(view.offer.pointed.action) if view.offer and view.offer.pointed else ""
            marks = {"lit": sorted(view.lit), "arrows": drawing.pointer(view), "pointed": pointed}
            hints.append({"panes": changed, "commands": commands, **marks})
            last = panes
        return hints
