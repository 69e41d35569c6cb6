import ast
from pathlib import Path

import pytest

from tests.support.renshin import GAME, defending, names, on, rider, table, utility
from tutor import TutorError
from tutor.games import renshin

YOURS = {1: "Cinder", 2: "Kite Gale", 5: "Tusk"}
THEIRS = {1: "Floe Cub", 2: "Cinder Blaze", 4: "Floe"}


@pytest.mark.parametrize(
    ("target", "mine", "theirs"),
    [
        ("self", [3], []),
        ("each ally", [1, 2, 3, 5], []),
        ("each other ally", [1, 2, 5], []),
        ("each adjacent ally", [2], []),
        ("each enemy", [], [1, 2, 4]),
        ("each adjacent enemy", [], [2, 4]),
        ("each Fire Rider", [1], [2]),
        ("each Kaijin ally", [5], []),
        ("each Level 2 or lower enemy", [], [1, 4]),
        ("each Level 2 or higher enemy", [], [2, 4]),
    ],
)
def test_a_target_means_exactly_these_riders(target, mine, theirs):
    t = table({**YOURS, 3: rider(ability=f"Ash: blind {target}")}, THEIRS).after("use with Ash")
    assert [lane for lane, blind in t.mine("blinded").items() if blind] == mine
    assert [lane for lane, blind in t.theirs("blinded").items() if blind] == theirs


def test_a_choice_between_the_sides_marks_the_enemy():
    t = table({3: "Kite", "hand": [utility("hurt a Rider 1")]}, {3: "Kite"}).just("play")
    assert t.moves() == ["choose Kite@3", "choose enemy Kite@3"]
    assert (t.refusal("skip"), t.just("choose enemy @3").theirs("damage")) == ("RS-13.5", {3: 1})


def test_it_is_whoever_the_last_step_chose_even_after_a_move():
    t = table({"hand": [utility("move an enemy; root it")]}, {1: "Kite", 2: "Floe"})
    assert t.after("play", "choose Kite", "choose @5").theirs("rooted") == {2: False, 5: True}


def test_a_step_that_says_may_can_be_skipped_and_the_rest_still_happens():
    t = table({"hand": [utility("may hurt an enemy 1; root it; gain 1 FP")]}, {3: "Kite"})
    assert t.just("play").moves() == ["choose enemy Kite@3", "skip"]
    assert (t.after("skip").theirs("damage"), t.theirs("rooted"), t.you.fp) == (
        {3: 0},
        {3: False},
        4,
    )


def test_a_later_step_with_nothing_to_act_on_is_reported():
    t = table({3: "Floe Rime"}, {3: "Jolt"}).after("attack with Cold Snap", "block")
    assert (t.theirs(), t.cited("no-effect")) == ({}, "RS-4.7 R56")


@pytest.mark.parametrize(
    ("response", "stats", "frozen"),
    [
        ("block", {"defense": 39}, True),
        ("block", {"defense": 40}, False),
        ("dodge", {"speed": 19}, True),
        ("dodge", {"speed": 20}, False),
        ("counter", {"attack": 39}, True),
        ("counter", {"attack": 40}, False),
    ],
)
def test_a_side_effect_needs_the_attack_to_win(response, stats, frozen):
    t = table({3: "Floe Rime"}, {3: rider(**stats)}).after("attack with Cold Snap", response)
    assert t.theirs("stunned") == {3: frozen}
    assert [e.rules for e in t.events("side-effect-lost")] == [("RS-4.7", "R40")] * (not frozen)


@pytest.mark.parametrize(("damage", "kind"), [(0, "healed-nothing"), (1, "healed")])
def test_healing_stops_at_printed_stamina(damage, kind):
    t = table({3: on("Kite", damage=damage), "hand": ["Hot Soup"]}).after("play")
    assert (t.mine("damage"), t.cited(kind)) == ({3: 0}, "RS-13.5 R41")


def test_gaining_stops_at_twenty_and_draining_at_nothing():
    t = table({"fp": 19, "hand": [utility("gain 2 FP; drain 2 FP")]}, {"fp": 1}).after("play")
    assert (t.you.fp, t.opponent.fp, t.cited("gained")) == (20, 0, "RS-6.2 RS-13.5 R13")
    assert t.said("drained") == "The opponent loses 1 FP."


