"""Finds the question inside a story, and the clues in it to which answer is meant."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from tutor.judge.talk import Talk, Words

# A long story is read from its end, where the question is.
LONGEST_QUESTION = 1500
# Each sentence counts this much less than the one after it, down to a floor.
FADE, FAINTEST = 0.85, 0.5
# What a clue counts for, where an ordinary term counts 1.
CONCEPT, WORD, TERM_PAIR, WORD_PAIR, CONCEPT_PAIR = 1.3, 0.5, 0.5, 0.4, 0.4
WHOLE = 1.0
# What is left of a sentence that names nothing in the game.
ASIDE = 0.5
# Signs of a subject that the rules do not cover, in the part that asks or in the story.
CUES = ("asks never", "tells never", "asks doubtful", "tells doubtful", "mishap", "advice")

_SENTENCE_END = re.compile(r"(?<=[.?!])\s+|\n+")


class Sentence(NamedTuple):
    words: list[str]
    stems: Words
    said: Words
    implied: Words
    asks: bool


class Question(NamedTuple):
    """`asking` is the part that asks, and `story` is what leads up to it."""

    asking: tuple[Sentence, ...]
    story: tuple[Sentence, ...]
    # Each clue, with how much it counts. A term of the table talk has no prefix.
    clues: dict[str, float]

    @property
    def terms(self) -> set[str]:
        """The terms of the part that asks."""
        return {term for each in self.asking for term in each.said}

    @property
    def all_terms(self) -> set[str]:
        return {term for each in (*self.story, *self.asking) for term in each.said}


def _sentences(text: str, talk: Talk, mend: Callable[[str], str]) -> Iterator[Sentence]:
    for part in _SENTENCE_END.split(text[-LONGEST_QUESTION:]):
        words = talk.words(part)
        if (mended := list(map(mend, words))) != words:
            words = talk.words(" ".join(mended))
        if words:
            yield Sentence(words, talk.stems(words), *talk.terms(words), part.endswith("?"))


def _clues(sentence: Sentence, talk: Talk) -> Iterator[tuple[str, float]]:
    for term in (*sentence.said, *sentence.implied):
        yield term, CONCEPT if term in talk.telling else 1.0
    yield from ((f"w:{word}", WORD) for word in sentence.stems)
    yield from ((f"t:{a} {b}", TERM_PAIR) for a, b in pairwise(sentence.said))
    yield from ((f"w:{a} {b}", WORD_PAIR) for a, b in pairwise(sentence.stems))


def _cues(sentences: Sequence[Sentence], talk: Talk) -> Iterator[str]:
    for sentence in sentences:
        asks = sentence.asks or sentence is sentences[-1]
        for subject in talk.subjects(sentence.stems):
            if subject in ("never", "doubtful"):
                yield f"{'asks' if asks else 'tells'} {subject}"
            elif asks or subject == "mishap":
                yield subject


def read_question(text: str, talk: Talk, mend: Callable[[str], str] = str) -> Question:
    sentences = list(_sentences(text, talk, mend))
    clues: dict[str, float] = {}
    told = [each for each in sentences if talk.telling.intersection(each.said)] or sentences
    weight, asking = 1.0, 0
    for sentence in reversed(sentences):
        asking += weight == 1.0
        aside = sentence not in told and sentence is not sentences[-1]
        for clue, worth in _clues(sentence, talk):
            clues[clue] = max(clues.get(clue, 0.0), weight * worth * (ASIDE if aside else 1))
        # "Who is right?" and "The pizza had come" name nothing in the game, so the sentence
        # before them is the question too.
        if sentence in told:
            weight = max(weight * FADE, FAINTEST)
    for a, b in combinations(sorted(talk.telling.intersection(clues)), 2):
        clues[f"c:{a} {b}"] = min(clues[a], clues[b]) * CONCEPT_PAIR / CONCEPT
    if len(told) == 1:
        # That a question says nothing more is a clue too.
        clues[f"all:{' '.join(sorted(set(told[0].said)))}"] = WHOLE
    clues |= {f"cue:{cue}": 1.0 for cue in _cues(sentences, talk)}
    cut = len(sentences) - asking
    return Question(tuple(sentences[cut:]), tuple(sentences[:cut]), clues)
