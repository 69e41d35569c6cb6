"""Each step is told once, with its numbers, and cites only the rules that it rests on."""

import pytest

from tests.support.renshin import GAME, Table, defending, ids, maiden, on, rider, table, utility

PIERCE = rider(ability="Pierce: deal 2 true damage")
PAIR = ("combine @2 > @3", "join @4")
MIXED = ("combine @2 with Pierce > @3", "join @4")


def log(t, *moves):
    """What the moves bring about, passes apart, each as its kind and the ids that it cites."""
    return [f"{e.kind} {ids(e.rules)}" for e in t.follow(*moves) if e.kind != "passed"]


def kinds(t, *moves):
    return " ".join(step.split()[0] for step in log(t, *moves))


def test_a_turn_is_told_phase_by_phase():
    t = table({"hand": ["Kite", "Floe"]}, phase="draw")
    assert kinds(t, "discard Kite", "and Floe") == "discarded discarded drew"
    assert log(t, "next") == ["phase-done RS-15.4", "phase RS-7.1"]
    assert kinds(t, "end") == "to-end-phase refilled refilled turn drew income-alone"


def test_the_deal_names_who_turns_up_the_reality_and_each_hand_kept():
    t = Table(GAME, *GAME.new(GAME.starter_decks, 1, GAME.read_switches()))
    assert t.said("first-reality").startswith("You go first, so the opponent turns up")
    assert t.said("shields-dealt") == "Each player lays 5 cards face down as shields."
    assert log(t, "keep") == ["kept RS-5.6"]


@pytest.mark.parametrize(
    ("you", "opponent", "steps"),
    [
        ({"deck": 0}, {}, "to-end-phase decked"),
        ({"hand": 5}, {"hand": 5, "deck": 0}, "to-end-phase turn decked"),
    ],
)
def test_nothing_more_happens_once_an_empty_deck_has_lost_the_game(you, opponent, steps):
    assert kinds(table(you, opponent, switches={"deck-out": "lose"}), "end") == steps


@pytest.mark.parametrize(
    ("response", "steps"),
    [
        ("block", "blocks block-holds"),
        ("dodge", "dodges dodged"),
        ("counter", "counters counter-ties damage damage"),
    ],
)
def test_a_plain_clash_tells_the_response_and_the_comparison(response, steps):
    t = defending({3: rider()}, {3: rider()}).after("attack")
    assert kinds(t, response) == steps
    assert t.said("attacked").startswith("The opponent pays 1 FP. Test attacks Test with a Normal")
    if response != "block":
        assert t.said(steps.split()[0]).startswith("You pay 1 FP")


@pytest.mark.parametrize(
    ("moves", "damage", "steps"),
    [
        (["attack @2 with Pierce"], "2 True Damage", "blocks block-useless damage"),
        (MIXED, "Attack 20 and 2 True Damage", "blocks block-holds-part damage"),
        (PAIR, "Attack 20 + 20 = 40", "blocks block-fails damage"),
    ],
)
def test_an_attack_names_each_kind_of_damage_that_it_carries(moves, damage, steps):
    t = table({2: PIERCE, 4: rider()}, {3: rider()}).after(*moves)
    assert f"{':' if moves[1:] else ','} {damage}, Speed" in t.said(
        "combined" if moves[1:] else "attacked"
    )
    assert kinds(t, "block") == steps


@pytest.mark.parametrize(
    ("card", "skill", "words"),
    [
        (rider(ability="Jab: deal 30 Fire AR", symbol="Aqua"), "Jab", "with Jab (Fire AR)"),
        (rider(finisher="deal 30", symbol="Aqua"), "Finisher", "with its Finisher (Aqua AD)"),
        (rider(ability="Cut: deal 1 true", symbol="Aqua"), "Cut", "with Cut (Aqua True Damage)"),
    ],
)
def test_a_skill_attack_is_named_with_its_symbol_and_type(card, skill, words):
    t = table({3: card}, {3: rider()}).after(f"attack with {skill}")
    assert words in t.said("attacked")
    assert GAME.explain(GAME.attack(t.state)).text.startswith(skill)
    assert "skill-replaces" not in kinds(t, "block")


def test_the_head_of_a_diagram_names_the_kind_of_attack():
    for moves, name in ((["attack @2"], "Normal Attack"), (PAIR, "Combination Attack")):
        t = table({2: rider(), 4: rider()}, {3: rider()}).after(*moves)
        assert GAME.explain(GAME.attack(t.state)).text.splitlines()[0] == name


def test_a_skill_keeps_its_riders_bonus_to_speed():
    t = table({3: on(rider(ability="Jab: deal 30"), boost={"speed": 10})}, {3: rider()})
    assert kinds(t.after("attack with Jab"), "dodge") == "dodges sum dodge-fails damage"


