"""Mends a sentence that does not parse, with the rewrites that the grammar lists for slips."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from tutor.printed.grammar import Parse, Slip

# Stands between mendings of one sentence. It is read only if they all come to the same effect.
RIVAL = " or else "
_MOST_RIVALS = 4
_MOST_SLIPS = 5
# Bounds the work that a sentence beyond mending can cause.
_MOST_TRIES = 120
# A slip may lie this many words before the one at which the parser stops.
_LOOK_BACK = 3


class Mended(NamedTuple):
    words: tuple[str, ...]
    # Some rewrite on the way was a guess.
    guessed: bool = False


class Mender:
    def __init__(self, slips: Sequence[Slip], parse: Callable[[tuple[str, ...]], Parse]) -> None:
        self._parse = parse
        self._usual = [slip for slip in slips if not slip.last_resort]
        self._last = [slip for slip in slips if slip.last_resort]
        self.mend = lru_cache(maxsize=1024)(self._mend)

    def _mend(self, words: tuple[str, ...]) -> Mended | None:
        """The sentence after the fewest rewrites. Several such are all kept, as rivals."""
        tried: dict[tuple[str, ...], Mended] = {}
        whole = self._search([Mended(words)], tried)
        if not whole:
            nearest = self._furthest(list(tried.values()))[:2]
            whole = self._search([new for each in nearest for new in self._forced(each)], tried)
        whole = [each for each in whole if not each.guessed] or whole
        ways = {frozenset(self._parse(each.words).ways): each.words for each in whole}
        if not 0 < len(ways) <= _MOST_RIVALS:
            return None
        rivals = tuple(word for each in ways.values() for word in (RIVAL, *each))
        return Mended(rivals[1:], whole[0].guessed or len(ways) > 1)

    def _search(self, latest: list[Mended], tried: dict[tuple[str, ...], Mended]) -> list[Mended]:
        """The sentences that parse after the fewest further rewrites of the usual kind."""
        for _ in range(_MOST_SLIPS + 1):
            latest = [each for each in latest if each.words and each.words not in tried]
            tried.update((each.words, each) for each in latest)
            if not latest or len(tried) > _MOST_TRIES:
                break
            if whole := [each for each in latest if self._parse(each.words).ways]:
                return whole
            latest = [new for s in self._furthest(latest) for new in self._next(s)]
        return []

    def _furthest(self, sentences: Sequence[Mended]) -> list[Mended]:
        left = [len(each.words) - self._parse(each.words).reached for each in sentences]
        least = min(left, default=0)
        return [each for each, count in zip(sentences, left, strict=True) if count == least]

    def _next(self, sentence: Mended) -> Iterator[Mended]:
        """The sentence with one slip mended, near where the parser stops."""
        text, starts = _spelt_out(sentence.words)
        stuck = self._parse(sentence.words).reached
        earliest, latest = starts[max(0, stuck - _LOOK_BACK)] - 1, starts[stuck + 1]
        for slip in self._usual:
            if slip.pattern.search(text):
                for found in slip.pattern.finditer(text):
                    if found.start() <= latest and found.end() >= earliest:
                        yield from _rewritten(sentence, slip, found)

    def _forced(self, sentence: Mended) -> Iterator[Mended]:
        """The sentence after a last resort, made near where the parser stops."""
        text, starts = _spelt_out(sentence.words)
        stuck = self._parse(sentence.words).reached
        for slip in self._last:
            for start in starts[max(0, stuck - _LOOK_BACK) : stuck + 1]:
                if found := slip.pattern.match(text, start):
                    yield from _rewritten(sentence, slip, found)


def _spelt_out(words: Sequence[str]) -> tuple[str, list[int]]:
    """The words as one text, and where each starts. Two more places lie beyond the end."""
    return " ".join(words), list(accumulate((len(word) + 1 for word in (*words, "")), initial=0))


def _rewritten(sentence: Mended, slip: Slip, found: re.Match[str]) -> Iterator[Mended]:
    before, after = found.string[: found.start()], found.string[found.end() :]
    for mended in slip.mended:
        words = f"{before} {found.expand(mended)} {after}".split()
        yield Mended(tuple(words), sentence.guessed or slip.guess)
