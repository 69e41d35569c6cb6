import pytest

from tutor.games import get_game
from tutor.judge.timeline import timeline_of

GAME = get_game("renshin")


@pytest.mark.parametrize(
    ("round_is", "rounds", "active", "you", "last"),
    [
        ("one-turn", 1, 0, 0, "this turn"),
        ("one-turn", 2, 1, 1, "your opponent's next turn"),
        ("one-turn", 3, 0, 0, "your next turn"),
        ("both-turns", 1, 0, 0, "your opponent's next turn"),
        ("both-turns", 1, 1, 1, "this turn"),
        ("both-turns", 2, 1, 1, "your next turn"),
        ("both-turns", 6, 0, 1, "your sixth turn"),
    ],
)
def test_the_round_in_which_an_effect_lands_is_its_first(round_is, rounds, active, you, last):
    timeline = timeline_of(GAME, rounds, active, you, GAME.read_switches({"round": round_is}))
    assert timeline.answer == f"It ends in the End Phase of {last}."
    assert "RS-15.2" in timeline.rules


def test_the_switch_is_raised_only_when_it_moves_the_end():
    switches = GAME.read_switches()
    assert [each.option for each in timeline_of(GAME, 1, 0, 0, switches).depends_on] == [
        "both-turns"
    ]
    assert not timeline_of(GAME, 1, 1, 1, switches).depends_on


def test_a_game_without_timed_effects_has_no_timeline():
    assert get_game("obsidian").timeline is None
