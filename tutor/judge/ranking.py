"""Finds the bank's answers to a question, or decides that it has none."""

from __future__ import annotations

import math
import sqlite3
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from tutor.engine.game import Game
from tutor.judge.bank import BankEntry, bank_of
from tutor.judge.spelling import Speller
from tutor.judge.talk import Talk, talk_of

LONGEST_QUESTION = 600
CANDIDATES = 30

# These were tuned on practice questions, and on phrasings held out of the bank.
# How far a term is trusted, where a concept from the table talk counts 1.
TRUST_PLAIN, TRUST_NUMBER, TRUST_WEAK, TRUST_PAIR = 0.75, 0.5, 0.5, 0.35
# A word of the answer, against one of its phrasings.
TRUST_ANSWER = 0.5
# The weight of a word that the bank never uses, and of one that is at least everyday English.
UNKNOWN_WEIGHT, EVERYDAY_WEIGHT = 3.5, 1.0
# The share of a question that an answer must account for.
ENOUGH_IN_GAME_WORDS, ENOUGH, ENOUGH_IF_DOUBTFUL = 0.3, 0.45, 0.7
# The parts of a score.
BY_BM25, BY_LIKENESS, BY_COVERAGE, BY_TYPICALITY, BY_UNSAID = 1.5, 3.5, 3.8, 2.3, 0.6
# What an answer loses for resting on the same clause as a better one.
REPEAT_PENALTY = 1.0


class Match(NamedTuple):
    entry: BankEntry
    score: float
    # The share of the question, by weight, that the entry accounts for.
    coverage: float
    # How like the question its closest phrasing is, from 0 to 1.
    likeness: float


class _Reading(NamedTuple):
    terms: frozenset[str]
    pairs: frozenset[str]


