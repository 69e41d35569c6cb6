"""Boards on which one slip in the rule code would change the result."""

import pytest

from tests.support.renshin import GAME, defending, maiden, names, on, rider, table, utility
from tutor import TutorError

CALL = "special summon a Rider from Singularity"


def answering(ability, lane=2, **you):
    """Your Rider in lane 3 is attacked, and Pal has the skill Aid."""
    pal = rider(name="Pal", ability=f"Aid: {ability}")
    return defending({3: rider(), lane: pal, **you}, {3: rider()}).after("attack @3 > @3")


@pytest.mark.parametrize(("shields", "dealt"), [(0, False), (1, True), (6, False)])
def test_a_short_game_has_one_to_five_shields(shields, dealt):
    if dealt:
        state, _ = GAME.new(GAME.starter_decks, 1, GAME.read_switches(), shields)
        assert state.sides[1].shields_left == shields
    else:
        with pytest.raises(TutorError, match="Choose 1 to 5"):
            GAME.new(GAME.starter_decks, 1, GAME.read_switches(), shields)


def test_the_draw_phase_goes_on_after_a_trade():
    t = table({"hand": ["Kite", "Floe", "Otter"]}, phase="draw").after("discard Kite", "and Floe")
    assert (t.moves(), names(t.you.singularity)) == (["next", "end"], ["Floe", "Kite"])


@pytest.mark.parametrize("decks", [(9, 0), (0, 9)])
def test_a_turn_is_not_quiet_while_either_deck_has_cards(decks):
    t = table({"deck": decks[0], "hand": 5}, {"deck": decks[1], "hand": 5})
    assert t.after("end").state.quiet == 0


def test_a_level_0_is_not_offered_for_sacrifice_nor_a_utility_for_henshin():
    t = table({1: rider(0), 2: rider(), "hand": [utility("draw 1")]}, phase="jingle")
    assert (t.moves("sacrifice"), t.moves("henshin")) == (["sacrifice Test@2"], [])


def test_discounts_lower_prices_for_their_own_side():
    thrifty = rider(
        passive="discount Henshins by 1 | discount attacks by 1 | discount skills by 1",
        ability="Jab: 1 FP: deal 30",
    )
    you = {3: thrifty, "hand": [rider(name="Pal")], "fp": 0}
    assert len(table(you, phase="jingle").moves("henshin")) == 4
    assert len(table(you, {3: rider()}).moves("attack")) == 2
    assert table({3: rider(), "fp": 0}, {3: thrifty}).moves("attack") == []


def test_a_utility_costs_its_card_and_its_line_together():
    assert table({"hand": [utility("1 FP: draw 1", cost=1)]}).after("play").you.fp == 1


def test_a_rider_breaks_one_shield_a_round_and_may_break_another_in_the_next():
    t = table({3: rider(), 4: rider()}, {5: rider()}, switches={"round": "both-turns"})
    t.after("break shield@1 with @3", "attack @4", "block")
    assert t.refusal("break shield@2 with @3") == "RS-8.6 RS-8.7"
    assert [r.broke_shield for r in t.after("end").you.field[2:4]] == [True, False]
    assert t.after("end", "next", "next").refusal("break shield@2 with @3") == ""


def test_the_count_of_enhancements_begins_again_each_turn():
    t = table({3: on(rider(), enhanced=2)}).after("end")
    assert t.you.field[2].enhanced == 0


@pytest.mark.parametrize(("amount", "counted"), [("+1", 1), ("+0", 0), ("-1", 0)])
def test_only_a_bonus_above_zero_is_an_enhancement(amount, counted):
    t = table({3: rider(), "hand": [utility(f"give an ally {amount} Speed")]}).after("play")
    assert t.you.field[2].enhanced == counted


def test_a_stat_stops_at_zero():
    assert table({3: on(rider(), boost={"speed": -50})}).mine("speed") == {3: 0}


@pytest.mark.parametrize(("board", "centre"), [("five-lanes", 3), ("three-slots", 2)])
def test_the_centre_lane_is_the_middle_one(board, centre):
    switches = {"board": board, "maiden-guard": "centre-lane"}
    for lane in (1, 2, 3):
        t = table({1: rider()}, {lane: rider(), "shields": 0}, switches=switches)
        assert bool(t.moves("capture")) == (lane != centre)


