import pytest

from tests.support.renshin import on, rider, table, utility

WALL = rider(2, defense=90, name="Wall")
HAMMER = rider(2, speed=20, name="Hammer", finisher="Crush: 2 FP: deal 50")


def test_a_normal_attack_costs_one_and_is_brute_direct_whatever_the_riders_symbol():
    t = table({3: "Kite"}, {3: "Floe"}).after("attack Kite > Floe")
    assert (t.you.fp, t.state.phase, t.to_move) == (2, "counter", 1)
    assert t.cited("attacked") == "RS-8.1 RS-8.2 RS-15.1"
    assert t.said("attacked") == (
        "You pay 1 FP. Kite attacks Floe with a Normal Attack: Level 1, Attack 30, Speed 30."
    )
    assert t.events("attacked")[-1].facts["kind"] == "Brute AD"


def test_a_normal_attack_needs_its_fierce_point():
    t = table({3: "Kite", "fp": 0}, {3: "Floe"})
    assert (t.refusal("attack Kite > Floe"), t.moves()) == ("RS-8.2", ["end"])


def test_each_rider_has_one_action_a_turn():
    t = table({1: "Kite", 5: "Otter"}, {3: "Floe"}).after("attack Kite > Floe", "block")
    assert t.refusal("attack Kite > Floe") == t.refusal("break shield@1 with Kite") == "RS-8.6"
    assert t.moves("attack") == ["attack Otter@5 > Floe@3"]


def test_a_support_skill_spends_the_action():
    t = table({3: "Floe Glacier"}, {3: "Kite"}).after("use @3 with Hoarfrost")
    assert t.refusal("attack @3 > Kite") == "RS-8.6"
    assert t.cited("used") == "RS-4.7 RS-8.3 RS-8.6 R26"


def test_a_support_skill_waits_for_the_attack_phase():
    t = table({3: "Floe Glacier"}, {3: "Kite"}, "jingle")
    assert (t.refusal("use @3 with Hoarfrost"), t.moves("use")) == ("RS-8.3 R26", [])


def test_a_second_attack_waits_until_the_first_is_settled():
    t = table({2: "Otter", 3: "Kite", "hand": 1}, {3: "Floe"}).just("attack Kite > Floe")
    assert t.refusal("attack Otter > Floe") == "RS-8.1 R25"


def test_a_second_attack_on_one_rider_rests_on_an_interpretation():
    t = table({2: "Otter", 3: "Kite"}, {3: "Floe"}).after("attack Kite", "block", "attack Otter")
    assert t.cited("attacked") == "RS-8.1 RS-8.2 RS-15.1 R26"


@pytest.mark.parametrize(("lane", "far"), [(1, True), (2, False), (4, False), (5, True)])
def test_only_an_attack_beyond_the_diagonal_cites_the_reading_of_reach(lane, far):
    t = table({3: "Kite"}, {lane: "Floe"}).after("attack Kite > Floe")
    assert t.cited("attacked") == "RS-8.1 RS-8.2 RS-15.1" + " R4" * far


@pytest.mark.parametrize(
    ("reach", "damage", "rules"),
    [
        ("adjacent", "AR", "RS-8.1 R4"),
        ("direct-adjacent", "AD", "RS-4.8 R4"),
        ("direct-adjacent", "", "RS-4.8 R4"),
        ("direct-adjacent", "AR", ""),
        ("direct-adjacent", "AP", ""),
        ("direct-adjacent", "true", ""),
    ],
)
def test_the_reach_switch_limits_far_attacks_only(reach, damage, rules):
    you = {1: rider(ability=f"Zap: deal 3 {damage}")}
    t = table(you, {2: "Kite", 3: "Floe"}, switches={"reach": reach})
    assert (t.refusal("attack with Zap > Kite"), t.refusal("attack with Zap > Floe")) == ("", rules)
    assert ("attack Test@1 with Zap > Floe@3" in t.moves()) == (not rules)


