import json

import pytest

from tutor.cli import main
from tutor.files.event_rulings import EventRuling
from tutor.files.profile import Profile
from tutor.files.tutorial import Tutorial
from tutor.games import get_game
from tutor.judge.ask import ask_question
from tutor.judge.search import search_rulings

GAME = get_game("renshin")
TIME = EventRuling("When time is called", "Finish the turn. The player with more shields wins.")
SICK = EventRuling("New Riders wait", "A Rider cannot attack on the turn it is played.", ("R17",))
SLIP = EventRuling("Slip", "Slip cannot evade a Finisher.", (), ("Kite Updraft",))
EVENT = Profile("Autumn Open", rulings=(TIME, SICK, SLIP), banned=("Kite", "Sent Home"))


def ask(question):
    return ask_question(question, GAME, EVENT)


@pytest.mark.parametrize(
    ("question", "ruling"),
    [
        ("what happens when the clock runs out?", TIME),
        ("Time was called while I had three shields and he had two. Who wins?", TIME),
        ("can a rider attack the turn i play it", SICK),
        ("Can Kite Updraft slip away from a finisher?", SLIP),
    ],
)
def test_the_events_ruling_comes_first(question, ruling):
    answers = ask(question)
    assert (answers[0].text, answers[0].standing, answers.sure) == (ruling.text, "event", True)


@pytest.mark.parametrize("question", ["can i dodge a finisher", "how many shields do i start with"])
def test_a_ruling_that_only_shares_words_does_not_displace_the_rule(question):
    assert ask(question)[0].standing == "rulebook"


def test_a_ruling_on_a_card_comes_first_but_is_not_sure_of_another_point():
    answers = ask("does Kite Updraft count as a base for levelling up")
    assert (answers[0].text, answers.sure) == (SLIP.text, False)


def test_an_answer_that_rests_on_an_overruled_reading_says_so_and_is_not_sure():
    answers = ask("what do i get for sacrificing a stack")
    written = next(each for each in answers if not each.own)
    assert not answers.sure and written.scenario is None
    assert "R17" in written.notes[0] and "overruled" in written.notes[0]


def test_the_ban_list_answers_for_a_card_and_not_for_a_longer_name():
    assert ask("is Sent Home banned?")[0].text == "Sent Home is banned at this event."
    assert ask("is kite gale banned")[0].text.startswith("This event bans Kite and Sent Home. No")
    assert not ask_question("is Sent Home banned?", GAME)


def test_a_tutorials_own_ruling_is_found_with_its_board(tmp_path):
    (tmp_path / "umbrella.yaml").write_text(
        "format: 1\ngame: renshin\nkind: ruling\ntitle: Does an umbrella stop artillery?\n"
        "closing: Only from next door.\nboard: {}\n"
    )
    tutorial = Tutorial("Club", tmp_path, scenarios=tmp_path)
    answer = ask_question("can my umbrella stop artillery", GAME, tutorial=tutorial)[0]
    assert (answer.text, answer.scenario) == ("Only from next door.", "umbrella")
    assert search_rulings(GAME, "umbrella", Profile(), tutorial) == [answer]


@pytest.mark.parametrize(("query", "ruling"), [("time", TIME), ("R17", SICK), ("slip", SLIP)])
def test_the_rule_search_finds_them(query, ruling):
    assert search_rulings(GAME, query, EVENT, Tutorial())[0].text == ruling.text


def test_both_commands_take_the_profile(tmp_path, capsys):
    (file := tmp_path / "event.yaml").write_text(EVENT.to_yaml())
    for command, key in (("ask", "answers"), ("rules", "rulings")):
        assert main([command, "time is called", "--profile", str(file), "--json"]) == 0
        assert json.loads(capsys.readouterr().out)[key][0]["standing"] == "event"


@pytest.mark.parametrize("text", ["Rounds last 40 minutes.", "40 minutes, then three more turns."])
def test_a_round_may_be_the_events_or_the_games(text):
    event = Profile("Open", rulings=(EventRuling("Time limit", text),))
    for question in ("how long is a round", "How long do rounds last?"):
        answers = ask_question(question, GAME, event)
        assert answers[0].text == text and not answers.sure and not answers[1].own
    assert not ask_question("how long does a 2 round stun last", GAME, event)[0].own
    assert not ask_question("is a round the same as a turn", GAME, event)[0].own
