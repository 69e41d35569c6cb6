import json
import re
from datetime import date, timedelta
from html import unescape
from pathlib import Path

from tests.support.screen import visit_app
from tutor.files.library import built_in
from tutor.games import get_game
from tutor.learn.goals import Exercise
from tutor.learn.progress import Practice, Progress, parse_progress
from tutor.learn.solver import Solver
from tutor.learn.trainer import Trainer, of_the_day, with_result

FORMATS = Path(__file__).parents[1] / "fixtures" / "formats"
PUZZLES = built_in().mined(get_game("obsidian"))[1]
HOLD = next(each for each in PUZZLES if each.idea == "hold")


def results_of(visitor):
    return visitor.app.visit.learner.progress.trainer.get("obsidian", {})


def next_link(visitor):
    return unescape(re.search(r'href="([^"]*)" data-next-puzzle', visitor.html)[1])


def play(visitor, choose):
    while (table := visitor.app.opened).guide.verdict == "open":
        table.play(choose(table.guide.coach))
        visitor.wait()


def rightly(coach):
    return coach.solver.solve(coach.progress()).action


def wrongly(coach):
    solver = Solver(exercise := Exercise(coach.scenario))
    ends = {move: exercise.play(coach.progress(), move) for move in coach.actions()}
    return next(move for move, end in ends.items() if solver.solve(end).result == "impossible")


def served(outcomes, theme=""):
    results, puzzles = {}, []
    for solved in outcomes:
        after = puzzles[-1].id if puzzles else ""
        puzzles.append(Trainer((), PUZZLES, results).next(theme, after))
        results = with_result(results, puzzles[-1].id, solved)
    return puzzles


def test_a_miss_returns_after_two_others_and_again_after_six():
    puzzles = served([False, *[True] * 20])
    assert [at for at, each in enumerate(puzzles) if each is puzzles[0]] == [0, 3, 10]
    assert len(set(puzzles)) == 19


def test_solving_a_miss_at_once_does_not_clear_it():
    missed = with_result({}, HOLD.id, solved=False)
    assert with_result(missed, HOLD.id, solved=True) == missed


def test_the_puzzles_get_harder_with_success_only():
    assert served([True])[0].difficulty == 1
    assert served([True] * 25)[-1].difficulty >= 4
    assert {each.difficulty for each in served([False] * 12)} == {1}


def test_a_theme_serves_only_its_own():
    assert all("ultimates" in each.themes for each in served([True] * 5, "ultimates"))


def test_each_day_of_a_month_has_its_own_puzzle():
    days = [date(2026, 1, 1) + timedelta(days) for days in range(31)]
    assert len({of_the_day(PUZZLES, day) for day in days}) == 31
    assert of_the_day(PUZZLES[::-1], days[0]) is of_the_day(PUZZLES, days[0])


def test_a_theme_is_kept_from_one_puzzle_to_the_next_and_over_a_reload():
    visitor = visit_app("?page=puzzles&game=obsidian&theme=battle")
    visitor.follow(next_link(visitor))
    puzzle = visitor.app.opened.puzzle
    assert "battle" in puzzle.themes
    assert f"estimated difficulty {puzzle.difficulty} of 5" in visitor.text
    play(visitor, rightly)
    assert results_of(visitor) == {puzzle.id: Practice(asked=1)}
    again = visit_app(visitor.address, storage=visitor.storage)
    assert results_of(again) == results_of(visitor)
    assert "theme=battle" in next_link(again)
    assert puzzle.id not in next_link(again)
    assert again.app.visit.learner.progress.last == {}


def test_a_slip_counts_once_though_it_is_then_mended():
    visitor = visit_app(f"?scenario={HOLD.id}")
    play(visitor, wrongly)
    assert "Skip for now" in visitor.text
    visitor.click("restart")
    play(visitor, rightly)
    assert results_of(visitor)[HOLD.id][:3] == (1, 1, 2)
    visitor.follow("?page=puzzles&game=obsidian")
    assert re.search(f"Coming back.*{HOLD.id}", visitor.html, re.S)
    assert "Puzzle of the day" in visitor.text


def test_a_hint_counts_as_a_miss():
    visitor = visit_app(f"?scenario={HOLD.id}")
    visitor.click("hint")
    assert results_of(visitor)[HOLD.id].missed == 1


def test_someone_elses_solution_counts_for_nothing():
    solver = visit_app(f"?scenario={HOLD.id}")
    play(solver, rightly)
    assert results_of(visit_app(solver.address)) == {}


def test_results_travel_in_a_progress_file_of_version_1():
    text = (FORMATS / "progress-trainer.json").read_text()
    progress = parse_progress(text.encode())
    assert progress.trainer["obsidian"]["obsidian/mined/0a1b2c3d"] == Practice(1, 1, 2, 3)
    assert json.loads(Progress().merged(progress).to_file()) == json.loads(text)