@pytest.mark.parametrize(
    ("level", "reading", "words"),
    [
        (1, "absolute", "both are Level 1, and the least damage is 1."),
        (2, "absolute", "Level 1 against Level 2 is a difference of 1."),
        (3, "absolute", "(read as winner minus loser, it would be 1)."),
        (3, "signed", "(read as the plain difference, it would be 2)."),
    ],
)
def test_both_readings_of_the_level_difference_are_shown_where_they_part(level, reading, words):
    t = table({3: rider()}, {3: rider(level, defense=0)}, switches={"level-difference": reading})
    assert t.after("attack", "block").said("damage").endswith(words)


def test_damage_by_another_riders_level_says_that_it_is_shared():
    def words(moves, *answer, **switches):
        them = {2: rider(2, defense=0), 3: rider(attack=90, defense=0)}
        t = table({2: rider(), 4: rider()}, them, switches=switches).after(*moves, *answer)
        return ["the same for all" in GAME.explain(e, 0).text for e in t.events("damage")]

    by_target = {"group-block-damage": "target-level"}
    assert words(["attack @2 > @3"], "block with @2", **by_target) == [False, True]
    assert words(["attack @2 > @3"], "counter") == [False]
    assert words(PAIR, "counter") == [True, True]


@pytest.mark.parametrize(
    ("text", "stamina", "steps"),
    [
        ({}, 2, "damage"),
        ({}, 1, "damage defeated"),
        ({"passive": "outlast"}, 2, "damage"),
        ({"passive": "outlast"}, 1, "damage outlasts"),
    ],
)
def test_a_wound_says_what_is_left_and_whether_the_rider_falls(text, stamina, steps):
    t = table({"hand": [utility("hurt an enemy 1")] * 2}, {3: rider(stamina=stamina, **text)})
    assert kinds(t, "play") == f"played {steps}"
    assert f"leaving {stamina - 1} of {stamina}" in t.said("damage")
    if "outlasts" in steps:
        assert kinds(t, "play") == "played damage"
    if "defeated" in steps:
        assert t.said("defeated") == "Test has no Stamina left and goes to the Singularity."


@pytest.mark.parametrize(
    ("text", "kind", "rules", "words"),
    [
        ("give an ally +10 Speed", "boost", "R41", "+10 Speed until this End Phase"),
        ("give an ally +10 Speed for 2 rounds", "boost", "RS-15.2", "for 2 rounds"),
        ("give an ally +10 Speed stacking", "boost", "RS-15.6 R41", "+10 Speed"),
        ("heal an ally 2", "healed", "", "regains 2 Stamina, and has 9"),
        ("heal an ally 3", "healed", "R41", "regains 2 Stamina, and has 9"),
        ("move an ally", "pushed", "", "from lane 3 to lane 1"),
        ("recover a Rider", "recovered", "", "You take Kite from the Singularity"),
        ("gain 1 FP", "gained", "", "You gain 1 FP, making 4"),
        ("drain 2 FP", "drained", "", "The opponent loses 1 FP"),
        ("return an ally to hand", "returned", "", "You take Test back"),
    ],
)
def test_an_effect_is_told_with_its_numbers(text, kind, rules, words):
    you = {3: on(rider(), damage=2), "hand": [utility(text)], "singularity": ["Kite"]}
    t = table(you, {"fp": 1}).after("play", *["choose @1"] * (kind == "pushed"))
    assert (t.cited(kind), words in t.said(kind)) == (f"RS-13.5 {rules}".strip(), True)
    assert t.events("once-only") == t.events("not-automated") == []


def test_a_repeated_effect_is_told_only_as_renewed():
    for text, kind in (("give an ally +10 Speed", "boost"), ("discount skills by 1", "discount")):
        t = table({3: rider(), "hand": [utility(text)] * 2})
        assert [kinds(t, "play"), kinds(t, "play")] == [f"played {kind}", "played refreshed"]


def test_a_discount_cites_the_clause_on_utilities_only_when_it_comes_from_one():
    text = "discount skills by 1"
    t = table({3: rider(ability=f"Thrift: {text}"), "hand": [utility(text)]})
    assert t.after("play").cited("discount") == "RS-2.4 RS-13.5"
    assert t.after("use Test with Thrift").cited("discount") == "RS-4.7"


@pytest.mark.parametrize("what", ["Brute", "AD"])
def test_protection_by_symbol_or_type_cites_the_damage_types(what):
    you = {3: rider(defense=0), "hand": [utility(f"protect an ally from 1 {what} damage")]}
    t = defending(you, {3: rider()}).after("attack", "play", "block")
    assert (t.cited("prevented"), t.you.field[2].effects) == ("RS-4.5 RS-4.8", ())


