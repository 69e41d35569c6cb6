"""Playing on the board, and what it shows of each step."""

import re

import pytest

import tutor
from tests.app.test_table import sit, sit_at
from tests.support.driver import random_game
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.guide import Guide
from tutor.app.table.control.hand import Hand
from tutor.app.table.control.seats import Reply, Seats, Versus
from tutor.app.table.table import Table
from tutor.engine.playmat import places
from tutor.engine.reference import reference_of
from tutor.games import GAME_KEYS, get_game


def rider(name, level=1, attack=30, defense=20, speed=30, stamina=3):
    numbers = {"attack": attack, "defense": defense, "speed": speed, "stamina": stamina}
    return {"name": name, "level": level, **numbers}


def board(game="renshin", **written):
    scenario = tutor.scenario({"game": game, "board": written})
    session = tutor.Session(scenario.game, scenario.state)
    return session, *sit(session)


def played(session):
    return [str(node.action) for node in session.node.path()[1:] if str(node.action) != "pass"]


def clash(fp=0):
    you = {"fp": 1, "field": {3: rider("Red", level=3, attack=50), 5: rider("Far")}}
    theirs = {"fp": fp, "field": {2: rider("Blue", stamina=2)}}
    return board(phase="attack", you=you, opponent=theirs)


def test_a_card_lights_its_places_and_a_tap_on_one_plays_it():
    you = {"fp": 2, "field": {1: "Otter"}, "hand": ["Kite"]}
    session, table, visitor = board(phase="jingle", you=you)
    visitor.click("spot", "hand-0-0")
    assert table.view.lit == {f"lane-0-{lane}" for lane in (2, 3, 4, 5)}
    visitor.click("spot", "lane-0-4")
    assert played(session) == ["henshin Kite > @4"]
    assert [flight[:2] for flight in table.view.scene.flights] == [("hand-0-0", "lane-0-4")]


def test_a_choice_that_remains_stands_beside_the_target():
    you = {"fp": 5, "field": {3: {**rider("Red"), "ability": "Kick: 1 FP: deal 40"}}}
    session, table, visitor = board(phase="attack", you=you, opponent={"field": {3: "Kite"}})
    visitor.drag("lane-0-3", "lane-1-3")
    assert played(session) == [] and 'data-beside="lane-1-3"' in visitor.html
    assert {choice.action.verb for choice in table.view.offer.menu.beside} == {"attack"}
    assert len(table.view.offer.menu.beside) > 1


@pytest.mark.parametrize(
    ("card", "onto", "rule"),
    [
        ("lane-0-3", "maiden-1", "RS-12.3"),
        ("lane-0-3", "shield-1-2", "RS-8.5"),
        ("lane-0-3", "lane-1-4", "RS-8.1"),
        ("lane-0-3", "lane-0-4", "RS-7.2"),
    ],
)
def test_an_illegal_drop_changes_nothing_and_gives_its_rule_at_that_place(card, onto, rule):
    session, table, visitor = clash()
    visitor.drag(card, onto)
    assert played(session) == []
    assert re.search(f'data-beside="{onto}".*{rule}', table.actions.rebuff.html, re.DOTALL)
    assert visitor.last("announce")[0].startswith("Not allowed.")


def test_a_drop_made_in_an_earlier_position_is_not_played():
    session, _, visitor = clash()
    late = {**visitor.aim("drop"), "value": '[0, "lane-0-5", "shield-1-5"]'}
    visitor.drag("lane-0-3", "lane-1-2")
    visitor.press("block")
    visitor.screen.receive(late)
    assert played(session) == ["attack Red@3 > Blue@2", "block"]


def test_the_trade_is_one_button_and_then_two_cards():
    you = {"hand": ["Kite", "Otter", "Cairn"], "deck": 5}
    session, _, visitor = board(phase="draw", you=you)
    assert list(visitor.buttons) == ["Trade two cards for one…", "next", "end"]
    visitor.press("Trade two cards for one…")
    visitor.click("spot", "hand-0-1")
    visitor.drag("hand-0-0", "singularity-0")
    assert played(session) == ["discard Otter", "and Kite"]


def test_a_utility_that_is_dropped_on_a_rider_takes_it_as_its_target():
    boost = {"name": "Boost", "type": "Utility", "cost": 0, "text": "give an ally +10 Attack"}
    you = {"field": {1: rider("One"), 2: rider("Two")}, "hand": [boost]}
    session, _, visitor = board(phase="jingle", you=you)
    visitor.drag("hand-0-0", "lane-0-2")
    assert played(session) == ["play Boost", "choose Two@2"]