class Ranker:
    """BM25 picks the candidates; their likeness to the question then settles their order."""

    def __init__(self, bank: Sequence[BankEntry], talk: Talk) -> None:
        self._bank, self._talk = bank, talk
        asked = [[talk.words(text) for text in (each.question, *each.asked)] for each in bank]
        answers = [talk.words(each.text) for each in bank]
        uncovered = [talk.words(text) for text in talk.uncovered]
        texts = (*(text for each in asked for text in each), *answers, *uncovered)
        self._speller = Speller([*talk.spellings, *(word for text in texts for word in text)])
        self._asked = [[self._read(text) for text in each] for each in asked]
        # The bank's own phrasings find their entry even when they hold no telling word.
        self._verbatim = {
            tuple(text): e for e, each in zip(bank, asked, strict=True) for text in each
        }
        self._answers = [self._read(text).terms for text in answers]
        self._uncovered = [self._read(text).terms for text in uncovered]
        self._counts = [Counter(t for text in each for t in text.terms) for each in self._asked]
        spread = Counter(term for counts in self._counts for term in counts)
        spread.update(set().union(*self._answers) - set(spread))
        self._weights = {
            term: self._trust(term) * math.log(1 + len(bank) / entries)
            for term, entries in spread.items()
        }
        self._lock = threading.Lock()
        self._index = self._build_index()

    def _read(self, words: Sequence[str]) -> _Reading:
        said, implied = self._talk.terms(words)
        # A digit joins a pair, because FTS5 would split it at any punctuation.
        return _Reading(frozenset((*said, *implied)), frozenset(map("0".join, pairwise(said))))

    def _build_index(self) -> sqlite3.Connection:
        index = sqlite3.connect(":memory:", check_same_thread=False)
        index.execute("CREATE VIRTUAL TABLE bank USING fts5(asked, answer)")
        for row, asked in enumerate(self._asked):
            phrasings = " ".join(term for text in asked for term in (*text.terms, *text.pairs))
            index.execute(
                "INSERT INTO bank (rowid, asked, answer) VALUES (?, ?, ?)",
                (row, phrasings, " ".join(self._answers[row])),
            )
        return index

    def _trust(self, term: str) -> float:
        if term in self._talk.weak:
            return TRUST_WEAK
        if term.isdigit():
            return TRUST_NUMBER
        return 1.0 if term in self._talk.concepts else TRUST_PLAIN

    def _weight(self, terms: Iterable[str]) -> float:
        def unknown(term: str) -> float:
            if term.isdigit():
                return 0.0
            return EVERYDAY_WEIGHT if term in self._talk.everyday else UNKNOWN_WEIGHT

        return math.fsum(self._weights.get(term) or unknown(term) for term in terms)

    def _likeness(self, one: frozenset[str], other: frozenset[str]) -> float:
        if not (shared := self._weight(one & other)):
            return 0.0
        return shared / math.sqrt(self._weight(one) * self._weight(other))

    def _typicality(self, terms: frozenset[str], row: int) -> float:
        """The cosine between the terms and all of an entry's phrasings taken together."""
        counts, weights = self._counts[row], self._weights
        shared = math.fsum(weights[term] ** 2 * counts[term] for term in terms)
        length = math.hypot(*sorted(weights[term] * count for term, count in counts.items()))
        return shared / length / math.hypot(*sorted(weights[term] for term in terms))

    def _unsaid(self, terms: frozenset[str], row: int) -> float:
        """The weight of what nearly all of an entry's phrasings say and the question does not."""
        phrasings = len(self._asked[row])
        return math.fsum(
            self._weights[term] * (count / phrasings) ** 3
            for term, count in self._counts[row].items()
            if term not in terms
        )

    def _bm25(self, terms: frozenset[str], pairs: frozenset[str]) -> list[tuple[int, float]]:
        """One query to a term, as FTS5 cannot weigh the terms of a query."""
        scores: defaultdict[int, float] = defaultdict(float)
        query = "SELECT rowid, -bm25(bank, 1, ?) FROM bank WHERE bank MATCH ?"
        with self._lock:
            for term in sorted(terms | pairs):
                trust = self._trust(term) if term in terms else TRUST_PAIR
                for row, score in self._index.execute(query, (TRUST_ANSWER, f'"{term}"')):
                    scores[row] += trust * score
        return sorted(scores.items(), key=lambda item: -item[1])[:CANDIDATES]

    def words(self, question: str) -> list[str]:
        words = self._talk.words(question[:LONGEST_QUESTION])
        mended = list(map(self._speller.mend, words))
        return words if mended == words else self._talk.words(" ".join(mended))

    def matches(self, words: Sequence[str]) -> list[Match]:
        """The candidates, best first, whether or not they are good enough."""
        terms, pairs = self._read(words)
        known = frozenset(term for term in terms if term in self._weights)
        if all(term.isdigit() for term in known) or (
            len(known) == 1 and known <= self._talk.weak - self._talk.own_concepts
        ):
            return []
        rows, found = self._bm25(known, pairs), []
        for row, bm25 in rows:
            likeness = max(self._likeness(terms, text.terms) for text in self._asked[row])
            covered = self._weight(known & {*self._counts[row], *self._answers[row]})
            coverage = covered / self._weight(terms)
            score = (
                BY_BM25 * bm25 / rows[0][1]
                + BY_LIKENESS * likeness
                + BY_COVERAGE * covered / self._weight(known)
                + BY_TYPICALITY * self._typicality(known, row)
                - BY_UNSAID * self._unsaid(known, row)
            )
            found.append(Match(self._bank[row], score, coverage, likeness))
        return sorted(found, key=lambda match: -match.score)

    def best(self, question: str, most: int) -> list[BankEntry]:
        """Up to `most` answers, best first; none if the question is not covered."""
        words = self.words(question)
        if verbatim := self._verbatim.get(tuple(words)):
            others = [match for match in self.matches(words) if match.entry is not verbatim]
            return [verbatim, *_varied(others, most - 1)]
        if self._talk.is_off_topic(words) or not (matches := self.matches(words)):
            return []
        terms, leaders = self._read(words).terms, matches[:most]
        enough = ENOUGH_IN_GAME_WORDS if terms & self._talk.own_concepts else ENOUGH
        if self._talk.is_doubtful(words):
            enough = ENOUGH_IF_DOUBTFUL
        if all(match.coverage < enough for match in leaders):
            return []
        uncovered = max(self._likeness(terms, other) for other in self._uncovered)
        if all(match.likeness < uncovered for match in leaders):
            return []
        return _varied(matches, most)


def _varied(matches: list[Match], most: int) -> list[BankEntry]:
    """The runners-up should offer other rules, in case the best answer missed the point."""
    chosen: list[BankEntry] = []
    left = list(matches)

    def worth(match: Match) -> float:
        repeats = sum(match.entry.rules[0] == entry.rules[0] for entry in chosen)
        return match.score - REPEAT_PENALTY * repeats

    while left and len(chosen) < most:
        left.remove(match := max(left, key=worth))
        chosen.append(match.entry)
    return chosen


@cache
def ranker_of(game: Game[Any]) -> Ranker:
    return Ranker(bank_of(game), talk_of(game))