@pytest.mark.parametrize(
    ("below", "level", "steps"),
    [
        ({}, 1, "changed-form"),
        ({"damage": 1}, 1, "changed-form damage-stays"),
        ({"status": "rooted"}, 1, "changed-form damage-stays"),
        ({}, 2, "levelled-up reset"),
        ({"status": "rooted"}, 2, "levelled-up reset shook-off"),
    ],
)
def test_a_henshin_tells_what_is_kept_and_what_is_reset(below, level, steps):
    t = table({3: on(rider(), **below), "hand": [rider(level)]}, phase="jingle")
    assert kinds(t, "henshin Test > @3") == steps


def test_a_henshin_cites_what_it_rests_on():
    you = {3: on(rider(speed=30), acted=True), "hand": [rider()]}
    t = table(you, phase="jingle", switches={"same-level-change": "resets"})
    assert log(t, "henshin Test > @3") == ["changed-form RS-7.3 RS-7.6 R22"]
    t = defending({**you, 3: rider(speed=30)}, {3: rider()}).after("attack", "henshin Test")
    assert t.cited("changed-form") == "RS-7.3 RS-7.6 RS-9.1 R24"


def test_a_passive_is_told_as_it_starts_or_triggers():
    card = rider(passive="give self +10 Speed | when Henshined: gain 1 FP")
    t = table({"hand": [card]}, phase="jingle")
    assert log(t, "henshin Test > @3")[1:3] == ["passive-on RS-4.6", "triggered RS-4.6"]


def test_a_pick_of_two_parts_tells_the_first_as_it_is_made():
    t = table({1: rider(), 2: rider(), "hand": [utility("move an ally")]}).after("play")
    assert [kinds(t, "choose Test@1"), kinds(t, "choose @5")] == ["picked", "pushed"]


@pytest.mark.parametrize(
    ("status", "switches"), [("rooted", {}), ("stunned", {"stunned-attack": "allowed"})]
)
def test_an_attack_under_crowd_control_cites_the_reading(status, switches):
    you = {3: on(rider(), status=status)}
    t = table(you, switches=switches).after("break shield@3")
    assert t.cited("shield-attacked") == "RS-8.1 RS-8.5 R50"
    assert t.said("shield-attacked") == "You pay 1 FP. Test attacks the shield in lane 3."
    assert "R50" in table(you, {3: rider()}, switches=switches).after("attack").cited("attacked")


def test_a_pile_of_shields_is_attacked_at_the_top():
    t = table({2: rider()}, switches={"board": "three-slots"}).after("break shield")
    assert t.said("shield-attacked").endswith("attacks the top shield.")


def test_the_last_shield_shows_the_maidens_text_that_is_not_automated():
    t = table({1: rider()}, {"shields": 1, "maiden": maiden(ability="not automated: Sing.")})
    assert "Sing." in t.after("break shield@1").said("not-automated")


def test_a_capture_names_the_side_that_loses():
    t = defending({"shields": 0}, {2: rider()}).after("capture")
    assert t.said("capture-begun") == "Test goes for your Maiden."
    assert t.cited("capture-begun") == "RS-12.3 R46"
    assert t.events("captured")[0].facts["harm"] == 0
    assert (t.state.attack, t.state.ending, t.opponent.field[1].role) == (None, False, "")


def test_the_reasons_against_a_combination_are_those_of_the_likeliest_partner():
    tired = on(rider(), acted=True)
    t = table({2: rider(), 3: tired, 4: rider(), "fp": 1}, {3: rider()})
    assert t.refusal("combine @2 > @3") == "RS-8.2 RS-8.8 R3 R31"
    assert table({2: rider(), "fp": 0}, {3: rider()}).refusal("attack") == "RS-8.2"


def test_a_combination_is_told_rider_by_rider():
    t = table({2: rider(), 4: rider()}, {3: rider()})
    assert kinds(t, *PAIR) == "combination-begun joined combined"


def test_a_wound_that_is_wholly_prevented_is_no_damage():
    guarded = on(rider(), effects=[{"effect": "protect", "amount": 1}])
    t = table({"hand": [utility("hurt an enemy 1")] * 2}, {3: guarded})
    assert [kinds(t, "play"), kinds(t, "play")] == ["played prevented", "played damage"]
    assert [t.events("damage")[0].facts[key] for key in ("player", "harm")] == [1, 1]


def test_a_new_realitys_text_that_is_not_automated_is_read_out():
    fog = {"name": "Fog", "type": "Reality", "passive": "not automated: Squint."}
    t = table({"hand": [utility("change the Reality")], "realities": [fog]})
    assert kinds(t, "play") == "played reality-changed not-automated"
