import json

from tutor.cli import main
from tutor.engine.document import Doc
from tutor.engine.switches import NotedSwitches
from tutor.games import get_game
from tutor.learn import intervals
from tutor.learn.comparison import Replayer
from tutor.learn.matches import Match


def test_the_intervals_are_those_of_the_textbooks():
    assert intervals.of_share(0, 20) == (0, 0.161)
    assert intervals.of_share(10, 20) == (0.299, 0.701)
    # Mean 5.5, standard deviation 3.03, and t is 2.262 at 9 degrees of freedom.
    assert intervals.of_mean(range(1, 11)) == (3.3, 7.7)
    assert intervals.of_mean([4]) is None
    low, high = intervals.of_shift(0, 0, 20)
    assert low == -high < 0


def test_sparing_a_bot_its_thought_gives_the_game_that_thinking_again_does():
    decks = get_game("obsidian").starter_decks[:2]
    replayer = Replayer(Match("obsidian", ("strong", "strong"), decks, {}, defences=1), 0)
    first, spared = replayer.first(), replayer.under("lost-defence", "gate-falls")
    for _, read in replayer.thoughts.values():
        read.add("lost-defence")
    assert replayer.under("lost-defence", "gate-falls") == spared != first
    assert first.played[:4] == replayer.match.play(0)[:4]


def test_a_switch_is_noted_even_when_an_earlier_game_has_cached_what_it_decides():
    game = get_game("renshin")
    board = Doc({"phase": "jingle", "you": {"field": {1: "Kite"}, "hand": ["Otter"], "fp": 3}})
    for _ in range(2):
        noted = NotedSwitches(game.read_switches())
        game.legal_actions(game.read_board(board, game.demo_cards, noted))
        assert "corresponding" in noted.read


def test_simulate_compares_every_other_option_and_names_its_method(capsys):
    line = "simulate --game obsidian --games 2 --short --jobs 1 --bots strong random"
    line += " --compare-readings --json"
    assert main(line.split()) == 0
    report = json.loads(capsys.readouterr().out)
    found = {(each["switch"], each["option"]): each for each in report["readings"]}
    assert len(found) == sum(len(switch.options) - 1 for switch in get_game("obsidian").switches)
    assert found["winning-defender", "hand"]["games_changed"]["count"] == 2
    assert report["readings"][0]["winner_changed"]["count"] >= 1
    assert "2 bot games" in report["method"]
    assert len(report["intervals"]["mean_turns"]) == 2
