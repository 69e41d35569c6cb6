import json
import re
from pathlib import Path
from random import Random

import pytest

from tutor.engine.document import Doc
from tutor.engine.reference import reference_of
from tutor.games import GAME_KEYS, get_game
from tutor.learn.drills import mistakes_of, question_on, sections_of, topics_of
from tutor.learn.drills_cover import moves_left_out
from tutor.learn.drills_exam import read_exam, set_exam
from tutor.learn.drills_schedule import answered, next_rule

TOPICS = [(key, rule) for key in GAME_KEYS for rule in topics_of(get_game(key))]


def questions(key, rule, count, **switches):
    game = get_game(key)
    return [question_on(game, rule, seed, game.read_switches(switches)) for seed in range(count)]


def numbers(question):
    return [int(number) for number in re.findall(r"\d+", question.text)]


def named(question):
    return {m.name: o.text for o in question.options for m in (*o.mistakes, *o.also)}


@pytest.mark.parametrize(("key", "rule"), TOPICS)
def test_a_question_has_one_right_answer_and_a_named_mistake_behind_each_other(key, rule):
    for question in questions(key, rule, 3):
        texts = [option.text for option in question.options]
        assert len(set(texts)) == len(texts) >= 3
        assert [o.text for o in question.options if not o.mistakes] == [question.answer]
        assert question.events
        assert all(event.rules for event in question.events)


@pytest.mark.parametrize(("key", "rule"), TOPICS)
def test_every_rule_can_be_drilled_with_every_switch_flipped(key, rule):
    flipped = {switch.name: switch.options[-1] for switch in get_game(key).switches}
    (question,) = questions(key, rule, 1, **flipped)
    assert flipped == question.state.switches


@pytest.mark.parametrize("key", GAME_KEYS)
def test_the_drills_reach_every_section_that_has_a_rule_of_play(key):
    game = get_game(key)
    played = {clause.section for clause in reference_of(game).clauses if clause.kind == "play"}
    assert set(sections_of(game)) == played


@pytest.mark.parametrize("reading", ["absolute", "signed"])
def test_a_block_is_answered_as_the_rulebook_and_the_profile_have_it(reading):
    for question in questions("renshin", "RS-9.3", 20, **{"level-difference": reading}):
        level, attack, own_level, defense = numbers(question)
        gap = abs(level - own_level) if reading == "absolute" else level - own_level
        lost = f"loses {max(1, gap)} Stamina"
        assert question.answer.endswith("Nobody is hurt" if defense >= attack else lost)
        assert question.is_open == (defense < attack and own_level - level > 1)


def test_forgetting_the_finishers_thirty_is_offered_where_it_would_mislead():
    asked = questions("renshin", "RS-8.4", 8)
    for question in asked:
        _, speed, _, own_speed = numbers(question)
        assert (question.answer == "Nobody is hurt") == (own_speed >= speed + 30)
    offered = {named(question).get("Forgetting the Finisher's +30") for question in asked}
    assert offered - {None} == {"Nobody is hurt"}


def test_income_counts_riders_of_level_one_and_up_to_the_cap():
    for question in questions("renshin", "RS-6.2", 6):
        points, *levels = numbers(question)
        expected = min(20, points + 1 + sum(level >= 1 for level in levels))
        assert question.answer == f"{expected} Fierce Points"


def test_an_answer_that_another_reading_gives_is_called_a_reading_first():
    lost = [q for q in questions("obsidian", "OC-4.3", 20) if numbers(q)[0] < numbers(q)[3]]
    assert all(q.answer.startswith(q.text.split(" (")[0]) and q.is_open for q in lost)
    spared = [o for q in lost for o in q.options if o.text.startswith("Neither")]
    assert all(option.mistakes[0].is_reading for option in spared)
    assert "The attacker's HP saves it" in {m.name for option in spared for m in option.also}


def test_a_missed_rule_comes_back_after_two_questions_and_again_after_six():
    rules, chance = [f"rule-{n}" for n in range(20)], Random(1)
    practice, asked = answered({}, "rule-0", right=False), ["rule-0"]
    for _ in range(10):
        asked.append(next_rule(practice, rules, asked[-1], chance))
        practice = answered(practice, asked[-1], right=True)
    assert [at for at, rule in enumerate(asked) if rule == "rule-0"] == [0, 3, 10]
    assert practice["rule-0"].owed == 0


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_paper_has_twenty_questions_over_every_section(key):
    game = get_game(key)
    exam = set_exam(game, "Default", game.read_switches(), 3)
    assert len(exam.paper) == 20
    assert {reference_of(game).get(rule).section for rule, _ in exam.paper} == {*sections_of(game)}
    assert read_exam(game, json.loads(json.dumps(exam.to_data()))) == exam


def test_the_stored_exam_opens_and_goes_on():
    sample = Path(__file__).parents[1] / "fixtures" / "formats" / "exam-1.json"
    exam = read_exam(get_game("obsidian"), json.loads(sample.read_text())["data"])
    assert exam.question(1).state.switches["failed-attacker"] == "survives"
    assert exam.answering("Something else").report() == {"Setup": (0, 1), "Winning": (1, 1)}


@pytest.mark.parametrize(("key", "rule"), TOPICS)
def test_only_a_drill_held_against_the_legal_moves_says_that_nothing_else_is_allowed(key, rule):
    drill = topics_of(get_game(key))[rule].make(Random(0))
    said = [option.text for question in questions(key, rule, 3) for option in question.options]
    exclusive = [text for text in said if re.search(r" only$|^(Nowhere|Not at all|None of)", text)]
    assert drill.asks_about or not exclusive


def test_a_list_that_leaves_out_a_legal_move_is_caught():
    game = get_game("renshin")
    drill = topics_of(game)["RS-7.5"].make(Random(1))._replace(asks_about=["sacrifice"])
    state = game.read_board(Doc(drill.trial.board), game.demo_cards, game.read_switches())
    assert {move.verb for move in moves_left_out(game, drill, state, [state] * 3)} == {"sacrifice"}


def test_a_refused_level_up_does_not_leave_the_dodge_as_the_only_answer():
    question = questions("renshin", "RS-9.1", 4)[3]
    assert question.answer == "A Dodge, but not a level-up before its Block"


@pytest.mark.parametrize(
    ("key", "rule", "reading"),
    [("obsidian", "OC-5.2", "O15"), ("renshin", "RS-5.8", "R17"), ("renshin", "RS-4.7", "R27")],
)
def test_a_reading_with_no_switch_is_called_a_reading(key, rule, reading):
    for question in questions(key, rule, 3):
        assert question.is_open
        cited = [m for option in question.options for m in option.mistakes if reading in m.rules]
        assert cited
        assert all(mistake.is_reading for mistake in cited)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_misconception_names_the_clause_that_rules_it_out(key):
    game = get_game(key)
    clauses = {clause.id for clause in reference_of(game).clauses}
    for mistake in mistakes_of(game, game.read_switches()).values():
        assert (mistake.rules[0] in clauses) != mistake.is_reading
