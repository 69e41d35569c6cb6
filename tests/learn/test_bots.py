import json

import pytest

import tutor
from tutor.cli import main
from tutor.engine.document import Doc
from tutor.games import all_games, get_game
from tutor.learn.bots import Bot
from tutor.learn.matches import Match, Played
from tutor.learn.review import review

RIDER = {"level": 1, "attack": 30, "defense": 20, "speed": 30, "stamina": 2}


def session(game, **board):
    rules = get_game(game)
    return tutor.Session(
        rules, rules.read_board(Doc(board), rules.demo_cards, rules.read_switches())
    )


def choice(table, level="strong", seed=0):
    return Bot(table.game, level, seed).choose(table.state)


def under_attack():
    """Block and Counter lose the defender; a Dodge ties on Speed and saves it."""
    table = session(
        "renshin",
        phase="attack",
        you={"field": {3: {**RIDER, "level": 3, "attack": 50}}},
        opponent={"field": {3: RIDER}},
    )
    table.follow("attack @3 > @3")
    return table


@pytest.mark.parametrize("level", ["gentle", "strong"])
def test_a_bot_takes_a_win_that_is_there(level):
    table = session("renshin", phase="attack", you={"field": {3: "Kite"}}, opponent={"shields": 0})
    assert {str(choice(table, level, seed).action) for seed in range(8)} == {"capture with Kite@3"}


def test_the_strong_bot_dodges_when_nothing_else_saves_its_rider():
    action, reason = choice(under_attack())
    assert (str(action), reason) == ("dodge", "I expect: No damage.")


def test_the_strong_bot_does_not_pay_for_an_attack_that_a_free_block_stops():
    wall = {**RIDER, "defense": 30}
    table = session(
        "renshin",
        phase="attack",
        you={"field": {3: RIDER}},
        opponent={"field": {3: wall}, "shields": [3]},
    )
    assert str(choice(table).action) == "end"


def test_the_strong_bot_defends_with_the_esper_that_wins():
    table = session(
        "obsidian",
        phase="attack",
        you={"field": ["Ash Hound"]},
        opponent={"hand": ["Wisp", "Reef Turtle"]},
    )
    table.play("attack @1 > gate@1")
    assert str(choice(table).action) == "defend with Reef Turtle"


@pytest.mark.parametrize(
    ("game", "attacker", "hands"),
    [
        ("renshin", {3: "Kite"}, (["Battle Cry"], ["Sent Home"])),
        ("obsidian", ["Ash Hound"], (["Wisp"], ["Glass Colossus"])),
    ],
)
def test_a_bot_moves_the_same_whatever_the_hidden_hand_holds(game, attacker, hands):
    tables = [
        session(game, phase="attack", you={"field": attacker}, opponent={"hand": hand})
        for hand in hands
    ]
    assert choice(tables[0]) == choice(tables[1])


@pytest.mark.parametrize("game", all_games(), ids=str)
def test_bots_finish_a_short_game_with_a_one_line_reason_for_every_move(game):
    start, _ = game.new(game.starter_decks, 2, game.read_switches(), 2)
    table, bots = tutor.Session(game, start), [Bot(game, "strong"), Bot(game, "gentle")]
    while table.outcome is None:
        action, reason = bots[table.to_move].choose(table.state)
        assert reason and "\n" not in reason
        table.play(action)
    assert table.outcome.winner is not None


def test_the_review_finds_the_response_that_would_have_saved_the_rider():
    table = under_attack()
    moment = table.node
    table.follow("block")
    (miss,) = review(table.game, table.node, 1)
    assert (miss.node, miss.played.label, miss.better.label) == (moment, "Block", "Dodge")
    assert "RS-9.10" in miss.better.rules
    assert review(table.game, table.node, 0) == []


def test_the_review_has_nothing_to_say_about_the_best_response():
    table = under_attack()
    table.follow("dodge")
    assert review(table.game, table.node, 1) == []


def test_a_report_credits_each_win_to_its_bot_deck_and_seat():
    decks = get_game("renshin").starter_decks
    match = Match("renshin", ("strong", "gentle"), decks, {})
    games = [
        Played(0, 0, 0, 10, 0),
        Played(1, 0, 1, 20, 0),
        Played(0, 1, 0, 30, 0),
        Played(1, 1, None, 40, 0),
    ]
    report = match.report(games)
    assert [each["wins"] for each in report["players"]] == [3, 0]
    assert [each["wins"] for each in report["decks"]] == [1, 2]
    assert (report["draws"], report["first_player_wins"], report["mean_turns"]) == (1, 2, 25)


def test_simulate_gives_the_same_match_on_one_core_or_two(capsys):
    reports = []
    for jobs in "12":
        line = (
            f"simulate --game obsidian --games 2 --bots strong random --short --json --jobs {jobs}"
        )
        assert main(line.split()) == 0
        reports.append({**json.loads(capsys.readouterr().out), "slowest_move_seconds": None})
    assert reports[0] == reports[1]
    assert reports[0]["players"][0] == {"name": "strong", "wins": 2}
