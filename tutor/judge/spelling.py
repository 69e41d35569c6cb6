"""Mends typos toward the words that the tutor knows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from difflib import get_close_matches
from string import ascii_lowercase

from tutor.judge.talk import stem

SHORTEST = 3
# A word of this length may be two slips away from its spelling.
LONG, LONGEST = 8, 24
# How often a word must occur to be trusted as a short word's spelling, or as half of a long one.
COMMON = 8


def _slips(word: str) -> set[str]:
    """Every word that is one letter dropped, added, changed or swapped away."""
    halves = [(word[:cut], word[cut:]) for cut in range(len(word) + 1)]
    return {
        *(head + tail[1:] for head, tail in halves),
        *(head + tail[1:2] + tail[:1] + tail[2:] for head, tail in halves),
        *(head + c + tail[at:] for head, tail in halves for c in ascii_lowercase for at in (0, 1)),
    }


class Speller:
    def __init__(self, counts: Mapping[str, int]) -> None:
        """Of two equally close spellings, the commoner is chosen."""
        self._counts = Counter(counts)
        self._stems = set(map(stem, counts))
        self._long = [word for word, n in counts.items() if len(word) >= LONG - 1 and n >= COMMON]

    def mend(self, word: str) -> str:
        """The known word that a typo stands for; any other word as it is."""
        if not SHORTEST <= len(word) <= LONGEST or word.isdigit() or stem(word) in self._stems:
            return word
        close = [known for known in _slips(word) if known in self._counts]
        if not close and len(word) >= LONG:
            close = get_close_matches(word, self._long, cutoff=0.82)
        if likely := [known for known in close if self._is_slip(word, known)]:
            return min(likely, key=lambda known: (-self._counts[known], known))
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
