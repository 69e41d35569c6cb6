"""The coach of a lesson or a puzzle. It reads the session's present node and keeps no turn order
of its own, so undo, a jump in the tree and a restored link all just work."""

from __future__ import annotations

from itertools import pairwise
from typing import Literal, NamedTuple

from tutor.engine.errors import IllegalAction
from tutor.engine.notation import PASS, Action
from tutor.engine.wording import listed
from tutor.files.conditions import names_move
from tutor.files.scenario import ScriptedMove, is_whole_move
from tutor.learn.advice import Hint, hints_for
from tutor.learn.goals import Exercise, GoalProgress, Verdict
from tutor.learn.mistakes import Mistake, Mistakes
from tutor.learn.solver import Solver
from tutor.session.lines import actions_to
from tutor.session.session import Session
from tutor.session.start import must_pass
from tutor.session.tree import Node

__all__ = ["Coach", "Hint", "Mistake", "Status"]

# New positions that the solver may play out after a click, and for the opponent's move. A hint
# gets the check's whole budget, so that a scenario that passes always has one at its start.
GLANCE = 150
THOUGHT = 4_000


class Status(NamedTuple):
    """`moves` counts the learner's whole moves. `stars` is 1 to 3 once the goal is met, else 0."""

    goal: Verdict
    moves: int = 0
    par: int = 0
    stars: int = 0


def stars_for(moves: int, par: int) -> Literal[1, 2, 3]:
    return 3 if moves <= par else 2 if moves <= par + 2 else 1


