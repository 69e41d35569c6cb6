import re

import pytest

from tests.support.scenarios import LESSON, scenario_of, text_of
from tutor.learn.check import check_scenario

RULING = text_of(
    kind="ruling",
    goal=None,
    replies=None,
    teaches="[O11]",
    solution="[attack Pup, defend with Wall]",
    expect="{you: {lacks: Pup}}",
    readings="[{switches: {failed-attacker: survives}, expect: {you: {has: Pup}}}]",
)
LUCKY = {
    "board": "{phase: attack, you: {deck: [Ram, 9], sacrifices: 3}}",
    "goal": "{text: x, turns: 3, reach: {you: {has: Ram}}}",
    "solution": "[end, next, summon Ram]",
    "replies": None,
    "teaches": None,
}


def problems(base=LESSON, **changes):
    return " | ".join(check_scenario(scenario_of(base, **changes)).problems)


def test_a_sound_lesson_puzzle_and_ruling_pass():
    assert problems() == problems(kind="puzzle") == problems(RULING) == ""
    assert {"OC-4.1", "OC-4.3", "OC-6.1"} <= set(check_scenario(scenario_of()).rules)


def test_a_broken_solution_is_named_by_line_and_move_with_a_right_one():
    found = problems(LESSON.replace("- attack Ram", "- attack Pup"))
    assert found.startswith("s.yaml:24: Move 2 of the solution, “attack Pup”, cannot be played.")
    assert "A shortest solution is: attack Pup@1 > gate@1; attack Ram@2 > gate@1." in found


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"par": "3"}, "Par is 3, but the fewest .* is 2"),
        ({"solution": "[attack Pup]"}, "the goal is not met: “winner” is none"),
        ({"replies": None}, "already met before it"),
        ({"allow": "[attack Pup]"}, "“allow” leaves it out.*No line of play meets the goal"),
        ({"teaches": "[OC-5.1]"}, "teaches OC-5.1, which its play never cites"),
        ({"goal": "{text: x, reach: {phase: attack}}"}, "met before the first move"),
        ({"replies": "[defend with Wall, defend with Ram]"}, "opponent never gets to play"),
        ({"mistakes": "[{move: summon Pup, say: x}]"}, "learner never gets to play"),
        ({"kind": "puzzle", "prose": "Win."}, "turns on “Wall”, which the learner cannot see"),
        (LUCKY, "needs “Ram”, which the learner cannot see"),
        (
            {
                "kind": "puzzle",
                "goal": "{text: x, keep: {you: {gates: 5}}}",
                "solution": "[end]",
                "teaches": None,
            },
            "No way to fail",
        ),
    ],
)
def test_each_broken_promise_is_reported(changes, words):
    assert re.search(words, problems(**changes))


def test_a_hidden_card_is_fair_once_it_is_named_or_shown():
    assert problems(**LUCKY, prose="Ram is on top of your deck.") == ""
    assert problems(kind="puzzle", prose="Win.", open_hands="true") == ""


def test_unknown_fails_the_check_and_is_not_called_impossible():
    (problem,) = check_scenario(scenario_of(), budget=1).problems
    assert "unknown" in problem


def test_a_solution_that_fails_is_reported_with_whether_the_solver_gave_up():
    (problem,) = check_scenario(scenario_of(solution="[attack Pup]"), budget=1).problems
    assert "the goal is not met" in problem and "gave up" in problem and "“allow”" in problem
    assert "No line" not in problem


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"expect": "{you: {lacks: Pup, grave: 2}}"}, "“you: grave” is 1, not 2"),
        ({"solution": "[{refused: attack Pup, rules: OC-4.1}]"}, "should be refused"),
        ({"solution": "[{refused: decline, rules: OC-5.1}]"}, "refused, but not by OC-5.1"),
        ({"solution": "[attack Pup, {expect: {to-move: you}}]"}, "After move 1, this does not"),
        ({"expect": "{opponent: {gates: 1}}"}, "also hold under “failed-attacker: survives”"),
        (
            {"readings": "[{switches: {failed-attacker: survives}, expect: {you: {grave: 1}}}]"},
            "Under “failed-attacker: survives”: .* is 0, not 1",
        ),
    ],
)
def test_a_rulings_false_claim_is_reported(changes, words):
    assert re.search(words, problems(RULING, **changes))
