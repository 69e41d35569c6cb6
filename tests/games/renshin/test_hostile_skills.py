"""Skills that deal no damage wait for an answer (R53), and those that do can Assist (R54)."""

from pathlib import Path

import pytest

from tests.support.renshin import GAME, defending, maiden, on, rider, table, utility
from tutor.files.scenario import read_scenario
from tutor.learn.bots import Bot
from tutor.learn.preview import could_sway_attack
from tutor.learn.replay import Replay

FAULTS = Path(__file__).parents[2] / "fixtures" / "faults"
SLIPPERY = rider(name="Eel", ability="Slip: 1 FP, immediately: evade")


@pytest.mark.parametrize(
    "name", ["answer-a-hostile-skill", "assist-with-damage", "maiden-at-the-fifth"]
)
def test_the_audited_boards_play_out(name):
    assert Replay(read_scenario(str(FAULTS / f"{name}.yaml"), name)).run().cited


def aiming(text, opponent, **keys):
    return table({3: rider(ability=f"Hex: 1 FP: {text}")}, opponent, **keys).just("use")


@pytest.mark.parametrize(
    "text", ["freeze an enemy", "destroy an enemy", "move an enemy", "hurt each enemy 1"]
)
def test_the_victim_is_asked_first_and_an_evasion_spares_it_everything(text):
    t = aiming(text, {3: SLIPPERY})
    before = GAME.pieces(t.state, 1)
    assert (t.to_move, t.moves()) == (1, ["use Eel@3 with Slip", "pass"])
    assert GAME.pieces(t.after("use Eel").state, 1) == before
    assert (t.you.fp, t.opponent.fp, t.to_move, t.mine("acted")) == (2, 2, 0, {3: True})


def test_an_evasion_saves_only_that_rider_and_from_the_later_steps_too():
    t = aiming("freeze each enemy; hurt each enemy 1; gain 2 FP", {2: rider(), 3: SLIPPERY})
    t.after("use Eel")
    assert (t.theirs("stunned"), t.theirs("damage")) == ({2: True, 3: False}, {2: 1, 3: 0})
    assert t.you.fp == 4


def test_only_the_chosen_target_may_evade():
    t = aiming("freeze an enemy", {2: rider(name="Pal"), 3: SLIPPERY, "hand": 1})
    t.just("choose Pal")
    assert (t.moves(), t.refusal("use Eel")) == (["pass"], "RS-9.16 R53")


@pytest.mark.parametrize("reading", ["answerable", "utilities-only"])
def test_a_utility_comes_before_the_skill_lands(reading):
    opponent = {3: rider(), "hand": [utility("protect an ally from 2 damage")]}
    t = aiming("hurt an enemy 2", opponent, switches={"hostile-skill": reading}).after("play")
    assert t.theirs("damage") == {3: 0}


def test_the_maidens_passive_can_answer_and_the_skill_follows_a_rider_that_moves():
    t = aiming("freeze an enemy", {3: rider(), "maiden": maiden(passive="Tug: move an ally")})
    assert t.after("use Ada", "choose @5").theirs("stunned") == {5: True}


def test_a_skill_for_an_ally_or_one_that_nobody_could_answer_asks_nothing():
    assert aiming("give an ally +10 Attack", {3: SLIPPERY, "hand": 1}).to_move == 0
    assert aiming("freeze an enemy", {3: rider()}).theirs("stunned") == {3: True}


def test_bots_and_the_table_see_through_the_window():
    t = table({3: rider(ability="Hex: destroy an enemy")}, {3: SLIPPERY, "fp": 0, "hand": 1})
    assert Bot(GAME).choose(t.state).action.verb == "use"
    t = aiming("destroy an enemy", {3: SLIPPERY})
    assert could_sway_attack(GAME, GAME.view(t.state, 1))
    assert Bot(GAME).choose(t.state).action.verb == "use"


