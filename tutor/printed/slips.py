"""Mends a sentence that does not parse, with the rewrites that the grammar lists for slips."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.printed.grammar import Parse, Slip

_MOST_SLIPS = 5
# Bounds the work that a sentence beyond mending can cause.
_MOST_TRIES = 24
# A slip may lie this many words before the one at which the parser stops.
_LOOK_BACK = 3


class Mended(NamedTuple):
    words: tuple[str, ...]
    # Some rewrite on the way was a guess.
    guessed: bool = False


class Mender:
    def __init__(self, slips: Sequence[Slip], parse: Callable[[tuple[str, ...]], Parse]) -> None:
        self._slips, self._parse = slips, parse
        self.mend = lru_cache(maxsize=1024)(self._mend)

    def _mend(self, words: tuple[str, ...]) -> Mended | None:
        """The sentence after the fewest rewrites. None if two such would say different things."""
        tried, latest = {words}, [Mended(words)]
        for _ in range(_MOST_SLIPS + 1):
            if whole := [each for each in latest if self._parse(each.words).ways]:
                agreed = len({frozenset(self._parse(each.words).ways) for each in whole}) == 1
                return min(whole, key=lambda each: each.guessed) if agreed else None
            least = min(self._words_left(each.words) for each in latest)
            furthest = [each for each in latest if self._words_left(each.words) == least]
            latest = [
                new for each in furthest for new in self._next(each) if new.words not in tried
            ]
            tried.update(each.words for each in latest)
            if not latest or len(tried) > _MOST_TRIES:
                break
        return None

    def _words_left(self, words: tuple[str, ...]) -> int:
        return len(words) - self._parse(words).reached

    def _next(self, sentence: Mended) -> Iterator[Mended]:
        """The sentence with one slip mended, near where the parser stops."""
        stuck = self._parse(sentence.words).reached
        text = " ".join(sentence.words)
        for slip in self._slips:
            for found in slip.pattern.finditer(text):
                before, after = text[: found.start()].split(), text[found.end() :].split()
                if (
                    len(before) <= stuck + 1
                    and len(sentence.words) - len(after) >= stuck - _LOOK_BACK
                ):
                    words = (*before, *found.expand(slip.mended).split(), *after)
                    yield Mended(words, sentence.guessed or slip.guess)