@pytest.mark.parametrize(
    ("second", "attack"),
    [
        (utility("give an ally +20 Attack"), 50),
        (utility("give an ally +20 Attack", "Other"), 70),
        (utility("give an ally +20 Attack stacking"), 70),
    ],
)
def test_the_same_effect_does_not_stack_unless_it_says_so(second, attack):
    t = table({3: "Kite", "hand": [utility("give an ally +20 Attack"), second]})
    t.after(t.moves("play")[0])
    assert t.after("play").mine("attack") == {3: attack}


def test_two_copies_of_a_passive_do_not_stack():
    t = table({1: "Cinder Flare", 2: "Cinder Flare", 3: "Cinder"}, {3: "Floe"})
    assert t.mine("attack") == {1: 50, 2: 50, 3: 40}
    assert t.after("attack @3", "block").cited("sum") == "RS-4.1 RS-4.6 RS-15.6"


def test_a_passive_that_says_stacking_does():
    banner = rider(passive="give each ally +10 Attack stacking")
    assert table({1: banner, 2: banner}).mine("attack") == {1: 40, 2: 40}


def test_once_per_game_binds_the_player_and_not_the_copy():
    star = rider(cost=0, passive="when Henshined, once per game: gain 5 FP")
    t = table({"hand": [star, star]}, {"hand": [star]}, "jingle")
    assert t.after("henshin Test > @1", "henshin Test > @2").you.fp == 8
    assert (t.cited("once-only"), t.cited("used-this-game")) == ("RS-15.8", "RS-15.8 R51")
    assert t.after("end", "next", "henshin Test > @1").opponent.fp == 9


def test_an_effect_from_the_hand_is_shown_and_the_card_is_spent():
    t = table({"hand": [rider(ability="Gift: from hand: gain 1 FP")]}).after("use Test with Gift")
    assert (t.you.fp, t.you.hand, names(t.you.singularity)) == (4, (), ["Test"])
    assert t.said("revealed-and-spent", you=1).startswith("The opponent shows Test from the hand")
    assert t.cited("revealed-and-spent") == "RS-4.7 RS-15.7 R64"


def test_a_special_summon_is_free_takes_an_empty_slot_and_fires_the_passive():
    you = {1: "Kite", "hand": ["Backup Call", "Vesper", "Floe"]}
    t = table(you).just("play Backup Call")
    assert t.moves() == ["choose Vesper"]
    assert t.just("choose Vesper").moves() == [f"choose @{lane}" for lane in (2, 3, 4, 5)]
    assert (t.after("choose @2").mine()[2], t.you.fp, len(t.you.hand)) == ("Vesper", 2, 2)
    assert t.cited("summoned") == "RS-13.5 R43 R60"


def test_a_special_summon_needs_room():
    you = {**dict.fromkeys(range(1, 6), "Kite"), "hand": ["Backup Call", "Otter"]}
    assert table(you).refusal("play Backup Call") == "RS-7.4 R1"


def test_a_level_3_is_special_summoned_only_by_an_effect_that_asks_for_one():
    def calling(whom):
        return table({"hand": [utility(f"special summon {whom} from hand"), "Kite Gale"]})

    assert calling("a Rider").refusal("play") == "RS-7.5 RS-15.5"
    t = calling("a Level 3 or higher Rider").after("play", "choose Kite Gale", "choose @1")
    assert (t.mine("cards"), t.cited("summoned")) == ({1: 1}, "RS-13.5 RS-15.5 R43 R60")


def test_a_returned_stack_goes_whole_to_its_owners_hand():
    t = table({"hand": ["Sent Home"]}, {3: on("Floe", under=["Floe Cub"], damage=2)}).after("play")
    assert (t.theirs(), names(t.opponent.hand)) == ({}, ["Floe", "Floe Cub"])


def test_a_rider_that_outlasts_zero_stamina_can_be_saved_by_healing():
    you = {3: "Old Grudge", "hand": ["Hot Soup"]}
    t = defending(you, {3: "Kite Zenith"}).after("attack", "block")
    assert (t.mine("stamina"), t.cited("outlasts")) == ({3: 0}, "RS-4.5")
    assert t.after("end", "play Hot Soup").mine("stamina") == {3: 2}


def test_when_both_fall_together_the_turn_players_trigger_is_first():
    t = defending({3: on("Rivet Gunner", damage=1)}, {3: on("Rivet Gunner", damage=1)})
    t.after("attack", "counter")
    assert [event.facts["player"] for event in t.events("drew")] == [1, 0]


