"""The shipped mined puzzles keep their promises. `tutor check GAME/mined` proves them all."""

import json
from collections import Counter
from itertools import combinations
from pathlib import Path

import pytest

import tutor
from tutor.files.library import built_in
from tutor.files.mined import themes_of
from tutor.games import GAME_KEYS, get_game
from tutor.learn.check import check_mined
from tutor.learn.goals import Exercise
from tutor.learn.mining.selection import likeness_of
from tutor.learn.solver import Solver

IDS = Path(__file__).parents[1] / "fixtures" / "formats" / "mined-ids-1.json"


def shipped(key):
    return built_in().mined(get_game(key))[1]


def sample():
    """Of each idea, the two easiest and the hardest."""
    for key in GAME_KEYS:
        for idea in sorted({each.idea for each in shipped(key)}):
            alike = [each for each in shipped(key) if each.idea == idea]
            alike.sort(key=lambda each: each.difficulty)
            yield from (*alike[:2], alike[-1])


def test_there_are_enough_of_several_ideas():
    assert len(shipped("obsidian")) >= 100
    assert sum(len(shipped(key)) for key in GAME_KEYS) >= 500
    for key in GAME_KEYS:
        ideas = Counter(each.idea for each in shipped(key))
        assert ideas.keys() == get_game(key).data("puzzles")["ideas"].keys()
        assert all(each.themes for each in shipped(key))


@pytest.mark.parametrize("key", GAME_KEYS)
def test_no_id_that_was_shipped_is_gone(key):
    ids = {each.id.rpartition("/")[2] for each in shipped(key)}
    assert set(json.loads(IDS.read_text())[key].split()) <= ids


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_board_opens_and_none_is_a_near_copy(key):
    likenesses = {each.id: likeness_of(each.scenario) for each in shipped(key)}
    pairs = combinations(likenesses.items(), 2)
    assert [(a, b) for (a, one), (b, other) in pairs if one.is_near(other)] == []


@pytest.mark.parametrize("key", GAME_KEYS)
def test_every_card_that_the_learner_cannot_see_is_blank(key):
    game = get_game(key)
    for each in shipped(key):
        puzzle = each.scenario
        view = game.view(puzzle.state, None if puzzle.open_hands else puzzle.seat)
        for player in (0, 1):
            real, seen = (
                Counter(card for card in game.cards(state, player) if not card.inert)
                for state in (puzzle.state, view)
            )
            assert real == seen, each.id


@pytest.mark.parametrize("puzzle", list(sample()), ids=lambda each: each.id)
def test_a_sample_is_proven_and_most_first_moves_fail(puzzle):
    report = check_mined(puzzle)
    assert report.problems == ()
    for theme in puzzle.themes:
        assert set(themes_of(puzzle.game)[theme].rules) & set(report.rules)
    solver = Solver(exercise := Exercise(puzzle.scenario))
    first = exercise.options(exercise.start.state)
    results = [solver.solve(exercise.play(exercise.start, move)).result for move in first]
    assert "solved" in results
    assert results.count("impossible") >= 2 * results.count("solved")


def test_load_opens_one_in_any_letter_case():
    puzzle = shipped("obsidian")[0]
    session = tutor.load(puzzle.id.upper())
    assert session.scenario.id == puzzle.id
    assert session.play(puzzle.scenario.solution[0].move)


def test_an_unknown_id_says_where_they_are_listed():
    with pytest.raises(tutor.TutorError, match="tutor puzzles --game renshin"):
        tutor.load("renshin/mined/nothing")


def test_the_course_lists_none():
    assert [entry.id for entry in built_in() if "mined" in entry.id.split("/")] == []
