"""Finds the bank's answers to a question, or decides that it has none."""

from __future__ import annotations

import math
import sqlite3
import threading
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from tutor.games import Game
from tutor.judge.bank import BankEntry, bank_of
from tutor.judge.scope import Wording
from tutor.judge.spelling import Speller
from tutor.judge.talk import Talk, talk_of

LONGEST_QUESTION = 600
CANDIDATES = 30
LEADERS = 3

# How far a term is trusted, where a concept from the table talk counts 1.
TRUST_PLAIN, TRUST_NUMBER, TRUST_WEAK, TRUST_PAIR = 0.75, 0.5, 0.5, 0.35
# A word of the answer, against one of its phrasings.
TRUST_ANSWER = 0.5
# The weight of a word that the bank never uses, and of one that is at least everyday English.
UNKNOWN_WEIGHT, EVERYDAY_WEIGHT = 3.5, 1.0
# How many phrasings' worth of vocabulary an entry borrows from its clause, and from the whole bank.
FROM_CLAUSE, FROM_BANK = 3.0, 2.0
# What an answer gains from a rival whose crux it cites too.
SHARED_CHANCE = 1.0
# A question this like a phrasing is covered, unless it names a card or is on a doubtful subject.
SURE = 0.8


class Fit(NamedTuple):
    """The ways in which an entry can suit a question."""

    bm25: float
    # How like the question its closest phrasing is, and its closest three are, from 0 to 1.
    likeness: float
    close_three: float
    # The share of the question, by weight, that the entry accounts for.
    coverage: float
    typicality: float
    unsaid: float
    likelihood: float
    # The share of the question's pairs of words, small words too, that its phrasings hold.
    turns_of_phrase: float
    breadth: float


class Signs(NamedTuple):
    """The signs that the bank covers a question."""

    coverage: float
    likeness: float
    like_uncovered: float
    wording: float
    doubtful: float
    names_a_card: float
    in_game_words: float
    length: float
    constant: float = 1.0


# tests/benchmarks/ask_weights.py fits these two, on phrasings that it holds out of the bank.
FIT = Fit(
    bm25=0.58,
    likeness=2.33,
    close_three=2.95,
    coverage=0.4,
    typicality=-0.88,
    unsaid=-0.81,
    likelihood=1.01,
    turns_of_phrase=3.09,
    breadth=0.06,
)
SIGNS = Signs(
    coverage=2.62,
    likeness=3.47,
    like_uncovered=-2.7,
    wording=1.73,
    doubtful=-3.07,
    names_a_card=-3.71,
    in_game_words=1.05,
    length=-0.2,
    constant=-1.03,
)


class Match(NamedTuple):
    entry: BankEntry
    score: float
    fit: Fit


class _Reading(NamedTuple):
    terms: frozenset[str]
    pairs: frozenset[str]


