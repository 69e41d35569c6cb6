import pytest

from tests.benchmarks import effect_soak
from tests.benchmarks.soak import FAULT, soak
from tests.support.invented import invented_decks
from tutor.games import GAME_KEYS, get_game
from tutor.learn.bots import Bot


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_slice_of_the_soak_ends_every_game_without_a_fault(key):
    endings = soak(key, 60)
    assert (endings[FAULT], endings.total()) == (0, 60)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_decks_of_random_cards_play_to_the_end_without_a_fault(key):
    endings, _ = effect_soak.soak(key, 4)
    assert (endings[FAULT], endings.total()) == (0, 4)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_bot_plays_on_with_decks_of_random_cards(key):
    game = get_game(key)
    state, _ = game.new(invented_decks(game, 0), 0, game.read_switches())
    bot = Bot(game)
    while state.outcome is None and state.turn < 7:
        state, _ = game.step(state, bot.choose(state).action)
    assert state.outcome or state.turn == 7
