import json
import re
from base64 import b64decode

import pytest
from ipywidgets import Widget

from tests.support.screen import visit_app
from tutor.files.library import built_in
from tutor.files.profile import parse_profile
from tutor.games import get_game
from tutor.learn.drills import question_on
from tutor.learn.drills_exam import read_exam

FIRST, SECOND = built_in().entries("renshin", "lesson")[:2]


@pytest.fixture(autouse=True)
def close_widgets():
    yield
    Widget.close_all()


def entry(stars, version=1):
    return json.dumps({"format": version, "data": {"stars": stars}})


def kept(visitor, name="progress"):
    return json.loads(visitor.storage[name])["data"]


def solve_first(storage, told=""):
    visitor = visit_app(f"?scenario={FIRST.id}", storage=storage)
    assert told in visitor.notice
    visitor.press(next(move for move in visitor.moves if move.startswith("capture")))
    return visitor


def test_a_solved_lesson_is_counted_and_the_next_visit_goes_on_from_it():
    assert "Make your first move" in visit_app().text
    visitor = solve_first({})
    assert re.search(r"\b1 of \d+ lessons", visitor.text)
    assert kept(visitor)["stars"] == {FIRST.id: 3}
    again = visit_app(storage=visitor.storage)
    assert f"Continue where you left off → Next up: {SECOND.title}" in again.text
    again.follow("?page=learn")
    assert f"{FIRST.title} ★★★ {SECOND.title} Next" in again.text
    assert 'href="notebooks/renshin-01-first-moves"' in again.html


def test_a_file_from_a_static_site_merges_and_saves_in_the_same_format():
    visitor = visit_app("?page=learn", storage={"progress": entry({FIRST.id: 3})})
    visitor.upload("site.json", entry({FIRST.id: 1, SECOND.id: 2, "unknown/id": 1}).encode())
    assert "3 new stars" in visitor.notice
    visitor.upload("notes.json", b"{oops")
    assert "notes.json:1: This is not a progress file" in visitor.notice
    visitor.click("save-progress")
    saved = json.loads(b64decode(visitor.last("download")[1]))
    assert saved["format"] == 1
    assert saved["data"]["stars"] == {FIRST.id: 3, SECOND.id: 2, "unknown/id": 1}


@pytest.mark.parametrize("damaged", ['{"format": 1, "data": {"sta', entry({"a": 9})])
def test_damaged_progress_is_set_aside_with_a_message(damaged):
    visitor = solve_first({"progress": damaged}, told="is damaged")
    assert [text for name, text in visitor.storage.items() if "damaged" in name] == [damaged]
    assert kept(visitor)["stars"] == {FIRST.id: 3}


def test_newer_progress_is_never_overwritten():
    visitor = solve_first({"progress": (newer := entry({"a": 5}, version=2))}, told="newer release")
    visitor.follow("?page=learn")
    assert f"{FIRST.title} ★★★" in visitor.text
    assert "cannot keep new progress" in visitor.text
    assert visitor.storage["progress"] == newer


def test_a_tab_restores_its_stars_when_another_saves_without_them():
    visitor = solve_first({})
    visitor.storage["progress"] = theirs = entry({SECOND.id: 2})
    visitor.screen.receive({"kind": "stored", "name": "progress", "text": theirs})
    assert kept(visitor)["stars"] == {FIRST.id: 3, SECOND.id: 2}
    assert re.search(r"\b2 of \d+ lessons", visitor.text)


def test_the_home_page_parses_only_the_scenario_that_it_names(tmp_path):
    (tmp_path / "tutorial.yaml").write_text("format: 1\ntitle: Big\ngames: [renshin]\n")
    (folder := tmp_path / "scenarios" / "renshin").mkdir(parents=True)
    for number in range(50):
        (folder / f"{number}.yaml").write_text(f"game: renshin\nkind: lesson\ntitle: No {number}\n")
    visitor = visit_app("", tmp_path, storage={"progress": entry({"renshin/0": 1})})
    assert "1 of 50 lessons" in visitor.text
    parsed = [each.id for each in visitor.app.visit.library if "_header" in vars(each)]
    assert parsed == ["renshin/1"]


def asked(visitor):
    rule, seed = visitor.app.visit.query["question"].split("/")
    game = visitor.app.visit.game
    return question_on(game, rule, int(seed), visitor.app.visit.profile.switches_for(game))


def choose(visitor, question, right):
    at = next(n for n, option in enumerate(question.options) if bool(option.mistakes) != right)
    visitor.click("answer", str(at))
    return question.options[at]


def test_a_missed_drill_names_its_cause_and_comes_back_after_a_reload():
    visitor = visit_app("?page=drills&game=obsidian&question=OC-3.1/1")
    question = asked(visitor)
    assert question.text in visitor.text
    assert "tutor-board" in visitor.html
    assert "You rest" not in visitor.text
    option = choose(visitor, question, right=False)
    assert option.mistakes[0].name.startswith("Another reading: ")
    assert option.mistakes[0].name in visitor.text
    assert "misconception" not in visitor.text
    assert re.search(r"You rest \d sacrifice cards .* OC-3.1", visitor.text)
    visitor = visit_app(visitor.address, storage=visitor.storage)
    for _ in range(2):
        assert asked(visitor).rule != "OC-3.1"
        choose(visitor, asked(visitor), right=True)
        visitor.click("next")
    assert asked(visitor).rule == "OC-3.1"
    assert "one you missed before" in visitor.text


def test_drills_follow_the_visitors_profile_and_their_choice_of_rule():
    visitor = visit_app("?page=drills&game=obsidian")
    text = "format: 1\nname: Club\nswitches: {obsidian: {ultimate-limit: per-player}}"
    visitor.app.visit.choose_profile(parse_profile(text))
    visitor.fill("change", only="OC-5.1")
    assert "Answer by the profile “Club”" in visitor.text
    choose(visitor, asked(visitor), right=True)
    assert "Right Nobody’s" in visitor.text


def test_the_exam_survives_a_reload_and_reports_by_section():
    visitor = visit_app("?page=exam&game=obsidian")
    visitor.click("begin")
    exam = read_exam(get_game("obsidian"), kept(visitor, "exam.obsidian"))
    for number, (rule, _) in enumerate(exam.paper):
        if number == 7:
            visitor = visit_app(visitor.address, storage=visitor.storage)
        assert f"Question {number + 1} of 20 {exam.question(number).text}" in visitor.text
        choose(visitor, exam.question(number), right=rule != "OC-6.1")
    for shown in (visitor, visit_app(visitor.address, storage=visitor.storage)):
        assert "18 of 20 right" in shown.text
        assert "Setup 18 of 18 Nothing Winning 0 of 2" in shown.text
    assert kept(visitor)["drills"]["obsidian"]["OC-6.1"]["owed"] == 2
