import pytest

from tests.support.renshin import GAME, names, on, rider, table
from tutor.engine.document import Doc
from tutor.engine.errors import BadData


def read(board, seat=0):
    return GAME.read_board(Doc(board), GAME.demo_cards, GAME.read_switches(), seat)


def test_an_empty_board_is_your_jingle_phase_after_the_first_turn():
    state = read({})
    assert (state.phase, state.turn, state.to_move) == ("jingle", 3, 0)
    shields = {f"shield-{lane}": 1 for lane in range(1, 6)}
    counts = {"fp": 3, "shields": 5, "riders": 0, "hand": 0, "deck": 20, "singularity": 0}
    assert GAME.tallies(state, 0) == GAME.tallies(state, 1) == {**counts, **shields}


def test_from_the_second_seat_you_are_player_one():
    state = read({"you": {"fp": 7}}, seat=1)
    assert ([side.fp for side in state.sides], state.to_move, state.turn) == ([3, 7], 1, 4)


def test_keys_names_and_choices_match_in_any_case():
    typed = {"PHASE": "Preparation", "You": {"Field": {"@3": {"Card": "kite", "Status": "Freeze"}}}}
    assert read(typed) == read({"you": {"field": {3: on("Kite", status="frozen")}}})


def test_a_rider_is_read_with_all_its_state():
    kite = on("Kite Gale", under=["Kite"], damage=1, status="bound", boost={"ATK": 5}, acted=True)
    assert GAME.pieces(table({2: kite}).state, 0) == [
        {
            "name": "Kite Gale",
            "lane": 2,
            "level": 3,
            "attack": 65,
            "defense": 40,
            "speed": 50,
            "stamina": 3,
            "damage": 1,
            "cards": 2,
            "rooted": True,
            "stunned": False,
            "blinded": False,
            "acted": True,
        }
    ]


def test_a_high_level_is_given_a_base_unless_it_needs_none():
    t = table({1: "Kite Gale", 2: "Stray Comet", 3: on("Kite Gale", special_summoned=True)})
    assert t.mine("cards") == {1: 2, 2: 1, 3: 1}


@pytest.mark.parametrize(
    ("shields", "cards"),
    [
        (2, ["Blank card", "Blank card", None, None, None]),
        ([2, 5], [None, "Blank card", None, None, "Blank card"]),
        ({3: "Kite"}, [None, None, "Kite", None, None]),
    ],
)
def test_shields_are_a_count_lanes_or_cards(shields, cards):
    assert names(table({"shields": shields}).you.shields) == cards


@pytest.mark.parametrize(
    ("you", "place", "rules"),
    [
        ({"fp": 21}, "you.fp", "RS-6.2"),
        ({"shields": 6}, "you.shields", "RS-5.5"),
        ({"shields": [2, 2]}, "you.shields.1", "RS-5.5"),
        ({"shields": [6]}, "you.shields.0", "RS-5.5"),
        ({"shields": {1: "Wren"}}, "you.shields.1", "RS-5.5"),
        ({6: "Kite"}, "you.field.6", "RS-7.4 R1"),
        ({0: "Kite"}, "you.field.0", "RS-7.4 R1"),
        ({"field": {3: "Kite", "@3": "Floe"}}, "you.field.@3", "RS-7.4"),
        ({3: "Battle Cry"}, "you.field.3", "RS-2.2"),
        ({3: on("Kite", damage=3)}, "you.field.3.damage", "RS-4.5"),
        ({3: on("Old Grudge", damage=3)}, "you.field.3.damage", "RS-4.5"),
        ({3: rider(stamina=0)}, "you.field.3", "RS-4.5"),
        ({3: on("Kite", enhanced=3)}, "you.field.3.enhanced", "RS-13.6"),
        ({3: on("Kite", under=["Kite Updraft"])}, "you.field.3", "RS-7.6"),
        ({3: on("Kite Gale", under=["Floe"])}, "you.field.3", "RS-7.5 R19"),
        ({3: on("Kite Gale", under=[])}, "you.field.3", "RS-7.5 RS-15.5"),
        ({3: on("Kite Tempest", under=["Kite Gale"])}, "you.field.3", "RS-7.5 R20"),
        ({"maiden": "Kite"}, "you.maiden", "RS-5.1"),
        ({"hand": ["Wren"]}, "you.hand", "RS-1.1"),
        ({"realities": ["Kite"]}, "you.realities", "RS-5.2"),
    ],
)
def test_an_impossible_board_is_refused_at_its_place_with_its_clause(you, place, rules):
    with pytest.raises(BadData) as caught:
        table(you)
    assert (caught.value.place, " ".join(caught.value.rules)) == (place, rules)
    assert caught.value.fix


def test_a_board_at_every_limit_is_possible():
    t = table({1: on("Kite", damage=2, enhanced=2), 5: on("Old Grudge", damage=2), "fp": 20})
    assert (t.mine("stamina"), t.you.fp) == ({1: 1, 5: 0}, 20)


@pytest.mark.parametrize(
    ("keys", "rule"),
    [
        ({"reality": "Kite"}, "RS-5.3"),
        ({"turn_number": 2}, "RS-5.3"),
        ({"you": {4: "Kite"}, "switches": {"board": "three-slots"}}, "R1"),
    ],
)
def test_the_table_itself_must_be_possible(keys, rule):
    with pytest.raises(BadData, match=rule):
        table(**keys)


@pytest.mark.parametrize(
    ("you", "fix"),
    [
        ({3: "Kyte"}, "Kite"),
        ({"sheilds": 2}, "shields"),
        ({3: on("Kite", status="frozn")}, "frozen"),
        ({3: on("Kite", damge=1)}, "damage"),
    ],
)
def test_a_slip_of_the_pen_gets_a_suggestion(you, fix):
    with pytest.raises(BadData, match=f"Did you mean “{fix}”"):
        table(you)


def test_a_missing_number_is_never_taken_as_zero():
    with pytest.raises(BadData, match="no Speed"):
        table({3: {"level": 1, "attack": 10, "defense": 10, "stamina": 1}})


def test_a_played_position_is_written_and_read_back_but_not_in_mid_attack():
    you = {3: "Floe Rime", "fp": 9, "hand": ["Quick Change", "Lucky Charm"], "maiden": "Tamsin"}
    t = table(you, {3: "Kite"}).after("play Quick Change", "play", "use Tamsin with Rally")
    t.after("attack with Cold Snap")
    assert GAME.write_board(t.state, str) is None
    assert read(GAME.write_board(t.after("block").state, str)) == t.state
