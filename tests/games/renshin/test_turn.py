import pytest

from tests.support.renshin import defending, names, on, rider, table
from tutor import IllegalAction


def test_a_turn_runs_draw_jingle_attack_and_then_it_is_the_opponents():
    t = table(phase="draw")
    seen = [(t.after(move).state.phase, t.to_move) for move in ("next", "next", "end")]
    assert seen == [("jingle", 0), ("attack", 0), ("draw", 1)]
    assert t.state.turn == 4


@pytest.mark.parametrize("phase", ["draw", "jingle", "attack"])
def test_any_phase_may_be_passed_straight_to_the_end_phase(phase):
    t = table(phase=phase).after("end")
    assert (t.state.active, t.cited("to-end-phase")) == (1, "RS-15.4")


def test_going_on_from_the_jingle_phase_rests_on_an_interpretation():
    t = table(phase="draw")
    assert t.after("next").cited("phase-done") == "RS-15.4"
    assert t.after("next").cited("phase-done") == "RS-15.4 R18"
    assert t.why("next").endswith("To go there, end the turn.")


@pytest.mark.parametrize(
    ("phase", "move", "clause", "home"),
    [
        ("attack", "henshin Otter > @1", "RS-7.3", "Jingle"),
        ("attack", "move Kite > @1", "RS-7.2", "Jingle"),
        ("draw", "sacrifice Kite", "RS-7.1", "Jingle"),
        ("jingle", "attack Kite > Floe", "RS-8.1", "Attack"),
        ("jingle", "discard Otter", "RS-6.3", "Draw"),
        ("attack", "block", "RS-9.3", "Counter"),
        ("draw", "mulligan", "RS-5.6", "Set-up"),
    ],
)
def test_a_move_in_the_wrong_phase_is_told_where_it_belongs(phase, move, clause, home):
    t = table({3: "Kite", "hand": ["Otter", "Cairn"]}, {3: "Floe"}, phase)
    assert t.refusal(move) == clause
    assert f"is for the {home} Phase, and this is the {phase.title()} Phase" in t.why(move)


def test_the_turn_player_alone_draws_the_top_card():
    t = defending({"hand": 5, "deck": ["Kite", "Otter"]}, {"hand": 5}).after("end")
    assert (names(t.you.hand[5:]), names(t.you.deck)) == (["Kite"], ["Otter"])
    assert (len(t.opponent.hand), t.cited("drew")) == (5, "RS-6.1")


@pytest.mark.parametrize(
    ("yours", "theirs", "fp", "rules"),
    [
        ({1: "Kite"}, {}, 5, "RS-6.2"),
        ({1: "Kite", 2: "Floe Cub", 3: "Kite Gale"}, {1: "Floe Cub"}, 6, "RS-6.2"),
        ({1: "Kite"}, {1: "Otter"}, 5, "RS-6.2 R13"),
        ({1: "Tusk", 2: "Rivet"}, {}, 6, "RS-6.2 R52"),
        ({1: "Kite", 2: "Moth Drone"}, {}, 5, "RS-6.2"),
        ({1: on("Kite", status={"name": "frozen", "rounds": 3})}, {}, 5, "RS-6.2"),
        ({1: "Kite", "fp": 18}, {}, 20, "RS-6.2"),
        ({1: "Kite", "fp": 19}, {}, 20, "RS-6.2 R13"),
    ],
)
def test_income_is_one_and_one_for_each_own_rider_above_level_0(yours, theirs, fp, rules):
    t = defending(yours, theirs).after("end")
    assert (t.you.fp, t.opponent.fp, t.cited("income")) == (fp, 3, rules)


def test_income_is_spelled_out():
    t = defending({1: "Kite", 2: "Otter"}).after("end")
    assert t.said("income") == (
        "You gain 3 FP: 1 for the turn + 2 for 2 Riders of Level 1 or higher, making 6."
    )


def test_two_cards_go_to_the_singularity_for_one_from_the_deck():
    t = table({"hand": ["Kite", "Kite", "Otter"], "deck": ["Floe", "Tusk"]}, phase="draw")
    assert t.just("discard Kite").moves() == ["and Kite", "and Otter"]
    assert t.why("next") == "The choice under way must be finished first."
    t.just("and Kite")
    assert (names(t.you.hand), names(t.you.singularity)) == (["Otter", "Floe"], ["Kite", "Kite"])
    assert (t.cited("drew"), t.refusal("discard Otter")) == ("RS-6.3", "RS-6.3 R14")


def test_the_trade_needs_two_cards_and_a_deck():
    assert table({"hand": ["Kite"]}, phase="draw").refusal("discard Kite") == "RS-6.3"
    t = table({"hand": ["Kite", "Otter"], "deck": 0}, phase="draw")
    assert (t.refusal("discard Kite"), t.moves("discard")) == ("RS-6.3 R14", [])
    assert len(table({"hand": ["Kite", "Otter"]}, phase="draw").moves("discard")) == 2


def test_the_trade_is_open_again_in_the_next_draw_phase():
    t = table({"hand": 4}, phase="draw", traded=True)
    assert not t.moves("discard")
    assert t.after("end").moves("discard")


def test_a_rider_moves_to_any_other_lane_for_nothing():
    t = table({1: on("Kite", damage=1)}, phase="jingle")
    assert t.moves("move") == [f"move Kite@1 > @{lane}" for lane in (2, 3, 4, 5)]
    t.after("move Kite > @5")
    assert (t.mine("damage"), t.mine("acted"), t.you.fp) == ({5: 1}, {5: False}, 3)
    assert t.cited("moved") == "RS-7.2 R6"