class Ranker:
    """BM25 picks the candidates; how well each fits the question then settles their order."""

    def __init__(self, bank: Sequence[BankEntry], talk: Talk) -> None:
        self._bank, self._talk = bank, talk
        asked = [[talk.words(text) for text in (each.question, *each.asked)] for each in bank]
        answers = [talk.words(each.text) for each in bank]
        covered = [text for each in asked for text in each]
        uncovered = [talk.words(text) for text in talk.uncovered]
        texts = (*covered, *answers, *uncovered)
        self._speller = Speller([*talk.spellings, *(word for text in texts for word in text)])
        self._wording = Wording(covered, uncovered, talk)
        # The bank's own phrasings find their entry even when they hold no telling word.
        self._verbatim = {
            tuple(text): e for e, each in zip(bank, asked, strict=True) for text in each
        }
        self._turns = [{pair for text in each for pair in self._turns_of(text)} for each in asked]
        readings = [[self._read(text) for text in each] for each in asked]
        self._asked = [[text.terms for text in each] for each in readings]
        self._answers = [self._read(text).terms for text in answers]
        self._uncovered = [self._read(text).terms for text in uncovered]
        self._counts = [Counter(t for text in each for t in text) for each in self._asked]
        spread = Counter(term for counts in self._counts for term in counts)
        spread.update(set().union(*self._answers) - set(spread))
        self._weights = {
            term: self._trust(term) * math.log(1 + len(bank) / entries)
            for term, entries in spread.items()
        }
        self._sizes = {
            text: self._weight(text) for each in (*self._asked, self._uncovered) for text in each
        }
        by_clause: defaultdict[str, list[frozenset[str]]] = defaultdict(list)
        for entry, each in zip(bank, self._asked, strict=True):
            by_clause[entry.rules[0]] += each
        self._clause_rates = {clause: _rates(each) for clause, each in by_clause.items()}
        self._bank_rates = _rates([*(t for each in self._asked for t in each), *self._answers])
        self._lock = threading.Lock()
        self._index = self._build_index(readings)

    def _read(self, words: Sequence[str]) -> _Reading:
        said, implied = self._talk.terms(words)
        # A digit joins a pair, because FTS5 would split it at any punctuation.
        return _Reading(frozenset((*said, *implied)), frozenset(map("0".join, pairwise(said))))

    def _turns_of(self, words: Sequence[str]) -> set[str]:
        return set(map(" ".join, pairwise(self._talk.stems(words))))

    def _build_index(self, readings: Sequence[Sequence[_Reading]]) -> sqlite3.Connection:
        index = sqlite3.connect(":memory:", check_same_thread=False)
        index.execute("CREATE VIRTUAL TABLE bank USING fts5(asked, answer)")
        for row, asked in enumerate(readings):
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

    def _likenesses(self, terms: frozenset[str], others: Iterable[frozenset[str]]) -> list[float]:
        """The cosines with the three closest of `others`, closest first."""
        whole = self._weight(terms)
        found = [
            shared / math.sqrt(whole * self._sizes[other])
            for other in others
            if not terms.isdisjoint(other) and (shared := self._weight(terms & other))
        ]
        return sorted([*found, 0.0, 0.0, 0.0], reverse=True)[:3]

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

    def _likelihood(self, terms: frozenset[str], row: int) -> float:
        """How much likelier the terms are in a question for this entry than in any question."""
        counts, clause = self._counts[row], self._clause_rates[self._bank[row].rules[0]]
        phrasings = len(self._asked[row]) + FROM_CLAUSE + FROM_BANK

        def odds(term: str) -> float:
            usual = self._bank_rates[term]
            own = counts[term] + (TRUST_ANSWER if term in self._answers[row] else 0)
            return (own + FROM_CLAUSE * clause.get(term, 0) + FROM_BANK * usual) / phrasings / usual

        return math.fsum(self._trust(t) * math.log(odds(t)) for t in terms) / math.sqrt(len(terms))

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

    def phrased(self, words: Sequence[str]) -> BankEntry | None:
        """The entry that lists exactly these words as a phrasing."""
        return self._verbatim.get(tuple(words))

    def matches(self, words: Sequence[str]) -> list[Match]:
        """The candidates, best first, whether or not they are good enough."""
        terms, pairs = self._read(words)
        known = frozenset(term for term in terms if term in self._weights)
        if all(term.isdigit() for term in known) or (
            len(known) == 1 and known <= self._talk.weak - self._talk.own_concepts
        ):
            return []
        rows, turns, found = self._bm25(known, pairs), self._turns_of(words), []
        for row, bm25 in rows:
            closest = self._likenesses(terms, self._asked[row])
            covered = self._weight(known & {*self._counts[row], *self._answers[row]})
            fit = Fit(
                bm25 / rows[0][1],
                closest[0],
                sum(closest) / len(closest),
                covered / self._weight(known),
                self._typicality(known, row),
                self._unsaid(known, row),
                self._likelihood(known, row),
                len(turns & self._turns[row]) / max(len(turns), 1),
                math.log(len(self._asked[row])),
            )
            found.append(Match(self._bank[row], _weighed(fit, FIT), fit))
        return sorted(found, key=lambda match: -match.score)

    def signs(self, words: Sequence[str], matches: Sequence[Match]) -> Signs:
        terms, leaders = self._read(words).terms, matches[:LEADERS]
        known = self._weight(term for term in terms if term in self._weights) / self._weight(terms)
        return Signs(
            known * max(match.fit.coverage for match in leaders),
            max(match.fit.likeness for match in leaders),
            self._likenesses(terms, self._uncovered)[0],
            self._wording.leaning(words),
            self._talk.is_doubtful(words),
            not self._talk.names.isdisjoint(self._talk.stems(words)),
            bool(terms & self._talk.own_concepts),
            math.log(len(terms)),
        )

    def best(self, question: str, most: int) -> list[BankEntry]:
        """Up to `most` answers, best first; none if the question is not covered."""
        words = self.words(question)
        matches = self.matches(words)
        if verbatim := self.phrased(words):
            return _varied([verbatim], matches, most)
        if not matches or self._talk.is_off_topic(words):
            return []
        signs = self.signs(words, matches)
        wary = signs.doubtful or signs.names_a_card or signs.like_uncovered >= signs.likeness
        covered = (signs.likeness >= SURE and not wary) or _weighed(signs, SIGNS) >= 0
        return _varied([], matches, most) if covered else []


def _rates(texts: Sequence[frozenset[str]]) -> dict[str, float]:
    """The share of the texts that hold each term."""
    counts = Counter(term for text in texts for term in text)
    return {term: count / len(texts) for term, count in counts.items()}


def _weighed(values: Sequence[float], weights: Sequence[float]) -> float:
    return math.fsum(value * weight for value, weight in zip(values, weights, strict=True))


def _varied(chosen: list[BankEntry], matches: Sequence[Match], most: int) -> list[BankEntry]:
    """Adds answers to `chosen`, each the likeliest to settle what those before it do not."""
    chances = {match.entry.id: math.exp(match.score - matches[0].score) for match in matches}
    left = [match.entry for match in matches if match.entry not in chosen]

    def worth(entry: BankEntry) -> float:
        settled = {rule for each in chosen for rule in each.rules}
        adds = {*entry.rules, *entry.related} - settled
        shared = (chances[other.id] for other in left if other.crux in adds)
        return chances[entry.id] + SHARED_CHANCE * math.fsum(shared)

    while left and len(chosen) < most:
        left.remove(entry := max(left, key=worth))
        chosen.append(entry)
    return chosen


@cache
def ranker_of(game: Game) -> Ranker:
    return Ranker(bank_of(game), talk_of(game))
