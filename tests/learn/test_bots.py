import json
from pathlib import Path

import pytest

import tutor
from tests.benchmarks.answers import paying_answers
from tutor.cli import main
from tutor.engine.document import Doc
from tutor.engine.notation import Action
from tutor.games import all_games, get_game
from tutor.learn.bots import LEVELS, Bot, allowed
from tutor.learn.matches import Match, Played

FAULTS = Path(__file__).parents[1] / "fixtures" / "faults"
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


@pytest.mark.parametrize("level", LEVELS)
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
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_moves_the_same_whatever_the_hidden_hand_holds(game, attacker, hands, level):
    tables = [
        session(game, phase="attack", you={"field": attacker}, opponent={"hand": hand})
        for hand in hands
    ]
    assert choice(tables[0], level) == choice(tables[1], level)


@pytest.mark.parametrize("game", all_games(), ids=str)
def test_bots_finish_a_short_game_with_a_one_line_reason_for_every_move(game):
    start, _ = game.new(game.starter_decks, 2, game.read_switches(), 2)
    table, bots = tutor.Session(game, start), [Bot(game, "expert"), Bot(game, "gentle")]
    while table.outcome is None:
        action, reason = bots[table.to_move].choose(table.state)
        assert reason and "\n" not in reason
        table.play(action)
    assert table.outcome.winner is not None


def test_the_gentle_bot_often_makes_an_attack_that_a_dodge_answers():
    def table():
        quick = {**RIDER, "attack": 10}
        return session(
            "renshin",
            phase="attack",
            you={"field": {3: RIDER}},
            opponent={"field": {3: quick}, "shields": [3]},
        )

    assert str(choice(table()).action) == "end"
    choices = [choice(table(), "gentle", seed) for seed in range(20)]
    invitations = [action for action, reason in choices if "you have an answer" in reason]
    assert len(invitations) >= 7
    (attacked := table()).play(invitations[0])
    while not attacked.game.responses(attacked.state):
        attacked.play("pass")
    assert [str(each) for each in paying_answers(attacked.game, attacked.state)] == ["dodge"]


def test_the_expert_moves_a_rider_to_set_up_a_combination_attack():
    """Neither Rider gets through Defense 50 alone, and only neighbours of lane 1 may combine."""
    wall = {**RIDER, "defense": 50, "stamina": 1}
    table = session(
        "renshin",
        phase="jingle",
        you={"field": {1: RIDER, 5: RIDER}, "fp": 3},
        opponent={"field": {1: wall}, "shields": [1], "fp": 0},
    )
    bot, turn = Bot(table.game, "expert"), table.state.turn
    while table.state.turn == turn:
        table.play(bot.choose(table.state).action)
    assert table.game.tallies(table.state, 1)["riders"] == 0


def test_the_expert_attacks_with_a_weak_esper_only_when_no_defender_can_be_hidden():
    def move(hand):
        opponent = {"hand": hand, "field": ["Reef Turtle"]}
        table = session("obsidian", phase="attack", you={"field": ["Wisp"]}, opponent=opponent)
        return choice(table, "expert").action.verb

    assert (move([]), move(["Riptide"] * 6)) == ("attack", "end")


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_plays_for_ever_with_a_card_that_fetches_itself_back(level):
    decks = [FAULTS / "bot-loop.txt"] * 2
    table = tutor.new_game("renshin", 1, decks=decks, cards=FAULTS / "bot-loop.csv")
    bot = Bot(table.game, level)
    while table.state.turn < 4:
        table.play(bot.choose(table.state).action)
        assert table.node.depth < 150


@pytest.mark.parametrize("level", LEVELS)
def test_no_bot_plays_for_ever_with_a_card_that_gains_every_time(level):
    text = "from your hand: give an ally +10 Attack for 3 rounds stacking; recover a card"
    table = session(
        "renshin", phase="jingle", you={"field": {3: RIDER}, "hand": [{**RIDER, "ability": text}]}
    )
    bot, turn = Bot(table.game, level), table.state.turn
    while table.state.turn == turn:
        table.play(bot.choose(table.state).action)
        assert table.node.depth < 150


def test_a_bot_that_has_made_very_many_different_moves_may_only_move_play_on():
    legal = [Action("use"), Action("end")]
    made = [Action(f"move {number}") for number in range(60)]
    assert allowed(get_game("renshin"), legal, made[1:]) == legal
    assert allowed(get_game("renshin"), legal, made) == [Action("end")]
    assert allowed(get_game("renshin"), legal, [], turn=201) == [Action("end")]


def test_a_game_that_its_cards_never_let_end_is_a_draw_in_a_match(monkeypatch):
    monkeypatch.setattr("tutor.learn.matches.LAST_TURN", 1)
    decks = get_game("obsidian").starter_decks
    played = Match("obsidian", ("gentle", "gentle"), decks, {}).play(0)
    assert (played.winner, played.turns) == (None, 2)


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
