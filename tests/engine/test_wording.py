import pytest

from tutor.engine.events import Event, standing
from tutor.engine.wording import Explanation, Wording, listed


def say(template, you=None, **facts):
    wording = Wording({"it": template, "inner": "{player:pay/pays}"})
    return wording.say(Event("it", (), facts), you)


@pytest.mark.parametrize(
    ("you", "sentence"),
    [
        (0, "You pay for your card. Your turn, says you."),
        (1, "The opponent pays for the opponent's card. The opponent's turn, says the opponent."),
        (None, "Player 1 pays for Player 1's card. Player 1's turn, says Player 1."),
    ],
)
def test_a_player_is_named_from_the_readers_side(you, sentence):
    template = "{p:pay/pays} for {p:whose} card. {p:whose} turn, says {p:who}."
    assert say(template, you, p=0) == sentence


def test_counts_take_their_plural():
    assert [say("{n:card|cards}", n=n) for n in (0, 1, 2)] == ["0 cards", "1 card", "2 cards"]


def test_a_sum_shows_its_terms_and_a_lone_number_its_sign():
    assert [say("{n:+}", n=n) for n in ((20, 30), (20,), 20)] == ["20 + 30 = 50", "20", "+20"]


def test_several_things_read_as_a_list():
    assert [listed(list("ABC"[:n])) for n in range(4)] == ["", "A", "A and B", "A, B and C"]
    assert say("{cards}", cards=("Kite", "Floe")) == "Kite and Floe"


def test_an_event_inside_an_event_is_capitalised_only_at_the_start_of_a_sentence():
    inner = Event("inner", (), {"player": 0})
    assert say("{e}, and {e}.", 0, e=inner) == "You pay, and you pay."


def test_braces_in_a_cards_name_stay_text():
    assert say("{card}", card="{player:who} {0}") == "{player:who} {0}"


def test_a_secret_is_read_by_its_player_and_a_judge_alone():
    wording = Wording({"drew": "A card.", "drew.seen": "{card}."})
    event = Event("drew", (), {"player": 1}, {"card": "Kite"})
    assert [wording.say(event.seen_by(v)) for v in (0, 1, None)] == ["A card.", "Kite.", "Kite."]


@pytest.mark.parametrize(
    ("rules", "firmness"),
    [
        (("RS-9.5", "OC-4.3"), "rulebook"),
        (("RS-9.5", "R29"), "interpretation"),
        (("O12",), "interpretation"),
        (("RS-12.1", "R16", "HR1"), "house-rule"),
    ],
)
def test_an_explanation_is_as_firm_as_the_weakest_thing_it_cites(rules, firmness):
    assert standing(rules) == firmness


def test_an_explanation_prints_its_sentence_and_its_rules():
    told = Explanation(Event("it", ("RS-9.5", "R29")), Wording({"it": "It hurts."}))
    assert str(told) == "It hurts. [RS-9.5, R29]"
    assert told.to_dict() == {"text": "It hurts.", "rules": ["RS-9.5", "R29"]}
