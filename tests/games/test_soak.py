import random

import pytest

from tests.benchmarks.soak import FAULT, soak
from tests.support.invented import invented_decks
from tests.support.soaking import by_bots
from tutor.games import GAME_KEYS, get_game


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_slice_of_the_soak_ends_every_game_without_a_fault(key):
    endings, seen = soak(key, range(1, 41))
    assert (endings[FAULT, FAULT], endings.total(), seen["links"]) == (0, 40, 40)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_bot_plays_on_with_decks_of_random_cards(key):
    game = get_game(key)
    state, _ = game.new(invented_decks(game, 0), 0, game.read_switches())
    choose = by_bots(game, 0, random.Random(0))
    while state.outcome is None and state.turn < 7:
        state, _ = game.step(state, choose(state, game.legal_actions(state)))
    assert state.outcome or state.turn == 7
