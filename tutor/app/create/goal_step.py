"""Picks a lesson's goal, and has the solver check it."""

from __future__ import annotations

from collections.abc import Callable

from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.learn.authoring.goal_menu import goals_met
from tutor.learn.authoring.proof import Proof, mark_of, prove
from tutor.learn.authoring.recording import Recording, moves_of
from tutor.session.session import Session
from tutor.views.log import move_text


class GoalStep:
    def __init__(
        self, visit: Visit, pane: Pane, recording: Recording, save: Callable[[], object]
    ) -> None:
        self.visit, self.recording, self.save = visit, recording, save
        self.draft = draft = recording.draft
        self.goals = goals_met(recording)
        self.verdict = pane.child()
        self.proof: Proof | None = None
        pane.on_change(self._changed)
        pane.on("check", self._start_check)
        pane.on("shorter", self._use_shorter)
        pane.show(render("create/goal.html", step=self, draft=draft, verbs=recording.verbs))
        if draft.goal in self.goals and mark_of(scenario := recording.finished()) == draft.proved:
            self.proof = Proof(par=scenario.par)
        self._draw()

    def _draw(self, checking: bool = False) -> None:
        session = Session(self.recording.game, self.recording.path[0].state)
        for action in self.proof.shorter if self.proof else ():
            session.play(action)
        moves = moves_of(session.game, session.node.path(), self.recording.seat)
        shorter = [move_text(session.game, move.node) for move in moves if move.part == "solution"]
        self.verdict.show(
            render("create/verdict.html", proof=self.proof, shorter=shorter, checking=checking)
        )

    def _changed(self, form: Form) -> None:
        draft = self.draft
        if form.field == "goal":
            draft.goal = self.goals[int(form.get("goal"))]
        elif form.field == "goal_text":
            draft.goal_text = form.get("goal_text").strip()
        elif form.field == "kind":
            draft.kind = "puzzle" if form.get("kind") == "puzzle" else "lesson"
        elif form.field == "open_hands":
            draft.open_hands = bool(form.get("open_hands"))
        elif form.field == "offer":
            optional = [verb for verb, used in self.recording.verbs.items() if not used]
            draft.left_out = [verb for verb in optional if verb not in form.lists.get("offer", ())]
        self.save()
        self.proof = None
        self._draw()

    def _start_check(self, _: str) -> None:
        self.recording.finished()
        self._draw(checking=True)
        self.visit.screen.afterwards(self._check)

    def _check(self) -> None:
        try:
            scenario = self.recording.finished()
            self.proof = prove(scenario)
            self.draft.proved = "" if self.proof.problems else mark_of(scenario)
            self.save()
        finally:
            self._draw()
        self.visit.browser.focus(".create-verdict")

    def _use_shorter(self, _: str) -> None:
        if self.proof and self.proof.shorter:
            self.draft.line = list(map(str, self.proof.shorter))
            self.save()
            self.visit.navigate(**self.visit.query)
            self.visit.screen.tell("The shorter line is now your solution. Check it again.")
