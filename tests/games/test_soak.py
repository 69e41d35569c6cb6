import pytest

from tests.benchmarks.soak import FAULT, soak
from tutor.games import GAME_KEYS


@pytest.mark.parametrize("key", GAME_KEYS)
def test_a_slice_of_the_soak_ends_every_game_without_a_fault(key):
    endings = soak(key, 60)
    assert (endings[FAULT], endings.total()) == (0, 60)
