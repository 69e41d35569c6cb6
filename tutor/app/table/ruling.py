"""A ruling: an open board, its line to step through, and the switches that it is about."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.app.kit.pane import Form
from tutor.app.kit.templates import render
from tutor.app.table.scenario_mode import ScenarioMode
from tutor.engine.errors import IllegalAction, TutorError
from tutor.engine.moves import find_move
from tutor.engine.notation import PASS, Action
from tutor.engine.reference import SwitchText, reference_of
from tutor.engine.state import State
from tutor.files.conditions import names_move
from tutor.files.scenario import Cards, Scenario, ScriptedMove, scenario_from_data
from tutor.session.lines import actions_to, can_pass
from tutor.session.start import session_of
from tutor.session.tree import Node
from tutor.views.log import explanations_html

if TYPE_CHECKING:
    from tutor.app.table.table import Table


def ruling_under(ruling: Scenario, switches: Mapping[str, str], cards: Cards) -> Scenario:
    """The same ruling with other switches: as its author wrote that reading, if they did."""
    if ruling.state.switches == switches:
        return ruling
    for reading in ruling.readings:
        if reading.scenario.state.switches == switches:
            return replace(reading.scenario, id=ruling.id)
    own = ("switches", "readings", "closing")
    data = {key: value for key, value in ruling.to_data().items() if key.casefold() not in own}
    return scenario_from_data({**data, "switches": dict(switches)}, ruling.id, cards)


class Ruling(ScenarioMode):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario)
        # The ruling under the switches in force: `scenario` itself until one is flipped.
        self.reading = scenario
        self._captions: dict[Node, str] = {}
        # The steps of the line still to come; None once play has left it.
        self._rest: list[ScriptedMove] | None = None
        self._latest: Node | None = None

    def attach(self, table: Table) -> None:
        super().attach(table)
        table.pane.on("step", self._step)
        table.heading.on_change(self._flip)
        # After a reload, the session may already be under another reading.
        if self.entry and self.entry.title == self.title:
            self.scenario = table.visit.library.read(self.entry)

    def _switches(self) -> list[SwitchText]:
        reference = reference_of(self.scenario.game)
        compared = [name for reading in self.scenario.readings for name in reading.switches]
        cited = [switch.name for switch in reference.switches_on(self.scenario.teaches)]
        return [reference.switches[name] for name in dict.fromkeys(compared or cited)]

    def _under(self, switches: Mapping[str, str]) -> Scenario:
        return ruling_under(self.scenario, switches, self.table.visit.catalog)

    def _flip(self, form: Form) -> None:
        in_force = self.table.session.state.switches
        try:
            reading = self._under({**in_force, form.field: form.get(form.field)})
            session = session_of(reading)
        except TutorError as error:
            self.table.heading.show(self.heading(), reset=True)
            raise TutorError("This board cannot arise under that reading.", error.cause) from error
        self.reading = reading
        self.table.replace(session)

    def arrived(self, node: Node) -> None:
        rest, self._captions = list(self.reading.solution), {}
        self._rest, self._latest = None, self.table.session.root
        for each in node.path()[1:]:
            at = next((at for at, step in enumerate(rest) if step.move), None)
            move = None if at is None else rest[at].move
            if move and each.action and names_move(self.table.game, move, each.action):
                assert at is not None
                self._captions[each], self._latest = rest[at].caption, each
                del rest[: at + 1]
            elif each.action != PASS:
                return
        self._rest = rest

    def caption(self, node: Node) -> str:
        return self._captions.get(node, "")

    def heading(self) -> Markup:
        return self.brief(
            "table/ruling.html",
            closing=self.reading.closing,
            flipped=self.reading.state.switches != self.scenario.state.switches,
            switches=self._switches(),
            in_force=self.table.session.state.switches,
        )

    def _refusal(self, state: State, move: Action, now: bool = False) -> Markup:
        game = self.table.game
        try:
            if now:
                find_move(game, state, move)
            else:
                actions_to(game, state, move)
        except IllegalAction as error:
            return explanations_html(game, [reason.event for reason in error.reasons], self.you)
        return Markup()

    def _next_move(self) -> Action | None:
        return next((step.move for step in self._rest or () if step.move), None)

    def remarks(self) -> Markup:
        session, move = self.table.session, self._next_move()
        refused = []
        for step in self._rest or ():
            if step.move:
                break
            if step.refused and self._latest:
                reasons = self._refusal(self._latest.state, step.refused, step.now)
                refused.append((step.refused, step.caption, reasons))
        blocked = self._refusal(session.state, move) if move else Markup()
        if move and blocked:
            refused.append((move, "", blocked))
        moves = sum(bool(step.move) for step in self.reading.solution)
        return render(
            "table/ruling_line.html",
            on_line=self._rest is not None,
            refused=refused,
            move="" if blocked else self._button_text(move),
            done=len(self._captions),
            moves=moves,
            following=None if move else self.following(),
        )

    def _button_text(self, move: Action | None) -> str:
        game, state = self.table.game, self.table.session.state
        if move is None:
            return game.label(state, PASS).text if can_pass(game, state) else ""
        *passes, action = actions_to(game, state, move)
        for each in passes:
            state, _ = game.apply(state, each)
        label = game.label(state, action)
        return label.text if label.group in label.text else f"{label.group}: {label.text}"

    def _step(self, _: str) -> None:
        session, move = self.table.session, self._next_move()
        if move is None:
            session.follow()
        else:
            for action in actions_to(session.game, session.state, move):
                session.play(action)
        self.table.moved()
