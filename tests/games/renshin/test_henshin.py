import pytest

from tests.support.renshin import defending, names, on, rider, table, utility


def jingle(you, **keys):
    return table(you, phase="jingle", **keys)


@pytest.mark.parametrize(("card", "left"), [("Floe Cub", 2), ("Floe Drift", 1), ("Floe", 0)])
def test_levels_0_to_2_take_an_empty_slot_for_their_cost(card, left):
    t = jingle({"fp": 2, "hand": [card]})
    assert t.moves("henshin") == [f"henshin {card} > @{lane}" for lane in range(1, 6)]
    t.after(f"henshin {card} > @2")
    assert (t.mine(), t.you.fp, t.you.hand) == ({2: card}, left, ())
    assert t.cited("henshined") == "RS-7.3 RS-7.4"


def test_a_henshin_must_be_paid_for():
    t = jingle({"fp": 1, "hand": ["Floe"]})
    assert (t.refusal("henshin Floe > @2"), t.moves("henshin")) == ("RS-7.3", [])
    assert t.why("henshin Floe > @2") == "Floe costs 2 FP, and you have 1."


def test_only_a_fourth_rider_depends_on_the_number_of_slots():
    t = jingle({1: "Kite", 2: "Otter", "hand": ["Cairn", "Tusk"]})
    assert t.after("henshin Cairn > @5").cited("henshined") == "RS-7.3 RS-7.4"
    assert t.after("henshin Tusk > @4").cited("henshined") == "RS-7.3 RS-7.4 R1"


def test_a_level_3_needs_a_base_unless_its_text_says_not():
    t = jingle({"fp": 4, "hand": ["Kite Gale", "Stray Comet"]})
    assert t.refusal("henshin Kite Gale > @1") == "RS-7.5 RS-15.5"
    assert t.after("henshin Stray Comet > @1").cited("henshined") == "RS-7.3 RS-15.5"


def test_every_reason_against_a_henshin_is_given_at_once():
    t = jingle({3: "Floe", "fp": 0, "hand": ["Kite"]})
    kinds = [reason.kind for reason in t.why_not("henshin Kite > @3")]
    assert kinds == ["other-character", "lower-level", "too-costly"]
    assert t.refusal("henshin Kite > @3") == "RS-7.3 RS-7.6 R19 R22"


def test_a_rider_never_henshins_down():
    assert jingle({3: "Floe", "hand": ["Floe Drift"]}).refusal("henshin > @3") == "RS-7.6"


def test_levels_may_be_skipped_and_the_stack_is_one_rider():
    t = jingle({3: "Cinder Spark", "fp": 6, "hand": ["Cinder Daybreak"]}).after("henshin > @3")
    assert (t.mine("level"), t.mine("cards"), t.you.fp) == ({3: 5}, {3: 2}, 0)
    assert t.cited("levelled-up") == "RS-7.3 RS-7.5 RS-7.6"


def test_a_higher_level_clears_damage_and_crowd_control_and_keeps_buffs():
    hurt = on("Floe Drift", damage=1, status=["frozen", "bound", "blinded"], boost={"attack": 10})
    t = jingle({3: hurt, "hand": ["Floe"]}).after("henshin Floe > @3")
    assert (t.mine("stamina"), t.mine("attack")) == ({3: 3}, {3: 40})
    assert t.said("shook-off") == "Floe is no longer frozen, bound and blinded."
    assert not any(t.mine(status)[3] for status in ("stunned", "rooted", "blinded"))
    assert (t.cited("reset"), t.cited("shook-off")) == ("RS-7.7", "RS-7.7 RS-14.4 R23")
    assert t.cited("levelled-up") == "RS-7.3 RS-7.6 R22"


def test_a_spent_action_survives_a_level_up():
    t = jingle({3: on("Kite", acted=True), "fp": 4, "hand": ["Kite Gale"]})
    assert t.after("henshin > @3", "next").refusal("break shield@3") == "RS-8.6"


def test_an_identical_copy_may_be_stacked_and_resets_nothing():
    t = jingle({3: on("Floe", damage=2, status="rooted"), "hand": ["Floe"]}).after("henshin > @3")
    assert (t.mine("cards"), t.mine("damage"), t.mine("rooted")) == ({3: 2}, {3: 2}, {3: True})
    assert t.cited("damage-stays") == "RS-7.7 R21"


def test_a_change_of_form_that_would_fell_the_rider_warns_first():
    move = "henshin Floe Rime > @3"
    assert jingle({3: on("Floe", damage=1), "hand": ["Floe Rime"]}).label(move).warning is None
    t = jingle({3: on("Floe", damage=2), "hand": ["Floe Rime"]})
    assert t.label(move).warning.rules == ("RS-7.7", "R21")
    assert names(t.after(move).you.singularity) == ["Floe Rime", "Floe"]


def test_under_resets_a_change_at_the_same_level_starts_fresh():
    you = {3: on("Floe", damage=2, status="rooted"), "hand": ["Floe Rime"]}
    t = jingle(you, switches={"same-level-change": "resets"}).after("henshin > @3")
    assert (t.mine("damage"), t.mine("rooted"), t.cited("reset")) == (
        {3: 0},
        {3: False},
        "RS-7.7 R21",
    )


def test_only_the_top_cards_text_counts():
    t = jingle({2: "Cinder", 3: "Cinder Flare", "hand": ["Cinder Blaze"]})
    assert t.mine("attack") == {2: 40, 3: 40}
    assert t.after("henshin > @3").mine("attack") == {2: 30, 3: 50}


