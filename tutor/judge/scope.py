"""Tells a rules question from one about policy, strategy or a particular card, by its wording."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from tutor.judge.talk import Talk

Texts = Sequence[Sequence[str]]
NAME, EDGE = "?", "|"
# How many sightings it takes before a word's leaning is half believed.
CAUTION = 1.5


class Wording:
    """Naive Bayes over words and pairs of words. Small words count here: "should I" asks advice."""

    def __init__(self, covered: Texts, uncovered: Texts, talk: Talk) -> None:
        self._talk = talk
        seen = Counter(stem for text in (*covered, *uncovered) for stem in set(talk.stems(text)))
        familiar = {stem for stem, count in seen.items() if count > 1}
        self._familiar = familiar.union(talk.stems(talk.spellings)) - talk.names
        inside = Counter(mark for text in covered for mark in self._marks(text))
        outside = Counter(mark for text in uncovered for mark in self._marks(text))
        share = outside.total() / (inside.total() + outside.total())
        self._leanings = {
            mark: math.log((inside[mark] / (1 - share) + CAUTION / share) * share)
            - math.log(outside[mark] + CAUTION)
            for mark in inside | outside
        }

    def _marks(self, words: Sequence[str]) -> set[str]:
        stems = [stem if stem in self._familiar else NAME for stem in self._talk.stems(words)]
        stems = ["0" if word.isdigit() else stem for word, stem in zip(words, stems, strict=True)]
        return {*stems, *map(" ".join, pairwise((EDGE, *stems, EDGE)))}

    def leaning(self, words: Sequence[str]) -> float:
        """Above 0 if the words sound like the bank, below if like the uncovered questions."""
        marks = self._marks(words)
        return math.fsum(self._leanings.get(mark, 0.0) for mark in marks) / math.sqrt(len(marks))
