import pytest

from tests.support.renshin import GAME, defending, names, on, rider, utility


def clash(yours, attacker, move="attack @3 > @3", **keys):
    """Your Rider in lane 3 is attacked, and you are to answer."""
    return defending(yours, {3: attacker, "fp": 9}, **keys).after(move)


@pytest.mark.parametrize(
    ("response", "stats", "fp", "mine", "theirs", "kind", "rules"),
    [
        ("block", {"defense": 31}, 3, 0, 0, "block-holds", "RS-9.3 RS-9.4"),
        ("block", {"defense": 30}, 3, 0, 0, "block-holds", "RS-9.3 RS-9.4"),
        ("block", {"defense": 29}, 3, 2, 0, "block-fails", "RS-9.3 RS-9.5"),
        ("dodge", {"speed": 41}, 2, 0, 0, "dodged", "RS-9.9 RS-9.10"),
        ("dodge", {"speed": 40}, 2, 0, 0, "dodged", "RS-9.9 RS-9.10"),
        ("dodge", {"speed": 39, "defense": 90}, 2, 2, 0, "dodge-fails", "RS-9.9 RS-9.11"),
        ("counter", {"attack": 31}, 2, 0, 2, "counter-wins", "RS-9.12 RS-9.13"),
        ("counter", {"attack": 30}, 2, 1, 1, "counter-ties", "RS-9.12 RS-9.14"),
        ("counter", {"attack": 29, "defense": 90}, 2, 2, 0, "counter-loses", "RS-9.12 RS-9.13"),
    ],
)
def test_each_response_compares_one_number(response, stats, fp, mine, theirs, kind, rules):
    t = clash({3: rider(1, **stats)}, rider(3, attack=30, speed=40)).after(response)
    assert (t.you.fp, t.mine("damage"), t.theirs("damage")) == (fp, {3: mine}, {3: theirs})
    assert (t.cited(kind), t.state.phase, t.to_move) == (rules, "attack", 1)


@pytest.mark.parametrize(
    ("winner", "loser", "absolute", "signed"),
    [(2, 2, 1, 1), (3, 2, 1, 1), (5, 0, 5, 5), (1, 2, 1, 1), (1, 3, 2, 1), (0, 5, 5, 1)],
)
@pytest.mark.parametrize(
    ("response", "clause"), [("block", "RS-9.5"), ("dodge", "RS-9.11"), ("counter", "RS-9.13")]
)
def test_the_loser_takes_the_level_difference(response, clause, winner, loser, absolute, signed):
    for reading, damage in (("absolute", absolute), ("signed", signed)):
        switches = {"level-difference": reading}
        t = clash({3: rider(loser)}, rider(winner, 900, speed=90), switches=switches)
        assert t.after(response).mine("damage") == {3: damage}
        assert t.cited("damage") == f"{clause} RS-10.1" + " R29" * (absolute != signed)


def test_an_odd_level_difference_shows_the_other_reading():
    t = clash({3: rider(4)}, rider(0, 40)).after("block")
    assert t.said("damage").endswith("(read as winner minus loser, it would be 1).")


def test_a_counter_by_a_lower_level_follows_the_same_switch():
    t = clash({3: rider(1, 90)}, rider(4), switches={"level-difference": "signed"})
    assert t.after("counter").theirs("damage") == {3: 1}


def test_with_no_fierce_points_only_the_block_is_left():
    t = clash({3: "Kite", "fp": 0}, "Tusk")
    assert (t.moves(), t.refusal("dodge"), t.refusal("counter")) == (["block"], "RS-9.9", "RS-9.12")
    assert t.refusal("pass") == "RS-15.4 R28"


def test_damage_stays_from_turn_to_turn():
    assert clash({3: "Kite"}, "Tusk").after("block", "end", "end").mine("stamina") == {3: 2}


def test_a_fallen_stack_goes_whole_and_the_excess_reaches_no_shield():
    t = clash({3: on("Floe", under=["Floe Cub"], damage=2)}, "Kite Zenith").after("block")
    assert (names(t.you.singularity), t.you.shields_left) == (["Floe", "Floe Cub"], 5)
    assert (t.events("damage")[0].facts["amount"], t.cited("defeated")) == (3, "RS-4.5 RS-10.2")
    assert t.said("defeated").endswith("Singularity, with Floe Cub from beneath it.")


