"""A ruling: an open board, its line to step through, and the switches that it is about."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.app.table.control.guide import Guide
from tutor.app.table.control.seats import Seats
from tutor.engine.errors import IllegalAction
from tutor.engine.events import Event, Refusal
from tutor.engine.moves import find_move
from tutor.engine.notation import PASS, Action
from tutor.engine.playmat import Label
from tutor.engine.reference import SwitchText, reference_of
from tutor.engine.state import State
from tutor.files.conditions import names_move
from tutor.files.scenario import Cards, Scenario, ScriptedMove, scenario_from_data
from tutor.session.lines import actions_to, can_pass, unwritten
from tutor.session.session import Session
from tutor.session.tree import Node


class TriedMove(NamedTuple):
    """A move that the ruling shows to be refused. Under another reading it may have no reasons."""

    move: Action
    caption: str
    reasons: Sequence[Event | Refusal]


class LineView(NamedTuple):
    """Where play stands in the ruling's written line."""

    on_line: bool
    tried: Sequence[TriedMove]
    # What the next step would play, or None if there is no next step.
    step: Label | None
    # Whether every written move has been played.
    finished: bool
    played: int
    length: int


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


def switches_of(ruling: Scenario) -> list[SwitchText]:
    """The switches that a ruling compares, or else those on the rules that it teaches."""
    reference = reference_of(ruling.game)
    compared = [name for reading in ruling.readings for name in reading.switches]
    cited = [switch.name for switch in reference.switches_on(ruling.teaches)]
    return [reference.switches[name] for name in dict.fromkeys(compared or cited)]


class RulingGuide(Guide):
    moves_only = True

    def __init__(self, session: Session, reading: Scenario) -> None:
        """`reading` is the ruling under the switches in force."""
        super().__init__(session)
        self.reading = reading
        self._captions: dict[Node, str] = {}
        # The steps of the line still to come; None once play has left it.
        self._rest: list[ScriptedMove] | None = None
        # Where the last written move led.
        self._latest = session.root

    def seats(self) -> Seats:
        return Seats(self.reading.seat)

    def arrived(self) -> None:
        rest, self._captions = list(self.reading.solution), {}
        self._rest, self._latest = None, self.session.root
        for node in self.session.node.path()[1:]:
            at, move = next(((at, s.move) for at, s in enumerate(rest) if s.move), (0, None))
            if move and node.action and names_move(self.session.game, move, node.action):
                self._captions[node], self._latest = rest[at].caption, node
                del rest[: at + 1]
            elif not self._goes_unsaid(node):
                return
        self._rest = rest

    def _goes_unsaid(self, node: Node) -> bool:
        """Whether this step is one that a written line leaves out, such as a pass."""
        assert node.parent is not None
        left_out = unwritten(self.session.game, node.parent.state)
        return node.action is not None and node.action == left_out

    def caption(self, node: Node) -> str:
        return self._captions.get(node, "")

    def step(self) -> None:
        """Plays the line's next move; after the last, the passes that finish it."""
        session, move = self.session, self._next_move()
        if move is None:
            session.follow()
        else:
            for action in actions_to(session.game, session.state, move):
                session.play(action)

    def view(self) -> LineView:
        move, tried = self._next_move(), []
        for step in self._rest or ():
            if step.move:
                break
            if step.refused:
                reasons = self._reasons(self._latest.state, step.refused, step.now)
                tried.append(TriedMove(step.refused, step.caption, reasons))
        blocked = self._reasons(self.session.state, move) if move else []
        if move and blocked:
            tried.append(TriedMove(move, "", blocked))
        return LineView(
            on_line=self._rest is not None,
            tried=tried,
            step=None if blocked else self._label(move),
            finished=move is None,
            played=len(self._captions),
            length=sum(bool(step.move) for step in self.reading.solution),
        )

    def _next_move(self) -> Action | None:
        return next((step.move for step in self._rest or () if step.move), None)

    def _reasons(self, state: State, move: Action, now: bool = False) -> list[Event | Refusal]:
        try:
            if now:
                find_move(self.session.game, state, move)
            else:
                actions_to(self.session.game, state, move)
        except IllegalAction as error:
            return [reason.event for reason in error.reasons]
        return []

    def _label(self, move: Action | None) -> Label | None:
        game, state = self.session.game, self.session.state
        if move is None:
            return game.label(state, PASS) if can_pass(game, state) else None
        *passes, action = actions_to(game, state, move)
        for each in passes:
            state, _ = game.apply(state, each)
        return game.label(state, action)
