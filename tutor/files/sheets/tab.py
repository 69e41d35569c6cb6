"""One tab of a workbook as its file holds it, and its cells as they look."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

# By row number and column index, the last row that a cell is merged down to.
Merges = dict[int, dict[int, int]]


class Tab(NamedTuple):
    name: str
    # Each with its number. Empty ones may be left out.
    rows: Iterable[tuple[int, Sequence[object]]]
    merges: Merges
    hidden_rows: Collection[int] = ()
    hidden: bool = False

    def filled_rows(self) -> Iterator[tuple[int, list[object]]]:
        """A cell merged down several rows counts in each, as it looks."""
        running: dict[int, tuple[int, object]] = {}
        for number, row in self.rows:
            if row.count(None) + row.count("") == len(row):
                continue
            values = list(row)
            running = {at: merged for at, merged in running.items() if merged[0] >= number}
            for at, (_, value) in running.items():
                values += [None] * (at + 1 - len(values))
                values[at] = value
            for at, last in self.merges.get(number, {}).items():
                if at < len(values):
                    running[at] = last, values[at]
            yield number, values