def test_the_second_player_combines_breaks_and_drains_like_the_first():
    tricks = [utility("break a shield", "Smash"), utility("drain 1 FP", "Sap")]
    t = defending({3: rider(), "shields": [1, 5]}, {2: rider(), 4: rider(), "hand": tricks})
    assert t.moves("combine") == ["combine Test@2 > Test@3", "combine Test@4 > Test@3"]
    assert t.just("play Smash").moves() == ["choose shield@1", "choose shield@5"]
    t.after("choose shield@5", "play Sap")
    assert (t.you.shields_left, t.you.fp, t.said("drained")) == (1, 2, "You lose 1 FP.")


def test_an_enemy_is_moved_to_an_empty_slot_of_its_own_side():
    t = table({1: rider(), "hand": [utility("move an enemy")]}, {5: rider()}).after("play")
    assert t.moves() == [f"choose @{lane}" for lane in (1, 2, 3, 4)]


def test_a_full_field_is_no_bar_to_an_effect_that_needs_no_slot():
    you = {**dict.fromkeys(range(1, 6), rider()), "realities": 0}
    t = table({**you, "hand": [utility("give each ally +10 Speed")]}).after("play")
    assert set(t.mine("speed").values()) == {30}


@pytest.mark.parametrize(
    ("steps", "moves", "speeds"),
    [
        ("give it +10 Speed", [], {1: 20, 3: 30}),
        ("hurt an enemy 9; give it +10 Speed", [], {1: 20, 3: 20}),
        ("move self; give self +10 Speed", ["choose @5"], {1: 20, 5: 30}),
        ("move another ally; give self +10 Speed", ["choose @5"], {3: 30, 5: 20}),
        ("destroy self; give self +10 Speed; draw 1", [], {1: 20}),
        (f"{CALL}; give it +10 Speed", ["choose @5"], {1: 20, 3: 20, 5: 30}),
    ],
)
def test_an_effect_follows_the_riders_that_it_is_about(steps, moves, speeds):
    you = {1: rider(), 3: rider(ability=f"Act: {steps}"), "singularity": [rider()]}
    assert table(you, {3: rider()}).after("use @3 with Act", *moves).mine("speed") == speeds


def test_a_trigger_forgets_a_rider_that_has_fallen():
    frail = rider(defense=0, stamina=1, passive="when damaged: heal it 1; gain 1 FP")
    t = defending({3: frail}, {3: rider()}).after("attack", "block")
    assert (t.mine(), t.you.fp) == ({}, 4)


@pytest.mark.parametrize(("enemies", "fp"), [({}, 2), ({3: rider()}, 3)])
def test_a_trigger_waits_for_its_condition(enemies, fp):
    card = rider(passive="when Henshined, if there is an enemy: gain 1 FP")
    assert table({"hand": [card]}, enemies, "jingle").after("henshin Test > @1").you.fp == fp


def test_only_the_defender_is_attacked_and_only_during_an_attack():
    wary = rider(passive="while you are attacked: give self +10 Speed")
    t = table({3: wary}, {3: wary})
    assert (t.mine("speed"), t.theirs("speed")) == ({3: 20}, {3: 20})
    assert (t.after("attack").mine("speed"), t.theirs("speed")) == ({3: 20}, {3: 30})


def test_one_named_passive_on_two_different_cards_does_not_stack():
    aura = "Tailwind: give each ally +10 Speed"
    t = table({1: rider(passive=aura), 2: rider(name="Pal", passive=aura)})
    assert t.mine("speed") == {1: 30, 2: 30}


def test_one_named_ability_on_two_different_cards_does_not_stack():
    rally = "Rally: give each ally +10 Attack; give each ally +10 Speed"
    other = "Rally: give each ally +10 Speed"
    t = table({1: rider(ability=rally), 2: rider(name="Pal", ability=other)})
    assert t.after("use Test with Rally", "use Pal with Rally").mine("speed") == {1: 30, 2: 30}


def test_a_reality_that_says_each_rider_helps_only_the_side_that_qualifies():
    text = "if you have 2 or fewer shields: give each Rider +10 Speed"
    reality = {"name": "Edge", "type": "Reality", "ability": text}
    t = table({3: rider(), "shields": 2}, {3: rider()}, reality=reality)
    assert (t.mine("speed"), t.theirs("speed")) == ({3: 30}, {3: 20})


