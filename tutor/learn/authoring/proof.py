"""Checks a draft as `tutor check` will, and says what to do in the words of the page."""

from __future__ import annotations

from typing import NamedTuple
from zlib import crc32

from tutor.engine.errors import TutorError
from tutor.engine.notation import Action
from tutor.files.scenario import Scenario
from tutor.learn.check import check_scenario
from tutor.learn.goals import Exercise
from tutor.learn.replay import Replay
from tutor.learn.solver import BUDGET, Solver
from tutor.session.start import opening_nodes


class Proof(NamedTuple):
    problems: tuple[str, ...] = ()
    par: int = 0
    # A line that meets the goal in fewer moves, from the board as it was set up.
    shorter: tuple[Action, ...] = ()


def mark_of(scenario: Scenario) -> str:
    """Changes whenever the scenario does, or any card in it."""
    cards = (card for player in (0, 1) for card in scenario.game.cards(scenario.state, player))
    text = scenario.to_yaml() + "".join(card.fingerprint for card in cards)
    return f"{crc32(ascii(text).encode()):08x}"


def prove(scenario: Scenario, budget: int = BUDGET) -> Proof:
    try:
        Replay(scenario).run()
    except TutorError as error:
        return Proof((f"{error.cause} Pick another goal, or play the solution again.",))
    solver = Solver(exercise := Exercise(scenario))
    answer = solver.solve(exercise.start, budget)
    if answer.result == "unknown":
        cause = f"After {budget:,} positions, the solver cannot tell whether a shorter way exists."
        return Proof((f"{cause} Offer the learner fewer kinds of move, or use fewer cards.",))
    if answer.result == "impossible":
        cause = "The opponent has a defence that stops the goal."
        return Proof((f"{cause} Change the board, or make this a lesson.",))
    if answer.moves == 0 < scenario.par:
        return Proof(("The learner meets this goal without making a move. Pick a harder one.",))
    if answer.moves < scenario.par:
        opening = (node.action for node in opening_nodes(scenario) if node.action)
        line = (*opening, *(action for _, action in solver.line(exercise.start, budget)))
        cause = f"Your solution takes {scenario.par} moves, and {answer.moves} can do it."
        return Proof((f"{cause} Use the shorter one, or change the goal or the board.",), 0, line)
    problems = check_scenario(scenario, budget).problems
    # A scenario that is in no file has only its keys for a place, and the page shows none.
    return Proof(tuple(problem.partition(": ")[2] or problem for problem in problems), answer.moves)