def assisted(text, attacker=None, **keys):
    you = {2: rider(3, name="Pal", ability=f"Jab: 1 FP: {text}"), 3: rider(defense=0)}
    return defending(you, {3: attacker or rider(name="Foe")}, **keys).after("attack Foe > Test")


@pytest.mark.parametrize(
    ("text", "damage", "frozen"),
    [
        ("deal 30; freeze the target", 2, True),
        ("deal 30; freeze it", 2, True),
        ("deal 20; freeze the target", 0, False),
        ("deal 1 true damage; freeze the target", 1, True),
    ],
)
def test_the_attacker_blocks_an_assist_and_the_attack_goes_on(text, damage, frozen):
    t = assisted(text).after("use Pal", "block")
    assert (t.theirs("damage"), t.theirs("stunned")) == ({3: damage}, {3: frozen})
    assert (t.mine("damage"), t.mine("stunned")) == ({2: 0, 3: 1}, {2: False, 3: False})


def test_an_assist_that_fells_the_attacker_ends_the_attack_and_harms_no_ally():
    t = assisted("deal 30; freeze the target", rider(name="Foe", stamina=2)).after("use Pal")
    assert (t.theirs(), t.state.attack) == ({}, None)
    assert (t.mine("damage"), t.mine("stunned")) == ({2: 0, 3: 0}, {2: False, 3: False})


def test_the_attackers_text_against_a_kind_of_damage_counts_against_an_assist():
    foe = rider(name="Foe", passive="against Fire attacks: give self +10 Defense")
    assert assisted("deal 30 Fire AR", foe).after("use Pal").theirs("damage") == {3: 0}
    assert assisted("deal 30 Cryo AR", foe).after("use Pal").theirs("damage") == {3: 2}


def test_an_assist_strikes_one_adjacent_attacker_of_a_combination():
    you = {2: rider(name="Pal", ability="Jab: deal 30; freeze the target"), 3: rider()}
    foes = {2: rider(name="Near"), 3: rider(name="Mid"), 4: rider(name="Far")}
    t = defending(you, foes).after("combine Near > Test", "join Mid", "join Far", "use Pal")
    assert t.moves() == ["choose enemy Near@2", "choose enemy Mid@3"]
    assert t.after("choose Mid").theirs("stunned") == {2: False, 3: True, 4: False}


def test_a_damaging_skill_is_otherwise_an_attack_or_a_counter():
    gunner = {3: "Rivet Gunner"}
    assert table(gunner, {3: rider()}).refusal("use Rivet Gunner with Bolt Gun") == "RS-4.7 RS-8.3"
    t = defending(gunner, {3: rider()}).after("attack")
    assert t.refusal("use Rivet Gunner with Bolt Gun") == "RS-4.7 RS-9.12 R36"


def test_a_damaging_skill_marked_as_an_assist_is_nothing_else():
    t = table({3: rider(ability="Jab: assist: deal 30")}, {3: rider(name="Foe")})
    assert (t.moves("attack"), t.refusal("attack with Jab")) == (
        ["attack Test@3 > Foe@3"],
        "RS-9.16",
    )
    assert assisted("deal 30").moves("use") == ["use Pal@2 with Jab"]


def test_with_no_skill_named_an_assist_is_the_one_without_damage():
    both = rider(name="Pal", ability="Hex: root the attacker", finisher="Jab: deal 90")
    t = defending({2: both, 3: rider()}, {3: rider(name="Foe")}).after(
        "attack Foe > Test", "use Pal"
    )
    assert (t.theirs("rooted"), t.theirs("damage")) == ({3: True}, {3: 0})


@pytest.mark.parametrize(("reading", "legal"), [("forbidden", False), ("any-skill", True)])
def test_a_stunned_riders_finisher_assists_only_where_it_counts_as_a_skill(reading, legal):
    pal = on(rider(name="Pal", finisher="Jab: deal 90"), status="frozen")
    t = defending(
        {2: pal, 3: rider()}, {3: rider(name="Foe")}, switches={"stunned-attack": reading}
    )
    assert bool(t.after("attack Foe > Test").moves("use")) == legal