def test_a_bonus_is_no_protection_and_protection_is_spent_one_at_a_time():
    guards = [{"effect": "protect", "amount": 1, "source": name} for name in ("A", "B")]
    you = {2: on(rider(), boost={"attack": 5}), 3: on(rider(), effects=guards)}
    t = table({**you, "hand": [utility("hurt each ally 1")]}).after("play")
    assert (t.mine("damage"), len(t.events("prevented"))) == ({2: 1, 3: 0}, 1)


def test_protection_from_a_symbol_works_if_any_share_of_a_combination_has_it():
    you = {3: rider(), "hand": [utility("protect an ally from 1 Fire damage")]}
    t = defending(you, {2: rider(ability="Burn: deal 30 Fire"), 4: rider()})
    t.after("combine @2 with Burn > @3", "join @4", "play", "block")
    assert t.mine("damage") == {3: 0}


def test_a_rider_still_at_zero_in_the_end_phase_falls_before_hands_refill():
    ghost = rider(stamina=1, passive="outlast | when defeated: draw 1")
    t = table({3: ghost, "hand": [utility("hurt an ally 1")]}).after("play", "end")
    assert (t.mine(), len(t.you.hand)) == ({}, 5)


def test_a_form_that_outlasts_zero_stamina_survives_the_damage_that_it_takes_over():
    ghost = rider(stamina=1, passive="outlast | when Henshined: gain 5 FP")
    t = table({3: on(rider(), damage=2), "hand": [ghost]}, phase="jingle")
    assert (t.after("henshin Test > @3").mine("damage"), t.you.fp) == ({3: 1}, 7)


@pytest.mark.parametrize(
    ("text", "used", "offered"),
    [("draw 1", [], True), ("draw 1", ["Ada: Plea"], False), ("on your turn: draw 1", [], False)],
)
def test_a_maidens_active_is_offered_only_if_it_can_be_used(text, used, offered):
    ada = maiden(ability=f"Plea: at 1 shield lost{', ' if ':' in text else ': '}{text}")
    t = table({3: rider()}, {"maiden": ada, "used": used}).after("break shield@3")
    assert t.moves() == (["use Ada with Plea", "skip"] if offered else ["end"])


def test_a_maidens_passive_and_a_skill_from_hand_are_listed_until_used():
    card = rider(ability="Gift: from hand: gain 1 FP", finisher="Blow: deal 50")
    t = table({"maiden": maiden(passive="Pray: gain 1 FP"), "hand": [card]}, phase="jingle")
    assert t.moves("use") == ["use Ada with Pray", "use Test with Gift"]
    assert t.after("use Ada with Pray").moves("use") == ["use Test with Gift"]


def test_a_card_that_summons_itself_among_other_steps_is_not_spent():
    card = rider(ability="Drop: from hand: gain 1 FP; special summon self")
    t = table({"hand": [card]}).after("use Test with Drop", "choose @2")
    assert (t.mine(), t.you.singularity) == ({2: "Test"}, ())


def test_an_optional_summon_cannot_be_dropped_once_its_card_is_picked():
    t = table({"hand": [utility(f"may {CALL}")], "singularity": ["Kite"]}).after("play")
    assert "skip" in t.moves()
    assert "skip" not in t.after("choose Kite").moves()


def test_declining_one_effect_leaves_the_next_to_resolve():
    t = table({3: rider(), "hand": [utility("may hurt an ally 1 | gain 1 FP")]})
    assert (t.after("play", "skip").you.fp, t.mine("damage")) == (4, {3: 0})


def test_the_only_empty_slot_is_taken_without_asking():
    call = utility("special summon a Rider from hand")
    you = {**dict.fromkeys(range(1, 5), rider()), "hand": [call, rider(2, name="Pal")]}
    t = table(you).after("play", "choose Pal")
    assert (t.mine()[5], t.cited("summoned")) == ("Pal", "RS-13.5 R43 R60")


@pytest.mark.parametrize(
    ("ability", "asked"),
    [(f"immediately: {CALL}; draw 1", True), (CALL, False), ("immediately: draw 1", False)],
)
def test_only_an_immediate_special_summon_lets_a_rider_answer_a_shield_attack(ability, asked):
    caller = rider(ability=f"Call: {ability}", finisher="Blow: deal 50")
    t = defending({1: caller, "singularity": ["Kite"]}, {3: rider()}).just("break shield@3")
    assert (t.moves() == ["use Test@1 with Call", "pass"]) == asked
    if asked:
        t.after("use Test with Call", "choose @3", "block")
        assert (t.you.shields_left, t.you.field[2].attacked) == (5, True)
        assert t.cited("used") == "RS-4.7 RS-9.17 R37"


