from itertools import permutations

from tutor.engine.chance import Chance


def test_a_seeds_shuffle_is_pinned_because_stored_links_replay_it():
    first, chance = Chance(7).shuffle("ABCDEFGH")
    second, chance = chance.shuffle("ABCDEFGH")
    assert ("".join(first), "".join(second), chance) == ("BHFCDGAE", "FBDECGAH", Chance(7, 2))


def test_a_shuffle_keeps_every_card():
    assert sorted(Chance(1).shuffle([3, 1, 1, 2])[0]) == [1, 1, 2, 3]
    assert Chance(1).shuffle([])[0] == ()


def test_every_order_comes_up():
    assert {Chance(seed).shuffle("ABC")[0] for seed in range(60)} == set(permutations("ABC"))


def test_a_seed_and_a_counter_do_not_run_together():
    assert Chance(1, 11).shuffle(range(20))[0] != Chance(11, 1).shuffle(range(20))[0]
