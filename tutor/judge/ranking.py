"""Says how likely each answer is to be the one meant, and how far that can be trusted.

It is a linear model over a question's clues. tests/benchmarks/ask_weights.py fits it.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import NamedTuple

from tutor.games import Game
from tutor.judge.bank import BankEntry, bank_of
from tutor.judge.clues import CUES, Question, read_question
from tutor.judge.spelling import Speller
from tutor.judge.talk import Talk, talk_of

# Stands among the answers for every question that the rules do not cover.
UNCOVERED = "-"
# The least chance of being right at which an answer is given as the ruling.
SURE = 0.92
# Weights are stored as whole numbers, in this many parts.
PARTS = 10
# A rival that is less likely than this adds nothing to an answer.
RIVAL = 0.01
# An answer that is sure alone is still given with its rival, if that adds this much to the chance.
WORTH_JOINING = 0.02
# A question with no term of the game is covered only if some answer is likelier than this.
FAINT = 0.3


class Signs(NamedTuple):
    """The signs that a question is covered, and that the best answer to it is right."""

    # Log odds: that the answer settles it if any does, and that none does.
    settled: float
    uncovered: float
    # The best answer's own score, which is low when the question is like nothing in the bank.
    evidence: float
    # The shares of the asking part's terms that are new, and that count against the answer.
    unknown: float
    unexplained: float
    names_a_card: float
    in_game_words: float
    length: float
    # Whether the question has each of the CUES.
    cues: tuple[bool, ...]

    @property
    def values(self) -> tuple[float, ...]:
        """With a constant at the end."""
        return (*self[:-1], *self.cues, 1.0)

    def chance(self, weights: Sequence[float]) -> float:
        odds = math.fsum(sign * weight for sign, weight in zip(self.values, weights, strict=True))
        return 1 / (1 + math.exp(-odds))


class Weights(NamedTuple):
    answers: Sequence[str]
    # For each clue: how rare it is, then pairs of an answer's place and what the clue gives it.
    clues: Mapping[str, str]
    # Every word of the questions that it was fitted on, with how often it occurs.
    words: Mapping[str, int]
    covered: Sequence[float]
    right: Sequence[float]

    def to_text(self) -> str:
        head = {
            "answers": self.answers,
            "words": [part for pair in self.words.items() for part in pair],
            "covered": self.covered,
            "right": self.right,
        }
        rows = {f"={key}": " ".join(map(str, row)) for key, row in head.items()} | {**self.clues}
        return "".join(f"{key}\t{row}\n" for key, row in rows.items())


def read_weights(text: str) -> Weights:
    rows = dict(line.split("\t") for line in text.splitlines())
    answers, words = rows.pop("=answers").split(), rows.pop("=words").split()
    covered, right = ([*map(float, rows.pop(key).split())] for key in ("=covered", "=right"))
    counts = dict(zip(words[::2], map(int, words[1::2]), strict=True))
    return Weights(answers, rows, counts, covered, right)


class Match(NamedTuple):
    question: Question
    # Each answer's chance of being the one meant if any is, likeliest first.
    chances: Mapping[BankEntry, float]
    # The answer to give. Two on one rule are given together when either could be meant.
    best: tuple[BankEntry, ...]
    # The chances that the rules cover the question, and that `best` settles it.
    covered: float
    right: float

    @property
    def is_covered(self) -> bool:
        return self.covered >= 0.5

    @property
    def sure(self) -> bool:
        return self.is_covered and self.right >= SURE

    @property
    def subjects(self) -> dict[str, float]:
        """The chance that the question is on each subject that can be worked out."""
        chances: dict[str, float] = {}
        for entry, chance in self.chances.items():
            if entry.worked_out:
                chances[entry.worked_out] = chances.get(entry.worked_out, 0.0) + chance
        return chances


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 1e-3), 1 - 1e-3)
    return math.log(chance / (1 - chance))


def _shares(scores: Sequence[float]) -> list[float]:
    most = max(scores)
    odds = [math.exp(score - most) for score in scores]
    total = math.fsum(odds)
    return [each / total for each in odds]


def settled_by(entries: Iterable[BankEntry]) -> set[str]:
    return {id for entry in entries for id in (entry.id, *entry.settles)}


def worth_giving(chances: Mapping[tuple[BankEntry, ...], float]) -> tuple[BankEntry, ...]:
    """Of the best answer alone and then with its rival, by each one's chance of being right."""
    (alone, chance), *others = chances.items()
    least = chance + WORTH_JOINING if chance >= SURE else SURE
    return next((joined for joined, better in others if better >= least), alone)


