"""A table is played with no screen at all."""

from pathlib import Path

import pytest

import tutor
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.guide import Guide
from tutor.app.table.control.seats import SharedScreen
from tutor.app.table.control.setting import controller_for
from tutor.app.table.control.view import Opponent
from tutor.engine.playmat import places

GATES = Path(__file__).parents[1] / "fixtures/table/scenarios/obsidian/1-two-gates.yaml"


def attack(table, esper, gate):
    actions = (choice.action for choice in table.view().offer.choices)
    (move,) = [a for a in actions if str(a).startswith(f"attack {esper}") and str(a).endswith(gate)]
    assert table.play(move)


def names(view):
    return {spot.face.name for spot in places(view.mat).values() if getattr(spot, "face", None)}


def test_a_lesson_is_solved_through_commands_and_views_alone():
    table = controller_for(tutor.load(GATES))
    assert "Glass Colossus" not in names(table.view())
    attack(table, "Ash Hound", "@1")
    view = table.view()
    assert (view.offer, view.opponent) == (None, Opponent.MOVING)
    table.reply()
    attack(table, "Wisp", "@2")
    table.settle()
    assert table.view().stopped
    assert (table.guide.view().verdict, table.guide.view().status.stars) == ("met", 3)


def test_a_move_chosen_from_an_old_view_is_not_played():
    table = controller_for(session := tutor.new_game("obsidian", 1))
    end = next(
        choice.action for choice in table.view().offer.choices if choice.action.verb == "end"
    )
    session.play(end)
    assert end in session.legal_actions()
    assert not table.play(end)
    assert session.node.depth == 1


def test_touching_a_card_and_then_its_target_makes_the_attack():
    table = controller_for(session := tutor.load(GATES))
    chosen = next(choice for choice in table.view().offer.choices if choice.action.verb == "attack")
    assert [table.touch(key) for key in chosen.label.spots] == [False, True]
    assert session.node.action == chosen.action


@pytest.mark.parametrize("holder", [None, 0])
def test_a_shared_screen_offers_moves_only_to_whoever_holds_it(holder):
    table = TableController(seats := SharedScreen(), Guide(tutor.new_game("obsidian", 1)))
    seats.holder = holder
    view = table.view()
    sees_a_hand = any(not name.startswith("Gate") for name in names(view))
    assert sees_a_hand == bool(view.offer) == (view.hand_over is None) == (holder == 0)


def test_a_rulings_line_may_leave_the_close_of_the_declarations_unwritten():
    board = {"phase": "attack", "you": {"field": {2: "Cinder", 3: "Kite"}}}
    board["opponent"] = {"field": {3: "Cairn"}}
    written = {"game": "renshin", "board": board, "solution": ["attack Kite > Cairn", "block"]}
    table = controller_for(session := tutor.scenario(written, {"attacks": "declare-all"}))
    for _ in written["solution"]:
        table.view()
        table.guide.step()
    table.view()
    assert "next" in [str(node.action) for node in session.node.path()]
    assert (table.guide.view().on_line, table.guide.view().played) == (True, 2)
