from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import tutor
from tests.benchmarks.ask_accuracy import read_questions, score
from tutor.files.profile import Profile
from tutor.games import get_game
from tutor.judge.ask import ask_question

QUESTIONS = Path(__file__).parents[1] / "fixtures" / "questions"


def event(game, switches):
    return Profile("Autumn Open", {game.key: switches})


def test_every_example_question_is_right_first_time():
    _, marked = score(read_questions(QUESTIONS / "examples.jsonl"))
    assert [row["question"] for _, row, _, right in marked if not right] == []


def test_table_talk_is_answered_and_never_surely_wrong():
    counts, _ = score(read_questions(QUESTIONS / "table-talk.jsonl"))
    assert counts["first"] >= 0.85 * counts["covered"]
    assert counts["sure_right"] == counts["sure"] >= 0.5 * counts["all"]
    assert (counts["worked"], counts["refused"]) == (counts["clashes"], counts["uncovered"])


@pytest.mark.parametrize(
    ("question", "rule"),
    [
        ("Can I put a level 2 card on top of my level 3?", "RS-7.6"),
        ("Who takes damage if the counter is a tie?", "RS-9.14"),
        ("Who flips the reality card at the start?", "RS-5.3"),
        ("How do I build a deck", "RS-1.1"),
        ("where do I put my cards", "RS-5.1"),
        ("I took a mulligan and the new hand is even worse. Can I go again?", "R8"),
        ("The pizza came, and I dropped my binder. We called a judge. Can I mulligan?", "RS-5.6"),
    ],
)
def test_the_question_asked_is_answered_and_not_its_neighbour(question, rule):
    answers = tutor.ask(question)
    assert answers.sure and rule in answers[0].rules


def test_a_vague_question_gets_the_closest_rules_and_says_so():
    answers = tutor.ask("something about levels and shields")
    assert len(answers) == 3 and answers.to_dict()["sure"] is False
    assert repr(answers).startswith("Not sure")


def test_an_id_of_the_other_game_points_there():
    assert "Obsidian Cup Tactics" in tutor.ask("OC-4.3").message


@pytest.mark.parametrize(
    ("question", "rule"), [("how do i play?", "RS-6.1"), ("What is a Renshin card?", "RS-2.2")]
)
def test_a_beginners_plainest_questions_are_answered(question, rule):
    assert tutor.ask(question)[0].rules[0] == rule


def test_an_answer_gives_its_standing_and_its_place_in_the_rulebook():
    answers = tutor.ask("is there a max on fp").to_dict()["answers"]
    assert 1 <= len(answers) <= 3
    assert "20" in answers[0]["text"]
    assert (answers[0]["standing"], answers[0]["rules"]) == ("rulebook", ["RS-6.2", "R13"])
    assert "Draw Phase" in answers[0]["place"]


def test_a_related_interpretation_is_named_apart_and_leaves_the_standing_alone():
    answer = tutor.ask("is there a max on fp")[0]
    assert (answer.rules, answer.related) == (("RS-6.2",), ("R13",))
    assert answer.to_dict()["related"] == ["R13"]
    assert answer.citation.startswith("Rulebook [RS-6.2].")
    assert answer.citation.endswith("Related: R13.")


def test_a_guess_and_a_house_rule_are_shown_as_such():
    assert tutor.ask("how many slots are on the board")[0].standing == "interpretation"
    assert tutor.ask("what if it's a stalemate", "obsidian")[0].standing == "house-rule"


@pytest.mark.parametrize(
    "question",
    [
        "CAN I MULLIGAN?!",
        "can i mulliagn",
        "ｃａｎ ｉ ｍｕｌｌｉｇａｎ",
        'can "i" mulligan* OR (',
        "may I múlligan",
    ],
)
def test_case_typos_and_stray_signs_change_nothing(question):
    assert tutor.ask(question)[0].rules == ("RS-5.6",)


def test_equal_numbers_are_read_as_a_tie():
    assert "RS-9.14" in tutor.ask("i counter with 70 and he has 70")[0].rules
    assert "RS-9.14" not in tutor.ask("i counter with 70 and he has 10")[0].rules


@pytest.mark.parametrize(
    "question",
    [
        "",
        "   ",
        "???",
        '" * ( ) ^ : NEAR AND',
        "12345",
        "²",
        "\x00\ud800",
        "x" * 100_000,
        "変身できますか",
        "what's the penalty for an illegal attack",
        "how many cards in a pokemon deck",
        "can I double sleeve my maiden",
    ],
    ids=lambda question: ascii(question[:20]),
)
def test_what_the_rulebook_does_not_cover_gets_no_answer(question):
    answers = tutor.ask(question)
    assert answers.to_dict()["answers"] == []
    assert repr(answers).startswith("Not covered")


def test_another_game_may_be_named_as_a_comparison():
    assert "R17" in tutor.ask("is there summoning sickness like in mtg")[0].rules


def test_a_cited_id_is_looked_up():
    assert tutor.ask("what does RS-9.14 say?")[0].rules == ("RS-9.14",)
    assert tutor.ask("o12", "obsidian")[0].rules[-1] == "O12"


def test_an_answer_leads_with_what_the_event_chose():
    question, game = "my blocker survived, where does it go", get_game("obsidian")
    answer = ask_question(question, game, event(game, {"winning-defender": "hand"}))[0]
    assert answer.text.startswith("This event sets winning-defender to hand. A defender that wins")
    assert ask_question(question, game)[0].text.startswith("The rulebook does not say")


def test_a_switch_that_overrides_the_rulebook_lowers_the_standing():
    question, game = "how many realities do i bring", get_game("renshin")
    assert ask_question(question, game)[0].standing == "rulebook"
    five = event(game, {"most-realities": "five"})
    assert ask_question(question, game, five)[0].standing == "interpretation"


def test_a_conflict_with_how_to_play_is_noted():
    notes = tutor.ask("can i change form with equal speed")[0].notes
    assert "How to Play differs: Equal Speed is enough." in notes


def test_a_notebook_shows_the_question_as_text():
    html = tutor.ask("<script>alert(1)</script> can i mulligan")._repr_html_()
    assert "<script>" not in html
    assert "&lt;script&gt;" in html


def test_a_question_that_is_not_text_is_an_error():
    with pytest.raises(tutor.TutorError, match="Give it as text"):
        tutor.ask(None)


def test_questions_may_come_from_several_threads():
    expected = tutor.ask("can i dodge a finisher").to_dict()
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(tutor.ask, ["can i dodge a finisher"] * 8)
    assert [answers.to_dict() for answers in results] == [expected] * 8


@pytest.mark.parametrize("game", ["renshin", "obsidian"])
def test_one_known_word_among_gibberish_is_not_a_question(game):
    assert not tutor.ask("qqzx vvbnk start jjklw", game)
