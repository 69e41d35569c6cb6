"""Shuffles that give the same order on every Python version."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import shake_128
from struct import unpack
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Chance(NamedTuple):
    """All of a game's randomness. Only shuffles advance the counter."""

    seed: int = 0
    counter: int = 0

    def shuffle(self, items: Sequence[T]) -> tuple[tuple[T, ...], Chance]:
        stream = shake_128(f"{self.seed}:{self.counter}".encode()).digest(8 * len(items))
        keys = unpack(f">{len(items)}Q", stream)
        order = sorted(range(len(items)), key=keys.__getitem__)
        return tuple([items[at] for at in order]), Chance(self.seed, self.counter + 1)