def test_an_attacker_with_an_immediate_summon_is_not_asked_about_its_own_attack():
    caller = rider(ability=f"Call: immediately: {CALL}")
    assert table({3: caller}).just("break shield@3").opponent.shields_left == 4


def test_a_summon_after_the_shield_has_broken_redirects_nothing():
    ada = maiden(ability=f"Plea: at 1 shield lost: {CALL}")
    t = table({3: rider()}, {"maiden": ada, "singularity": ["Kite"]})
    t.after("break shield@3", "use Ada with Plea", "choose @3")
    assert (t.theirs(), t.events("redirected")) == ({3: "Kite"}, [])


def test_the_last_shield_falling_in_the_end_phase_does_not_begin_it_again():
    t = table({"hand": [utility("break a shield")]}, {"shields": 1}).just("end").after("play")
    assert (t.state.turn, t.events("turn-cut-short")) == (4, [])


@pytest.mark.parametrize(
    "ability",
    [
        "gain 1 FP; give the target +10 Defense",
        "give self +10 Defense",
        "immediately: give the target +10 Defense; evade",
    ],
)
def test_an_assist_begins_by_acting_on_another_rider_and_never_evades(ability):
    assert answering(ability).refusal("use Pal with Aid") == "RS-9.16 R59"


def test_an_assist_may_go_on_to_affect_its_own_rider():
    t = answering("give the target +10 Defense; give self +10 Speed").after("use Pal with Aid")
    assert (t.mine("defense")[3], t.mine("speed")[2]) == (30, 30)


def test_a_rider_that_assisted_against_one_attack_may_assist_against_the_next():
    pal = rider(name="Pal", ability="Aid: give the target +10 Defense")
    t = defending({2: pal, 3: rider()}, {3: rider(), 4: rider()})
    t.after("attack @3 > @3", "use Pal with Aid", "block", "attack @4 > @3")
    assert t.moves("use") == ["use Pal@2 with Aid"]


def test_a_distant_assist_is_refused_for_its_distance_or_its_lack_of_a_target():
    assert answering("heal an ally 1", lane=1).refusal("use Pal with Aid") == "RS-9.16 R3"
    assert answering("heal a Fire ally 1").refusal("use Pal with Aid") == "RS-9.16 R56"
    t = table({3: rider(ability="Aid: hurt an enemy 1")})
    assert t.refusal("use Test with Aid") == "RS-4.7 R56"


def test_an_assist_on_each_ally_passes_over_bystanders_in_silence():
    t = answering("give each ally +10 Defense").after("use Pal with Aid")
    assert (t.mine("defense"), t.events("assist-bystander")) == ({2: 20, 3: 30}, [])


def test_a_support_skill_waits_until_the_attack_under_way_is_settled():
    you = {2: rider(), 3: rider(ability="Rest: gain 1 FP"), 4: rider()}
    t = table(you, {3: rider()}).just("combine @2 > @3")
    assert "R26" in t.refusal("use @3 with Rest")


def test_the_chain_of_triggers_is_counted_across_choices_and_then_forgotten():
    card = rider(passive="when Henshined: may hurt an enemy 1")
    t = table({"hand": [card]}, {3: rider()}, "jingle").after("henshin Test > @1")
    assert (t.state.chain, t.after("skip").state.chain) == (1, 0)


def test_a_board_is_the_same_state_whatever_windows_led_to_it():
    t = table({"hand": 1}, {"hand": 1}, "jingle").after("next")
    assert t.state == table({"hand": 1}, {"hand": 1}, "attack").state


def test_every_move_has_a_reason_at_a_moment_that_is_not_its_own():
    you = {3: rider(), 4: rider(), "hand": [utility("hurt a Rider 1")]}
    them = {3: rider(), "maiden": maiden(ability="Plea: at 1 shield lost: hurt an enemy 1")}
    for moves in ([], ["play"], ["attack @3"], ["break shield@1 with @3"]):
        state = table(you, them).after(*moves).state
        legal = GAME.legal_actions(state)
        for action in (a for verb in GAME.verbs.values() for a in verb.candidates(state)):
            assert any(GAME.refusals(state, action)) != (action in legal)


