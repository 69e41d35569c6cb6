"""Fits the weights FIT and SIGNS of tutor/judge/ranking.py, and prints them.

    python tests/benchmarks/ask_weights.py

Each phrasing and each uncovered question is put to a ranker that was built without it.
"""

import copy
from dataclasses import replace

import numpy as np

from tutor.games import GAME_KEYS, get_game
from tutor.judge.bank import bank_of
from tutor.judge.ranking import CANDIDATES, Fit, Ranker, Signs
from tutor.judge.talk import talk_of

FOLDS = 6
# The share of held-out phrasings that the signs may turn away.
TURNED_AWAY = 0.025


def held_out():
    """Yields a ranker, a question new to it, and the entry that answers it or None."""
    for game in map(get_game, GAME_KEYS):
        bank, talk = bank_of(game), talk_of(game)
        for fold in range(FOLDS):

            def without(texts, fold=fold):
                return tuple(text for n, text in enumerate(texts) if n % FOLDS != fold)

            less = copy.copy(talk)
            less.uncovered = without(talk.uncovered)
            ranker = Ranker([replace(each, asked=without(each.asked)) for each in bank], less)
            for entry in bank:
                yield from ((ranker, text, entry) for text in entry.asked[fold::FOLDS])
            for text in talk.uncovered[fold::FOLDS]:
                if not talk.is_off_topic(talk.words(text)):
                    yield ranker, text, None


def fit_order(lists):
    """Softmax regression over each question's candidates, by Newton's method."""
    fits = np.zeros((len(lists), CANDIDATES, len(Fit._fields)))
    present = np.zeros(fits.shape[:2])
    for row, (candidates, _) in enumerate(lists):
        fits[row, : len(candidates)], present[row, : len(candidates)] = candidates, 1
    rows, right = np.arange(len(lists)), np.array([place for _, place in lists])
    weights, ridge = np.zeros(fits.shape[2]), np.eye(fits.shape[2])
    for _ in range(25):
        odds = np.exp(fits @ weights) * present
        odds /= odds.sum(1, keepdims=True)
        gaps = fits - np.einsum("qc,qcf->qf", odds, fits)[:, None]
        curve = np.einsum("qcf,qcg->fg", gaps * odds[..., None], gaps) + ridge
        weights += 0.5 * np.linalg.solve(curve, gaps[rows, right].sum(0) - weights)
    print(f"held-out phrasings that find their own entry: {(odds.argmax(1) == right).mean():.1%}")
    return weights


def fit_signs(signs, covered):
    """Logistic regression, with the constant then moved to turn away TURNED_AWAY."""
    weights, ridge = np.zeros(signs.shape[1]), np.eye(signs.shape[1])
    for _ in range(25):
        odds = 1 / (1 + np.exp(-signs @ weights))
        curve = signs.T @ (signs * (odds * (1 - odds))[:, None]) + ridge
        weights += np.linalg.solve(curve, signs.T @ (covered - odds) - weights)
    weights[-1] -= np.quantile(signs[covered] @ weights, TURNED_AWAY)
    print(f"held-out uncovered questions refused: {(signs[~covered] @ weights < 0).mean():.1%}")
    return weights


def main():
    lists, signs, covered = [], [], []
    for ranker, text, entry in held_out():
        words = ranker.words(text)
        if not (matches := ranker.matches(words)):
            continue
        signs.append(ranker.signs(words, matches))
        covered.append(entry is not None)
        ids = [match.entry.id for match in matches]
        if entry and entry.id in ids:
            lists.append(([match.fit for match in matches], ids.index(entry.id)))
    order, scope = fit_order(lists), fit_signs(np.array(signs, float), np.array(covered))
    print(f"FIT = {Fit(*order.round(2).tolist())}")
    print(f"SIGNS = {Signs(*scope.round(2).tolist())}")


if __name__ == "__main__":
    main()