def test_a_tied_counter_fells_both_together():
    t = clash({3: "Jolt"}, "Jolt").after("counter")
    assert (t.mine(), t.theirs()) == ({}, {})
    kinds = [event.kind for event in t.node.events if event.kind in ("damage", "defeated")]
    assert kinds == ["damage", "damage", "defeated", "defeated"]


def test_a_counter_reaches_an_attacker_at_any_range():
    t = defending({1: "Tusk"}, {5: "Kite"}, switches={"reach": "any"}).after("attack", "counter")
    assert t.theirs("damage") == {5: 1}


def test_a_skill_counters_for_one_more_than_its_cost():
    t = clash({3: "Cinder Flare", "fp": 2}, rider(2, 59))
    assert t.label("counter with Ember Toss").cost == "2 FP + 1 Stamina"
    t.after("counter with Ember Toss")
    assert (t.you.fp, t.mine("stamina"), t.theirs("damage")) == (0, {3: 1}, {3: 1})
    assert t.cited("counters-with") == "RS-9.12 R36"


def test_a_skill_counter_must_be_affordable():
    move = "counter with Ember Toss"
    assert clash({3: "Cinder Flare", "fp": 1}, "Tusk").refusal(move) == "RS-9.12 R36"
    assert clash({3: on("Cinder Flare", damage=1)}, "Tusk").refusal(move) == "RS-4.7 R27"


def test_a_finisher_may_counter():
    t = clash({3: "Otter Deluge"}, rider(2, 79)).after("counter with Breakwater")
    assert (t.you.fp, t.theirs("damage")) == (0, {3: 1})


@pytest.mark.parametrize(("attack", "frozen"), [(39, True), (40, False), (41, False)])
def test_a_counters_side_effect_hits_the_attacker_only_if_it_wins(attack, frozen):
    t = clash({3: "Floe Rime"}, rider(2, attack)).after("counter with Cold Snap")
    assert (t.theirs("stunned"), t.mine("stunned")) == ({3: frozen}, {3: False})


@pytest.mark.parametrize(("attack", "mine", "theirs"), [(19, 0, 2), (20, 1, 1), (21, 2, 0)])
def test_true_damage_counters_at_ten_times_its_number(attack, mine, theirs):
    t = clash({3: "Vesper Eclipse"}, rider(1, attack)).after("counter with Starlight")
    assert (t.mine("damage"), t.theirs("damage")) == ({3: mine}, {3: theirs})
    assert t.cited("true-counter") == "RS-9.15 R39"


PIERCER = rider(2, speed=30, name="Piercer", ability="Pierce: deal 3 true damage")


@pytest.mark.parametrize(
    ("response", "speed", "damage"), [("block", 30, 3), ("dodge", 29, 3), ("dodge", 30, 0)]
)
def test_true_damage_is_its_printed_number_unless_dodged(response, speed, damage):
    t = clash({3: rider(2, defense=900, speed=speed)}, PIERCER, "attack with Pierce")
    assert t.refusal("counter") == "RS-9.15 RS-15.3"
    assert t.after(response).mine("damage") == {3: damage}
    assert [event.rules for event in t.events("damage")] == [("RS-15.3", "R38")] * bool(damage)


def test_forbidding_the_dodge_of_true_damage_spares_ordinary_attacks():
    switches = {"true-damage-dodge": "forbidden"}
    t = clash({3: "Kite"}, PIERCER, "attack with Pierce", switches=switches)
    assert t.refusal("dodge") == "RS-15.3 R38"
    assert clash({3: "Kite"}, PIERCER, switches=switches).refusal("dodge") == ""