def test_a_failed_block_shows_both_numbers_the_damage_and_the_fall():
    _, table, visitor = clash(fp=1)
    visitor.drag("lane-0-3", "lane-1-2")
    assert table.view.scene.arrows == [("lane-0-3", "lane-1-2", "attack")]
    visitor.click("spot", "lane-1-2")
    assert [str(c.action) for c in table.view.offer.menu.beside] == ["block", "dodge", "counter"]
    visitor.press("block")
    # Defense 20 is below Attack 50, and Level 3 against Level 1 costs 2 Stamina.
    assert {cue[:3] for cue in table.view.scene.cues} == {
        ("lane-0-3", "ATK 50", "won"),
        ("lane-1-2", "DEF 20", "lost"),
        ("lane-1-2", "−2", "harm"),
    }
    assert [flight[:2] for flight in table.view.scene.flights] == [("lane-1-2", "singularity-1")]


def test_a_shield_breaks_and_goes_to_the_hand():
    _, table, visitor = clash()
    visitor.drag("lane-0-5", "shield-1-5")
    scene = table.view.scene
    assert (scene.broken, scene.arrows[0][:2]) == (["shield-1-5"], ("lane-0-5", "shield-1-5"))
    assert [flight[:2] for flight in scene.flights] == [("shield-1-5", "hand-1-0")]


def test_a_captured_maiden_is_drawn_and_described_as_captured():
    you = {"field": {3: rider("Red")}}
    session, _, visitor = board(phase="attack", you=you, opponent={"shields": 0})
    visitor.drag("lane-0-3", "maiden-1")
    assert session.outcome.winner == 0
    assert re.findall(r'captured" data-spot="([^"]*)" aria-label="[^"]*captured', visitor.html) == [
        "maiden-1"
    ]


def test_an_obsidian_defender_is_dragged_to_the_gate_and_its_hp_stands_there():
    you = {"field": [{"name": "Ram", "at": 4, "hp": 3}]}
    theirs = {"hand": [{"name": "Wall", "at": 1, "hp": 5}]}
    session, table, visitor = board("obsidian", phase="attack", you=you, opponent=theirs)
    visitor.drag("p0-esper-1", "p1-gate-2")
    visitor.drag("p1-hand-1", "p1-gate-2")
    assert played(session) == ["attack Ram@1 > gate@2", "defend with Wall"]
    assert table.view.scene.cues == [
        ("p0-grave", "AT 4", "lost", "Ram"),
        ("p1-gate-2", "HP 5", "won", "Wall"),
    ]


def against_a_plodder():
    session = tutor.new_game("obsidian", 1)

    def plod(_):
        moves = session.legal_actions()
        return Reply(next((move for move in moves if move.verb == "next"), moves[-1]))

    return session, *sit_at(Table, TableController(Versus(0, plod), Guide(session)))


def test_the_opponents_turn_can_be_paused_stepped_skipped_and_replayed():
    session, table, visitor = against_a_plodder()
    visitor.press("end")
    visitor.click("pause")
    visitor.wait()
    assert session.node.depth == 1
    visitor.click("one-step")
    visitor.wait()
    assert session.node.depth == 2
    visitor.click("skip")
    end, address = session.node, visitor.address
    assert (end.depth, session.to_move) == (4, 0)

    visitor.click("replay")
    visitor.click("pause")
    shown = []
    while table.view.replayed:
        assert visitor.moves == []
        shown.append(table.view.node.depth)
        visitor.click("one-step")
    assert shown == [0, 1, 2, 3]
    assert (session.node, visitor.address) == (end, address) and "end" in visitor.moves


def test_a_first_lesson_points_unasked_and_a_later_one_with_its_last_hint():
    table, _ = sit(tutor.load("renshin/first-moves/win-in-one-move"))
    assert re.search(r"lane-0-\d&#34;,&#34;maiden-1&#34;,&#34;hint", table.board.html)
    table, visitor = sit(tutor.load("renshin/defending/a-tie-is-fast-enough"))
    for _ in range(3):
        assert "tutor-pointer" not in visitor.html
        visitor.click("hint")
    assert str(table.view.offer.pointed.action) == "dodge" and "tutor-pointer" in visitor.html
    assert visitor.moves[0] == "dodge"


@pytest.mark.parametrize("key", GAME_KEYS)
def test_any_card_taken_anywhere_makes_a_legal_move_or_cites_a_rule(key):
    game = get_game(key)
    for step in list(random_game(game, seed=1))[1:400:9]:
        session = tutor.Session(game, step.before)
        table = TableController(Seats(), Guide(session))
        reach, met = table.view().offer.reach, set()
        for card in reach.held:
            for onto in reach.keys:
                choice = (hand := Hand()).put(reach, card, onto)
                met.update(
                    each.action for each in ([choice] if choice else hand.menu(reach)[1].beside)
                )
                for reason in hand.rebuff.reasons if hand.rebuff else ():
                    assert game.explain(reason).text
                    assert [reference_of(game).get(rule) for rule in reason.rules]
        assert met <= set(session.legal_actions())
        assert met >= {c.action for c in reach.choices if c.gesture.cards and c.gesture.onto}
        session.play(step.action)
        view = table.view()
        assert {cue.key for cue in view.scene.cues} <= set(places(view.mat))
