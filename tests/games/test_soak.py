import pytest

from tests.benchmarks import effect_soak
from tests.benchmarks.soak import FAULT, soak
from tutor.games import GAME_KEYS


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_slice_of_the_soak_ends_every_game_without_a_fault(key):
    endings = soak(key, 60)
    assert (endings[FAULT], endings.total()) == (0, 60)


@pytest.mark.parametrize("key", GAME_KEYS)
def test_decks_of_random_cards_play_to_the_end_without_a_fault(key):
    endings, _ = effect_soak.soak(key, 4)
    assert (endings[FAULT], endings.total()) == (0, 4)
