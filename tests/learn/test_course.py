"""Each game's course is as large as promised, and its lessons teach every rule of play."""

from functools import cache

import pytest

from tutor.engine.reference import reference_of
from tutor.files.library import built_in
from tutor.games import GAME_KEYS, get_game
from tutor.learn.check import check_scenario
from tutor.learn.coach import Coach
from tutor.learn.replay import Replay
from tutor.session.start import session_of

FEWEST = {"renshin": {"lesson": 70, "puzzle": 16}, "obsidian": {"lesson": 25, "puzzle": 8}}
GRADES = ["easy", "medium", "hard"]

every_game = pytest.mark.parametrize("key", GAME_KEYS)


@cache
def scenarios(key, kind):
    library = built_in()
    return [library.read(entry) for entry in library.entries(key, kind)]


def play_clauses(key):
    return {clause.id for clause in reference_of(get_game(key)).clauses if clause.kind == "play"}


@every_game
@pytest.mark.parametrize("kind", ["lesson", "puzzle"])
def test_the_course_has_enough_of_each_kind(key, kind):
    assert len(scenarios(key, kind)) >= FEWEST[key][kind]


@every_game
def test_every_play_clause_is_taught_by_a_lesson_whose_replay_cites_it(key):
    taught = set()
    for lesson in scenarios(key, "lesson"):
        taught |= Replay(lesson).run().cited.intersection(lesson.teaches)
    assert sorted(play_clauses(key) - taught) == []


@every_game
def test_every_lesson_has_its_own_words_for_the_start_a_hint_and_the_end(key):
    lessons = scenarios(key, "lesson")
    for part in ("title", "prose", "hint", "closing"):
        assert [lesson.id for lesson in lessons if not getattr(lesson, part)] == [], part
        assert len({getattr(lesson, part) for lesson in lessons}) == len(lessons), part


@every_game
def test_a_newcomer_can_finish_the_first_lesson_in_one_move(key):
    first = built_in().read(built_in().first(key))
    assert (first.kind, first.par) == ("lesson", 1)
    assert Coach(session_of(first)).actions()


@every_game
def test_puzzles_run_from_easy_to_hard(key):
    grades = [puzzle.grade for puzzle in scenarios(key, "puzzle")]
    assert set(grades) == set(GRADES)
    assert grades == sorted(grades, key=GRADES.index)


def test_a_puzzle_with_a_free_move_and_no_way_to_end_the_turn_is_checked_to_the_end():
    puzzle = built_in().get("renshin/puzzles/where-there-is-smoke")
    verbs = {move.verb for move in puzzle.allow}
    assert "move" in verbs
    assert "end" not in verbs
    assert check_scenario(puzzle).problems == ()
