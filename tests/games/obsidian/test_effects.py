"""How effects resolve, on cards made up for the purpose."""

import pytest

from tests.support.obsidian import GAME, esper, event, names, table
from tutor import TutorError
from tutor.engine.document import Doc
from tutor.games.obsidian.cards import Card


def summoned(effect, opponent=None, **you):
    t = table("summon", {"hand": [esper(effect=effect, cost=0)], **you}, opponent)
    return t, t.play("summon Test")


def test_effects_that_trigger_each_other_for_ever_are_stopped_and_reported():
    t, told = summoned("when summoned: destroy self | when destroyed: revive an esper")
    assert told[-1].kind == "endless"
    assert t.moves() == ["next", "end"]


def test_an_endless_chain_is_stopped_even_when_it_asks_a_choice_each_time_round():
    effect = "when summoned: destroy self | when destroyed: revive an esper"
    t, told = summoned(effect, grave=["Wisp"])
    for _ in range(100):
        if "choose Test" in t.moves():
            told = t.play("choose Test")
    assert told[-1].kind == "endless"


def test_may_offers_a_step_that_picks_nothing_too():
    t, told = summoned("when summoned: may draw 1")
    assert t.moves() == ["choose yes", "skip"]
    assert "O18" not in told[-1].rules
    t.play("choose yes")
    assert len(t.you.hand) == 1


def test_a_step_with_no_target_is_passed_over_and_the_next_still_happens():
    t, _ = summoned("when summoned: destroy an enemy; give it +1 AT; draw 1")
    assert (t.stats(), len(t.you.hand)) == ([1], 1)


def test_nothing_else_can_be_done_while_a_choice_waits():
    t, _ = summoned("when summoned: destroy an esper", {"field": ["Wisp"]})
    assert [reason.kind for reason in t.why_not("end")] == ["mistimed-choosing"]


def test_a_discard_of_two_is_two_choices_asked_even_when_the_cards_are_alike():
    t, _ = summoned("when summoned: the opponent discards 2", {"hand": ["Wisp"] * 3})
    t.follow("choose Wisp", "choose Wisp")
    assert (t.to_move, names(t.opponent.hand)) == (0, ["Wisp"])


def test_an_attack_ends_when_its_attacker_leaves_before_the_answer():
    t = table(you={"field": [esper(effect="when it attacks: return an ally to hand"), "Wisp"]})
    kinds = [told.kind for told in t.follow("attack Test > gate@1", "choose Test")]
    assert kinds.count("attack-ends") == 1
    assert (t.to_move, t.state.phase, len(t.opponent.gates)) == (0, "attack", 5)


def test_an_esper_that_takes_over_a_slot_is_not_mistaken_for_the_last_one():
    effect = "when summoned: return self to hand; revive an esper; give self +5 AT"
    t, _ = summoned(effect, grave=["Wisp"])
    assert (t.field(), t.stats()) == (["Wisp"], [1])


def test_at_never_falls_below_zero():
    t, _ = summoned("when summoned: give an enemy -5 AT", {"field": ["Ash Hound"]})
    assert t.stats(1) == [0]


def test_a_gates_standing_effect_ends_when_the_gate_falls():
    gate = {"name": "War Gate", "type": "Gate", "effect": "give each ally +1 AT"}
    t = table(you={"field": ["Wisp"]}, opponent={"field": ["Wisp"], "gate-cards": [gate]})
    assert t.stats(1) == [2]
    t.follow("attack Wisp > gate@1", "decline")
    assert t.stats(1) == [1]


def test_text_that_is_not_automated_is_paid_for_and_read_out():
    t = table(you={"hand": [event("not automated: Swap hands.")], "sacrifices": 1})
    assert "not automated, so apply it by hand: Swap hands." in t.told("play Test Event")
    assert t.you.ready == ()


def test_an_event_with_no_target_carries_a_warning():
    for field, warned in (([], True), (["Wisp"], False)):
        t = table(you={"hand": ["Sinkhole"], "sacrifices": 1}, opponent={"field": field})
        assert bool(GAME.label(t.state, t.legal_actions()[0]).warning) == warned


@pytest.mark.parametrize(
    ("card", "says"),
    [
        (esper(effect="when sumoned: draw 1"), "Did you mean “when summoned”"),
        (esper(effect="draw 1"), "never says when"),
        (esper(ultimate="when summoned: draw 1"), "no trigger"),
        (esper(effect="when destroyed: ready self"), "not there when it acts"),
        (esper(effect="when summoned: destroy an adjacent enemy"), "no neighbours"),
        (esper(effect="when summoned: destroy the attacker"), "no attacker"),
        (esper(ultimate="negate the attack"), "No attack is under way"),
        (event("give it +1 AT"), "stands for no esper"),
        ({**event("draw 1"), "ultimate": "draw 1"}, "Only an esper"),
        ({"type": "Gate", "effect": "when it attacks: draw 1"}, "never happens to a gate"),
    ],
)
def test_an_effect_that_cannot_work_is_refused_with_the_reason(card, says):
    with pytest.raises(TutorError, match=says):
        Card.read(Doc(card))


@pytest.mark.parametrize(("time", "guessed"), [("", 1), ("this turn", 0), ("for 2 turns", 0)])
def test_a_duration_that_no_text_gives_is_named_as_the_tutors_choice(time, guessed):
    _, told = summoned(f"when summoned: give self +1 AT {time}")
    assert [each.kind for each in told].count("no-duration") == guessed