def test_moving_onto_an_ally_swaps_the_two():
    t = table({1: "Kite", 4: "Otter"}, phase="jingle").after("move Kite > @4")
    assert t.mine() == {1: "Otter", 4: "Kite"}
    assert t.said("swapped") == "Kite moves to lane 4, and Otter takes lane 1."


@pytest.mark.parametrize(
    ("card", "fp", "after", "buried", "rules"),
    [
        ("Kite", 3, 4, 1, "RS-7.1"),
        ("Kite Gale", 3, 4, 2, "RS-7.1 R17"),
        ("Kite", 19, 20, 1, "RS-7.1"),
        ("Kite", 20, 20, 1, "RS-6.2 RS-7.1 R13"),
    ],
)
def test_giving_up_a_rider_gains_one_fierce_point(card, fp, after, buried, rules):
    t = table({3: card, "fp": fp}, phase="jingle").after("sacrifice @3")
    assert (t.you.fp, len(t.you.singularity), t.mine()) == (after, buried, {})
    assert t.cited("sacrificed") == rules


def test_a_level_0_cannot_be_given_up():
    assert table({3: "Floe Cub"}, phase="jingle").refusal("sacrifice @3") == "RS-7.1"


def test_giving_up_a_rider_is_no_defeat():
    assert table({3: "Rivet Gunner"}, phase="jingle").after("sacrifice @3").you.hand == ()


@pytest.mark.parametrize(("held", "after"), [(0, 5), (4, 5), (5, 5), (8, 8)])
def test_the_end_phase_refills_to_five_and_never_discards(held, after):
    assert len(table({"hand": held}).after("end").you.hand) == after


def test_both_players_refill_and_the_turn_player_is_first():
    t = defending({"hand": 2}, {"hand": 4}).after("end")
    refills = [(e.facts["player"], e.facts["count"], e.rules) for e in t.events("refilled")]
    assert refills == [(1, 1, ("RS-11.1",)), (0, 3, ("RS-11.1", "R15"))]


def test_actions_come_back_after_the_end_phase():
    t = table({3: on("Kite", acted=True)}).after("end", "end", "next", "next")
    assert t.refusal("break shield@3") == ""


def test_a_short_deck_gives_what_it_has_and_play_goes_on():
    t = table({"hand": 1, "deck": 2}).after("end")
    assert (len(t.you.hand), t.outcome, t.cited("deck-empty")) == (3, None, "RS-11.1 R16")


@pytest.mark.parametrize(
    ("yours", "theirs", "outcome"),
    [
        ({"hand": 3, "deck": 1}, {}, (1, "deck-out")),
        ({"hand": 3, "deck": 2}, {}, None),
        ({"deck": 0}, {"deck": 0}, (1, "deck-out")),
        ({}, {"hand": 5, "deck": 0}, (0, "deck-out")),
    ],
)
def test_under_deck_out_whoever_first_fails_to_draw_loses(yours, theirs, outcome):
    assert table(yours, theirs, switches={"deck-out": "lose"}).after("end").outcome == outcome


def quiet(turns, **keys):
    return table({3: "Kite", "deck": 0}, {"deck": 0, **keys}, quiet_turns=turns)


def test_the_twentieth_quiet_turn_with_empty_decks_is_a_draw():
    assert quiet(18).after("end").outcome is None
    t = quiet(19).after("end")
    assert (t.outcome, t.to_move, t.cited("stalemate")) == (
        (None, "stalemate"),
        None,
        "RS-12.1 HR1",
    )


def test_a_broken_shield_starts_the_stalemate_count_again():
    t = quiet(19).after("break shield@3", "end")
    assert (t.outcome, t.state.quiet, t.after("end").state.quiet) == (None, 0, 1)


def test_no_turn_counts_toward_stalemate_while_a_deck_has_cards():
    assert quiet(0, deck=20).after("end").state.quiet == 0


def test_the_first_player_makes_no_attack_of_any_kind_on_turn_one():
    t = table({2: "Kite", 3: "Otter Riptide"}, {3: "Floe"}, turn_number=1)
    for move in ("attack Kite > Floe", "combine Kite > Floe", "break shield@1 with Kite"):
        assert t.refusal(move) == "RS-5.8"
    assert table({3: "Kite"}, {"shields": 0}, turn_number=1).refusal("capture") == "RS-5.8"


def test_a_support_skill_is_allowed_on_turn_one():
    t = table({3: on("Otter Shallows", damage=1)}, turn_number=1).after("use @3 with Rinse")
    assert (t.mine("damage"), t.cited("used")) == ({3: 0}, "RS-4.7 RS-8.3 RS-8.6 R10 R26")


def test_the_second_player_may_attack_on_their_first_turn():
    assert defending({}, {3: rider()}, turn_number=2).after("break shield@3").you.shields_left == 4


def test_a_player_may_concede_in_the_middle_of_an_attack():
    t = table({3: "Kite"}, {3: "Floe"}).after("attack Kite > Floe")
    t.concede(0)
    assert (t.outcome, t.moves(), t.cited("conceded")) == ((1, "concession"), [], "RS-12.1 R16")
    with pytest.raises(IllegalAction, match="The game is over"):
        t.play("block")
