"""What programs outside this repository rely on."""

import subprocess
import sys

import pytest

import tutor

GAMES = ["renshin", "obsidian"]


def test_the_public_names_are_these_and_no_more():
    public = ["IllegalAction", "Session", "TutorError", "ask", "load", "new_game", "resolve"]
    assert sorted(tutor.__all__) == [*public, "scenario"]
    assert all(callable(getattr(tutor, name)) for name in public)
    assert issubclass(tutor.IllegalAction, tutor.TutorError)


def test_playing_a_scenario_loads_no_widgets():
    code = (
        "import sys, tutor\n"
        "s = tutor.load('renshin/rulings/a-tied-counter')\n"
        "s.play(s.legal_actions()[0])[0].text\n"
        "print(*sys.modules)"
    )
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "tutor.games.renshin" in loaded
    assert loaded.isdisjoint({"ipywidgets", "anywidget", "IPython", "voila", "tutor.widgets"})


@pytest.mark.parametrize("game", GAMES)
def test_a_new_game_is_decided_by_its_seed(game):
    states = {tutor.new_game(game, seed=seed, switches={}).state for seed in (7, 7, 8)}
    assert len(states) == 2


@pytest.mark.parametrize("game", GAMES)
def test_player_0_moves_first_and_every_event_has_text_and_rules(game):
    s = tutor.new_game(game, seed=7)
    assert (s.to_move, s.outcome) == (0, None)
    events = s.play(str(s.legal_actions()[0]))
    assert events
    assert all(event.text and event.rules for event in events)


@pytest.mark.parametrize("game", GAMES)
def test_an_outcome_has_a_winner_and_a_reason(game):
    s = tutor.new_game(game, seed=7)
    s.concede(0)
    assert (s.outcome.winner, s.outcome.reason, s.to_move) == (1, "concession", None)


def test_a_state_cannot_be_changed():
    state = tutor.new_game("renshin", seed=7).state
    with pytest.raises(AttributeError):
        state.turn = 9
    with pytest.raises(TypeError):
        state.switches["reach"] = "adjacent"


def test_switches_are_part_of_the_state():
    signed = tutor.new_game("renshin", 7, {"level-difference": "signed"})
    assert signed.state != tutor.new_game("renshin", 7).state


def test_an_illegal_action_carries_its_reasons():
    with pytest.raises(tutor.IllegalAction) as caught:
        tutor.new_game("renshin", seed=7).play("dodge")
    (reason,) = caught.value.reasons
    assert (list(reason.rules), "Counter Phase" in reason.text) == (["RS-9.9"], True)


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: tutor.new_game("renshn"), "Did you mean “renshin”"),
        (lambda: tutor.new_game("renshin", seed="seven"), "whole number"),
        (lambda: tutor.new_game("renshin", switches={"raech": "any"}), "Did you mean “reach”"),
        (lambda: tutor.new_game("renshin", switches={"reach": "far"}), "adjacent"),
        (lambda: tutor.new_game("obsidian", switches={"reach": "any"}), "Unknown key “reach”"),
        (lambda: tutor.load("renshin/rulings/a-tied-countr"), "a-tied-counter"),
        (lambda: tutor.resolve({"game": "renshin"}), "attackers"),
    ],
)
def test_a_callers_mistake_is_a_tutor_error_that_helps(call, says):
    with pytest.raises(tutor.TutorError, match=says):
        call()


def test_the_names_that_the_manual_offers_stay_where_they_are():
    from tutor.files import deck_list, sheets
    from tutor.games import get_game
    from tutor.judge import deck
    from tutor.widgets.app import show_app, show_page

    offered = [show_app, show_page, get_game, deck.check_deck, deck.legal_deck]
    assert all(map(callable, [*offered, deck_list.parse_deck_list, sheets.parse_sheet]))
