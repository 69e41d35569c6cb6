import pytest

from tutor.engine.reference import reference_of
from tutor.games import get_game
from tutor.judge.lookup import game_of_ids, search_reference


def ids(query, game="renshin"):
    found = search_reference(get_game(game), query)
    return [*found.entries, *(each.id for each in found.differences)]


def test_a_blank_query_finds_everything():
    game = get_game("renshin")
    assert search_reference(game, "  ") is reference_of(game)


@pytest.mark.parametrize("query", ["RS-9.1", "rs9.1", "rs 9.1", "RS–9.1"])
def test_a_clause_id_brings_its_interpretations_and_differences(query):
    assert ids(query) == ["RS-9.1", "R24", "H2"]


def test_an_interpretation_id_brings_its_clauses():
    assert ids("o12", "obsidian") == ["OC-4.2", "OC-4.3", "O12"]


def test_a_group_id_finds_all_its_clauses():
    assert ids("RS-6")[:3] == ["RS-6.1", "RS-6.2", "RS-6.3"]


def test_every_word_must_be_there():
    assert "RS-9.10" in ids("dodge")
    assert "RS-14.2" in ids("dodging rooted")
    assert "RS-9.10" not in ids("dodging rooted")


@pytest.mark.parametrize("query", ["mulligan", "MULLIGANS", "mulligna", "mulli", "redraw"])
def test_slang_typos_and_beginnings_of_words_find_the_rule(query):
    assert "RS-5.6" in ids(query)


def test_the_glossary_is_searched_too():
    found = search_reference(get_game("renshin"), "singularity")
    assert "Singularity" in [each.term for each in found.glossary]


@pytest.mark.parametrize("query", ["zzzzqq", '"*(', "OC-4.3", "RS-9.99"])
def test_what_matches_nothing_finds_nothing(query):
    assert ids(query) == []


@pytest.mark.parametrize(
    ("query", "rule"), [("8.4", "RS-8.4"), ("dodge tie", "RS-9.10"), ("how many shields", "RS-5.5")]
)
def test_the_rule_that_answers_a_search_comes_first(query, rule):
    assert ids(query)[0] == rule


@pytest.mark.parametrize(("query", "other"), [("OC-4.3", "obsidian"), ("o12", "obsidian")])
def test_an_id_of_the_other_game_points_there(query, other):
    assert game_of_ids(get_game("renshin"), query) is get_game(other)
    assert game_of_ids(get_game(other), query) is None
