import pytest

from tests.support.renshin import defending, names, on, rider, table, utility

THREE = {"board": "three-slots"}


def standing(side):
    return [lane for lane, card in enumerate(side.shields, 1) if card]


def test_a_shield_attack_costs_one_and_the_shield_goes_to_its_owners_hand():
    t = table({3: rider(attack=0)}, {"shields": {2: "Otter", 3: "Floe", 4: "Tusk"}})
    t.after("break shield@3")
    assert (t.you.fp, standing(t.opponent), names(t.opponent.hand)) == (2, [2, 4], ["Floe"])
    assert t.cited("shield-attacked") == "RS-8.1 RS-8.5"
    assert t.cited("shield-broken") == "RS-5.5 RS-8.5 RS-8.7"
    assert (t.state.phase, t.to_move, t.events("exposed")) == ("attack", 0, [])


def test_only_the_owner_learns_what_the_shield_was():
    t = table({3: "Kite"}, {"shields": {2: "Otter", 3: "Floe"}}).after("break shield@3")
    assert "Floe" in t.said("shield-broken", you=1)
    assert "Floe" not in t.said("shield-broken", you=0)
    assert t.cited("shield-unseen") == "RS-5.5 R11"


@pytest.mark.parametrize(
    ("you", "opponent", "rules"),
    [
        ({3: "Floe Cub"}, {}, "RS-8.5"),
        ({3: "Kite", "fp": 0}, {}, "RS-8.5"),
        ({3: "Kite"}, {3: on("Floe Cub", status="stunned")}, "RS-8.5"),
        ({3: "Kite"}, {3: "Floe", "shields": [3]}, "RS-8.5 R2"),
        ({3: "Kite"}, dict.fromkeys(range(1, 6), "Floe"), "RS-8.5"),
        ({3: on("Kite", acted=True)}, {}, "RS-8.6"),
        ({3: on("Kite", status="stunned")}, {}, "RS-14.3 R50"),
    ],
)
def test_a_shield_attack_is_refused_by_its_clause(you, opponent, rules):
    t = table(you, opponent)
    assert t.refusal("break shield@3") == rules
    assert not [move for move in t.moves("break") if "shield@3" in move]


@pytest.mark.parametrize(
    ("reading", "lanes"), [("shield-lane", [2, 3, 4]), ("same-lane", [3]), ("any-rider", [])]
)
def test_the_guard_switch_decides_which_shields_are_open(reading, lanes):
    t = table({3: "Kite"}, {1: "Floe", "shields": 4}, switches={"shield-guard": reading})
    assert t.moves("break") == [f"break shield@{lane} with Kite@3" for lane in lanes]
    assert t.refusal("break shield@2") == ("" if 2 in lanes else "RS-8.5 R5")


@pytest.mark.parametrize(("shield", "opponent"), [(2, {}), (3, {1: "Floe"})])
def test_a_shield_attack_that_another_reading_forbids_says_so(shield, opponent):
    t = table({3: "Kite"}, opponent).after(f"break shield@{shield}")
    assert t.cited("shield-attacked") == "RS-8.1 RS-8.5 R5"


def test_in_three_slots_the_pile_is_open_to_a_rider_with_nobody_opposite():
    t = table({1: "Kite", 2: "Otter"}, {2: "Floe"}, switches={**THREE, "shield-guard": "any-rider"})
    assert (t.moves("break"), t.refusal("break with Otter")) == (
        ["break shield with Kite@1"],
        "RS-8.5 R2",
    )
    t.after("break with Kite")
    assert (standing(t.opponent), t.cited("shield-attacked")) == ([1, 2, 3, 4], "RS-8.1 RS-8.5 R2")


def test_a_rider_breaks_one_shield_a_round():
    t = table({3: on("Kite", broke_shield=True)}, switches={"round": "both-turns"})
    assert t.refusal("break shield@3") == "RS-8.7"
    assert t.after("end").you.field[2].broke_shield
    assert t.after("end", "next", "next").refusal("break shield@3") == ""


@pytest.mark.parametrize("response", ["block", "dodge", "counter"])
def test_an_attack_on_a_shield_or_the_maiden_has_no_response(response):
    t = defending({2: "Floe", "hand": 1}, {3: "Kite"}).just("break shield@3")
    assert (t.moves(), t.refusal(response)) == (["pass"], "RS-8.5 R42")
    t = defending({"hand": 1, "shields": 0}, {3: "Kite"}).just("capture")
    assert t.refusal(response) == "RS-12.3 R46"


def test_felling_the_attacker_saves_the_shield():
    t = defending({"hand": ["Loose Brick"]}, {3: "Jolt"}).after("break shield@3", "play")
    assert (t.you.shields_left, t.cited("fizzled")) == (5, "RS-8.1 R37")


def test_a_shield_attack_fizzles_if_an_effect_breaks_that_shield_first():
    t = table({3: "Kite", "hand": [utility("break a shield")]})
    t.after("break shield@3", "play Trick", "choose shield@3")
    assert (t.opponent.shields_left, t.cited("fizzled")) == (4, "RS-8.5 R37")
    assert t.cited("shield-broken") == "RS-5.5 RS-13.5 R42"


def ambushed(lane, attacker="Kite", you=None, **keys):
    t = defending({"hand": ["Trapdoor"], **(you or {})}, {1: "Otter", 3: attacker}, **keys)
    return t.after("break shield@3 with @3", "use Trapdoor with Ambush", f"choose @{lane}")


