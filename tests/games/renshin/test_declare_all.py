"""R25's other reading: every attack is declared, and then each is settled in order."""

import pytest

import tutor
from tests.support.renshin import GAME, maiden, rider, table, utility
from tutor.learn.bots import Bot
from tutor.learn.coach import Coach
from tutor.learn.preview import preview
from tutor.session.adjust import adjust
from tutor.session.resolution import resolution_at
from tutor.session.share import history_of, link_of, open_link, restore_history

ALL = {"attacks": "declare-all"}
A, B, C = (rider(attack=30, name=name) for name in ("Ann", "Bo", "Cy"))
X, Y = rider(name="Xu"), rider(name="Yo")


def declaring(you, opponent, **switches):
    return table(you, opponent, switches=ALL | switches)


def two_attacks():
    return declaring({2: A, 3: B, 4: C}, {2: X, 3: Y}).just("attack Bo > Yo", "attack Ann > Xu")


def test_attacks_are_paid_for_at_once_and_answered_in_the_order_declared():
    t = two_attacks()
    assert (t.you.fp, t.to_move, t.theirs("damage"), t.moves("end")) == (1, 0, {2: 0, 3: 0}, [])
    assert t.just("next", "block").theirs("damage") == {2: 0, 3: 1}
    assert (t.moves(), t.refusal("attack Cy > Xu")) == (["next"], "RS-8.1 R25")
    assert t.just("next", "block").theirs("damage") == {2: 1, 3: 1}
    assert (t.moves(), t.refusal("attack Cy > Xu")) == (["end"], "RS-8.1 R25")


def test_a_line_may_leave_out_going_on_to_each_attack():
    assert two_attacks().after("block", "dodge", "end").state.turn == 4


def test_a_later_target_cannot_help_an_earlier_one():
    assert two_attacks().just("next").refusal("block with Xu") == "RS-9.6 R34"


def test_a_combination_waits_as_one_attack():
    t = declaring({2: A, 3: B, 5: C}, {3: rider(defense=50)}).just("combine Ann", "join Bo")
    t.after("break shield@5 with Cy", "block", "next")
    assert (t.theirs("damage"), t.opponent.shields_left) == ({3: 1}, 4)


def test_the_last_shield_cancels_the_attacks_that_still_wait():
    t = declaring({2: A, 3: B}, {3: X, "shields": [1]})
    t.after("break shield@1 with Ann", "attack Bo > Xu", "next")
    assert (t.state.turn, t.theirs("damage")) == (4, {3: 0})
    assert t.cited("attacks-lost") == "RS-12.2 R25 R68"
    assert GAME.write_board(t.state, str)


@pytest.mark.parametrize(("board", "left"), [("five-lanes", 4), ("three-slots", 3)])
def test_two_attacks_on_one_shield_break_two_only_in_a_pile(board, left):
    t = declaring({1: A, 2: B}, {}, board=board)
    shield = "shield@1" if board == "five-lanes" else "shield"
    t.after(f"break {shield} with Ann", f"break {shield} with Bo", "next", "next")
    assert t.opponent.shields_left == left


def test_a_special_summon_draws_an_attack_that_is_still_waiting():
    call = utility("special summon a Level 1 or lower Rider from hand")
    t = declaring({1: A, 2: B}, {"hand": [call, X]})
    t.after("break shield@1 with Ann", "break shield@2 with Bo", "play", "choose Xu", "choose @2")
    assert t.just("next").after().moves("dodge") == []
    assert (t.after("block").theirs("damage"), t.opponent.shields_left) == ({2: 1}, 4)


def test_a_waiting_attack_follows_its_target():
    t = declaring({2: A}, {2: X, "maiden": maiden(passive="Tug: move an ally")})
    assert t.after("attack", "use Ada", "choose @5", "block").theirs("damage") == {5: 1}


def test_the_board_and_the_prompt_show_what_is_waiting():
    mat = GAME.playmat(GAME.view(two_attacks().state, 1))
    marks = [[spot.marks for spot in half.rows[0].spots[1:3]] for half in mat.halves]
    assert marks == [
        [("attacker 2",), ("attacker 1",)],
        [("target 2",), ("target 1",)],
    ]
    assert "Bo against Yo and Ann against Xu" in GAME.explain(mat.prompt).text


def test_each_attack_has_its_own_diagram_and_the_phases_run_once():
    t = two_attacks().just("next", "block", "next")
    attack = resolution_at(GAME, t.node)
    assert (attack.head.facts["target"].name, attack.settled) == ("Xu", False)
    assert "all declared" in t.phase_diagram().source
    assert "all declared" not in table().phase_diagram().source


def test_a_preview_tells_of_the_attack_on_its_button():
    t = declaring({2: A, 3: B}, {2: X, 3: Y, "fp": 0}).just("attack Bo > Yo")
    (action,) = (a for a in t.legal_actions() if str(a) == "attack Ann@2 > Xu@2")
    assert preview(GAME, GAME.view(t.state, 0), action) == "Xu loses 1 Stamina."


@pytest.mark.parametrize("moves", [(), ("next",), ("next", "block"), ("next", "block", "next")])
def test_links_and_histories_keep_the_waiting_attacks(moves):
    t = two_attacks().just(*moves)
    assert open_link(link_of(t)).state == restore_history(history_of(t)).state == t.state


def test_a_judge_may_remove_a_target_that_is_waiting():
    t = two_attacks()
    edited = table({2: A, 3: B, 4: C}, {2: X}, switches=ALL).state
    adjust(t, edited, "Yo was never there")
    assert t.just("next", "next", "block").theirs("damage") == {2: 1}


def test_the_bot_declares_every_attack_worth_making_and_wastes_none():
    t = declaring({1: A, 2: B, 3: C}, {3: rider(stamina=1), "fp": 0, "shields": [1, 3, 4, 5]})
    while t.state.turn == 3:
        t.play(Bot(GAME).choose(t.state).action)
    assert (t.theirs(), t.opponent.shields_left, t.events("fizzled")) == ({}, 2, [])


def test_the_solver_settles_attacks_even_where_only_attacks_are_allowed():
    board = {"phase": "attack", "you": {"field": {2: A, 3: B}}, "opponent": {"fp": 0}}
    board["opponent"]["field"] = {3: rider(stamina=2)}
    puzzle = {
        "game": "renshin",
        "kind": "puzzle",
        "board": board,
        "allow": ["attack"],
        "goal": {"text": "Clear the field.", "reach": {"opponent": {"riders": 0}}},
        "solution": ["attack Ann", "attack Bo"],
    }
    coach = Coach(tutor.scenario(puzzle, switches=ALL))
    assert coach.solver.solve(coach.progress())[:2] == ("solved", 2)


def test_the_calculator_gives_the_same_verdict():
    numbers = {"level": 1, "attack": 30, "speed": 20, "stamina": 3}
    clash = {"game": "renshin", "attackers": [numbers] * 2, "defender": numbers | {"defense": 40}}
    usual, other = (tutor.resolve(clash | {"switches": each}).to_dict() for each in ({}, ALL))
    assert other["responses"]["block"]["damage"] == {"defender": 1}
    assert other["responses"] == usual["responses"]