class Coach:
    """With a ruling, or no scenario, there is no goal and both seats are played by hand."""

    def __init__(self, session: Session, glance: int = GLANCE) -> None:
        self.session, self.game, self.scenario = session, session.game, session.scenario
        scenario = self.scenario
        self.seat = scenario.seat if scenario else 0
        self.exercise = Exercise(scenario) if scenario and scenario.goal else None
        self.solver = Solver(self.exercise) if self.exercise else None
        # Whose view the board shows: None shows both hands.
        self.viewer = None if scenario is None or scenario.open_hands else self.seat
        self._glance = glance
        self._glanced = {self.exercise.start} if self.exercise else set()
        self._progress: dict[Node, GoalProgress] = {}
        self.mistakes = (
            Mistakes(self.solver, self.progress, self.viewer) if self.solver is not None else None
        )

    def progress(self, node: Node | None = None) -> GoalProgress:
        node = node or self.session.node
        if (exercise := self.exercise) is None:
            return GoalProgress(node.state)
        known = self._progress
        if node not in known:
            for each in node.path():
                if each.parent is None:
                    known[each] = known.get(each) or exercise.begin(each.state)
                elif each not in known:
                    known[each] = exercise.after(
                        known[each.parent], each.action, each.state, each.events
                    )
        return known[node]

    def actions(self) -> tuple[Action, ...]:
        """What the learner may choose now; empty while the opponent is to move."""
        if self.exercise is None:
            return self.session.legal_actions()
        return self.exercise.options(self.session.state) if self._learners_move() else ()

    def allows(self, action: Action) -> bool:
        """Whether it is one of the kinds of move in play here, be it legal or not."""
        return self.exercise is None or self.exercise.allows(action)

    @property
    def allow_note(self) -> str:
        """Tells the learner that the moves are narrowed; empty when they are not."""
        if not (self.scenario and self.scenario.allow):
            return ""
        kinds = listed([f"“{kind}”" for kind in self.scenario.allow])
        if "@" in kinds or ">" in kinds or len(self.scenario.allow) > 5:
            # A learner has not been taught the notation, and would not read a long list.
            kinds = "some of the moves"
        return f"This {self.scenario.kind} offers only {kinds}."

    def _learners_move(self) -> bool:
        return self.session.to_move == self.seat

    def _own_steps(self) -> list[Node]:
        """The learner's steps on the way here, up to the goal's verdict."""
        return [
            node
            for before, node in pairwise(self.session.node.path())
            if node.mover == self.seat and self.progress(before).verdict == "open"
        ]

    def forced_pass(self) -> bool:
        """Whether the player to move can only pass, so that the table should do it for them."""
        if self.exercise and self._learners_move():
            return self.actions() == (PASS,)
        return must_pass(self.game, self.session.state)

    def opponent_action(self) -> Action | None:
        """The opponent's move. Once the goal is decided it only finishes what is under way."""
        if self.solver is None or self.session.to_move != 1 - self.seat:
            return None
        if (now := self.progress()).verdict != "open" and self.game.attack(now.state) is None:
            played_on = any(
                node.mover == self.seat and node.action != PASS
                for before, node in pairwise(self.session.node.path())
                if self.progress(before).verdict != "open"
            )
            if not played_on:
                return None
        return self.solver.defence(now, THOUGHT)

    def automatic(self) -> Action | None:
        """The next action that is not the learner's to choose; None when it is up to them."""
        return PASS if self.forced_pass() else self.opponent_action()

    def settle(self) -> list[Node]:
        """Plays every automatic action, and returns the nodes that they led to."""
        nodes = []
        while (action := self.automatic()) is not None:
            self.session.play(action)
            nodes.append(self.session.node)
        return nodes

    def status(self) -> Status:
        """A goal that can no longer be met fails, but only once the wrong move has played out."""
        if self.exercise is None or self.solver is None:
            return Status("open")
        now, par = self.progress(), self.exercise.scenario.par
        moves = sum(is_whole_move(self.game, n.action) for n in self._own_steps() if n.action)
        if now.verdict == "met":
            # Moves made before a snapshot, or saved by an adjustment, cannot be counted.
            root, *steps = self.session.node.path()
            fair = root.state == self.exercise.start.state and all(n.action for n in steps)
            return Status("met", moves, par, stars_for(moves, par) if fair else 1)
        lost = now.verdict == "failed"
        if not lost and self._at_rest():
            budget = 0 if now in self._glanced else self._glance
            self._glanced.add(now)
            lost = self.solver.solve(now, budget).result == "impossible"
        return Status("failed" if lost else "open", moves, par)

    def _at_rest(self) -> bool:
        options = self.actions()
        mid_move = any(self.game.verbs[each.verb].sub_choice for each in options)
        own_attack = self.session.state.active == self.seat and self.game.attack(self.session.state)
        return bool(options) and not (mid_move or own_attack or PASS in options)

    def _turning_point(self) -> Node | None:
        """The learner's step that lost the goal, as far as the solver can tell."""
        assert self.solver is not None
        steps = self._own_steps()
        choices = [node for node in steps if len(self._options_before(node)) > 1] or steps
        wrong = choices[-1] if choices else None
        for node in reversed(choices[:-1]):
            if self.solver.solve(self.progress(node), THOUGHT // 2).result != "impossible":
                break
            wrong = node
        return wrong

    def _options_before(self, node: Node) -> tuple[Action, ...]:
        assert self.exercise is not None and node.parent is not None
        return self.exercise.options(node.parent.state)

    def mistake(self) -> Mistake | None:
        """What went wrong, once the goal has failed."""
        if self.mistakes is None or self.status().goal != "failed":
            return None
        return self.mistakes.at(self.session.node, self._turning_point())

    def retry(self) -> None:
        """Goes back to just before the wrong move, or else to the learner's last choice."""
        if mistake := self.mistake():
            self.session.go_to(mistake.back_to)
        else:
            self.undo()

    def undo(self) -> bool:
        """Takes back the learner's last choice, with the automatic actions after it."""
        session = self.session
        undone = session.undo()
        while session.node.parent and self.automatic() is not None:
            session.undo()
        return undone

    def hints(self) -> tuple[Hint, ...]:
        """The rule, the card and the move; or one hint that says why there is no such move."""
        if self.exercise is None or self.solver is None:
            return ()
        now = self.progress()
        if now.verdict == "met" or (now.verdict == "open" and not self._learners_move()):
            return ()
        answer = self.solver.solve(now)
        return hints_for(self.exercise, self.solver, now, answer, not self.status().moves)

    def _written_line(self) -> tuple[dict[Node, ScriptedMove], list[Action]]:
        """The nodes on the way here that follow the written solution, and what it plays next."""
        steps = [step for step in self.scenario.solution if step.move] if self.scenario else []
        followed: dict[Node, ScriptedMove] = {}
        for node in self.session.node.path()[1:]:
            if self.exercise and node.mover != self.seat:
                continue
            if (
                steps
                and steps[0].move
                and node.action
                and names_move(self.game, steps[0].move, node.action)
            ):
                followed[node] = steps.pop(0)
            elif node.action != PASS:
                return followed, []
        return followed, [step.move for step in steps if step.move]

    def caption(self) -> str:
        """The author's words on the latest move, while play has kept to the written solution."""
        followed, _ = self._written_line()
        for node in reversed(self.session.node.path()):
            if node in followed:
                return followed[node].caption
            if node.action != PASS and (self.exercise is None or node.mover == self.seat):
                break
        return ""

    def written_action(self) -> Action | None:
        """The next action of the written solution, to step through a ruling; None once off it."""
        _, rest = self._written_line()
        try:
            return actions_to(self.game, self.session.state, rest[0])[0] if rest else None
        except IllegalAction:
            return None
