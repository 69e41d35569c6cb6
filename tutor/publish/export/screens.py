"""Draws a scenario's positions, and packs them into parts that load as the reader goes."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from markupsafe import Markup

from tutor.app.table import drawing
from tutor.app.table.control.choices import Choice
from tutor.app.table.control.controller import PASSED, TableController
from tutor.app.table.control.lesson import LessonGuide
from tutor.app.table.control.ruling import RulingGuide
from tutor.app.table.control.view import TableView
from tutor.engine.notation import PASS, Action
from tutor.engine.playmat import Pile, Spot, places
from tutor.files.scenario import is_whole_move
from tutor.learn.advice import hints_for
from tutor.learn.coach import stars_for
from tutor.publish.export.fragments import Files, Fragments
from tutor.publish.export.positions import Edge, Explorer, Position
from tutor.session.resolution import resolution_at
from tutor.session.tree import Node
from tutor.views.card import place_html
from tutor.views.diagrams import resolution_diagram
from tutor.views.html import NOTHING, fill
from tutor.views.log import explanations_html, refusals_html
from tutor.views.templating import render

# A part is closed once its fragments pass this many bytes, which keeps a first move light.
_PART = 70_000


class Screens:
    """The data is read by `static/table.js`. A number in it names a fragment."""

    def __init__(self, explorer: Explorer, art: Mapping[str, str]) -> None:
        self.explorer, self.coach, self.art = explorer, explorer.coach, art
        self.scenario = scenario = explorer.scenario
        self.game, self.you, self.light = scenario.game, scenario.seat, bool(scenario.goal)
        self.guide = (
            LessonGuide(explorer.session, self.coach)
            if scenario.goal
            else RulingGuide(explorer.session, scenario)
        )
        self.table = TableController(self.guide.seats(), self.guide)
        self.fragments = Fragments()
        self._choices = {position.node for position in explorer.positions}
        self._detail = cache(self._place)

    def pack(self, files: Files, **first: Any) -> str:
        """Writes the parts, nearest the start first, and returns the path of the first."""
        explorer, par = self.explorer, self.scenario.par
        steps: list[tuple[Position | None, Edge]] = [(None, Edge(explorer.opening, explorer.start))]
        numbers: dict[Position, int] = {}
        parts: list[dict[str, Any]] = []
        drawn: list[dict[str, Any]] = []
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
            if at + 1 == len(steps) or self.fragments.waiting() > _PART:
                parts.append({"steps": drawn, "fragments": self.fragments.take()})
                drawn = []
        stars = [stars_for(moves, par) for moves in range(par + 4)]
        more = [files.add_data(part) for part in parts[1:]]
        return files.add_data({**parts[0], **first, "more": more, "stars": stars, "par": par})

    def _view(self, node: Node) -> TableView:
        self.table.go_to(node)
        if isinstance(self.guide, LessonGuide):
            # The solver may since have found a position lost whose moves the site holds.
            self.guide.play_on()
        return self.table.view()

    def _board(self, view: TableView) -> int:
        return self.fragments.add(drawing.board(view, self.art))

    def _place(self, place: Spot | Pile) -> Markup:
        return fill('<template data-for="{}">{}</template>', place.key, place_html(place, self.art))

    def _happened(self, nodes: list[Node]) -> int:
        events = (event for node in nodes for event in node.events if event.kind != PASSED)
        return self.fragments.add(explanations_html(self.game, events, self.you, self.light))

    def _step(self, origin: Position | None, step: Edge) -> dict[str, Any]:
        game, coach, nodes = self.game, self.coach, step.nodes
        end, action = nodes[-1], nodes[0].action
        self.explorer.session.go_to(end)
        mistake = coach.mistake() if step.to.verdict == "failed" else None
        remark = render(
            "site/remark.html",
            game=game,
            verdict=step.to.verdict,
            mistake=mistake,
            caption=coach.caption(),
            closing=self.scenario.closing,
        )
        data: dict[str, Any] = {
            "cost": int(action is not None and is_whole_move(game, action)),
            "happened": self._happened(nodes),
            "remark": self.fragments.add(remark.strip()),
            # The board before each move of the opponent's, to pace them.
            "frames": [
                [self._board(self._view(nodes[at - 1])), self._happened(nodes[:at])]
                for at, node in enumerate(nodes)
                if at and origin and node.action != PASS
            ],
        }
        if mistake:
            since = end.path()[mistake.back_to.depth : -1]
            data["back"] = sum(node in self._choices for node in since)
        # Left out, the diagram stays as it was: two ways to one position keep their own.
        attack = resolution_at(game, end, coach.viewer)
        if attack and not (origin and attack == resolution_at(game, origin.node, coach.viewer)):
            outcomes = attack.settled or not self.light
            diagram = resolution_diagram(game, attack, self.you, outcomes, self.light)
            data["attack"] = self.fragments.add(diagram)
        return data

    def _position(self, here: Position, onward: Mapping[Action, int]) -> dict[str, Any]:
        game, add, view = self.game, self.fragments.add, self._view(here.node)
        refused = view.refused() if here.actions else []
        why_not = refusals_html(game, view.position, refused, self.you, self.light)
        return {
            "verdict": here.verdict,
            "board": self._board(view),
            "details": add(NOTHING.join(map(self._detail, places(view.mat).values()))),
            "phases": add(drawing.phases(view)),
            "moves": add(self._moves(view)) if here.actions else 0,
            "onward": {str(action): number for action, number in onward.items()},
            "advised": str(here.advised or ""),
            "line": add(self._line(here, view)),
            "refused": [len(refused), add(why_not)],
            "hints": self._hints(here),
        }

    def _moves(self, view: TableView) -> Markup:
        """The app's first page of moves, with the other pages folded under it."""
        offer = view.offer
        assert offer is not None
        menu, shown = offer.menu, offer.menu.shown
        others = [choice for choice in offer.choices if choice not in shown]
        others.sort(key=lambda choice: choice.action.verb in self.game.minor_verbs)
        return render(
            "site/moves.html",
            game=self.game,
            you=self.you,
            mover=offer.player,
            first=_by_card(choice for group in menu.groups for choice in group.shown),
            others=_by_card(others),
            more=len(others),
            pinned=menu.pinned,
            note=offer.footnote,
        )

    def _hints(self, here: Position) -> list[Any]:
        exercise, solver = self.coach.exercise, self.coach.solver
        if exercise is None or solver is None or here.answer is None or not here.actions:
            return []
        now, at_start = self.coach.progress(here.node), here is self.explorer.start
        return [
            [self.fragments.add(render("site/hint.html", game=self.game, hint=hint)), hint.spots]
            for hint in hints_for(exercise, solver, now, here.answer, at_start)
        ]

    def _line(self, here: Position, view: TableView) -> Markup:
        """Where a ruling's written line stands, with the moves that it shows to be refused here."""
        if not isinstance(self.guide, RulingGuide):
            return NOTHING
        line = self.guide.view()
        refused = [
            (each, drawing.explained(view, each.reasons)) for each in line.tried if each.reasons
        ]
        advised = here.advised and self.game.label(view.position, here.advised)
        return render("site/line.html", on_line=line.on_line, refused=refused, advised=advised)


def _by_card(choices: Iterable[Choice]) -> dict[str, list[Choice]]:
    groups: dict[str, list[Choice]] = {}
    for choice in choices:
        groups.setdefault(choice.label.group, []).append(choice)
    return groups