def test_a_support_skill_is_the_riders_one_action():
    t = table({3: rider(ability="Rest: gain 1 FP")})
    assert t.moves("use") == ["use Test@3 with Rest"]
    assert t.after("use Test with Rest").refusal("use Test with Rest") == "RS-8.6"


def test_a_redirected_rider_cannot_evade():
    slippery = rider(name="Eel", ability="Slip: immediately: evade")
    t = defending({"hand": [utility(CALL)], "singularity": [slippery]}, {3: rider()})
    t.after("break shield@3", "play", "choose @3")
    assert t.refusal("use Eel with Slip") == "RS-15.9 R43"


def test_the_attacker_may_answer_a_riders_special_summon():
    caller = rider(ability=f"Call: immediately: {CALL}")
    t = defending({1: caller, "singularity": ["Kite"]}, {3: rider(), "hand": 1})
    assert t.just("break shield@3", "pass", "use Test with Call", "choose @5").to_move == 1


def test_a_level_3_goes_on_a_level_3_whose_base_is_level_2():
    you = {3: on(rider(3), under=[rider(2)]), "hand": [rider(3)]}
    assert table(you, phase="jingle").refusal("henshin Test > @3") == ""
    t = table({3: rider(2), "hand": [rider(3)]}, phase="jingle").after("henshin Test > @3")
    assert t.cited("levelled-up") == "RS-7.3 RS-7.5 RS-7.6"


def test_a_card_that_needs_no_base_needs_none_on_top_of_a_stack_either():
    free = rider(3, passive="needs no base")
    t = table({"hand": [free, free], "fp": 6}, phase="jingle").after("henshin Test > @3")
    assert t.refusal("henshin Test > @3") == ""


def test_any_level_may_be_recovered_to_the_hand():
    t = table({"hand": [utility("recover a Rider")], "singularity": ["Kite Gale"]})
    assert names(t.after("play").you.hand) == ["Kite Gale"]


def test_a_skill_that_is_no_finisher_may_join_a_normal_attack_when_kinds_may_not_mix():
    you = {2: rider(), 4: rider(ability="Jab: deal 30")}
    t = table(you, {3: rider()}, switches={"mixed-finishers": "forbidden"})
    assert t.after("combine @2 > @3").moves() == ["join Test@4", "join Test@4 with Jab"]


def test_in_a_pile_only_the_top_shield_is_attacked_from_any_open_lane():
    t = table({1: rider()}, switches={"board": "three-slots", "shield-guard": "same-lane"})
    assert t.after("break shield").opponent.shields[3:] == (t.opponent.shields[3], None)


def test_a_declined_active_does_none_of_its_steps_and_an_accepted_one_loses_no_trigger():
    ada = maiden(ability="Plea: at 1 shield lost: gain 1 FP; gain 2 FP")
    t = table({3: rider()}, {"maiden": ada}).after("break shield@3", "skip")
    assert (t.opponent.fp, t.to_move) == (3, 0)
    looter = rider(passive="when it breaks a shield: gain 5 FP")
    t = table({"maiden": ada}, {3: looter}, turn="opponent")
    t.after("break shield@3", "use Ada with Plea")
    assert (t.you.fp, t.opponent.fp) == (6, 7)


def test_it_means_nobody_after_a_step_that_found_nobody_or_was_declined():
    for middle, moves in (("hurt an enemy 1", []), ("may hurt an ally 1", ["skip"])):
        trick = utility(f"give an ally +10 Attack; {middle}; give it +10 Speed")
        assert table({3: rider(), "hand": [trick]}).after("play", *moves).mine("speed") == {3: 20}


def test_moving_each_enemy_is_still_one_choice_of_a_slot():
    t = table({"hand": [utility("move each enemy")]}, {5: rider()}).after("play", "choose @1")
    assert t.theirs() == {1: "Test"}


def test_a_condition_on_the_kind_of_attack_holds_only_for_the_defender():
    tough = rider(passive="against AD attacks: give self +10 Defense")
    t = table({3: tough}, {3: tough}).after("attack")
    assert (t.mine("defense"), t.theirs("defense")) == ({3: 20}, {3: 30})


def test_the_second_player_pays_for_a_counter_with_a_skill():
    t = table({3: rider()}, {3: rider(ability="Jab: 1 Stamina: deal 30")})
    t.after("attack", "counter with Jab")
    assert (t.you.fp, t.opponent.fp, t.theirs("damage")) == (2, 2, {3: 1})
