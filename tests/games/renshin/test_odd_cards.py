"""Phrases that work alone, and could go wrong together."""

import pytest

from tests.support.renshin import GAME, rider, table, utility
from tutor.engine.errors import TutorError
from tutor.session.share import link_of, open_link

FOE = rider(name="Foe")


def holding(text):
    return table({"hand": [utility(text)]})


@pytest.mark.parametrize(
    "text",
    [
        "heal each ally 1; swap it with an ally instead if it is Fire",
        "move an enemy; hurt it 1 instead if it is Fire",
    ],
)
def test_a_move_and_another_step_on_the_same_rider_do_not_replace_each_other(text):
    with pytest.raises(TutorError, match="A move cannot replace") as refused:
        holding(text)
    holding(refused.value.fix.split("“")[1].split("”")[0])


def test_a_step_before_an_attack_is_held_to_the_same_rules_as_any_other():
    with pytest.raises(TutorError, match="changed while it is in the hand"):
        table({3: rider(ability="Hit: this card costs 1 FP less; deal 30")})


def test_a_link_opens_after_hundreds_of_moves_within_one_attack():
    one, other = (utility("recover a Utility", name) for name in ("One", "Other"))
    t = table({3: rider(), "hand": [one], "singularity": [other]}, {3: FOE}).just("attack")
    for _ in range(600):
        t.play(t.legal_actions()[0])
    assert GAME.write_board(t.state, str, 0) is None
    assert open_link(link_of(t)).state == t.state


def test_a_utility_costs_what_it_did_when_it_was_offered():
    text = "raise the opponent's Utilities by 1 for each card in the opponent's Singularity"
    toll = rider(passive=text)
    you = {"fp": 2, "hand": [utility("draw 1", cost=1)], "singularity": [FOE]}
    assert table(you, {3: toll}).after("play").state.sides[0].fp == 0