def test_when_both_are_damaged_together_the_turn_players_trigger_is_first():
    sore = rider(passive="when damaged: draw 1")
    t = table({3: sore}, {3: sore}).after("attack", "counter")
    assert [event.facts["player"] for event in t.events("drew")] == [0, 1]


def test_one_attack_that_wounds_twice_triggers_once():
    t = table({2: "Tusk", 3: "Moth Stalker"}, {3: rider(passive="when damaged: gain 1 FP")})
    t.after("combine Tusk", "join @3 with Needle", "block")
    assert (t.theirs("damage"), t.opponent.fp) == ({3: 2}, 4)


def test_paying_stamina_is_not_being_damaged():
    martyr = rider(passive="when damaged: gain 1 FP", ability="Bleed: 2 Stamina: draw 1")
    t = table({3: martyr}).after("use with Bleed")
    assert (t.mine("stamina"), t.you.fp) == ({3: 7}, 3)


@pytest.mark.parametrize(("response", "fp"), [("block", 3), ("dodge", 2), ("counter", 7)])
def test_a_defender_wins_a_clash_only_by_countering(response, fp):
    proud = rider(1, 90, 90, 90, passive="when it wins a clash: gain 5 FP")
    assert defending({3: proud}, {3: "Kite"}).after("attack", response).you.fp == fp


def test_effects_that_trigger_each_other_without_end_are_stopped_and_reported():
    echo = rider(name="Echo", passive="when damaged: heal self 1; hurt an enemy 1")
    t = table({3: echo, "hand": ["Loose Brick"]}, {3: echo}).after("play")
    assert t.said("endless") == (
        "The effects of Echo keep triggering each other. "
        "No rule says how that ends, so the tutor stops them after 50 triggers."
    )
    assert (t.cited("endless"), len(t.events("healed"))) == ("RS-4.6 R41 R67", 50)
    assert (t.to_move, "end" in t.moves()) == (0, True)


def test_a_long_chain_that_ends_by_itself_is_left_to_run():
    echo = rider(stamina=20, passive="when damaged: hurt an enemy 1")
    t = table({3: echo, "hand": ["Loose Brick"]}, {3: echo}).after("play")
    assert (t.mine(), t.theirs(), t.events("endless")) == ({}, {}, [])


def test_text_that_is_not_automated_is_kept_shown_and_does_nothing():
    text = "not automated: Swap hands with a spectator."
    t = table({"hand": [rider(passive=text), utility(text)]}, phase="jingle")
    assert t.after("henshin Test > @1").said("not-automated") == (
        "Test has text that is not automated, so apply it by hand: “Swap hands with a spectator.”"
    )
    assert (t.cited("not-automated"), t.moves("use")) == ("RS-4.6", [])
    assert (t.after("play Trick").cited("not-automated"), t.you.hand) == ("RS-13.5", ())


def test_a_misspelt_effect_gets_a_suggestion():
    with pytest.raises(TutorError, match="Did you mean “freeze an enemy”"):
        table({"hand": [utility("frezee an enemy")]})


def test_no_cards_name_is_in_the_engines_code():
    texts = {
        node.value
        for path in Path(renshin.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Constant)
    }
    assert "RS-9.5" in texts
    assert texts.isdisjoint(names(GAME.demo_cards))


@pytest.mark.parametrize("between", ["; ", "\n"])
def test_two_bonuses_printed_on_one_card_are_not_repeats_of_each_other(between):
    text = f"give each ally +10 Attack{between}give each Wind ally +20 Attack"
    banner = rider(passive=text)
    assert table({1: banner, 2: banner, 3: "Kite"}).mine("attack")[3] == 60
    t = table({3: "Kite", "hand": [utility(text)] * 2})
    assert [t.after("play").mine("attack")[3] for _ in range(2)] == [60, 60]


def test_in_a_mixed_combination_a_blocked_skill_has_no_side_effect_and_true_damage_has():
    needle = rider(ability="Sting: deal 1 true damage; blind the target")
    t = table({2: "Floe Rime", 3: needle}, {3: rider(defense=40)})
    t.after("combine @2 with Cold Snap", "join @3 with Sting", "block")
    assert [t.theirs(key)[3] for key in ("damage", "stunned", "blinded")] == [1, False, True]
