"""The widgets that a notebook composes, driven as a cell and a browser would."""

import gc
import weakref
from base64 import b64decode
from pathlib import Path

import ipywidgets
import pytest
import traitlets
from ipywidgets.widgets.widget import _instances

import tutor
from tests.support.screen import Visitor
from tutor.widgets import Actions, Board, Log, PhaseDiagram, ResolutionDiagram, Table, following

SCENARIOS = Path(__file__).parents[1] / "fixtures/table/scenarios"
SCREENS = [Table, Board, PhaseDiagram, ResolutionDiagram, Log]
every_widget = pytest.mark.parametrize("kind", [*SCREENS, Actions])
ATTACK = "attack Ash Hound@1 > gate@1"


@pytest.fixture(autouse=True)
def close_widgets():
    yield
    ipywidgets.Widget.close_all()


def open_board(esper="Ash Hound"):
    board = {"phase": "attack", "you": {"field": [esper]}, "opponent": {"hand": ["Reef Turtle"]}}
    return tutor.scenario({"game": "obsidian", "board": board})


def lesson():
    """The opponent holds Glass Colossus, unseen."""
    return tutor.load(SCENARIOS / "obsidian/1-two-gates.yaml")


def viewer_of(widget):
    """A function that gives what the widget shows now."""
    if isinstance(widget, Actions):
        return lambda: " ".join(f"{each.description} {each.tooltip}" for each in widget.children)
    visitor = Visitor(widget.screen)
    return lambda: visitor.html


def button(actions, move):
    (found,) = [each for each in actions.children if each.tooltip == move]
    return found


@every_widget
def test_it_goes_in_a_box_and_follows_its_session_there_and_back(kind):
    widget = kind(session := open_board())
    ipywidgets.Tab([ipywidgets.HBox([ipywidgets.IntSlider(), widget])])
    assert isinstance(widget, ipywidgets.DOMWidget) and widget.has_trait("session")
    shown = viewer_of(widget)
    before = shown()
    assert session.node is session.root
    session.follow(ATTACK, "decline", "end")
    assert shown() != before
    session.restart()
    assert shown() == before or kind is Table


@every_widget
def test_assigning_a_session_swaps_the_board_and_lets_go_of_the_old_one(kind):
    widget = kind(old := open_board())
    shown = viewer_of(widget)
    widget.session = new = tutor.new_game("renshin", 1)
    after = shown()
    old.play(ATTACK)
    assert shown() == after and "Ash Hound" not in after and widget.session is new
    gone, old = weakref.ref(old), None
    gc.collect()
    assert gone() is None


@every_widget
def test_swapping_and_closing_leave_no_widget_behind(kind):
    before, session = set(_instances), open_board()
    widget = kind(session)
    count = len(_instances)
    for _ in range(3):
        widget.session = open_board()
    widget.session = session
    assert len(_instances) == count
    widget.close()
    session.play(ATTACK)
    gone, widget = weakref.ref(widget), None
    gc.collect()
    assert (set(_instances), gone()) == (before, None)


@every_widget
def test_a_wrong_argument_is_refused_and_a_missing_session_is_said(kind):
    with pytest.raises(traitlets.TraitError, match="expected a Session"):
        kind("renshin/first-moves/henshin")
    assert not _instances
    assert str(kind()) == "There is no session to show yet."


@every_widget
def test_a_lessons_hidden_hand_is_in_no_drawing_and_no_still(kind):
    widget = kind(session := lesson())
    shown = viewer_of(widget)
    session.play(ATTACK)
    assert "defend with Glass Colossus" in map(str, session.legal_actions())
    assert "Colossus" not in shown() + str(widget._repr_mimebundle_())


@pytest.mark.parametrize(
    ("kind", "words", "picture"),
    [
        (Table, "Reef Turtle", True),
        (Board, "Ash Hound", True),
        (PhaseDiagram, "Battle (now)", True),
        (ResolutionDiagram, "Defend with Reef Turtle", True),
        (Log, "Ash Hound to attack gate 1", False),
        (Actions, "Defend with Reef Turtle", False),
    ],
)
def test_its_output_is_readable_without_a_kernel(kind, words, picture):
    widget = kind(session := open_board())
    session.play(ATTACK)
    bundle = widget._repr_mimebundle_()
    assert bundle["application/vnd.jupyter.widget-view+json"]["model_id"] == widget.model_id
    assert words in bundle["text/plain"] and words in bundle["text/html"]
    assert ("<svg" in bundle.get("image/svg+xml", "")) == picture


