"""95% confidence intervals for what a run of games measures."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

Interval = tuple[float, float]

_Z = 1.959964
# Student's t at 97.5%, for 1 to 4 degrees of freedom, where the series below is too rough.
_FEW = (12.706, 4.303, 3.182, 2.776)


def of_share(count: int, total: int) -> Interval:
    """Wilson's score interval, which stays honest at none and at all."""
    centre = (count + _Z**2 / 2) / (total + _Z**2)
    half = _Z * sqrt(count * (total - count) / total + _Z**2 / 4) / (total + _Z**2)
    return round(max(0.0, centre - half), 3), round(min(1.0, centre + half), 3)


def of_shift(gained: int, lost: int, total: int) -> Interval:
    """Agresti and Min's interval for the change in a share between paired games."""
    pairs, net = total + 2, gained - lost
    half = _Z * sqrt(gained + lost + 1 - net**2 / pairs) / pairs
    return round(max(-1.0, net / pairs - half), 3), round(min(1.0, net / pairs + half), 3)


def _t(freedom: int) -> float:
    if freedom <= len(_FEW):
        return _FEW[freedom - 1]
    # The Cornish-Fisher expansion about the normal quantile.
    return _Z + 2.3723 / freedom + 2.8225 / freedom**2 + 2.5558 / freedom**3


def of_mean(values: Sequence[int]) -> Interval | None:
    """Student's interval. One value gives none."""
    if len(values) < 2:
        return None
    half = _t(len(values) - 1) * stdev(values) / sqrt(len(values))
    return round(fmean(values) - half, 1), round(fmean(values) + half, 1)
