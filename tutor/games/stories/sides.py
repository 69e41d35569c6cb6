"""Weighs the evidence on which of those that a story speaks of are on the attacking side."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from tutor.games.stories.story import NotUnderstood

# What a piece of evidence counts for. No reading may go against a FIRM one.
FIRM, CLEAR, FAIR, SLIGHT, HINT = 8, 5, 3, 2, 1
# By how much the best reading must beat every one that tells of another clash.
MARGIN = 2
# Every way to place this many parties is tried, and no more.
MOST_PARTIES = 13


class Party(NamedTuple):
    """Someone spoken of, or whoever opposes them."""

    number: int
    opposed: bool = False

    @property
    def other(self) -> Party:
        return Party(self.number, not self.opposed)

    def attacks(self, reading: int) -> bool:
        """A reading has a bit set for each party that is on the defending side."""
        return bool(reading >> self.number & 1) == self.opposed


ATTACKER = Party(0)
DEFENDER = ATTACKER.other


class _Objection(NamedTuple):
    mask: int
    bits: int
    weight: int


class Sides:
    def __init__(self) -> None:
        self._count = 1
        self._objections: list[_Objection] = []

    def someone(self) -> Party:
        self._count += 1
        return Party(self._count - 1)

    def not_all(self, parties: Collection[Party], weight: int) -> None:
        """Evidence that they are not all attacking."""
        if not any(party.other in parties for party in parties):
            mask = sum({1 << party.number for party in parties})
            bits = sum({party.opposed << party.number for party in parties})
            self._objections.append(_Objection(mask, bits, weight))

    def alike(self, one: Party, another: Party, weight: int) -> None:
        """Evidence that they are on one side."""
        self.not_all((one, another.other), weight)
        self.not_all((one.other, another), weight)

    def readings(self, wanted: Iterable[Party]) -> Iterator[int]:
        """The best placing of these parties, and those that it does not beat by the margin."""
        kept = sum({1 << party.number for party in wanted})
        costs = {0: 0}
        for number in range(self._count):
            bit, live = 1 << number, kept
            due = [each for each in self._objections if each.mask.bit_length() == number + 1]
            for each in self._objections:
                live |= each.mask if each.mask >= 2 * bit else 0
            placed: dict[int, int] = {}
            for before, paid in costs.items():
                for reading in (before, before | bit) if number else (before,):
                    weights = [each.weight for each in due if reading & each.mask == each.bits]
                    if FIRM not in weights:
                        cost = paid + sum(weights)
                        placed[reading & live] = min(cost, placed.get(reading & live, cost))
            costs = placed
            if not 0 < len(costs) <= 2**MOST_PARTIES:
                raise NotUnderstood
        least = min(costs.values())
        return (reading for reading, cost in costs.items() if cost < least + MARGIN)
