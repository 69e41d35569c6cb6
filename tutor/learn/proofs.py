"""What is proved of one scenario. Each proof raises BadData at the line that it doubts."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from tutor.engine.errors import BadData
from tutor.engine.names import fold
from tutor.engine.notation import PASS, Action
from tutor.files.conditions import names_move
from tutor.files.scenario import Reading, Scenario
from tutor.learn.goals import Exercise, GoalProgress, least
from tutor.learn.remarks import Remarks
from tutor.learn.replay import Replay
from tutor.learn.solver import BUDGET, Solver
from tutor.session.session import Session

EXPLORED = 3_000
_NARROW = "Narrow the moves with “allow”, or use fewer cards or turns."


def prove_reading(ruling: Scenario, reading: Reading) -> set[str]:
    """The reading holds and the ruling's own claims do not. Returns the rules that it cited."""
    chosen = ", ".join(f"{name}: {option}" for name, option in reading.switches.items())
    other = reading.scenario
    try:
        cited = Replay(other).run().cited
    except BadData as error:
        raise BadData(f"Under “{chosen}”: {error.cause}", error.fix, error.path) from error
    try:
        Replay(replace(other, solution=ruling.solution, expect=ruling.expect)).run()
    except BadData:
        return cited
    cause = f"The ruling's own line and results also hold under “{chosen}”."
    reading.doc.fail(cause, "Claim something that tells the two readings apart.")


def prove_taught(scenario: Scenario, cited: set[str]) -> None:
    if missing := [rule for rule in scenario.teaches if rule not in cited]:
        cause = f"It teaches {', '.join(missing)}, which its play never cites."
        scenario.source.doc["teaches"].fail(cause, f"It cites: {', '.join(sorted(cited))}.")


def written(solver: Solver, budget: int = BUDGET) -> str:
    """What the solver makes of the goal, in words for an author."""
    exercise = solver.exercise
    if (result := solver.solve(exercise.start, budget).result) == "impossible":
        return "No line of play meets the goal."
    if result == "unknown":
        return f"{_gave_up(budget, 'any line of play meets the goal')} {_NARROW}"
    line = solver.line(exercise.start, budget)
    moves = [str(move) for player, move in line if player == exercise.seat and move != PASS]
    return f"A shortest solution is: {'; '.join(moves)}." if moves else ""


def _gave_up(budget: int, question: str) -> str:
    return f"The solver gave up within {budget:,} positions, so it is unknown whether {question}."


