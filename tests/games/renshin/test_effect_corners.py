"""Effects in the company of other effects, limits and windows."""

from pathlib import Path

import pytest

from tests.support.renshin import GAME, Table, defending, maiden, rider, table, utility
from tutor.cli import main
from tutor.engine.cards import Deck

CALL = "special summon a Rider from Singularity"


def test_the_second_player_is_offered_their_own_utilities_and_maiden():
    them = {"hand": [utility("draw 1")], "maiden": maiden(passive="Pray: gain 1 FP")}
    assert set(defending({}, them).moves()) == {"play Trick", "use Ada with Pray", "end"}


def test_an_effect_stops_when_its_draw_loses_the_game():
    t = table({"hand": [utility("draw 1; gain 1 FP")], "deck": 0}, switches={"deck-out": "lose"})
    assert (t.after("play").outcome, t.you.fp) == ((1, "deck-out"), 3)


def test_it_still_means_the_survivors_when_one_of_several_falls():
    t = table(
        {"hand": [utility("hurt each enemy 1; give it -10 Speed")]},
        {1: rider(stamina=1), 2: rider()},
    )
    assert t.after("play").theirs("speed") == {2: 10}


@pytest.mark.parametrize(
    ("card", "moves"),
    [
        (rider(name="Pal", ability="from hand: special summon self"), ["use Pal"]),
        (
            rider(name="Pal", ability="from hand: special summon self; special summon self"),
            ["use Pal"],
        ),
        (utility(f"may {CALL}"), ["play", "choose Pal"]),
    ],
)
def test_a_special_summon_takes_the_last_slot_without_asking(card, moves):
    you = {**dict.fromkeys(range(1, 5), rider()), "hand": [card]}
    t = table({**you, "singularity": [rider(name="Pal")]}).after(*moves)
    assert (t.mine()[5], t.state.agenda) == ("Pal", ())


def test_a_card_summons_itself_only_once():
    twice = rider(ability="from hand: special summon self; special summon self")
    t = table({"hand": [twice]}).after("use Test", "choose @1")
    assert (t.mine(), t.state.agenda) == ({1: "Test"}, ())


def test_a_rider_that_could_summon_is_not_asked_again_after_it_has_blocked():
    t = defending({3: rider(ability=f"immediately: {CALL}")}, {3: rider()})
    assert t.just("attack", "block").state.attack is None


def test_a_special_summon_stops_a_capture_and_is_not_attacked():
    you = {"shields": 0, "hand": [utility(CALL)], "singularity": ["Kite"]}
    t = defending(you, {3: rider()}, switches={"shield-guard": "any-rider"})
    t.after("capture", "play", "choose @1")
    assert (t.cited("capture-stopped"), t.state.attack) == ("RS-12.3 R46", None)


def test_the_defender_still_has_the_move_after_an_assist():
    pal = rider(name="Pal", ability="Aid: give the target +10 Defense")
    t = defending({2: pal, 3: rider()}, {3: rider(), "hand": 1}).after("attack @3 > @3")
    assert "block" in t.just("use Pal with Aid").moves()


def test_two_actives_at_one_threshold_are_both_offered():
    ada = maiden(ability="Plea: at 1 shield lost: gain 1 FP | Vow: at 1 shield lost: gain 2 FP")
    t = table({3: rider()}, {"maiden": ada}).after("break shield@3", "use Ada with Plea")
    assert t.after("use Ada with Vow").opponent.fp == 6


def test_a_maidens_trigger_works_once_and_is_silent_afterwards():
    ada = maiden(passive="at the start of your turn: gain 9 FP")
    t = table({}, {"maiden": ada}).after("end", "end", "end")
    assert (t.opponent.fp, t.events("maiden-spent"), t.events("once-only")) == (14, [], [])


def test_a_utility_is_playable_if_any_line_works_and_refused_for_its_first():
    assert table({"hand": [utility("gain 1 FP | hurt an enemy 1")]}).refusal("play") == ""
    t = table({"hand": [utility("once per game: draw 1 | hurt an enemy 1")], "used": ["Trick"]})
    assert t.refusal("play") == "RS-15.8 R51"


