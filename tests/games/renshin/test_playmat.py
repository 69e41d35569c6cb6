import pytest

from tests.support.renshin import GAME, defending, names, on, rider, table, utility


def mat(t, player=0):
    return GAME.playmat(GAME.view(t.state, player))


def row(t, label, owner=0, viewer=0):
    return next(row.spots for row in mat(t, viewer).halves[owner].rows if row.label == label)


def prompt(t):
    return GAME.explain(mat(t).prompt, 0).text


def test_a_stat_opens_to_its_printed_value_and_each_modifier_with_its_source():
    t = table({2: "Cinder Flare", 3: "Cinder", "hand": ["Battle Cry"]}, reality="Furnace Floor")
    attack, defense, _ = row(t.after("play", "choose @3"), "Field")[2].face.stats
    assert (attack.printed, attack.value) == (30, 70)
    assert attack.modifiers == (("Furnace Floor", 10), ("Cinder Flare", 10), ("Battle Cry", 20))
    assert (defense.printed, defense.value, defense.modifiers) == (10, 10, ())


def test_stamina_opens_to_its_damage():
    life = row(table({3: on("Kite", damage=2)}), "Field")[2].face.life
    assert (life.printed, life.value, life.modifiers) == (3, 1, (("damage", -2),))


def test_a_comparison_spells_out_any_number_that_is_not_the_printed_one():
    t = table({3: on("Kite", boost={"attack": 20})}, {3: "Floe"}, reality="Furnace Floor")
    assert t.after("attack", "block").said("sum") == (
        "Kite's Attack is 60: 30 printed, "
        "with +10 from Furnace Floor and +20 from an earlier effect."
    )
    assert len(t.events("sum")) == 1


def test_durations_count_down_on_the_card():
    kite = on("Kite", status={"name": "frozen", "rounds": 2}, boost={"speed": -10}, acted=True)
    t = table({3: kite})
    assert row(t, "Field")[2].marks == ("frozen · 2 rounds", "-10 SPD · this turn", "acted")
    assert row(t.after("end"), "Field")[2].marks == ("frozen · 1 round",)


def test_a_stack_shows_the_forms_beneath_to_both_players():
    t = table({3: on("Kite Gale", under=["Kite Updraft", "Kite"])})
    assert names(row(t, "Field", viewer=1)[2].under) == ["Kite Updraft", "Kite"]


def test_each_rider_in_an_attack_shows_its_part():
    t = defending({2: "Cairn", 3: "Kite", "hand": 1}, {3: "Tusk"}).after("attack > Kite")
    t.just("block with Cairn")
    assert [spot.role for spot in row(t, "Field")] == ["", "helper", "target", "", ""]
    assert row(t, "Field", 1)[2].role == "attacker"
    assert not any(spot.role for spot in row(t.after(), "Field"))


def test_lost_shields_keep_their_lanes_and_the_one_under_attack_is_marked():
    t = defending({"shields": [2, 4], "hand": 1}, {3: "Tusk"}).just("break shield@4")
    assert [spot.shows for spot in row(t, "Shields")] == ["broken", "back"] * 2 + ["broken"]
    assert [spot.role for spot in row(t, "Shields")] == ["", "", "", "target", ""]


def test_the_maiden_shows_what_she_has_used_and_that_she_is_exposed():
    t = table({"maiden": "Junia", "shields": 0}).after("use Junia with Address Book")
    assert mat(t).halves[0].aside[0].marks == ("exposed", "Passive used")


def test_the_mat_owns_up_to_guessing_the_number_of_lanes():
    (notice,) = mat(table()).notices
    assert (GAME.explain(notice).standing, notice.rules) == ("interpretation", ("RS-7.4", "R1"))


def test_the_prompt_follows_an_attack_through_its_windows():
    t = table({3: "Kite", "hand": 1}, {3: "Floe"})
    asked = [prompt(t.just(move)).split(".")[0] for move in ("attack", "pass", "block", "pass")]
    assert asked == [
        "An attack is declared",
        "Floe is under attack",
        "The response is chosen",
        "Your Attack Phase: each Rider may act once",
    ]


@pytest.mark.parametrize(
    ("phase", "move", "text", "cost"),
    [
        ("jingle", "henshin Otter > @1", "Henshin into lane 1", "1 FP"),
        ("jingle", "henshin Kite Gale > @3", "Level up on Kite (lane 3)", "3 FP"),
        ("jingle", "move Kite@3 > @2", "Swap with Tusk in lane 2", "free"),
        ("jingle", "sacrifice Kite@3", "Sacrifice for a Fierce Point", "+1 FP"),
        ("jingle", "next", "Go to the Attack Phase", ""),
        ("attack", "attack Kite@3 > Floe@3", "Normal Attack on Floe (lane 3)", "1 FP"),
        ("attack", "break shield@1 with Kite@3", "Attack the shield in lane 1", "1 FP"),
        ("attack", "play Tailwind", "Play Tailwind", "free"),
    ],
)
def test_a_button_says_what_it_does_and_costs(phase, move, text, cost):
    you = {2: "Tusk", 3: "Kite", "hand": ["Otter", "Kite Gale", "Tailwind"]}
    assert table(you, {3: "Floe"}, phase).label(move)[:2] == (text, cost)


SECRETS = {
    "hand": ["Otter"],
    "deck": ["Floe"],
    "shields": {2: "Tusk"},
    "realities": ["Last Bridge"],
    "singularity": ["Jolt"],
    "maiden": "Wren",
}


@pytest.mark.parametrize(("viewer", "hand"), [(0, {"Otter"}), (1, set()), (None, {"Otter"})])
def test_a_view_holds_the_public_cards_and_at_most_the_hand(viewer, hand):
    view = GAME.view(table(SECRETS).state, viewer)
    assert set(names(GAME.cards(view, 0))) == {"Hidden card", "Jolt", "Wren", *hand}
    assert GAME.tallies(view, 0) == GAME.tallies(table(SECRETS).state, 0)


def test_a_view_does_not_give_away_the_next_shuffle():
    assert GAME.view(table(seed=5).state, 0) == GAME.view(table(seed=6).state, 0)


def test_the_other_hand_is_drawn_face_down():
    assert [spot.shows for spot in row(table(SECRETS), "Hand", viewer=1)] == ["back"]
    assert [spot.face.name for spot in row(table(SECRETS), "Hand")] == ["Otter"]


def test_a_card_being_special_summoned_is_shown_and_the_rest_of_the_hand_is_not():
    t = defending({"hand": ["Otter", "Trapdoor"]}, {3: "Tusk"})
    t.just("break shield@3", "use Trapdoor")
    assert names(GAME.view(t.state, 1).sides[0].hand) == ["Trapdoor", "Hidden card"]


def test_text_that_is_not_automated_is_marked_on_the_card():
    t = table({3: rider(passive="not automated: Sing.", ability="Zap: deal 30")})
    lines = row(t, "Field")[2].face.lines
    assert [(line.heading, line.automated) for line in lines] == [
        ("Passive", False),
        ("Ability · Zap", True),
    ]


def test_protection_and_discounts_are_marked_where_they_apply():
    t = table({3: "Kite", "hand": [utility("protect an ally from 2 damage; discount skills by 1")]})
    assert row(t.after("play"), "Field")[2].marks == ("protected 2 · this turn",)
    assert mat(t).halves[0].aside[0].marks == ("skills −1 FP · this turn",)
