import pytest

from tests.support.renshin import defending, maiden, table

GIFT = "use Ada with Gift"


def test_a_passive_is_free_and_works_once_in_the_whole_game():
    t = table({"maiden": maiden(passive="Gift: gain 2 FP")}).after(GIFT)
    assert (t.you.fp, t.cited("maiden-used"), t.refusal(GIFT)) == (5, *["RS-13.1 R47"] * 2)
    assert t.after("end", "end").refusal(GIFT) == "RS-13.1 R47"


def test_a_passive_may_say_that_it_works_every_turn():
    t = table({"maiden": maiden(passive="Gift: once per turn: gain 2 FP")}).after(GIFT)
    assert t.refusal(GIFT) == "RS-13.1"
    assert t.after("end", "next", GIFT).you.fp == 7


def test_each_player_has_their_own_use_of_the_same_maiden():
    both = {"maiden": maiden(passive="Gift: gain 2 FP")}
    t = table(both, both).just(GIFT, GIFT)
    assert (t.you.fp, t.opponent.fp) == (5, 5)


def test_a_passive_with_a_trigger_goes_off_by_itself_and_once():
    t = defending({"fp": 0, "maiden": maiden(passive="at the start of your turn: gain 5 FP")})
    assert (t.after("end").you.fp, t.after("end", "end").you.fp) == (6, 7)


def losing(shields, ability):
    you = {"fp": 0, "shields": shields, "maiden": maiden(ability=ability)}
    return defending(you, {1: "Kite", 2: "Otter"}).after(f"break shield@{shields} with Kite")


@pytest.mark.parametrize(
    ("threshold", "shields", "offered"),
    [
        ("at 1 shield lost: ", 5, True),
        ("at 3 shields lost: ", 4, False),
        ("at 3 shields lost: ", 3, True),
        ("at 3 shields lost: ", 2, False),
        ("", 2, False),
        ("", 1, True),
    ],
)
def test_an_active_is_offered_as_its_threshold_is_reached(threshold, shields, offered):
    t = losing(shields, f"Gift: {threshold}gain 2 FP")
    assert (t.moves() == [GIFT, "skip"]) == offered


def test_play_goes_on_after_an_early_active():
    t = losing(3, "Gift: at 3 shields lost: gain 2 FP").after(GIFT)
    assert (t.you.fp, t.cited("maiden-used")) == (2, "RS-13.2 R47")
    assert (t.state.phase, t.to_move) == ("attack", 1)


def test_an_active_that_is_declined_is_not_offered_at_the_next_shield():
    t = losing(3, "Gift: at 3 shields lost: gain 2 FP").after("skip", "break shield@1 with @2")
    assert (t.you.fp, t.you.shields_left, t.to_move, t.cited("declined")) == (0, 1, 1, "RS-13.2")
    assert t.after("end").refusal(GIFT) == "RS-12.2 RS-13.2 R47"


def test_an_active_at_the_last_shield_resolves_before_the_end_phase():
    t = losing(1, "Gift: draw 2").just(GIFT)
    assert (len(t.you.hand), t.state.phase) == (3, "end")
    assert t.cited("maiden-used") == "RS-12.2 RS-13.2 R47"


def test_the_passive_waits_while_the_active_is_on_offer():
    you = {3: "Kite", "shields": 3, "maiden": "Tamsin"}
    t = defending(you, {1: "Otter"}).after("break shield@1")
    assert t.moves() == ["use Tamsin with Alarm Bell", "skip"]
    assert t.refusal("use Tamsin with Rally") == "RS-13.2 R47"


def test_breaking_the_opponents_shields_does_not_wake_your_own_maiden():
    t = table({3: "Kite", "shields": 2, "maiden": "Tamsin"}, {"shields": 3}).after("break shield@3")
    assert "skip" not in t.moves()
