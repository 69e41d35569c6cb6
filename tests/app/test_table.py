import random
import re

import pytest
from ipywidgets import Button
from ipywidgets.widgets.widget import _instances

import tutor
from tests.support.screen import BASE, Visitor
from tutor import widgets
from tutor.app.play.tables import SharedTable
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.guide import Guide
from tutor.app.table.control.seats import Reply, Versus
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.engine.notation import PASS
from tutor.files.scenario import scenario_from_data
from tutor.files.tutorial import open_tutorial
from tutor.games import GAME_KEYS
from tutor.widgets.screen import ScreenWidget

CLASH = "?scenario=renshin/1-a-clash"
ATTACK = "attack Cinder@3 > Kite@3"
BOOST = {"name": "Boost", "type": "Utility", "cost": 0, "text": "give an ally +10 Attack"}


def sit(session):
    table = widgets.Table(session)._table
    return table, Visitor(table.visit.screen)


def sit_at(kind, *arguments):
    visit = Visit(open_tutorial(None), ScreenWidget().screen)
    table = kind(visit, visit.screen.root, *arguments)
    table.look()
    return table, Visitor(visit.screen)


def renshin(**board):
    data = {"format": 1, "game": "renshin", "kind": "ruling", "title": "A board", "board": board}
    scenario = scenario_from_data(data)
    return tutor.Session(scenario.game, scenario.state)


def test_each_action_is_a_button_with_its_label_and_cost():
    table, visitor = sit(
        renshin(
            phase="attack", you={"fp": 3, "field": {3: "Cinder"}}, opponent={"field": {3: "Kite"}}
        )
    )
    visitor.aim_at_move(ATTACK)
    (button,) = [each.control for each in table.actions.pool.shown if each.value == ATTACK]
    assert isinstance(button, Button)
    assert re.fullmatch(r".*Kite.* · 1 FP", button.description)
    button.click()
    assert table.session.to_move == 1


def test_a_second_click_on_a_relabelled_button_changes_nothing(table_app):
    visitor = table_app(CLASH)
    click = visitor.aim_at_move(ATTACK)
    click()
    address = visitor.address
    click()
    assert visitor.address == address
    assert "dodge" in visitor.moves


def test_the_board_and_the_actions_are_sent_before_the_attacks_diagram(table_app):
    visitor = table_app(CLASH)
    click = visitor.aim_at_move(ATTACK)
    visitor.messages.clear()
    click()
    first, second = (str(message["panes"]) for message in visitor.messages)
    assert "tutor-board" in first and "data-move" in first and "diagram phases" in first
    assert "diagram resolution" not in first
    assert "diagram resolution" in second and "tutor-board" not in second


def test_a_reload_restores_the_position_and_the_lines_tried(table_app):
    visitor = table_app(CLASH)
    for step in (ATTACK, "block", "undo", "dodge", "undo"):
        visitor.click("undo") if step == "undo" else visitor.press(step)
    again = table_app(visitor.address, storage=visitor.storage)
    assert again.moves == visitor.moves
    again.click("record", "tree")
    assert re.search("Dodge.*Block", again.html.partition("tutor-tree")[2])
    again.click("redo")
    assert "RS-9.10" in again.html.partition("What just happened")[2]


def test_a_shared_link_and_a_saved_file_open_in_another_browser(table_app):
    from base64 import b64decode

    visitor = table_app(CLASH)
    visitor.press(ATTACK)
    visitor.click("drawer", "share")
    assert "hidden cards" in visitor.text
    visitor.click("copy-link")
    assert table_app(visitor.last("copy")[0].removeprefix(BASE)).moves == visitor.moves
    visitor.click("save-position")
    name, content = visitor.last("download")
    other = table_app()
    other.upload(name, b64decode(content))
    assert other.moves == visitor.moves


def test_a_position_too_large_for_a_link_is_offered_as_a_file(table_app, monkeypatch):
    monkeypatch.setattr("tutor.files.links.LONGEST_LINK", 50)
    visitor = table_app(CLASH)
    visitor.click("drawer", "share")
    assert visitor.has("save-position") and not visitor.has("copy-link")