def test_a_skill_costs_what_it_prints_even_when_it_is_dodged():
    t = table({3: "Cinder Flare", "fp": 1}, {3: "Otter"})
    assert t.label("attack Cinder Flare@3 with Ember Toss > Otter@3").cost == "1 FP + 1 Stamina"
    t.after("attack with Ember Toss", "dodge")
    assert (t.you.fp, t.mine("stamina"), t.theirs("damage")) == (0, {3: 1}, {3: 0})
    assert t.cited("attacked") == "RS-4.7 RS-4.8 RS-8.1 RS-8.3"


@pytest.mark.parametrize("you", [{3: on("Cinder Flare", damage=1)}, {3: "Cinder Flare", "fp": 0}])
def test_a_skill_that_cannot_be_paid_for_is_refused(you):
    assert table(you, {3: "Otter"}).refusal("attack with Ember Toss") == "RS-4.7 R27"


def test_a_boost_to_attack_does_not_raise_a_skills_damage():
    you = {3: on("Rivet Gunner", boost={"attack": 30})}
    t = table(you, {3: rider(defense=50)}).after("attack with Bolt Gun", "block")
    assert (t.theirs("damage"), t.cited("skill-replaces")) == ({3: 0}, "RS-8.3 R27")


@pytest.mark.parametrize(("speed", "damage"), [(49, 1), (50, 0)])
def test_a_finisher_adds_thirty_speed_for_that_attack(speed, damage):
    t = table({3: HAMMER}, {3: rider(2, speed=speed)}).after("attack with Crush", "dodge")
    assert (t.theirs("damage"), t.mine("speed"), t.you.fp) == ({3: damage}, {3: 20}, 1)
    assert t.cited("attacked") == "RS-4.7 RS-4.8 RS-8.1 RS-8.4"


def test_a_finisher_may_be_used_again_next_turn():
    t = table({3: HAMMER}, {3: WALL}).after("attack with Crush", "block", "end", "end")
    assert t.after("next", "next").refusal("attack with Crush") == ""


def test_discounts_apply_to_their_own_kind_of_spending():
    t = table({3: HAMMER, "hand": [utility("discount attacks by 2")]}, {3: WALL}).after("play")
    assert t.label("attack Hammer@3 > Wall@3").cost == "free"
    assert t.label("attack Hammer@3 with Crush > Wall@3").cost == "2 FP"
    assert t.after("break shield@1").you.fp == 3
    t = table({3: HAMMER, "hand": [utility("discount skills by 1")]}, {3: WALL}).after("play")
    assert t.after("attack with Crush").you.fp == 2


def test_a_combination_sums_attack_and_speed_and_takes_the_highest_level():
    t = table({2: "Kite", 3: "Cinder Spark", 4: "Floe"}, {3: rider(0, defense=79)})
    t.after("combine Kite", "join Floe", "join Cinder Spark", "block")
    assert t.said("combined") == (
        "Kite, Cinder Spark and Floe strike Test as one attack: Attack 30 + 20 + 30 = 80, "
        "Speed 30 + 20 + 10 = 60, and Level 2, the highest among them."
    )
    assert (t.theirs("damage"), t.you.fp, set(t.mine("acted").values())) == ({3: 2}, 0, {True})
    assert t.cited("combined") == "RS-8.9 RS-8.10 RS-8.11 R31"
    assert t.cited("damage") == "RS-8.11 RS-9.5 RS-10.1"


def test_a_combination_needs_two_and_may_stop_at_two():
    t = table({2: "Kite", 3: "Otter", 4: "Floe"}, {3: WALL}).just("combine Kite")
    assert (t.moves(), t.refusal("strike")) == (["join Otter@3", "join Floe@4"], "RS-8.8")
    t.after("join Otter", "strike", "block")
    assert (t.mine("acted"), t.you.fp) == ({2: True, 3: True, 4: False}, 1)


