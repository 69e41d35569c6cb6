"""What the coach says of a lost goal is true of the board that the learner is looking at."""

import pytest

import tutor
from tests.support.scenarios import DODGE, coach_of, play, scenario_of
from tutor.files.library import built_in
from tutor.games import all_games
from tutor.learn.check import check_scenario
from tutor.learn.coach import Coach
from tutor.session.start import session_of

ICE = "renshin/crowd-control/break-the-ice"


def after(scenario, *moves):
    coach = Coach(tutor.load(scenario))
    coach.settle()
    return play(coach, *moves)


@pytest.mark.parametrize(
    ("scenario", "moves", "why"),
    [
        (ICE, ["henshin Kite Gale > @2", "play Hot Soup"], "costs 1 FP, and you have 0"),
        (
            "obsidian/card-effects/gone-for-good",
            ["use Pyre Phoenix", "play Sinkhole"],
            "3 ready sacrifice cards, where the goal needs 4",
        ),
        (
            "renshin/attacking/clear-the-lane",
            ["attack Cinder Spark > Jolt", "attack Kite > Cairn"],
            "Kite has had its one action",
        ),
        (
            "renshin/the-turn/two-for-one",
            ["discard Cinder Blaze", "and Kite Gale", "next", "next"],
            "Jingle Phase",
        ),
        (
            "renshin/puzzles/the-immovable-object",
            ["use Otter Riptide with Undertow", "choose @1", "attack Tusk Rampage"],
            "Tusk Rampage has had its one action",
        ),
    ],
)
def test_after_a_right_move_the_engine_says_why_the_goal_is_lost(scenario, moves, why):
    mistake = after(scenario, *moves).mistake()
    assert not mistake.authored
    assert why in mistake.text


def test_a_remark_is_said_in_its_own_position():
    assert "still frozen" in after(ICE, "play Hot Soup").mistake().text


def test_a_remark_with_no_position_finds_the_first_one_where_its_move_loses():
    coach = after("obsidian/defending/let-one-through", "decline", "decline")
    assert coach.mistake().text.startswith("That was the one to stop.")


def test_after_names_the_position():
    remarks = "[{after: [attack Ram], move: end, say: Pup was ready.}]"
    assert play(coach_of(mistakes=remarks), "attack Ram", "end").mistake().authored
    assert not play(coach_of(mistakes=remarks), "attack Pup", "end").mistake().authored
    assert not play(coach_of(mistakes=remarks), "end").mistake().authored


def test_the_check_refuses_a_position_in_which_the_move_loses_nothing():
    remarks = "[{after: [attack Ram], move: attack Pup, say: No.}]"
    (problem,) = check_scenario(scenario_of(mistakes=remarks)).problems
    assert "After “attack Ram”, “attack Pup” is not a move that loses the goal" in problem


def test_a_remark_met_only_after_further_moves_says_which_move_it_is_about():
    coach = after(ICE, "play Hot Soup", "henshin Kite Gale > @2")
    assert coach.mistake().text.startswith("Back at “Play Hot Soup”: Warm")


@pytest.mark.parametrize(
    ("goal", "left"),
    [
        ("keep: {you: {has: Scout}}", "That left you without Scout in play."),
        ("keep: {you: {riders: 1}}", "you with 0 Riders on the field, where the goal needs 1"),
        ("reach: {opponent: {lacks: Brute}}", "The attack ended, leaving the opponent's Brute"),
        ("reach: {opponent: {has: {name: Brute, damage: 1}}}", "Brute with damage 0, where the"),
        ("reach: {opponent: {shield-2: 0}}", "the opponent's shield in lane 2 standing"),
    ],
)
def test_a_failed_goal_names_the_condition_that_it_broke(goal, left):
    coach = coach_of(DODGE, goal=f"{{text: x, until: attack-ends, {goal}}}")
    assert left in play(coach, "block").mistake().text


@pytest.mark.parametrize("game", all_games(), ids=str)
def test_every_number_that_a_goal_can_test_has_a_name(game):
    words, state = game.data("goals"), tutor.new_game(game.key, 1).state
    for name in game.tallies(state, 0):
        assert name in words["counts"] or name.rpartition("-")[0] in words["places"]


def test_every_built_in_remark_has_a_position_and_every_first_mistake_a_reason():
    library = built_in()
    for entry in (each for each in library if each.kind in ("lesson", "puzzle")):
        coach = Coach(session_of(scenario := library.read(entry)))
        for remark in scenario.mistakes:
            assert coach.mistakes.remarks.place(remark) is not None, (entry.id, remark.text)
        coach.settle()
        start = coach.session.node
        for move in coach.actions()[:6]:
            coach.session.go_to(start)
            if (mistake := play(coach, move).mistake()) and not mistake.authored:
                assert "No line of play" not in mistake.text, (entry.id, move)
                assert "the goal unmet" not in mistake.text, (entry.id, move)
