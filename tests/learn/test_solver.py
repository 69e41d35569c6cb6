import gc
import tracemalloc

import pytest

from tests.support.scenarios import DODGE, coach_of, play
from tutor.files.scenario import is_whole_move
from tutor.learn.solver import Solver

OWN_TURN = (
    "{phase: jingle, you: {fp: 1, field: {1: Scout, 2: Scout}}, opponent: {field: {3: Brute}}}"
)


def solve(coach, budget=5_000):
    return coach.solver.solve(coach.progress(), budget)


def test_a_lesson_is_solved_against_its_script_and_a_puzzle_against_every_defence():
    assert solve(coach_of(replies=None))[:2] == ("solved", 1)
    assert solve(coach_of(replies=None, kind="puzzle"))[:2] == ("solved", 2)


def test_a_puzzles_opponent_finds_the_defence_that_stops_the_goal():
    goal = "{text: x, reach: {winner: you, you: {has: Ram}}}"
    coach = play(coach_of(kind="puzzle", replies="[decline]", goal=goal), "attack Ram")
    assert str(coach.session.node.action) == "defend with Wall"


def test_a_spent_budget_is_unknown_and_never_impossible():
    coach = coach_of()
    assert solve(coach, budget=2).result == "unknown"
    assert solve(coach).result == "solved"


def crowded(cards):
    rider = "{{level: 1, attack: {}, defense: 10, speed: 10, stamina: 1, cost: 1}}"
    return coach_of(
        DODGE,
        cards="\n".join(f"C{n}: {rider.format(10 * n)}" for n in range(cards)),
        board=f"{{phase: jingle, you: {{fp: 5, hand: {[f'C{n}' for n in range(cards)]}}}}}",
        opening=None,
        goal="{text: x, reach: {winner: you}}",
    )


def test_the_budget_bounds_the_memory_however_many_cards_there_are():
    exercise = crowded(300).exercise
    solver = Solver(exercise)
    tracemalloc.start()
    try:
        assert solver.solve(exercise.start, 1_500).result == "unknown"
        held = tracemalloc.get_traced_memory()[0]
        # What stays is in the engine's caches, which have bounds of their own.
        del solver
        gc.collect()
        assert held - tracemalloc.get_traced_memory()[0] < 1_500 * 5_000
    finally:
        tracemalloc.stop()


def test_many_questions_hold_no_more_than_two_budgets(monkeypatch):
    monkeypatch.setattr("tutor.learn.solver.BUDGET", 100)
    coach = crowded(20)
    for _ in range(10):
        assert solve(coach, budget=100).result == "unknown"
        assert len(coach.solver) <= 300


def test_a_goal_is_proved_impossible_although_the_learner_could_move_in_circles():
    goal = "{text: x, reach: {opponent: {shields: 3}}}"
    assert solve(coach_of(DODGE, board=OWN_TURN, opening=None, goal=goal)).result == "impossible"


def test_passing_through_phases_is_not_counted():
    goal = "{text: x, reach: {opponent: {shields: 4}}}"
    coach = coach_of(DODGE, board=OWN_TURN, opening=None, goal=goal)
    assert solve(coach)[:2] == ("solved", 1)
    assert str(solve(coach).action) == "next"


def test_an_opponent_moving_in_circles_is_no_defence():
    board = """{turn: opponent, phase: jingle,
        you: {fp: 1, field: {3: Scout}}, opponent: {fp: 1, field: {3: Brute}}}"""
    goal = "{text: x, keep: {you: {has: Scout}}}"
    coach = coach_of(DODGE, kind="puzzle", board=board, opening=None, goal=goal)
    assert solve(coach)[:2] == ("solved", 1)
    coach.settle()
    assert play(coach, "dodge").status().goal == "met"


def _by_brute_force(exercise, now):
    if now.verdict != "open":
        return 0 if now.verdict == "met" else 99
    own = now.state.to_move == exercise.seat
    values = [
        _by_brute_force(exercise, exercise.play(now, move))
        + (own and is_whole_move(exercise.game, move))
        for move in exercise.game.legal_actions(now.state)
    ]
    return min(99, min(values) if own else max(values))


@pytest.mark.parametrize("hand", ["[]", "[Wall]", "[Pup, Ram]", "[Wall, Pup]", "[Wall, Wall]"])
@pytest.mark.parametrize(
    "goal", ["reach: {winner: you}", "reach: {opponent: {gates: 1}}", "at-end: {you: {grave: 1}}"]
)
def test_the_solver_agrees_with_plain_minimax(hand, goal):
    sides = f"you: {{field: [Pup, Ram, Ram]}}, opponent: {{gates: 2, hand: {hand}}}"
    coach = coach_of(
        kind="puzzle", board=f"{{phase: attack, {sides}}}", goal=f"{{text: x, {goal}}}"
    )
    value = _by_brute_force(coach.exercise, coach.progress())
    assert solve(coach)[:2] == (("impossible", 0) if value == 99 else ("solved", value))