def test_a_rider_summoned_before_the_shield_takes_the_attack_and_may_only_block():
    form = rider(2, character="Trapdoor", cost=0)
    t = ambushed(3, "Tusk", {2: "Cairn", "hand": ["Trapdoor", form]})
    assert (t.moves(), t.cited("redirected")) == (["block"], "RS-15.9 R43")
    for move in ("dodge", "counter", "block with Cairn", "henshin Test > @3"):
        assert t.refusal(move) == "RS-15.9 R43"
    assert (t.after("block").mine(), t.you.shields_left, t.opponent.fp) == ({2: "Cairn"}, 5, 2)


def test_later_attacks_on_a_summoned_rider_are_normal():
    t = ambushed(3).after("block", "attack Otter > Trapdoor")
    assert t.moves() == ["block", "dodge", "counter"]


def test_a_rider_summoned_to_another_lane_redirects_nothing():
    t = ambushed(2)
    assert (t.mine(), standing(t.you), t.events("redirected")) == (
        {2: "Trapdoor"},
        [1, 2, 4, 5],
        [],
    )


def test_where_any_rider_guards_any_summon_redirects():
    assert ambushed(5, switches={"shield-guard": "any-rider"}).moves() == ["block"]


def test_in_three_slots_a_summon_opposite_the_attacker_redirects():
    t = defending({"hand": ["Trapdoor"]}, {2: "Tusk"}, switches=THREE)
    assert t.after("break shield", "use Trapdoor", "choose @2", "block").you.shields_left == 5


def test_a_rider_on_the_field_may_summon_at_once_against_a_shield_attack():
    caller = rider(ability="Call: immediately: special summon a Rider from Singularity")
    t = defending({1: caller, "singularity": ["Cairn"]}, {3: "Tusk"})
    t.after("break shield@3", "use Test with Call", "choose @3", "block")
    assert (t.mine("damage"), t.you.shields_left) == ({1: 0, 3: 0}, 5)


def test_the_last_shield_ends_the_turn_but_not_the_game():
    t = table({2: "Otter", 3: "Kite"}, {"shields": [3]}).after("break with Kite")
    assert (t.outcome, t.state.active, t.state.phase, len(t.you.hand)) == (None, 1, "draw", 5)
    assert (t.cited("exposed"), t.cited("turn-cut-short")) == ("RS-12.1 RS-12.2", "RS-12.2 R44")
    assert t.after("end", "next", "next", "capture with Otter").outcome == (0, "capture")


@pytest.mark.parametrize(("answer", "active"), [("use Junia with Old Promise", 1), ("skip", 0)])
def test_under_the_switch_the_last_shield_ends_the_turn_only_with_the_active(answer, active):
    switches = {"last-shield": "ends-turn-if-triggered"}
    opponent = {"shields": [3], "maiden": "Junia", "singularity": ["Otter"]}
    t = table({3: "Kite"}, opponent, switches=switches).after("break", answer)
    t.after(*["choose @1"] * active)
    assert (t.state.active, t.cited("exposed")) == (active, "RS-12.1 RS-12.2 R44")


def test_a_last_shield_broken_by_an_effect_ends_the_turn_too():
    t = table({"hand": [utility("break a shield")]}, {"shields": [2]}, "jingle").after("play")
    assert (t.opponent.shields_left, t.state.active) == (0, 1)


@pytest.mark.parametrize(
    ("kite", "opponent", "rules"),
    [
        ("Kite", {"shields": 1}, "RS-12.1 RS-12.3"),
        ("Kite", {5: "Floe Cub"}, "RS-12.3 R45"),
        (on("Kite", acted=True), {}, "RS-8.6"),
        (on("Kite", status="frozen"), {}, "RS-14.3 R50"),
        (on("Kite", status="rooted"), {}, ""),
    ],
)
def test_capture_needs_no_shield_no_guard_and_a_rider_that_can_attack(kite, opponent, rules):
    t = table({3: kite}, {"shields": 0, **opponent})
    assert (t.refusal("capture"), bool(t.moves("capture"))) == (rules, not rules)


def test_capture_is_free_and_wins():
    t = defending({"shields": 0}, {1: "Floe Cub", "fp": 0}).after("capture")
    assert (t.outcome, t.to_move) == ((1, "capture"), None)
    assert (t.cited("capture-begun"), t.cited("captured")) == ("RS-12.3 R46", "RS-12.1 RS-12.3")


@pytest.mark.parametrize(("board", "centre"), [("five-lanes", 3), ("three-slots", 2)])
def test_under_centre_lane_only_the_middle_slot_guards(board, centre):
    switches = {"board": board, "maiden-guard": "centre-lane"}
    t = table({1: "Kite"}, {centre: "Floe", "shields": 0}, switches=switches)
    assert t.refusal("capture") == "RS-12.3 R45"
    t = table({1: "Kite"}, {1: "Floe", "shields": 0}, switches=switches).after("capture")
    assert (t.outcome, t.cited("capture-begun")) == ((0, "capture"), "RS-12.3 R45 R46")


def test_a_special_summon_stops_a_capture_and_the_action_is_spent():
    t = defending({"shields": 0, "hand": ["Trapdoor"]}, {3: "Tusk"})
    t.after("capture", "use Trapdoor", "choose @1")
    assert (t.outcome, t.mine("damage"), t.theirs("acted")) == (None, {1: 0}, {3: True})
    assert t.cited("capture-stopped") == "RS-12.3 R46"


def test_only_a_card_effect_brings_a_rider_in_front_of_an_attacked_shield():
    t = defending({"hand": ["Cairn"]}, {3: "Tusk"}).just("break shield@3")
    assert (t.moves(), t.refusal("henshin Cairn > @3")) == (["pass"], "RS-15.9 R43")
