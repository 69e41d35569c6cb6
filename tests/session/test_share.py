import json
import random
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import tutor
from tests.support.scenarios import DODGE, LESSON, play, text_of
from tutor import TutorError
from tutor.files.library import Library
from tutor.files.links import pack, unpack
from tutor.files.scenario import parse_scenario
from tutor.games import GAME_KEYS
from tutor.learn.coach import Coach
from tutor.session import share
from tutor.session.share import history_of, link_of, open_link, position_file, restore_history
from tutor.session.start import load_session, must_pass, session_of

FORMATS = Path(__file__).parents[1] / "fixtures/formats"


@pytest.fixture
def library(tmp_path):
    (tmp_path / "two.yaml").write_text(LESSON)
    (tmp_path / "dodge.yaml").write_text(DODGE)
    return Library(tmp_path)


@pytest.mark.parametrize("game", GAME_KEYS)
def test_positions_all_through_a_game_come_back_from_their_links(game):
    session, chance = tutor.new_game(game, seed=3), random.Random(3)
    for number in range(240):
        if number % 7 == 0 or session.outcome:
            assert share.fits_in_link(link := link_of(session))
            assert open_link(link).state == session.state
        if session.outcome:
            break
        session.play(chance.choice(session.legal_actions()))
    reopened = session_of(parse_scenario(position_file(session)))
    # A scenario opens at its first real decision.
    while must_pass(session.game, session.state):
        session.play("pass")
    assert reopened.state == session.state


@pytest.mark.parametrize("game", GAME_KEYS)
def test_a_conceded_game_comes_back_conceded(game):
    session = tutor.new_game(game, seed=1)
    session.concede(1)
    assert open_link(link_of(session)).outcome == session.outcome


def test_a_reload_keeps_undo_and_the_goals_standing(library):
    first = play(Coach(load_session("two", library)), "attack Pup")
    again = Coach(open_link(link_of(first.session), library))
    assert play(again, "attack Ram").status() == ("met", 2, 2, 3)
    again.session.restart()
    assert again.session.state == first.session.root.state


def test_a_scenario_that_opens_in_mid_attack_is_linked_even_without_its_file(library, tmp_path):
    session = load_session("dodge", library)
    opened = open_link(link_of(session), Library(tmp_path / "empty"))
    assert (opened.state, opened.scenario) == (session.state, None)
    assert open_link(link_of(opened)).state == session.state


def test_a_link_keeps_its_own_cards_and_switches_after_the_scenario_changes(library):
    (library.root / "two.yaml").write_text(text_of(switches="{summons: one}"))
    session = play(Coach(load_session("two", library)), "attack Pup").session
    (library.root / "two.yaml").write_text(LESSON.replace("at: 4", "at: 9"))
    opened = open_link(link_of(session), Library(library.root))
    assert (opened.state, opened.scenario) == (session.state, None)


def test_after_a_long_line_the_goal_still_stands_but_earns_one_star(library, monkeypatch):
    monkeypatch.setattr(share, "LONGEST_LINE", 1)
    session = play(Coach(load_session("two", library)), "attack Pup").session
    once = open_link(link_of(session), library)
    twice = Coach(open_link(link_of(once), library))
    assert play(twice, "attack Ram").status().stars == 1


def test_history_keeps_every_line_the_place_and_redo(library):
    session = load_session("two", library)
    session.follow("attack Pup", "decline")
    session.restart()
    session.adjust(tutor.new_game("obsidian", 1).state, "by hand")
    session.concede(0)
    session.restart()
    session.follow("attack Ram", "defend with Wall")
    session.undo()
    again = restore_history(json.loads(json.dumps(history_of(session))), library)

    def shape(node):
        return node.state, node.action, frozenset(map(shape, node.children))

    assert (shape(again.root), again.state) == (shape(session.root), session.state)
    assert again.scenario.id == "two"
    assert again.redo() and str(again.node.action) == "defend with Wall"


def test_the_stored_samples_still_open():
    linked = open_link((FORMATS / "position-link-1.txt").read_text())
    saved = restore_history(json.loads((FORMATS / "history-1.json").read_text()))
    for session in (linked, saved):
        assert [str(action) for action in session.legal_actions()] == ["block", "dodge", "counter"]


@cache
def sample(game):
    return parse_scenario({"renshin": DODGE, "obsidian": LESSON}[game], "s")


def _paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield from _paths(value[key], (*path, key))


JUNK = st.sampled_from([None, "", "x", -1, 0, 3, 10**30, 1e400, True, [], [[0]], {}, {"x": 1}])


@settings(deadline=None, max_examples=120)
@given(st.sampled_from(GAME_KEYS), st.booleans(), st.data())
def test_a_tampered_link_or_history_gives_a_session_or_a_tutor_error(game, as_link, data):
    session = session_of(sample(game))
    session.play(session.legal_actions()[0])
    whole = unpack("position", link_of(session)) if as_link else history_of(session)
    whole = part = json.loads(json.dumps(whole))
    *parents, last = data.draw(st.sampled_from(list(_paths(whole))[1:]))
    for key in parents:
        part = part[key]
    part[last] = data.draw(JUNK)
    with suppress(TutorError):
        opened = open_link(pack("position", whole)) if as_link else restore_history(whole)
        assert opened.outcome or opened.legal_actions()


WORDS = st.sampled_from([*'@#+>"\\ 0139', "attack ", "dodge", " with ", "enemy ", "Scout", "→"])


@settings(deadline=None, max_examples=120)
@given(st.lists(WORDS | st.text("aé\0\n仮", max_size=2), max_size=8).map("".join))
def test_any_typed_move_is_played_or_refused_with_reasons(text):
    session = session_of(sample("renshin"))
    try:
        assert session.play(text)
    except tutor.IllegalAction as error:
        assert all(reason.text for reason in error.reasons)
        assert session.node is session.root
