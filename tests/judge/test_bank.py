import pytest

from tutor.engine.reference import reference_of
from tutor.files.library import Library, built_in
from tutor.games import GAME_KEYS, get_game
from tutor.judge.bank import bank_of, scenario_for
from tutor.judge.talk import talk_of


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


def test_every_switch_and_scenario_that_an_answer_names_exists(game):
    named = {switch for each in bank_of(game) for switch in each.switches}
    assert named == {switch.name for switch in game.switches}
    assert all(each.scenario in built_in() for each in bank_of(game) if each.scenario)


def test_no_phrasing_is_ruled_out_by_the_list_of_uncovered_subjects(game):
    talk = talk_of(game)
    phrasings = [text for each in bank_of(game) for text in (each.question, *each.asked)]
    assert [text for text in phrasings if talk.is_off_topic(talk.words(text))] == []


def test_a_link_prefers_a_ruling_on_the_interpretation_then_on_the_clause_then_a_lesson(tmp_path):
    game = get_game("obsidian")
    answer = next(each for each in bank_of(game) if each.id == "winning-defender")
    assert scenario_for(game, answer, Library(tmp_path)) is None
    for name, kind, rule in (
        ("a", "lesson", "OC-4.3"),
        ("b", "ruling", "OC-4.3"),
        ("c", "ruling", "O12"),
    ):
        header = f"format: 1\ngame: obsidian\nkind: {kind}\ntitle: T\nteaches: [{rule}]\n"
        (tmp_path / f"{name}.yaml").write_text(header)
        assert scenario_for(game, answer, Library(tmp_path)).id == name
