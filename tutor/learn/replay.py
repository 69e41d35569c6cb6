"""Plays a scenario's written solution, and stops at the first thing in it that is not so."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NoReturn

from tutor.engine.errors import AmbiguousMove, IllegalAction
from tutor.engine.moves import find_move
from tutor.engine.notation import PASS, Action
from tutor.files.conditions import Conditions
from tutor.files.scenario import Scenario, ScriptedMove, is_whole_move
from tutor.learn.coach import Coach
from tutor.learn.goals import marks_of
from tutor.session.lines import actions_to, unwritten
from tutor.session.session import Session
from tutor.session.start import session_of


class Replay:
    """`run` raises BadData at the line that is wrong."""

    def __init__(self, scenario: Scenario, session: Session | None = None) -> None:
        self.scenario, self.game = scenario, scenario.game
        self.session = session or session_of(scenario)
        self.coach = Coach(self.session, glance=0)
        self._refusals: set[str] = set()
        self._played = 0

    @property
    def cited(self) -> set[str]:
        """The rules cited so far, by events and by the refusals that the scenario states."""
        events = (event for node in self.session.node.path() for event in node.events)
        return self._refusals.union(*(event.rules for event in events))

    def run(self) -> Replay:
        for step in self.scenario.solution:
            if self.coach.exercise:
                self.coach.settle()
            if step.refused:
                self._refuse(step, step.refused)
            if step.move:
                self._played += 1
                (self._own_move if self.coach.exercise else self._any_move)(step, step.move)
            if step.expect:
                here = self.session.node
                if not step.now:
                    self._pass_windows()
                self._expect(step.expect)
                self.session.node = here
        self._pass_windows()
        self._expect(self.scenario.expect)
        if self.coach.exercise:
            self._meet_goal()
        return self

    def _when(self) -> str:
        return f"After move {self._played}" if self._played else "At the start"

    def _story(self) -> str:
        seat, nodes = self.scenario.seat, self.session.node.path()[1:]
        moves = [
            f"{'' if node.mover == seat else '(opponent) '}{node.action}"
            for node in nodes
            if node.action != PASS
        ]
        return f"Play went: {'; '.join(moves)}." if moves else ""

    def _pass_windows(self) -> None:
        while True:
            if self.coach.exercise:
                self.coach.settle()
            if (onward := unwritten(self.game, self.session.state)) is None:
                return
            self.session.play(onward)

    def _stuck(self, step: ScriptedMove, why: object) -> NoReturn:
        cause = f"Move {self._played} of the solution, “{step.move}”, cannot be played. {why}"
        step.doc.fail(cause, self._story())

    def _any_move(self, step: ScriptedMove, move: Action) -> None:
        try:
            for action in actions_to(self.game, self.session.state, move):
                self.session.play(action)
        except IllegalAction as error:
            self._stuck(step, error)

    def _own_move(self, step: ScriptedMove, move: Action) -> None:
        coach, session = self.coach, self.session
        if move == PASS and unwritten(self.game, session.state) not in coach.actions():
            return
        while True:
            if (verdict := coach.progress().verdict) != "open":
                if verdict == "failed":
                    self._meet_goal()
                if is_whole_move(self.game, move):
                    self._stuck(step, "The goal is already met before it.")
                return
            try:
                action = find_move(self.game, session.state, move)
                break
            except IllegalAction as error:
                onward = unwritten(self.game, session.state)
                if isinstance(error, AmbiguousMove) or onward is None:
                    self._stuck(step, error)
            session.play(onward)
            coach.settle()
            if move == PASS and PASS not in coach.actions():
                return
        if action not in coach.actions():
            self._stuck(step, "“allow” leaves it out.")
        session.play(action)

    def _refuse(self, step: ScriptedMove, move: Action) -> None:
        try:
            (find_move if step.now else actions_to)(self.game, self.session.state, move)
        except IllegalAction as error:
            cited = {rule for reason in error.reasons for rule in reason.rules}
            if missing := [rule for rule in step.rules if rule not in cited]:
                cause = f"{self._when()}, “{move}” is refused, but not by {', '.join(missing)}."
                step.doc.fail(cause, f"The reasons given are: {error}")
            self._refusals |= cited
        else:
            step.doc.fail(f"{self._when()}, “{move}” should be refused, but it is legal.")

    def _marks(self, claims: Conditions) -> set[str | Action]:
        marks: set[str | Action] = set()
        for node in self.session.node.path():
            own = node.action if node.mover == self.scenario.seat else None
            marks |= marks_of(self.game, claims, own, node.events)
        return marks

    def _check_properties(self, claims: Conditions) -> None:
        states = (node.state for node in self.session.node.path())
        pieces = (piece for state in states for p in (0, 1) for piece in self.game.pieces(state, p))
        if claims.pieces and (example := next(pieces, None)):
            claims.check_properties(example)

    def _expect(self, claims: Conditions, marks: Iterable[str | Action] | None = None) -> None:
        self._check_properties(claims)
        state = self.session.state
        for test in claims.unmet(state, self._marks(claims) if marks is None else set(marks)):
            what = "this does not hold" if marks is None else "the goal is not met"
            test.doc.fail(f"{self._when()}, {what}: {test.found(state)}.", self._story())

    def _meet_goal(self) -> None:
        goal, now = self.scenario.goal, self.coach.progress()
        assert goal is not None
        parts = (goal.keep, goal.at_end) if now.reached else (goal.keep, goal.reach, goal.at_end)
        for claims in (goal.keep, goal.reach, goal.at_end):
            self._check_properties(claims)
        if now.verdict == "met":
            return
        for claims in parts:
            self._expect(claims, now.marks)
        doc = self.scenario.source.doc["solution"]
        if now.verdict == "open":
            cause = "The solution stops before the goal's horizon."
            doc.fail(cause, f"Play on to the end of the turn, or use “until”. {self._story()}")
        doc.fail(f"{self._when()}, the goal has failed.", self._story())
