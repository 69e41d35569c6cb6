"""Fits the weights FIT and SIGNS of tutor/judge/ranking.py, and prints them.

    python tests/benchmarks/ask_weights.py

Each phrasing and each uncovered question is put to a ranker that was built without it. The
practice questions count too, and for more, as they are closer to what players type.
"""

import copy
from dataclasses import replace
from pathlib import Path

import numpy as np
from ask_accuracy import read_questions

from tutor.games import GAME_KEYS, get_game
from tutor.judge.bank import bank_of
from tutor.judge.ranking import CANDIDATES, Fit, Ranker, Signs, ranker_of
from tutor.judge.talk import talk_of

PRACTICE = Path(__file__).parents[1] / "fixtures" / "questions" / "practice.jsonl"
PRACTICE_COUNTS = 3
FOLDS = 5
# The share of covered questions that the signs may turn away.
TURNED_AWAY = 0.015


def held_out():
    """Yields a ranker, a question new to it, and the ids of the entries that answer it."""
    for game in map(get_game, GAME_KEYS):
        bank, talk = bank_of(game), talk_of(game)
        for fold in range(FOLDS):

            def without(texts, fold=fold):
                return tuple(text for n, text in enumerate(texts) if n % FOLDS != fold)

            less = copy.copy(talk)
            less.uncovered = without(talk.uncovered)
            ranker = Ranker([replace(each, asked=without(each.asked)) for each in bank], less)
            for entry in bank:
                yield from ((ranker, text, {entry.id}) for text in entry.asked[fold::FOLDS])
            for text in talk.uncovered[fold::FOLDS]:
                if not talk.is_off_topic(talk.words(text)):
                    yield ranker, text, set()


def practice():
    for key, text, wanted in read_questions(PRACTICE):
        game = get_game(key)
        right = {each.id for each in bank_of(game) if wanted.intersection(each.rules)}
        ranker = ranker_of(game)
        words = ranker.words(text)
        if not (talk_of(game).is_off_topic(words) or ranker.phrased(words)):
            yield ranker, text, right


def fit_order(lists):
    """Softmax regression over each question's candidates, by Newton's method."""
    fits = np.zeros((len(lists), CANDIDATES, len(Fit._fields)))
    present = np.zeros(fits.shape[:2])
    right = present.copy()
    for row, (candidates, answering) in enumerate(lists):
        count = len(candidates)
        fits[row, :count], present[row, :count], right[row, :count] = candidates, 1, answering
    weights, ridge = np.zeros(fits.shape[2]), np.eye(fits.shape[2])
    for _ in range(25):
        odds = np.exp(fits @ weights) * present
        odds /= odds.sum(1, keepdims=True)
        gaps = fits - np.einsum("qc,qcf->qf", odds, fits)[:, None]
        curve = np.einsum("qcf,qcg->fg", gaps * odds[..., None], gaps) + ridge
        wanted = odds * right / (odds * right).sum(1, keepdims=True)
        weights += 0.5 * np.linalg.solve(curve, np.einsum("qc,qcf->f", wanted, gaps) - weights)
    return weights


def fit_signs(signs, covered):
    """Logistic regression, with the constant then moved to turn away TURNED_AWAY."""
    weights, ridge = np.zeros(signs.shape[1]), np.eye(signs.shape[1])
    for _ in range(25):
        odds = 1 / (1 + np.exp(-signs @ weights))
        curve = signs.T @ (signs * (odds * (1 - odds))[:, None]) + ridge
        weights += np.linalg.solve(curve, signs.T @ (covered - odds) - weights)
    weights[-1] -= np.quantile(signs[covered] @ weights, TURNED_AWAY)
    print(
        f"uncovered questions that the signs refuse: {(signs[~covered] @ weights < 0).mean():.1%}"
    )
    return weights


def main():
    lists, signs, covered = [], [], []
    for questions, counts in ((held_out(), 1), (practice(), PRACTICE_COUNTS)):
        for ranker, text, right in questions:
            words = ranker.words(text)
            if not (matches := ranker.matches(words)):
                continue
            signs += [ranker.signs(words, matches)] * counts
            covered += [bool(right)] * counts
            if any(answering := [match.entry.id in right for match in matches]):
                lists += [([match.fit for match in matches], answering)] * counts
    order, scope = fit_order(lists), fit_signs(np.array(signs, float), np.array(covered))
    print(f"FIT = {Fit(*order.round(2).tolist())}")
    print(f"SIGNS = {Signs(*scope.round(2).tolist())}")


if __name__ == "__main__":
    main()