def test_a_typed_move_is_played_or_refused_with_its_clause(table_app):
    visitor = table_app(CLASH)
    visitor.fill("submit", move="<b>fly")
    assert "<b>fly" not in visitor.html
    visitor.fill("submit", move="dodge")
    assert re.search(r'role="status">.*RS-', visitor.html)
    assert ATTACK in visitor.moves
    visitor.fill("submit", move="attack cinder > kite")
    assert "dodge" in visitor.moves


def test_why_not_gives_the_clause_against_a_dodge_without_fierce_points():
    session = renshin(
        phase="attack",
        you={"fp": 1, "field": {3: "Cinder"}},
        opponent={"fp": 0, "field": {3: "Kite"}},
    )
    table, visitor = sit(session)
    visitor.press(ATTACK)
    assert "dodge" not in visitor.moves
    assert "Dodge" in table.actions.why_not.html and "RS-9.9" in table.actions.why_not.html


def crowded():
    field = {1: "Kite", 2: "Cinder", 3: "Otter", 4: "Cairn"}
    return renshin(phase="jingle", you={"fp": 9, "field": field, "hand": ["Jolt", "Rivet", "Tusk"]})


def test_a_jingle_phase_has_one_button_for_each_card_and_they_reach_every_action():
    _, visitor = sit(session := crowded())
    assert len(visitor.buttons) == 4 + 3 + len(["next", "end"])
    assert sorted(visitor.moves) == sorted(map(str, session.legal_actions()))
    visitor.press("Kite (lane 1)…")
    lanes = [f"move Kite@1 > @{lane}" for lane in (2, 3, 4, 5)]
    assert list(visitor.buttons) == [*lanes, "sacrifice Kite@1", "next", "end"]


def test_clicking_a_card_shows_it_and_narrows_the_actions_to_it():
    _, visitor = sit(crowded())
    visitor.click("spot", re.search(r'data-spot="([^"]*)" aria-label="[^"]*Jolt', visitor.html)[1])
    assert "tutor-chosen" in visitor.html
    assert {"Jolt" in move for move in visitor.moves if move not in ("next", "end")} == {True}
    visitor.click("spot", "")
    assert any("Rivet" in move for move in visitor.moves)


def test_forced_passes_are_taken_and_undo_goes_back_to_the_decision():
    session = renshin(
        phase="attack",
        you={"fp": 1, "field": {3: "Cinder"}, "hand": 2},
        opponent={"field": {3: "Kite"}, "hand": 2},
    )
    _, visitor = sit(session)
    before = session.node
    visitor.press(ATTACK)
    assert "block" in visitor.moves
    assert session.node.action == PASS
    visitor.click("undo")
    assert session.node is before


def test_waving_the_prompts_away_lasts_for_the_turn():
    you = {"fp": 2, "field": {3: "Cinder"}}
    session = renshin(phase="attack", you=you, opponent={"field": {3: "Kite"}, "hand": [BOOST]})
    _, visitor = sit(session)
    visitor.press(ATTACK)
    visitor.press("block")
    visitor.click("wave")
    visitor.press("end")
    assert session.state.active == 1
    assert any(move.startswith("play Boost") for move in visitor.moves)


def test_conceding_asks_first_and_ends_the_game():
    _, visitor = sit(session := tutor.new_game("obsidian", 1))
    visitor.click("drawer", "concede")
    assert session.outcome is None
    visitor.click("concede", "1")
    assert (session.outcome.winner, visitor.moves) == (0, [])


def test_in_a_notebook_the_table_and_the_session_follow_each_other():
    session = tutor.new_game("obsidian", 1)
    (_, one), (_, two) = sit(session), sit(session)
    assert session.node is session.root
    late = one.aim_at_move("next")
    session.play("end")
    late()
    assert session.node.depth == 1
    two.press("next")
    assert session.node.depth == 2
    assert one.moves == two.moves and set(one.moves) <= set(map(str, session.legal_actions()))