def test_a_cards_name_stays_text_in_a_still():
    name = '<img src=x onerror="alert(1)">'
    bundle = Table(open_board({"name": name, "cost": 1, "at": 1, "hp": 1}))._repr_mimebundle_()
    assert name in bundle["text/plain"]
    assert "<img src=x" not in bundle["text/html"] + bundle["image/svg+xml"]


def test_a_session_in_a_box_is_answered_with_the_widget_to_use():
    with pytest.raises(traitlets.TraitError, match=r"Table\(session\), from tutor.widgets"):
        ipywidgets.HBox([ipywidgets.IntSlider(), open_board()])


def test_actions_are_stock_buttons_one_for_each_legal_action():
    actions = Actions(session := tutor.new_game("renshin", 7))
    for _ in range(12):
        assert {type(each) for each in actions.children} == {ipywidgets.Button}
        assert [each.tooltip for each in actions.children] == [*map(str, session.legal_actions())]
        depth, first = session.node.depth, session.legal_actions()[0]
        actions.children[0].click()
        assert (session.node.depth, session.node.action) == (depth + 1, first)


def test_a_second_click_on_a_button_is_not_a_second_move():
    actions = Actions(session := tutor.new_game("obsidian", 1))
    end = button(actions, "end")
    end.click()
    end.click()
    assert session.node.depth == 1 and button(actions, "end") is not end


def test_in_a_lesson_the_opponent_answers_a_click_on_actions():
    actions = Actions(session := lesson())
    button(actions, ATTACK).click()
    assert (session.to_move, str(session.node.action)) == (0, "decline")


def test_a_move_at_the_table_reaches_the_other_widgets_and_the_opponent_still_replies():
    table, log = Table(session := lesson()), Log(session)
    visitor, logged = Visitor(table.screen), viewer_of(log)
    visitor.press(ATTACK)
    assert "Ash Hound to attack gate 1" in logged() and "The opponent is moving" in visitor.text
    visitor.wait()
    assert session.to_move == 0


def test_flipping_a_ruling_at_the_table_changes_its_session_trait():
    table = Table(first := tutor.load(SCENARIOS / "obsidian/3-winning-defender.yaml"))
    visitor = Visitor(table.screen)
    visitor.fill("change", **{"winning-defender": "hand"})
    assert table.session is not first
    table.session.follow(table.session.scenario.solution[0].move)
    assert "1 of 3 played" in visitor.text


def test_a_click_on_the_board_shows_the_card_in_full_and_moves_nothing():
    visitor = Visitor(Board(session := open_board()).screen)
    visitor.click("spot", session.game.label(session.state, session.legal_actions()[0]).spots[0])
    assert "Ash Hound" in visitor.html.partition("tutor-in-full")[2]
    assert session.node is session.root


def test_a_busy_cell_is_drawn_once_at_its_end_but_is_given_fresh_buttons(monkeypatch):
    board, actions = Board(session := open_board()), Actions(session)
    visitor = Visitor(board.screen)
    monkeypatch.setattr(following, "_GRACE", -1000)
    following._begin_run()
    try:
        visitor.messages.clear()
        session.follow(ATTACK, "decline", "end")
        assert [each.tooltip for each in actions.children] == [*map(str, session.legal_actions())]
        assert visitor.messages == []
    finally:
        following._end_run()
    assert len(visitor.messages) == 1 and "Turn" in visitor.text


@pytest.mark.parametrize(
    ("format", "start"), [("svg", b"<?xml"), ("png", b"\x89PNG"), ("pdf", b"%PDF")]
)
def test_a_diagram_is_downloaded(format, start):
    visitor = Visitor(ResolutionDiagram(session := open_board()).screen)
    assert not visitor.has("save-diagram")
    session.play(ATTACK)
    visitor.click("save-diagram", format)
    name, content = visitor.last("download")
    assert (name, b64decode(content).startswith(start)) == (f"resolution-diagram.{format}", True)
