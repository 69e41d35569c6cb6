"""Mends typos toward the words that the tutor knows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.judge.talk import stem

SHORTEST = 3
# A word of this length may be two slips away from its spelling.
LONG = 8
# How often a word must occur to be trusted as a short word's spelling, or as half of a long one.
COMMON = 8


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        """`words` holds repeats: of two equally close spellings, the commoner is chosen."""
        self._counts = Counter(word for word in words if not word.isdigit())
        self._words = list(self._counts)
        self._stems = set(map(stem, self._words))

    def mend(self, word: str) -> str:
        """The known word that a typo stands for; any other word as it is."""
        if len(word) < SHORTEST or word.isdigit() or stem(word) in self._stems:
            return word
        slips = 1 if len(word) < LONG else 2
        close = process.extract(
            word, self._words, scorer=OSA.distance, score_cutoff=slips, limit=None
        )
        likely = [
            (distance, -self._counts[known], known)
            for known, distance, _ in close
            if self._is_slip(word, known)
        ]
        if likely:
            return min(likely)[2]
        for cut in range(2, len(word) - 1):
            if min(self._counts[word[:cut]], self._counts[word[cut:]]) >= COMMON:
                return f"{word[:cut]} {word[cut:]}"
        return word

    def _is_slip(self, typed: str, known: str) -> bool:
        """Whether a near miss is likelier a typo than another English word, as short ones are."""
        if len(typed) > 6 or sorted(typed) == sorted(known):
            return True
        if typed[0] != known[0]:
            return len(typed) > 4 and self._counts[known] >= COMMON
        return len(typed) > 5 or (len(known) > 3 and self._counts[known] >= COMMON)