def test_a_bot_takes_a_seat_moves_after_a_pause_and_gives_its_reason():
    class Previews(Guide):
        def preview(self, action):
            return f"Would {action.verb}."

    def idle(_):
        return Reply(session.legal_actions()[-1], "Nothing to gain.")

    session = tutor.new_game("obsidian", 1)
    _, visitor = sit_at(Table, TableController(Versus(0, idle), Previews(session)))
    assert "Would end." in visitor.text
    visitor.press("end")
    assert (session.to_move, visitor.moves) == (1, [])
    visitor.wait()
    assert session.to_move == 0 and "Nothing to gain." in visitor.text
    visitor.click("undo")
    assert session.node is session.root


def test_on_a_shared_screen_no_message_ever_holds_the_other_hand():
    session = renshin(
        phase="attack",
        you={"fp": 1, "field": {3: "Cinder"}, "hand": ["Otter"]},
        opponent={"field": {3: "Kite"}, "hand": ["Tusk"]},
    )
    _, visitor = sit_at(SharedTable, session, {})

    def named():
        sent = str(
            [[m["panes"], [c for c in m["commands"] if c[0] != "style"]] for m in visitor.messages]
        )
        visitor.messages.clear()
        return {name for name in ("Otter", "Tusk") if name in sent + visitor.html}

    assert (named(), visitor.moves) == (set(), [])
    visitor.click("take-screen")
    visitor.click("record", "log")
    click = visitor.aim_at_move(ATTACK)
    assert named() == {"Otter"}
    click()
    assert (named(), visitor.moves) == (set(), [])
    visitor.click("take-screen")
    assert named() == {"Tusk"}


def test_on_a_shared_screen_players_may_be_asked_even_when_they_can_only_pass():
    session = renshin(
        phase="attack",
        you={"fp": 1, "field": {3: "Cinder"}},
        opponent={"field": {3: "Kite"}, "hand": ["Tusk"]},
    )
    _, visitor = sit_at(SharedTable, session, {})
    visitor.click("always-ask")
    visitor.click("take-screen")
    visitor.press("end")
    assert session.legal_actions() == (PASS,)
    visitor.click("pass-unseen")
    assert session.node.action == PASS


@pytest.mark.parametrize("game", GAME_KEYS)
def test_a_thousand_clicks_in_each_game_fail_nowhere_and_leave_the_widget_count_flat(
    game, monkeypatch
):
    # Laying out diagrams is slow, and makes no widgets.
    monkeypatch.setattr("tutor.app.table.drawing.resolution_diagram", lambda *_: "")
    before = len(_instances)
    table, visitor = sit_at(SharedTable, tutor.new_game(game, 5), {})
    panes, dice = len(visitor.screen.panes), random.Random(5)
    for _ in range(1000):
        roll = dice.random()
        if table.session.outcome:
            visitor.click("restart")
        elif visitor.has("take-screen"):
            visitor.click("take-screen")
        elif roll < 0.2 or not visitor.moves:
            visitor.click("spot", dice.choice(re.findall(r'data-spot="([^"]*)"', visitor.html)))
        elif roll < 0.25:
            visitor.click("undo")
        else:
            visitor.press(dice.choice(visitor.moves))
        visitor.messages.clear()
        assert visitor.notice == ""
        # The screen and its layout; the buttons of one list, which share a layout and a style.
        assert len(_instances) - before <= 2 + 24 + 2
    assert len(visitor.screen.panes) == panes


def test_only_the_latest_tables_keep_their_history(table_app, monkeypatch):
    monkeypatch.setattr("tutor.app.table.address.KEPT_TABLES", 1)
    visitor = table_app(CLASH)
    visitor.press(ATTACK)
    visitor.follow("?scenario=obsidian/2-defend")
    visitor.press("decline")
    assert [name for name in visitor.storage if "moves" in name] == ["moves.obsidian/2-defend"]


def test_a_move_that_would_fell_the_new_form_carries_its_warning():
    old = {"name": "Old", "character": "A", "level": 1, "attack": 10, "defense": 10, "speed": 10}
    you = {
        "fp": 5,
        "field": {3: {"card": {**old, "stamina": 5}, "damage": 3}},
        "hand": [{**old, "name": "New", "stamina": 2}],
    }
    table, visitor = sit(session := renshin(phase="jingle", you=you))
    visitor.drag("hand-0-0", "lane-0-3")
    assert session.node is session.root
    assert re.search('class="tutor-warning".*RS-7.7', table.actions.pane.html)