def test_a_tie_in_speed_that_allows_a_change_of_form_is_called_a_tie():
    you = {3: rider(), "hand": [rider()]}
    t = defending(you, {3: rider()}, switches={"form-change-tie": "succeeds"})
    assert t.after("attack", "henshin Test").cited("fast-enough-tie") == "RS-9.1 R24"


def test_a_move_at_the_wrong_moment_is_not_also_blamed_on_the_board():
    def reasons(move):
        return [reason.kind for reason in t.why_not(move)]

    t = table({2: rider(), 3: rider(), "shields": 0}, {3: rider(), "hand": 1, "shields": 0})
    assert reasons("strike") == reasons("join Test@2") == ["mistimed-unasked"]
    assert "no-partner" not in reasons("combine @2 > @3")
    t = table({3: rider(), "shields": [3]}, {3: rider(), "hand": 1}, "jingle").just("next")
    assert reasons("break shield@3 with @3") == reasons("combine @3 > @3") == ["mistimed-window"]
    assert reasons("capture with @3") == ["mistimed-window", "shields-remain"]


def test_the_starting_realitys_text_that_is_not_automated_is_read_out():
    fog = GAME.card_class.make({"name": "Fog", "type": "Reality", "passive": "not automated: Hm."})
    cards = [card for card in GAME.starter_decks[0].cards if card.type != "Reality"]
    t = Table(GAME, *GAME.new([Deck("Foggy", (*cards, fog))] * 2, 1, GAME.read_switches()))
    assert "Hm." in t.said("not-automated")


def test_the_second_players_rider_opposite_the_target_may_lead_a_combination():
    t = defending({3: rider()}, {3: rider(), 4: rider()})
    assert t.moves("combine") == ["combine Test@3 > Test@3", "combine Test@4 > Test@3"]


def test_a_reality_that_says_each_enemy_hinders_the_other_side():
    text = "if you have 2 or fewer shields: give each enemy -10 Speed"
    reality = {"name": "Edge", "type": "Reality", "ability": text}
    t = table({3: rider(), "shields": 2}, {3: rider()}, reality=reality)
    assert (t.mine("speed"), t.theirs("speed")) == ({3: 20}, {3: 10})


def test_a_rider_that_has_left_the_field_keeps_its_neighbours_but_assists_no_more():
    bomb = rider(ability="Burst: destroy self; hurt each adjacent enemy 1")
    t = table({2: bomb}, {1: rider()}).after("use Test with Burst")
    assert t.theirs("damage") == {1: 1}
    pal = rider(name="Pal", ability="Aid: heal the target 1; destroy self; root the target")
    t = defending({1: rider(), 2: pal}, {1: rider()}).after("attack > @1", "use Pal with Aid")
    assert t.mine("rooted") == {1: False}


@pytest.mark.parametrize("name", ["if-the-target", "it-after-deal"])
def test_a_skill_does_to_its_target_what_it_says(name):
    assert main(["check", str(Path(__file__).parents[2] / f"fixtures/faults/{name}.yaml")]) == 0


def test_a_condition_on_the_target_is_tested_on_each_target():
    zap = rider(ability="Shatter: if the target is frozen: deal 90")
    t = table({3: zap}, {2: rider(name="Cold", status="frozen"), 3: rider(name="Warm")})
    assert [move for move in t.moves("attack") if "Shatter" in move] == [
        "attack Test@3 with Shatter > Cold@2"
    ]
    assert "not met" in t.why("attack Test with Shatter > Warm")


def test_the_target_of_a_counter_is_the_attacker():
    zap = rider(ability="Shatter: if the target is blinded: deal 90; root it")
    t = defending({3: zap}, {3: rider(name="Foe", status="blinded")})
    assert t.after("attack Foe > Test", "counter with Shatter").theirs("rooted") == {3: True}
    t = defending({3: {**zap, "status": "blinded"}}, {3: rider(name="Foe")}).after("attack Foe")
    assert "not met" in t.why("counter with Shatter")
