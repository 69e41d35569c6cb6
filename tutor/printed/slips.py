"""Mends a sentence that does not parse, with the rewrites that the grammar lists for slips."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from tutor.printed.grammar import Facts, Parse, Slip

_MOST_SLIPS = 5
# Bounds the work that a sentence beyond mending can cause.
_MOST_TRIES = 80
# A slip may lie this many words before the one at which the parser stops.
_LOOK_BACK = 3


class Mended(NamedTuple):
    words: tuple[str, ...]
    # Some rewrite on the way was a guess.
    guessed: bool = False


def _gist(clauses: Facts) -> tuple[object, ...]:
    """What a parse says, whatever the order of the words within each clause."""

    def within(value: str | Facts) -> object:
        if isinstance(value, str):
            return value
        return frozenset((key, within(part)) for key, part in value if key != "wins")

    return tuple((kind, within(value)) for kind, value in clauses)


class Mender:
    def __init__(self, slips: Sequence[Slip], parse: Callable[[tuple[str, ...]], Parse]) -> None:
        self._parse = parse
        self._usual = [slip for slip in slips if not slip.last_resort]
        self._last = [slip for slip in slips if slip.last_resort]
        self.mend = lru_cache(maxsize=1024)(self._mend)

    def _mend(self, words: tuple[str, ...]) -> Mended | None:
        """The sentence after the fewest rewrites. None if two such would say different things."""
        tried: dict[tuple[str, ...], Mended] = {}
        whole = self._search([Mended(words)], tried)
        if not whole:
            nearest = self._furthest(list(tried.values()))[:2]
            whole = self._search([new for s in nearest for new in self._next(s, self._last)], tried)
        whole = [each for each in whole if not each.guessed] or whole
        meanings = {frozenset(map(_gist, self._parse(each.words).ways)) for each in whole}
        return whole[0] if len(meanings) == 1 else None

    def _search(self, latest: list[Mended], tried: dict[tuple[str, ...], Mended]) -> list[Mended]:
        """The sentences that parse after the fewest further rewrites of the usual kind."""
        for _ in range(_MOST_SLIPS + 1):
            latest = [each for each in latest if each.words and each.words not in tried]
            tried.update((each.words, each) for each in latest)
            if not latest or len(tried) > _MOST_TRIES:
                break
            if whole := [each for each in latest if self._parse(each.words).ways]:
                return whole
            latest = [new for s in self._furthest(latest) for new in self._next(s, self._usual)]
        return []

    def _furthest(self, sentences: Sequence[Mended]) -> list[Mended]:
        left = [len(each.words) - self._parse(each.words).reached for each in sentences]
        least = min(left, default=0)
        return [each for each, count in zip(sentences, left, strict=True) if count == least]

    def _next(self, sentence: Mended, slips: Sequence[Slip]) -> Iterator[Mended]:
        """The sentence with one slip mended, near where the parser stops."""
        stuck = self._parse(sentence.words).reached
        text = " ".join(sentence.words)
        for slip in slips:
            reach = 0 if slip.last_resort else _LOOK_BACK
            for found in slip.pattern.finditer(text):
                before, after = text[: found.start()].split(), text[found.end() :].split()
                if len(before) <= stuck + 1 and len(sentence.words) - len(after) >= stuck - reach:
                    for mended in slip.mended:
                        words = (*before, *found.expand(mended).split(), *after)
                        yield Mended(words, sentence.guessed or slip.guess)
