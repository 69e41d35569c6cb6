"""The printed demo set reads as it is stored, is shaped as the rulebooks say, and plays."""

import random

import pytest

import tutor
from tests.support.renshin import on, table
from tutor.files.deck_list import parse_deck_list
from tutor.games import GAME_KEYS, get_game
from tutor.judge.deck import check_deck

each_game = pytest.mark.parametrize("game", [get_game(key) for key in GAME_KEYS], ids=GAME_KEYS)


@each_game
def test_every_text_is_read_from_its_words_without_a_guess(game):
    for card in game.printed_cards:
        # Under another name it is no demo card, and so is not taken on trust.
        fresh = game.printed.make({**game.printed.typed(card), "name": "Copy"})
        assert fresh.texts == card.texts
        assert all(r.automated and not r.to_check for r in game.printed.readings(fresh)), card


def test_riders_are_shaped_as_the_rulebook_describes():
    riders = [card for card in get_game("renshin").printed_cards if card.fights]
    assert all(card.skills[0].slot == "passive" for card in riders)
    assert all(s.cost("stamina") for card in riders for s in card.skills if s.slot == "ability")
    assert sum(len({skill.slot for skill in card.skills}) == 3 for card in riders) == 6


@each_game
def test_its_two_decks_are_legal_and_hold_all_of_it(game):
    decks = game.demo_decks[len(game.starter_decks) :]
    assert len(decks) == 2
    assert {card for deck in decks for card in deck.cards} == set(game.printed_cards)
    for deck in decks:
        listed = parse_deck_list(game, "\n".join(f"1 {card.name}" for card in deck.cards))
        assert list(check_deck(game, listed).problems) == []


@each_game
def test_a_game_between_them_can_be_played_by_their_names(game):
    names = [deck.name for deck in game.demo_decks[-2:]]
    session, chance = tutor.new_game(game.key, seed=3, decks=names), random.Random(3)
    assert set(game.cards(session.state, 1)) == set(game.demo_decks[-1].cards)
    said = []
    while session.outcome is None and len(said) < 1500:
        said += [event.text for event in session.play(chance.choice(session.legal_actions()))]
    assert session.state.turn > 3
    assert not any("not automated" in text for text in said)


def test_an_ability_costs_stamina_and_hits_harder_when_its_condition_holds():
    outcomes = []
    for defender in (
        on("Marlin Springtide", under=["Marlin"], status=s) for s in ("rooted", "frozen")
    ):
        t = table({3: "Sleet Hailstone"}, {3: defender}).after("attack with Ability", "block")
        outcomes.append((t.mine("damage")[3], t.theirs("damage")[3]))
    # 50 is blocked by a Defense of 60, and 80 is not: the loss is the difference in Level.
    assert outcomes == [(1, 0), (1, 1)]


def test_passives_hold_for_those_whom_they_name():
    t = table({1: "Taper", 2: "Anvil Tempered", 3: "Taper Lantern", 5: "Anvil"}, {4: "Sleet"})
    assert t.mine("attack") == {1: 30, 2: 40, 3: 50 + 10, 5: 30}
    assert t.mine("defense") == {1: 20 + 10, 2: 40, 3: 20 + 10, 5: 30}
    assert t.mine("speed") == {1: 30, 2: 20, 3: 40 - 10, 5: 10 - 10}
