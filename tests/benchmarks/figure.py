"""One measured figure beside its baseline."""

import statistics
from typing import NamedTuple


class Figure(NamedTuple):
    """With neither bound, it is only shown for comparison."""

    name: str
    value: float
    baseline_name: str
    baseline: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def ratio(self):
        return self.value / self.baseline

    @property
    def missed(self):
        too_high = self.at_most is not None and self.ratio > self.at_most
        return too_high or (self.at_least is not None and self.ratio < self.at_least)

    def __str__(self):
        verdict = "MISSED" if self.missed else "met"
        if self.at_most is not None:
            target = f"at most {self.at_most:g}×: {verdict}"
        elif self.at_least is not None:
            target = f"at least {self.at_least:g}×: {verdict}"
        else:
            target = "no target"
        value, baseline = (
            f"{number:,.{0 if number >= 20 else 1}f} {self.unit}"
            for number in (self.value, self.baseline)
        )
        beside = f"{baseline} ({self.baseline_name})"
        return f"{self.name:<48}{value:>11}  {beside:<40}{self.ratio:5.2f}×  {target}"


class Check(NamedTuple):
    """A requirement that has no baseline."""

    name: str
    found: str
    missed: bool

    def __str__(self):
        return f"{self.name}: {self.found}: {'MISSED' if self.missed else 'met'}"


def percentile(samples, rank):
    return statistics.quantiles(samples, n=100, method="inclusive")[rank - 1]


def medians(rounds, **measures):
    """Takes the measures in turn, so that a busy moment falls on all alike."""
    taken = [{name: measure() for name, measure in measures.items()} for _ in range(rounds)]
    return {name: statistics.median(each[name] for each in taken) for name in measures}
