"""Texts that are read as a combination of phrases do on the board what their words say."""

import pytest

from tests.support.renshin import GAME, rider, table

FOE = rider(name="Foe")


def star(**texts):
    return dict(GAME.printed.make(rider(name="Star", type="Rider", **texts)).definition)


def test_a_rider_that_can_attack_twice_does_so_and_no_more():
    t = table({3: star(passive="This Rider can attack twice per turn.")}, {3: FOE})
    t.after("attack Star > Foe", "block", "attack Star > Foe", "block")
    assert t.refusal("attack Star > Foe")


@pytest.mark.parametrize(("defender", "fp"), [("Star", 3), ("Pal", 2)])
def test_a_free_dodge_is_its_own_riders_alone(defender, fp):
    own = star(passive="This Rider does not need to pay Fierce Points to Dodge.")
    t = table({3: FOE}, {"fp": 3, 3: own, 2: rider(name="Pal")})
    assert t.after(f"attack Foe > {defender}", "dodge").state.sides[1].fp == fp


@pytest.mark.parametrize(("defender", "damage"), [("Star", 0), ("Pal", 1)])
def test_less_damage_in_tens_comes_off_the_attack_on_that_rider(defender, damage):
    own = star(passive="This Rider takes 10 less damage from Direct attacks.")
    t = table({3: rider(attack=30, name="Foe")}, {3: own, 2: rider(name="Pal")})
    assert sum(t.after(f"attack Foe > {defender}", "block").theirs("damage").values()) == damage


@pytest.mark.parametrize(("defense", "damage"), [(59, 1), (60, 0)])
def test_damage_equal_to_attack_is_counted_from_the_rider(defense, damage):
    own = star(ability="Ram Kick - Deal damage equal to this Rider's Attack +40.")
    t = table({3: own}, {3: rider(defense=defense, name="Foe")})
    assert t.after("attack with Ram Kick", "block").theirs("damage") == {3: damage}


def test_a_doubled_number_is_twice_what_it_was():
    t = table({3: star(ability="Double this Rider's Speed this turn.")}).after("use Star")
    assert t.mine("speed") == {3: 40}
