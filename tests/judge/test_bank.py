import pytest

import tutor
from tutor.engine.reference import reference_of
from tutor.files.answer_boards import boards_on, boards_under
from tutor.files.library import Library
from tutor.files.profile import Profile
from tutor.games import GAME_KEYS, get_game
from tutor.judge.ask import ask_question
from tutor.judge.bank import bank_of
from tutor.judge.ranking import ranker_of
from tutor.judge.talk import talk_of
from tutor.learn.check import check_answer_board


@pytest.fixture(params=GAME_KEYS)
def game(request):
    return get_game(request.param)


def test_the_bank_cites_every_rule_of_its_game_and_no_other(game):
    assert {rule for each in bank_of(game) for rule in each.rules} == set(
        reference_of(game).entries
    )


def test_an_answer_cites_a_clause_first_and_at_most_five_ids(game):
    for each in bank_of(game):
        assert reference_of(game).get(each.rules[0]).standing == "rulebook", each.id
        cited = (*each.rules, *each.related)
        assert len(set(cited)) == len(cited) <= 5, each.id
        assert all(rule in reference_of(game) for rule in each.related), each.id


def test_a_reading_is_never_worded_as_a_rule(game):
    for each in bank_of(game):
        hedged = any(words in each.text.lower() for words in ("by default", "house rule"))
        if each.standing == "rulebook":
            assert not hedged, each.id
        else:
            assert hedged or "rulebook" in each.text, each.id


def test_the_answers_name_every_switch_and_no_other(game):
    named = {switch for each in bank_of(game) for switch in each.switches}
    assert named == {switch.name for switch in game.switches}


def test_no_phrasing_is_ruled_out_by_the_list_of_uncovered_subjects(game):
    talk = talk_of(game)
    phrasings = [text for each in bank_of(game) for text in (each.question, *each.asked)]
    assert [
        text for text in phrasings if "never" in talk.subjects(talk.stems(talk.words(text)))
    ] == []


def test_the_weights_were_fitted_on_this_bank(game):
    ids = {each.id for each in bank_of(game)}
    fitted = {each.id for each in ranker_of(game).match("anything").chances}
    assert fitted == ids, "Run tests/benchmarks/ask_weights.py."
    assert {id for each in bank_of(game) for id in each.settles} <= ids


def test_every_answer_has_a_board_or_says_why_it_needs_none(game):
    for topic in game.data("answers")["topics"]:
        answers = game.data(f"answers-{topic}")
        excused = {key for key, row in answers.items() if len(row.get("no-board", "")) > 20}
        assert set(boards_on(game, topic).doc.value) == set(answers) - excused


def test_every_board_claims_something_and_the_engine_bears_it_out(game):
    boards = boards_under(f"{game.key}/answers")
    assert [each.id for each in boards] == [e.scenario for e in bank_of(game) if e.scenario]
    for board in boards:
        assert board.expect or any(step.expect or step.refused for step in board.solution), board.id
    assert [problem for each in boards for problem in check_answer_board(each).problems] == []


def test_play_it_out_opens_the_answer_itself_in_any_tutorial(tmp_path):
    answer = tutor.ask("What if a Counter ties?")[0]
    board = Library(tmp_path).get(answer.scenario)
    assert (board.title, board.closing) == (answer.question, answer.text)
    session = tutor.load(answer.scenario)
    session.play("attack Kite Gale > Scrapper")
    assert any("RS-9.14" in event.rules for event in session.play("counter"))


def test_a_board_is_not_offered_for_a_reading_that_the_event_has_changed():
    question, game = "Where does a winning defender go?", get_game("obsidian")
    assert ask_question(question, game)[0].scenario == "obsidian/answers/winning-defender"
    event = Profile("Autumn Open", {"obsidian": {"winning-defender": "hand"}})
    assert ask_question(question, game, event)[0].scenario is None