def test_a_high_form_needs_a_low_one_somewhere_beneath_it():
    nova = rider(4, name="Nova", character="Stray Comet", cost=0)
    assert jingle({3: "Stray Comet", "hand": [nova]}).refusal("henshin > @3") == "RS-7.5 R20"
    t = jingle({3: "Kite Gale", "hand": ["Kite Gale"]}).after("henshin > @3")
    assert t.cited("changed-form") == "RS-7.3 RS-7.5 RS-7.6 R20"


def test_forbidding_high_on_high_still_allows_a_level_4_on_a_level_2():
    you = {1: "Kite Updraft", 2: "Kite Gale", "fp": 4, "hand": ["Kite Tempest"]}
    t = jingle(you, switches={"high-on-high": "forbidden"})
    assert t.moves("henshin") == ["henshin Kite Tempest > @1"]
    assert t.refusal("henshin > @2") == "RS-7.5 R20"


def test_stacking_on_another_character_says_that_a_switch_allowed_it():
    t = jingle({3: "Otter", "hand": ["Floe"]}, switches={"corresponding": "any"})
    assert t.after("henshin > @3").cited("levelled-up") == "RS-7.3 RS-7.6 R19"


def test_two_forms_of_one_name_are_told_apart_by_level():
    t = jingle({"hand": [rider(1, name="Twin"), rider(2, name="Twin")]})
    assert "“henshin Twin#L1 > @3” or “henshin Twin#L2 > @3”" in t.why("henshin Twin > @3")
    assert t.after("henshin Twin#L1 > @3", "henshin Twin > @3").mine("level") == {3: 2}


def test_two_cards_of_one_name_and_level_still_have_a_move_each():
    t = jingle({"hand": [rider(attack=10), rider(attack=30)]})
    assert len(set(t.moves("henshin"))) == 10
    assert t.after(t.moves("henshin")[-1]).mine("attack") == {5: 30}


def test_a_discount_never_makes_a_henshin_pay_you():
    t = jingle({"fp": 0, "hand": [utility("discount Henshins by 2"), "Kite"]})
    t.after("play Trick", "henshin Kite > @1")
    assert (t.you.fp, t.mine()) == (0, {1: "Kite"})
    assert t.said("discounted") == "A discount brings the cost of Kite from 1 FP down to 0."


def attacked(you, speed=20, **keys):
    you = {3: "Kite", "fp": 9, "hand": ["Kite Gale"], **you}
    return defending(you, {3: rider(2, 40, speed=speed)}, **keys).after("attack @3 > @3")


@pytest.mark.parametrize(
    ("speed", "tie", "rules"),
    [
        (29, "fails", ""),
        (30, "fails", "RS-9.1 R24"),
        (31, "fails", "RS-9.1"),
        (30, "succeeds", ""),
        (31, "succeeds", "RS-9.1"),
    ],
)
def test_changing_form_under_attack_takes_a_higher_speed(speed, tie, rules):
    t = attacked({}, speed, switches={"form-change-tie": tie})
    assert (t.refusal("henshin > @3"), bool(t.moves("henshin"))) == (rules, not rules)


def test_the_new_form_answers_with_its_own_numbers():
    t = attacked({3: on("Kite", damage=2)}).after("henshin Kite Gale")
    assert (t.you.fp, t.moves()) == (6, ["block", "dodge", "counter"])
    assert (t.cited("fast-enough"), t.cited("still-responds")) == ("RS-9.1", "RS-9.2")
    assert t.after("block").mine("stamina") == {3: 4}


def test_a_speed_boost_counts_toward_changing_form():
    t = attacked({"hand": ["Kite Gale", "Tailwind"]}, 40)
    assert t.after("play Tailwind", "henshin Kite Gale").mine() == {3: "Kite Gale"}


def test_a_finishers_bonus_counts_against_changing_form():
    slow = rider(speed=10, finisher="Crush: deal 50")
    t = defending({3: "Kite", "hand": ["Kite Gale"]}, {3: slow}).after("attack with Crush")
    assert t.refusal("henshin > @3") == "RS-8.4 RS-9.1"
    assert t.why("henshin > @3") == "Kite's Speed 30 must be above the attack's 10 + 30 = 40."


def test_only_the_target_changes_form_and_only_once():
    t = attacked({2: "Kite", "hand": ["Kite Gale", "Kite Tempest", "Otter"]})
    assert t.refusal("henshin Kite Gale > @2") == t.refusal("henshin Otter > @1") == "RS-9.1 R24"
    t.after("henshin Kite Gale > @3")
    assert (t.refusal("henshin Kite Tempest > @3"), t.moves("henshin")) == ("RS-9.2 R24", [])


@pytest.mark.parametrize(("status", "clause"), [("rooted", "RS-14.2"), ("stunned", "RS-14.3")])
def test_a_rider_under_crowd_control_cannot_change_form_under_attack(status, clause):
    assert attacked({3: on("Kite", status=status)}).refusal("henshin > @3") == f"{clause} R24"


def test_an_attack_fizzles_when_the_new_form_falls_to_carried_damage():
    frail = rider(1, stamina=2, character="Kite")
    t = attacked({3: on("Kite", damage=2), "hand": [frail]}).after("henshin > @3")
    assert (t.mine(), t.you.shields_left, t.cited("fizzled")) == ({}, 5, "RS-8.1 R37")
    assert (t.state.phase, t.to_move) == ("attack", 1)