class Proofs:
    """The proofs about a lesson or a puzzle whose written solution replays."""

    def __init__(self, replay: Replay, budget: int = BUDGET) -> None:
        assert replay.coach.solver is not None
        self.replay, self.scenario, self.game = replay, replay.scenario, replay.game
        self.solver: Solver = replay.coach.solver
        self.exercise: Exercise = self.solver.exercise
        self.doc, self.budget = self.scenario.source.doc, budget

    def all(self) -> tuple[Callable[[], None], ...]:
        return (
            self.solvable_at_par,
            self.can_be_failed,
            self.nothing_is_idle,
            self.remarks_have_a_place,
            self.no_guessing,
        )

    def solvable_at_par(self) -> None:
        answer, par = self.solver.solve(self.exercise.start, self.budget), self.scenario.par
        if answer.result == "unknown":
            self.doc["goal"].fail(_gave_up(self.budget, "par is the shortest"), _NARROW)
        if answer.result == "impossible":
            self.doc["goal"].fail("The opponent has a defence that stops the goal.")
        if answer.moves != par:
            cause = (
                f"Par is {par}, but the fewest whole moves that meet the goal is {answer.moves}."
            )
            (self.doc["par"] or self.doc["solution"]).fail(cause, written(self.solver))
        if (moves := self.replay.coach.status().moves) != par:
            cause = f"The solution takes {moves} whole moves, and par is {par}."
            self.doc["solution"].fail(cause, written(self.solver))

    def _explore(self) -> Iterator[tuple[GoalProgress, Action, GoalProgress]]:
        """The steps that any learner could bring about, nearest the start first."""
        exercise = self.exercise
        seen, queue = {exercise.start}, deque([exercise.start])
        while queue and len(seen) < EXPLORED:
            state = (now := queue.popleft()).state
            if state.to_move == exercise.seat:
                moves = exercise.options(state)
            else:
                moves = (
                    (exercise.reply(now),) if exercise.scripted else self.game.legal_actions(state)
                )
            for move in moves:
                yield now, move, (after := exercise.play(now, move))
                if after not in seen and after.verdict == "open":
                    seen.add(after)
                    queue.append(after)

    def can_be_failed(self) -> None:
        if self.exercise.scripted:
            return
        exercise, now = self.exercise, self.exercise.start
        # Where `allow` offers a free move and no way to end the turn, idling goes in a circle.
        seen = set()
        while now.verdict == "open" and now not in seen:
            seen.add(now)
            own = now.state.to_move == exercise.seat
            move = least(self.game, exercise.options(now.state)) if own else exercise.reply(now)
            now = exercise.play(now, move)
        if now.verdict != "failed" and all(end.verdict != "failed" for *_, end in self._explore()):
            self.doc["goal"].fail("No way to fail this puzzle was found.", "Make the goal harder.")

    def nothing_is_idle(self) -> None:
        """A reply or a remark whose move never comes up is most likely misspelt."""
        scenario = self.scenario
        waiting = [(False, step.move, step.doc) for step in scenario.replies if step.move]
        waiting += [(True, remark.move, remark.doc) for remark in scenario.mistakes]

        def strike(steps: Iterable[tuple[int | None, Action | None]]) -> None:
            for player, action in steps if waiting else ():
                waiting[:] = [
                    (own, move, doc)
                    for own, move, doc in waiting
                    if own != (player == scenario.seat)
                    or not (action and names_move(self.game, move, action))
                ]
                if not waiting:
                    return

        strike((node.mover, node.action) for node in self.replay.session.node.path())
        strike((now.state.to_move, move) for now, move, _ in self._explore())
        for own, move, doc in waiting:
            who = "The learner" if own else "The opponent"
            doc.fail(f"{who} never gets to play “{move}”.", "Correct the move, or remove it.")

    def remarks_have_a_place(self) -> None:
        remarks = Remarks(self.solver)
        for remark in self.scenario.mistakes:
            if remark.after is not None and remarks.place(remark) is None:
                when = f"After “{'; '.join(map(str, remark.after))}”"
                cause = f"“{remark.move}” is not a move that loses the goal."
                fix = "List all of the learner's moves before it, from the start."
                remark.doc["after"].fail(
                    f"{when if remark.after else 'At the start'}, {cause}", fix
                )

    def no_guessing(self) -> None:
        scenario, game, start = self.scenario, self.game, self.exercise.start.state
        view = game.view(start, self.replay.coach.viewer)
        seen = {card.folded for p in (0, 1) for card in game.cards(view, p)}
        cards = (card for p in (0, 1) for card in game.cards(start, p) if not card.inert)
        hidden = {card.folded: card.name for card in cards if card.folded not in seen}
        if not hidden:
            return
        told = fold(f"{scenario.prose} {self.exercise.goal.text}")
        fix = "Name it in the prose, or move it into sight; “open-hands: true” shows both hands."

        def named(action: Action) -> set[str]:
            refs = (action.subject, *action.using, action.target)
            return {fold(ref.name) for ref in refs} & hidden.keys()

        known = {name for name in hidden if name in told}
        if not self.exercise.scripted:
            # Any hidden card that either side could play might decide which move is right.
            for name in sorted(set().union(*map(named, self.solver.moves_seen())) - known):
                cause = f"The puzzle turns on “{hidden[name]}”, which the learner cannot see."
                self.doc["board"].fail(cause, fix)
        for node in self.replay.session.node.path()[1:]:
            assert node.action is not None
            if node.mover != scenario.seat:
                known |= named(node.action)
            for name in sorted(named(node.action) - known):
                cause = f"The solution needs “{hidden[name]}”, which the learner cannot see."
                self.doc["solution"].fail(cause, fix)
        if not known:
            try:
                steps = tuple(step for step in scenario.solution if step.move)
                blind = replace(scenario, solution=steps)
                Replay(blind, Session(game, view, (), blind)).run()
            except BadData:
                cause = "The solution works only thanks to a card that the learner cannot see."
                self.doc["solution"].fail(cause, fix)
