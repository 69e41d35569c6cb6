"""Where no clause decides, the step cites an interpretation or says that the tutor chose."""

import pytest

from tests.support.renshin import defending, on, rider, table, utility


def test_an_attacker_stunned_after_declaring_still_strikes():
    you = {3: rider(defense=0), "hand": [utility("stun an enemy")]}
    t = defending(you, {3: rider()}).after("attack", "play", "block")
    assert (t.mine("damage"), t.cited("attack-stands")) == ({3: 1}, "RS-14.3 R37")


@pytest.mark.parametrize(
    ("status", "response", "cited"),
    [
        ("stun", "dodge", ["RS-14.3"]),
        ("stun", "counter", ["RS-14.3"]),
        ("root", "dodge", ["RS-14.2"]),
        ("root", "counter", []),
        ("stun", "block", []),
    ],
)
def test_a_response_chosen_before_crowd_control_stands(status, response, cited):
    you = {3: rider(), "hand": [utility(f"{status} an enemy")]}
    t = table(you, {3: rider(1, 30, 30, 30)}).after("attack", response, "play", "end")
    assert (t.theirs("damage"), t.events("attack-stands")) == ({3: 0}, [])
    assert [event.rules for event in t.events("response-stands")] == [
        (c, "R48", "R66") for c in cited
    ]


def test_a_rider_moved_in_front_of_an_attacked_shield_does_not_save_it():
    t = defending({1: rider(), "hand": [utility("move an ally")]}, {3: rider()})
    t.after("break shield@3", "play", "choose @3", "end")
    assert (t.you.shields_left, t.mine("damage")) == (4, {3: 0})
    assert t.cited("guard-too-late") == "RS-8.5 R42 R65"


@pytest.mark.parametrize("whom", ["a Level 1 or higher Rider", "a Level 2 or higher Rider"])
def test_asking_for_a_low_level_or_higher_does_not_waive_the_base(whom):
    t = table({"hand": [utility(f"special summon {whom} from hand"), "Kite Gale"]})
    assert t.refusal("play") == "RS-7.5 RS-15.5"


def test_protection_from_true_damage_rests_on_the_cards_text():
    you = {3: on(rider(), effects=[{"effect": "protect", "amount": 1}])}
    t = defending(you, {3: rider(ability="Pierce: deal 2 true damage")})
    t.after("attack with Pierce", "block")
    assert (t.mine("damage"), t.cited("prevented")) == ({3: 1}, "RS-4.5 RS-15.3 R41 R63")


@pytest.mark.parametrize(
    ("under", "rules"), [([], "RS-13.5"), (["Floe Cub"], "RS-7.5 RS-13.5 R61")]
)
def test_a_stack_is_returned_as_one_card(under, rules):
    t = table({"hand": [utility("return an enemy to hand")]}, {3: on("Floe", under=under)})
    assert t.after("play").cited("returned") == rules


def test_a_rider_under_attack_uses_only_an_immediate_skill():
    t = defending({3: rider(ability="Rest: gain 1 FP")}, {3: rider()}).after("attack")
    assert t.refusal("use Test with Rest") == "RS-9.17 R37"


def test_the_tutors_own_conventions_are_named_as_such():
    gift = rider(ability="Gift: from hand: gain 1 FP")
    t = table({"hand": [gift, utility("hurt an enemy 1"), utility("change the Reality", "Warp")]})
    assert "No rule says" in t.why("play Trick")
    assert "No rule says" in t.after("use Test with Gift").said("revealed-and-spent")
    assert "No rule says" in t.after("play Warp").said("reality-changed")


def test_protection_cites_true_damage_when_any_share_of_a_combination_is_that():
    you = {3: on(rider(), effects=[{"effect": "protect", "amount": 1}])}
    t = defending(you, {2: rider(ability="Pierce: deal 2 true damage"), 4: rider()})
    t.after("combine @2 with Pierce > @3", "join @4", "block")
    assert t.cited("prevented") == "RS-4.5 RS-15.3 R41 R63"
