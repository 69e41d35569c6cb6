import pytest

from tests.support.renshin import defending, on, rider, table

SHOULDER = "use Cairn Rampart with Shoulder In"


def attacked(you, lane=3):
    return defending({3: "Kite", **you}, {lane: "Tusk"}).after("attack Tusk > @3")


def test_a_neighbour_enhances_the_ally_under_attack_for_its_printed_cost():
    t = attacked({2: "Cairn Rampart"}).after(SHOULDER)
    assert (t.you.fp, t.mine("defense"), t.cited("assisted")) == (
        2,
        {2: 40, 3: 40},
        "RS-4.7 RS-9.16 R37",
    )
    assert t.said("assisted") == (
        "You pay 1 FP, and Cairn Rampart Assists with Shoulder In. "
        "“As an Assist, give the target +20 Defense.”"
    )
    assert t.after("block").mine("damage") == {2: 0, 3: 0}


@pytest.mark.parametrize(
    ("you", "rules"),
    [
        ({1: "Cairn Rampart"}, "RS-9.16 R3"),
        ({2: on("Cairn Rampart", attacked=True)}, "RS-9.16 R34"),
        ({2: "Cairn Rampart", "fp": 0}, "RS-4.7"),
        ({3: "Cairn Rampart"}, "RS-9.17 R37"),
        ({2: on("Cairn Rampart", status="stunned")}, ""),
        ({2: on("Cairn Rampart", acted=True)}, ""),
    ],
)
def test_an_assist_comes_from_a_neighbour_that_has_not_been_attacked(you, rules):
    t = attacked(you)
    assert (t.refusal(SHOULDER), bool(t.moves("use"))) == (rules, not rules)


@pytest.mark.parametrize(("lane", "rules"), [(1, ""), (2, ""), (3, "RS-9.16 R3")])
def test_an_assist_toward_the_attacker_needs_only_to_be_next_to_it(lane, rules):
    assert attacked({1: "Bramble"}, lane).refusal("use Bramble with Snare") == rules


def test_any_support_skill_may_assist_but_not_at_a_bystander():
    t = defending({2: "Floe Glacier", 3: "Kite"}, {1: "Otter", 3: "Tusk"})
    t.after("attack Tusk > Kite", "use Floe Glacier with Hoarfrost")
    assert (t.moves(), t.refusal("choose Otter")) == (["choose enemy Tusk@3"], "RS-9.16")
    t.after("choose Tusk", "block")
    assert (t.theirs("stunned"), t.mine("damage")) == ({1: False, 3: True}, {2: 0, 3: 1})


@pytest.mark.parametrize("text", ["draw 1", "give self +10 Defense", "immediately: evade"])
def test_a_skill_aimed_at_nobody_in_the_attack_is_no_assist(text):
    t = attacked({2: rider(ability=f"Aid: {text}")})
    assert t.refusal("use Test with Aid") == "RS-9.16 R59"


def test_a_rider_assists_once_in_each_attack_and_may_still_join_the_block():
    t = defending({2: "Cairn Rampart", 3: "Kite"}, {3: "Tusk", 4: "Otter"})
    assert t.after("attack Tusk > Kite", SHOULDER).refusal(SHOULDER) == "RS-9.16 R37"
    assert t.after("block with @2", "attack Otter > Kite").refusal(SHOULDER) == ""


def test_assists_come_before_a_change_of_form_and_before_the_response():
    you = {2: "Cairn Rampart", "fp": 9, "hand": ["Kite Gale"]}
    assert attacked(you).after("henshin Kite Gale").refusal(SHOULDER) == "RS-9.16 R37"
    assert attacked(you).just("block").refusal(SHOULDER) == "RS-9.16 R37"
    assert attacked(you).after(SHOULDER).refusal("henshin Kite Gale") == ""


def test_an_assist_or_an_evasion_is_not_for_your_own_turn():
    t = table({2: "Bramble", 3: "Kite Updraft"}, {3: "Tusk"})
    assert "RS-9.16" in t.refusal("use Bramble with Snare")
    assert (t.refusal("use @3 with Slip"), t.moves("use")) == ("RS-9.17", [])


def test_nobody_assists_against_a_shield_attack():
    t = defending({2: "Bramble", "hand": 1}, {3: "Tusk"}).just("break shield@3")
    assert t.refusal("use Bramble with Snare") == "RS-9.16 R42"


def test_an_assist_that_fells_the_attacker_ends_the_attack():
    t = attacked({2: rider(ability="Trip: assist: hurt the attacker 2")}).after("use with Trip")
    assert (t.theirs(), t.mine("damage"), t.cited("fizzled")) == ({}, {2: 0, 3: 0}, "RS-8.1 R37")


def test_an_evasion_is_the_response_and_beats_even_true_damage():
    t = defending({3: on("Kite Updraft", status="stunned")}, {3: "Vesper Eclipse"})
    t.after("attack with Starlight", "use Kite Updraft with Slip")
    assert (t.mine("damage"), t.you.fp, t.to_move) == ({3: 0}, 2, 1)
    assert (t.cited("used"), t.cited("evaded")) == ("RS-4.7 RS-9.17 R37", "RS-9.17")


def test_an_immediate_skill_that_does_not_evade_leaves_the_response_open():
    t = attacked({3: rider(ability="Brace: immediately: give self +20 Defense")})
    assert t.after("use with Brace").moves() == ["block", "dodge", "counter"]
    assert t.after("block").mine("damage") == {3: 0}


def test_a_new_form_may_evade():
    t = attacked({"hand": ["Kite Updraft"]}).after("henshin Kite Updraft", "use with Slip")
    assert (t.you.fp, t.mine("damage"), t.to_move) == (0, {3: 0}, 1)
