from tests.learn.test_bots import RIDER, session, under_attack
from tutor.learn.hints import Adviser
from tutor.learn.review import review


def misses(table, player=0):
    return review(table.game, table.node, player)


def test_the_review_finds_the_response_that_would_have_saved_the_rider():
    table = under_attack()
    moment = table.node
    table.follow("block")
    (miss,) = misses(table, 1)
    assert (miss.node, miss.played.label, miss.better.label) == (moment, "Block", "Dodge")
    assert "RS-9.10" in miss.better.rules
    assert miss.reason == "It is the better outcome for your Riders."


def test_the_review_has_nothing_to_say_about_the_best_response():
    table = under_attack()
    table.follow("dodge")
    assert misses(table, 1) == []


def test_no_response_is_called_better_beside_the_same_outcome():
    """Either esper loses the battle and saves the gate."""
    table = session(
        "obsidian",
        phase="attack",
        you={"field": [{"at": 9, "hp": 9}]},
        opponent={"gates": 1, "hand": ["Wisp", "Glass Colossus"]},
    )
    table.follow("attack @1 > gate@1")
    table.follow("defend with Glass Colossus")
    assert misses(table, 1) == []


def test_the_review_finds_an_attack_that_walked_into_a_counter():
    brute, weak = {**RIDER, "level": 3, "attack": 60}, {**RIDER, "attack": 10, "speed": 10}
    table = session(
        "renshin",
        phase="attack",
        you={"field": {3: RIDER}},
        opponent={"field": {1: brute, 5: weak}, "shields": [1, 5]},
    )
    table.follow("attack @3 > @1")
    (miss,) = misses(table)
    assert any("falls" in result for result in miss.played.results)
    assert miss.better.action.target.lane == 5


def test_the_review_finds_a_win_that_needed_a_henshin_first():
    table = session(
        "renshin",
        phase="jingle",
        you={"field": {3: {**RIDER, "attack": 50}}, "hand": ["Kite"], "fp": 4},
        opponent={"field": {3: {**RIDER, "stamina": 1, "speed": 10}}, "shields": 0},
    )
    moment, hint = table.node, Adviser(table.game).hint(table.state)
    assert hint.reason == "You can win in this turn." and "Capture" in hint.then[-1]
    for move in ("next", "end"):
        table.follow(move)
    (miss,) = misses(table)
    assert miss.node is moment
    assert miss.better.action.verb == "henshin" and "Capture" in miss.win[-1]


def last_gate(attackers, hand):
    opponent = {"gates": 1, "hand": hand}
    table = session("obsidian", phase="attack", you={"field": attackers}, opponent=opponent)
    table.play("end")
    return [miss for miss in misses(table) if miss.win]


def test_more_attackers_than_cards_in_hand_is_a_missed_win():
    (miss,) = last_gate(["Wisp", "Wisp"], ["Reef Turtle"])
    assert miss.played.action.verb == "end" and len(miss.win) == 2


def test_a_win_that_only_the_hidden_hand_allowed_is_not_held_against_the_player():
    assert last_gate(["Wisp"], ["Riptide"]) == []


def test_a_hint_gives_the_plan_and_the_next_hint_follows_it():
    wall = {**RIDER, "defense": 50, "stamina": 1}
    table = session(
        "renshin",
        phase="jingle",
        you={"hand": ["Kite", "Tusk"], "fp": 5},
        opponent={"field": {1: wall}, "shields": [1]},
    )
    adviser = Adviser(table.game)
    first = adviser.hint(table.state)
    table.follow(first.option.action)
    assert first.option.action.verb == "henshin" and first.reason
    assert adviser.hint(table.state).option.label == first.then[0]
