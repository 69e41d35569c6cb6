"""Reading and writing boards."""

import pytest

from tests.support.obsidian import GAME, names, table
from tutor.engine.document import Doc
from tutor.engine.errors import BadData


def read(board, seat=0):
    return GAME.read_board(Doc(board), GAME.demo_cards, GAME.read_switches(), seat)


def test_an_empty_board_is_your_turn_with_five_gates_a_blank_deck_and_no_hand():
    for seat in (0, 1):
        state = read({}, seat)
        assert (state.to_move, state.phase) == (seat, "sacrifice")
        assert GAME.tallies(state, seat) == {
            **dict.fromkeys(("espers", "hand", "grave", "sacrifices", "ready-sacrifices"), 0),
            **{f"gate-{gate}": 1 for gate in (1, 2, 3, 4, 5)},
            "gates": 5,
            "deck": 20,
        }


def test_keys_and_names_may_be_in_any_case():
    state = read(
        {"Phase": "ATTACK", "YOU": {"Field": {"2": {"Card": "ash hound", "Rested": "yes"}}}}
    )
    assert [(e.card.name, e.slot, e.rested) for e in state.sides[0].field] == [
        ("Ash Hound", 2, True)
    ]


def test_an_esper_can_be_given_by_its_numbers_alone():
    t = table(you={"field": [{"at": 3, "hp": 2}], "hand": [{"at": 1, "hp": 7}, 2]})
    assert (t.stats(), names(t.you.hand)) == ([3], ["AT1 HP7 Esper", "Blank card", "Blank card"])


def test_a_board_with_no_gates_on_one_side_is_a_finished_game():
    assert read({"opponent": {"gates": []}}).outcome == (0, "gates")


def test_no_board_is_written_while_an_attack_waits():
    t = table(you={"field": ["Wisp"]})
    t.play("attack Wisp > gate@1")
    assert GAME.write_board(t.state, str) is None


def test_a_spent_card_in_a_pile_is_written_and_read_back():
    state = read({"you": {"grave": [2, {"card": "Gale Falcon", "spent": True}, "Gale Falcon"]}})
    assert [card.spent for card in state.sides[0].grave] == [False, False, True, False]
    assert read(GAME.write_board(state, str)) == state


@pytest.mark.parametrize(
    ("board", "rule"),
    [
        ({"you": {"field": ["Rally"]}}, "OC-3.1"),
        ({"you": {"gates": 6}}, "OC-1.3"),
        ({"you": {"gates": [2, 2]}}, "OC-1.3"),
        ({"you": {"gate-cards": ["Wisp"]}}, "OC-1.3"),
        ({"you": {"gates": 0}, "opponent": {"gates": 0}}, "OC-6.1"),
        ({"outcome": {"winner": "you", "reason": "gates"}}, "OC-6.1"),
        ({"turn": "opponent", "turn-number": 1}, "OC-2.1"),
        ({"phase": "sacrifice", "sacrificed": True}, "OC-2.3"),
        ({"you": {"field": [{"card": "Wisp", "spent": True}]}}, "OC-5.1"),
        ({"quiet-turns": 3}, "HR1"),
    ],
)
def test_an_impossible_board_is_refused_with_the_rule_it_breaks(board, rule):
    with pytest.raises(BadData) as refused:
        read(board)
    assert rule in refused.value.rules


@pytest.mark.parametrize(
    ("board", "place", "says"),
    [
        ({"you": {"gate": 3}}, "you.gate", "Did you mean “gates”"),
        ({"you": {"hand": ["Wsip"]}}, "you.hand.0", "Did you mean “Wisp”"),
        ({"you": {"hand": [None]}}, "you.hand.0", "empty"),
        ({"you": {"field": {0: "Wisp"}}}, "you.field.0", "not a slot"),
        ({"you": {"field": [{"at": 3}]}}, "you.field.0", "no HP"),
        ({"you": {"field": [{"at": 3, "hp": 1, "rested": True}]}}, "you.field.0.rested", "card:"),
        ({"you": {"sacrifices": {"tapped": 1}}}, "you.sacrifices.tapped", "ready, rested"),
        ({"phase": "jingle"}, "phase", "sacrifice, summon, attack"),
    ],
)
def test_a_mistake_is_reported_at_its_place_with_a_fix(board, place, says):
    with pytest.raises(BadData, match=says) as refused:
        read(board)
    assert refused.value.place == place
