from collections import Counter

import pytest

from tests.support.renshin import GAME, Table, ids, names
from tutor import TutorError
from tutor.engine.cards import Deck


def deck(*extra, main=40):
    find = GAME.demo_cards.find
    cards = [card for card in GAME.demo_cards if card.fights][:main]
    return Deck("Mine", (*cards, *map(find, extra)))


FIRST = deck("Wren", "Open Field", "Windy Rooftops", "Furnace Floor")
SECOND = deck("Isolde", "Disused Quarry", "Frozen Harbour", "Last Bridge")


def deal(seed=1, shields=5, decks=(FIRST, SECOND), switches=None):
    return Table(GAME, *GAME.new(decks, seed, GAME.read_switches(switches), shields))


def test_each_player_starts_with_five_shields_five_cards_and_three_fierce_points():
    for side in deal().state.sides:
        assert (side.shields_left, len(side.hand), len(side.deck), side.fp) == (5, 5, 30, 3)
        assert (side.field, side.singularity) == ((None,) * 5, ())


def test_the_deal_follows_the_rulebooks_order():
    steps = [ids(event.rules) for event in deal().root.events]
    assert steps == [f"RS-5.{step}" for step in (1, 2, 3, 4, 5, 6, 6, 7)]


def test_the_maidens_go_to_their_shrines_and_no_card_is_lost():
    t = deal()
    assert names([t.you.maiden, t.opponent.maiden]) == ["Wren", "Isolde"]
    assert Counter(GAME.cards(t.state, 0)) == Counter(FIRST.cards)
    assert Counter(GAME.cards(t.state, 1)) == Counter(SECOND.cards)


def test_the_starting_reality_is_any_one_of_the_second_players():
    seen = {deal(seed).state.reality.name for seed in range(20)}
    assert seen == {"Disused Quarry", "Frozen Harbour", "Last Bridge"}
    assert (len(deal().you.realities), len(deal().opponent.realities)) == (3, 2)


def test_the_two_decks_are_shuffled_apart():
    assert deal().you.hand != deal().opponent.hand
    assert deal(1).you.hand != deal(2).you.hand


def test_the_first_player_decides_on_a_mulligan_first():
    t = deal()
    assert (t.to_move, t.moves()) == (0, ["keep", "mulligan"])
    assert (t.just("keep").to_move, t.moves()) == (1, ["keep", "mulligan"])
    assert (t.just("keep").state.turn, t.state.phase, t.to_move) == (1, "draw", 0)


def test_a_mulligan_redraws_five_and_leaves_the_shields_alone():
    t = deal()
    before = t.you
    t.just("mulligan")
    assert (len(t.you.hand), t.you.shields) == (5, before.shields)
    assert t.you.hand != before.hand
    assert Counter(t.you.hand + t.you.deck) == Counter(before.hand + before.deck)
    assert t.cited("mulligan") == "RS-5.6 R8"


def test_the_second_players_mulligan_changes_only_their_own_hand():
    t = deal().just("keep")
    yours, theirs = t.you.hand, t.opponent.hand
    t.just("mulligan")
    assert t.you.hand[:5] == yours
    assert t.opponent.hand != theirs


def test_the_first_player_draws_and_gains_on_turn_one():
    t = deal().just("keep", "keep")
    assert (len(t.you.hand), t.you.fp, len(t.opponent.hand), t.opponent.fp) == (6, 4, 5, 3)
    assert (t.cited("drew"), t.cited("income-alone")) == ("RS-6.1 R10", "RS-6.2 R10")


def test_a_short_game_keeps_the_centre_shields_and_says_that_it_is_short():
    t = deal(shields=2)
    assert [bool(card) for card in t.you.shields] == [False, True, True, False, False]
    assert len(t.you.deck) == 33
    assert "instead of the rulebook's 5" in t.said("short-game")


def test_three_slots_still_have_five_shields():
    t = deal(switches={"board": "three-slots"})
    assert (len(t.you.field), t.you.shields_left) == (3, 5)


@pytest.mark.parametrize("shields", [0, 6])
def test_a_game_has_one_to_five_shields(shields):
    with pytest.raises(TutorError, match="Choose 1 to 5"):
        deal(shields=shields)


@pytest.mark.parametrize(
    "broken",
    [
        deck("Open Field"),
        deck("Wren"),
        deck("Wren", "Isolde", "Open Field"),
        deck("Wren", "Open Field", main=9),
    ],
    ids=["no Maiden", "no Reality", "two Maidens", "nine cards"],
)
def test_a_deck_that_cannot_be_dealt_is_refused(broken):
    with pytest.raises(TutorError, match="“Mine” cannot be dealt"):
        deal(decks=(FIRST, broken))


def test_ten_cards_are_just_enough_to_deal():
    assert deal(decks=(deck("Wren", "Open Field", main=10), SECOND)).you.deck == ()


def test_the_choice_of_hand_cannot_be_passed():
    assert deal().refusal("pass") == "RS-5.6"