@pytest.mark.parametrize(
    ("response", "stats", "damage"),
    [
        ("block", {"defense": 40}, {2: 0, 3: 3}),
        ("block", {"defense": 39}, {2: 0, 3: 5}),
        ("block with @2", {"defense": 20}, {2: 0, 3: 3}),
        ("block with @2", {"defense": 19}, {2: 1, 3: 5}),
        ("dodge", {"speed": 40}, {2: 0, 3: 0}),
        ("dodge", {"speed": 39}, {2: 0, 3: 5}),
    ],
)
def test_a_mixed_combination_lands_its_true_part_on_the_target_alone(response, stats, damage):
    t = defending({2: rider(1), 3: rider(0, **stats)}, {2: "Tusk", 3: PIERCER})
    t.after("combine Tusk > @3", "join Piercer with Pierce")
    assert t.refusal("counter") == "RS-9.15 RS-15.3 R39"
    assert t.after(response).mine("damage") == damage


@pytest.mark.parametrize(("attack", "mine", "theirs"), [(41, 0, 3), (40, 1, 1), (39, 3, 0)])
def test_a_countered_combination_suffers_as_one(attack, mine, theirs):
    t = defending({3: rider(5, attack)}, {2: rider(0), 3: rider(2)})
    t.after("combine @2", "join @3", "counter")
    assert (t.mine("damage"), t.theirs("damage")) == ({3: mine}, {2: theirs, 3: theirs})
    assert ("R33" in t.cited("damage")) == bool(theirs)


def test_a_rider_hurt_by_anothers_level_is_told_why():
    t = defending({3: rider(5, 90)}, {2: rider(2), 3: rider(0)})
    t.after("combine @2", "join @3", "counter")
    assert t.said("damage").endswith("a difference of 3, the same for all who took part.")


LINE = {1: "Otter", 2: rider(3, defense=30), 3: rider(1), 4: rider(2, defense=10)}


def test_either_neighbour_or_both_may_join_a_block_but_nobody_further():
    t = clash(LINE, "Tusk")
    assert t.moves("block") == [
        "block",
        "block with Test@2",
        "block with Test@4",
        "block with Test@2 + Test@4",
    ]
    assert t.refusal("block with @1 + @2") == "RS-9.6 R3"


@pytest.mark.parametrize(
    ("attack", "reading", "damage"),
    [(60, "own-level", (0, 0, 0)), (61, "own-level", (2, 4, 3)), (61, "target-level", (4, 4, 4))],
)
def test_a_combination_block_adds_defense_and_fails_for_all(attack, reading, damage):
    t = clash(LINE, rider(5, attack), switches={"group-block-damage": reading})
    t.after("block with @4 + @2")
    assert (tuple(t.mine("damage").values()), t.you.fp) == ((0, *damage), 3)
    assert {event.rules for event in t.events("damage")} <= {("RS-9.8", "RS-10.1", "R35")}
    assert t.cited("blocks-together") == "RS-9.3 RS-9.6 RS-9.7 RS-9.16 R34"


def test_a_rider_may_help_twice_but_not_once_it_has_been_attacked():
    t = defending({2: "Kite", 3: "Cairn"}, {1: "Otter", 2: "Otter", 3: "Otter"})
    t.after("attack @1 > Kite", "block with Cairn", "attack @2 > Kite", "block with Cairn")
    assert t.after("attack @3 > Cairn").refusal("block with Kite") == "RS-9.6 R34"


def test_having_been_attacked_is_forgotten_at_the_end_of_the_turn():
    t = defending({2: on("Cairn", attacked=True), 3: "Kite"}, {3: "Tusk"})
    t.after("end", "end", "next", "next", "attack Tusk > Kite")
    assert t.refusal("block with Cairn") == ""


def test_a_helper_that_leaves_before_the_comparison_adds_nothing():
    t = defending({2: "Cairn", 3: "Kite"}, {3: "Tusk", "hand": [utility("destroy an enemy")]})
    t.after("attack Tusk > Kite", "block with Cairn", "play Trick", "choose Cairn")
    assert t.mine("damage") == {3: 1}


def test_the_diagram_is_offered_every_response_whether_legal_or_not():
    you = {1: "Otter", 2: "Cairn", 3: "Kite Updraft", "fp": 0, "hand": ["Kite Gale", "Floe"]}
    t = clash(you, "Tusk")
    assert list(map(str, GAME.responses(t.state))) == [
        "block",
        "block with Cairn@2",
        "dodge",
        "counter",
        "use Kite Updraft@3 with Slip",
        "henshin Kite Gale > @3",
    ]
    assert not GAME.responses(t.after("block").state)