@pytest.mark.parametrize(
    ("you", "rules"),
    [
        ({}, "RS-8.8 R3"),
        ({5: "Otter"}, "RS-8.8 R3"),
        ({4: on("Otter", acted=True)}, "RS-8.6 RS-8.8 R3"),
        ({4: "Otter", "fp": 1}, "RS-8.2 RS-8.8 R3 R31"),
        ({4: on("Otter", status="stunned")}, "RS-8.8 RS-14.3 R3 R50"),
        ({4: on("Otter", status="rooted")}, ""),
    ],
)
def test_a_combination_begins_only_if_someone_can_join(you, rules):
    t = table({2: "Kite", **you}, {3: WALL})
    assert (t.refusal("combine Kite"), bool(t.moves("combine"))) == (rules, not rules)


def test_lanes_do_not_wrap_around():
    t = table({1: "Kite", 2: "Otter", 5: "Floe"}, {1: WALL})
    assert t.moves("combine") == ["combine Kite@1 > Wall@1", "combine Otter@2 > Wall@1"]
    assert t.refusal("combine Floe") == "RS-8.8 R3"


def test_a_combination_strikes_by_itself_when_the_third_cannot_pay():
    t = table({2: "Kite", 3: "Otter", 4: "Floe", "fp": 2}, {3: WALL})
    assert t.just("combine Kite", "join Otter").moves("block") == ["block"]


def test_finishers_in_a_combination_each_add_their_speed():
    t = table({2: HAMMER, 3: HAMMER, "fp": 4}, {3: rider(2, speed=99)})
    t.after("combine @2 with Crush", "join @3 with Crush", "dodge")
    assert t.cited("combined") == "RS-8.4 RS-8.9 RS-8.10 RS-8.11 R30 R31"
    assert (t.theirs("damage"), t.you.fp) == ({3: 1}, 0)


def test_mixing_a_finisher_with_another_attack_is_a_switch():
    sides = ({2: HAMMER, 3: HAMMER, "fp": 4}, {3: WALL})
    t = table(*sides).after("combine @2 with Crush", "join @3")
    assert t.cited("combined") == "RS-8.4 RS-8.9 RS-8.10 RS-8.11 R31 R32"
    t = table(*sides, switches={"mixed-finishers": "forbidden"}).just("combine @2 with Crush")
    assert (t.moves(), t.refusal("join @3")) == (["join Hammer@3 with Crush"], "RS-8.8 R32")


def test_an_attacker_that_leaves_takes_its_share_with_it():
    t = table({2: "Kite", 3: "Tusk Rampage"}, {3: "Floe", "hand": ["Sent Home"]})
    t.after("combine Kite", "join @3", "play Sent Home", "choose Tusk Rampage", "block")
    assert t.said("block-holds").startswith("Defense 40 is at least Attack 30,")


def test_an_attack_fizzles_when_its_only_attacker_falls_and_nothing_is_refunded():
    t = table({3: "Jolt"}, {3: "Kite", "hand": ["Loose Brick"]}).after("attack", "play")
    assert (t.mine(), t.you.fp, t.theirs("damage")) == ({}, 2, {3: 0})
    assert (t.cited("fizzled"), t.state.phase, t.to_move) == ("RS-8.1 R37", "attack", 0)


def test_an_attack_fizzles_when_its_target_leaves_and_does_not_reach_the_shield():
    t = table({3: "Kite", "hand": ["Loose Brick"]}, {3: "Jolt"}).after("attack", "play")
    assert (t.theirs(), t.opponent.shields_left, t.cited("fizzled")) == ({}, 5, "RS-8.1 R37")


@pytest.mark.parametrize(
    ("whom", "mine", "theirs"), [("an enemy", {1: 0}, {3: 1}), ("an ally", {3: 0}, {1: 1})]
)
def test_an_attack_follows_a_rider_that_is_moved(whom, mine, theirs):
    opponent = {3: "Kite", "hand": [utility(f"move {whom}")]}
    t = table({3: "Tusk"}, opponent, switches={"reach": "adjacent"})
    t.after("attack", "play Trick", "choose @1", "block")
    assert (t.mine("damage"), t.theirs("damage")) == (mine, theirs)


def test_why_not_lists_one_example_for_a_rider_that_cannot_attack():
    t = table({3: on("Kite", acted=True)}, {1: "Otter", 4: "Floe"})
    assert t.tempting() == ["break shield@3 with Kite@3", "attack Kite@3 > Floe@4"]
