"""Card text that asks what a Rider is doing, or which skill it uses."""

import pytest

from tests.support.renshin import rider, table

FOE = rider(name="Foe")


@pytest.mark.parametrize(("column", "fp"), [("finisher", 4), ("ability", 2)])
def test_a_discount_on_finishers_is_for_no_other_skill(column, fp):
    star = rider(passive="discount Finishers by 2", **{column: "Hit: 3 FP: deal 40"})
    t = table({"fp": 5, 3: star}, {3: rider(name="Foe")}).after("attack with Hit", "block")
    assert t.you.fp == fp


@pytest.mark.parametrize(("moves", "drawn"), [(["attack Star > Foe", "block"], 0), ([], 1)])
def test_a_rider_is_ready_until_it_acts(moves, drawn):
    star = rider(name="Star", passive="at the end of your turn, if self is ready: gain 7 FP")
    t = table({3: star}, {3: rider(name="Foe")}).after(*moves, "end")
    assert t.you.fp // 7 == drawn


@pytest.mark.parametrize(
    ("moves", "drawn"),
    [(["attack Star > Foe"], 0), (["combine Star > Foe", "join Pal"], 1)],
)
def test_a_rider_is_combining_only_beside_another_attacker(moves, drawn):
    star = rider(name="Star", passive="when it attacks, if self is combining: draw 1")
    t = table({3: star, 2: rider(name="Pal")}, {3: rider(name="Foe")})
    assert len(t.after(*moves).you.hand) == drawn


@pytest.mark.parametrize(("skill", "drawn"), [("Jab", 0), ("Doom", 1)])
def test_a_rider_is_finishing_only_with_its_finisher(skill, drawn):
    text = "when it attacks, if it is finishing: draw 1"
    star = rider(passive=text, ability="Jab: deal 10", finisher="Doom: deal 50")
    assert len(table({3: star}, {3: FOE}).after(f"attack with {skill}").you.hand) == drawn