class Ranker:
    def __init__(self, bank: Sequence[BankEntry], talk: Talk, weights: Weights) -> None:
        self._talk, self._weights = talk, weights
        self._places = {id: place for place, id in enumerate(weights.answers)}
        self._bank = [entry for entry in bank if entry.id in self._places]
        self._speller = Speller(weights.words)

    def read(self, text: str) -> Question:
        return read_question(text, self._talk, self._speller.mend)

    def rarity(self, clue: str) -> float | None:
        """None for a clue that no question in the bank has."""
        row = self._weights.clues.get(clue)
        return None if row is None else int(row.partition(" ")[0]) / PARTS

    def _gives(self, clue: str) -> dict[int, float]:
        row = [*map(int, self._weights.clues.get(clue, "").split()[1:])]
        return {place: weight / PARTS for place, weight in zip(row[::2], row[1::2], strict=True)}

    def _scores(self, question: Question) -> list[float]:
        known = {c: w * rare for c, w in question.clues.items() if (rare := self.rarity(c))}
        length = math.hypot(*known.values())
        scores = [0.0] * len(self._places)
        for clue, worth in known.items():
            for place, weight in self._gives(clue).items():
                scores[place] += weight * worth / length
        return scores

    def weigh(
        self, question: Question
    ) -> tuple[dict[BankEntry, float], dict[tuple[BankEntry, ...], Signs]]:
        """Each answer's chance, and the signs for the best alone and then with its rival."""
        scores, talk = self._scores(question), self._talk
        shares = _shares([scores[self._places[entry.id]] for entry in self._bank])
        chances = dict(sorted(zip(self._bank, shares, strict=True), key=lambda each: -each[1]))
        uncovered = _log_odds(_shares(scores)[self._places[UNCOVERED]])
        terms = [term for term in question.terms - talk.weak if not term.isdigit()]
        gives = [self._gives(term) for term in terms if self.rarity(term)]
        stems = [stem for each in (*question.story, *question.asking) for stem in each.stems]

        def settled(entries: Sequence[BankEntry]) -> float:
            ids = settled_by(entries)
            return math.fsum(chance for entry, chance in chances.items() if entry.id in ids)

        def signs(entries: Sequence[BankEntry]) -> Signs:
            places = [self._places[id] for id in settled_by(entries) if id in self._places]
            against = sum(all(each.get(at, 0) <= 0 for at in places) for each in gives)
            return Signs(
                _log_odds(settled(entries)),
                uncovered,
                max(scores[at] for at in places),
                (len(terms) - len(gives)) / max(len(terms), 1),
                against / max(len(terms), 1),
                not talk.names.isdisjoint(stems),
                not talk.own_concepts.isdisjoint(question.clues),
                math.log(len(question.all_terms) + 1),
                tuple(f"cue:{cue}" in question.clues for cue in CUES),
            )

        leaders = list(chances)[:4]
        first = max(leaders, key=lambda entry: chances[entry] + settled([entry]))
        rivals = (each for each in leaders if each.id not in settled_by([first]))
        rival = next((e for e in rivals if chances[e] >= RIVAL and e.is_beside(first)), None)
        choices = [(first,), (first, rival)] if rival else [(first,)]
        return chances, {choice: signs(choice) for choice in choices}

    def _is_gibberish(self, question: Question) -> bool:
        """Only digits, or mostly unknown words with no word of this game among them."""
        sentences = (*question.story, *question.asking)
        words = [word for each in sentences for word in each.words if not word.isdigit()]
        unknown = sum(word not in self._weights.words for word in words)
        in_game_words = not self._talk.own_concepts.isdisjoint(question.clues)
        return not words or (unknown > len(words) / 2 and not in_game_words)

    def match(self, text: str) -> Match:
        question = self.read(text)
        chances, choices = self.weigh(question)
        covered = next(iter(choices.values())).chance(self._weights.covered)
        faint = max(chances.values()) < FAINT and self._talk.telling.isdisjoint(question.clues)
        if faint or self._is_gibberish(question):
            covered = 0.0
        right = {best: signs.chance(self._weights.right) for best, signs in choices.items()}
        best = worth_giving(right)
        return Match(question, chances, best, covered, right[best])


@cache
def ranker_of(game: Game) -> Ranker:
    text = (files(f"tutor.games.{game.key}") / "data" / "weights.tsv").read_text("utf-8")
    return Ranker(bank_of(game), talk_of(game), read_weights(text))
