"""Fits each game's data/weights.tsv, which `tutor ask` matches questions by.

    python tests/benchmarks/ask_weights.py [--misses]

It learns from the bank, the rule reference and the practice questions. How far to trust a match is
then fitted on questions that were held out in turn, and the figures that it prints come from those.
"""

import argparse
import json
import math
from collections import Counter
from pathlib import Path
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.optimize import minimize

from tutor.engine.reference import Interpretation, reference_of
from tutor.games import all_games
from tutor.judge.bank import bank_of
from tutor.judge.clues import Question, read_question
from tutor.judge.ranking import PARTS, SURE, UNCOVERED, Ranker, Weights, settled_by, worth_giving
from tutor.judge.talk import talk_of

ROOT = Path(__file__).parents[2]
PRACTICE = ROOT / "tests" / "fixtures" / "questions"
FOLDS = 4
RIDGE = 0.005
STEPS = 35
# Weights are drawn toward the clues of an answer's typical question, at this length, and not to 0.
TYPICAL = 20
# Practice questions that name their answer are closest to what players type.
TALK_COUNTS, ANSWER_COUNTS = 3, 4
# A question that any of more answers than this would do for gives no clue a new weight.
VAGUE = 3
LESSER = 0.2
SMALLEST_WEIGHT = 0.9
# The share of covered questions that may be turned away.
TURNED_AWAY = 0.02


class Example(NamedTuple):
    text: str
    question: Question
    answers: frozenset[str]
    counts: int = 1
    held_out: bool = False
    # Answers that would do, but are less likely to be the one meant.
    lesser: frozenset[str] = frozenset()


def rows(name):
    return map(json.loads, (PRACTICE / f"{name}.jsonl").read_text("utf-8").splitlines())


def examples_of(game):
    bank, talk = bank_of(game), talk_of(game)

    def example(text, answers, *more):
        return Example(text, read_question(text, talk), frozenset(answers or [UNCOVERED]), *more)

    for entry in bank:
        yield from (example(text, [entry.id]) for text in entry.asked)
        yield from (example(t, [entry.id], ANSWER_COUNTS) for t in (entry.question, entry.text))
    for rule in reference_of(game).entries.values():
        if answers := [entry.id for entry in bank if entry.crux == rule.id]:
            texts = [f"{rule.title}. {rule.text}"]
            texts += [rule.question, *rule.rejected] if isinstance(rule, Interpretation) else []
            yield from (example(text, answers, 2) for text in texts)
    yield from (example(text, []) for text in talk.uncovered)
    for row in rows("practice"):
        if row["game"] == game.key:
            cited = set(row["cites_any"])
            citing = [entry for entry in bank if cited.intersection(entry.rules)]
            lesser = frozenset(entry.id for entry in citing if entry.crux not in cited)
            yield example(row["question"], [entry.id for entry in citing], 1, False, lesser)
    for row in rows("talk"):
        if row["game"] == game.key:
            yield example(row["question"], row["answers"], TALK_COUNTS, True)


def fit_clues(answers, examples):
    """Softmax regression, with a weight only where a clue has been seen with an answer."""
    seen = Counter(clue for each in examples for clue in each.question.clues)
    clues = sorted(clue for clue, times in seen.items() if times > 1 or ":" not in clue)
    rarity = [round(PARTS * math.sqrt(math.log(len(examples) / seen[clue]))) for clue in clues]
    column, place = {c: at for at, c in enumerate(clues)}, {a: at for at, a in enumerate(answers)}
    cells = []
    right = np.zeros((len(examples), len(answers)), "f")
    for row, each in enumerate(examples):
        known = {column[c]: w for c, w in each.question.clues.items() if c in column}
        length = math.hypot(*(w * rarity[at] for at, w in known.items()))
        cells += [(w * rarity[at] / length, row, at) for at, w in known.items()]
        right[row, [place[answer] for answer in each.answers]] = 1
        if each.lesser < each.answers:
            right[row, [place[answer] for answer in each.lesser]] = LESSER
    values, *places = zip(*cells, strict=True)
    given = sparse.csr_matrix((values, tuple(places)), (len(examples), len(clues)), "f")
    counts = np.array([each.counts for each in examples], "f")
    across = given.T.tocsr()
    plain = right == 1
    free = np.flatnonzero(across @ (plain * (plain.sum(1, keepdims=True) <= VAGUE)))
    table = np.zeros((len(clues), len(answers)), "f")

    typical = np.sqrt(across @ (plain * (counts / plain.sum(1).clip(1))[:, None]))
    prior = (TYPICAL * typical / np.linalg.norm(typical, axis=0).clip(1e-6)).ravel()[free]

    def loss(weights):
        table.flat[free] = prior + weights
        scores = given @ table
        odds = np.exp(scores - scores.max(1, keepdims=True))
        total, wanted = odds.sum(1, keepdims=True), (odds * right).sum(1, keepdims=True) + 1e-30
        slope = across @ ((odds / total - odds * right / wanted) * counts[:, None])
        missed = float(counts @ np.log(total / wanted)[:, 0])
        return missed + RIDGE * weights @ weights / 2, slope.ravel()[free] + RIDGE * weights

    options = {"maxiter": STEPS, "maxcor": 5}
    loss(minimize(loss, np.zeros(len(free)), jac=True, method="L-BFGS-B", options=options).x)
    fitted = {}
    for clue, rare, row in zip(clues, rarity, table, strict=True):
        kept = np.flatnonzero(abs(row) >= SMALLEST_WEIGHT)
        if len(kept) or ":" not in clue:
            pairs = (f"{at} {round(float(row[at]) * PARTS)}" for at in kept)
            fitted[clue] = " ".join([str(rare), *pairs])
    return fitted


def fit(game, examples):
    answers = [*(entry.id for entry in bank_of(game)), UNCOVERED]
    words = Counter(talk_of(game).spellings)
    for each in examples:
        words.update(w for s in (*each.question.story, *each.question.asking) for w in s.words)
    spelt = {word: count for word, count in sorted(words.items()) if not word.isdigit()}
    return Weights(answers, fit_clues(answers, examples), spelt, (), ())


def held_out(game, examples):
    """Yields each practice question with the choices of a ranker that never saw it."""
    places = [at for at, each in enumerate(examples) if each.held_out]
    for fold in range(FOLDS):
        hidden = set(places[fold::FOLDS])
        known = [each for at, each in enumerate(examples) if at not in hidden]
        ranker = Ranker(bank_of(game), talk_of(game), fit(game, known))
        for at in sorted(hidden):
            yield examples[at], ranker.weigh(ranker.read(examples[at].text))[1]


def logistic(signs, wanted):
    signs, wanted = np.array(signs, float), np.array(wanted, float)
    weights, ridge = np.zeros(signs.shape[1]), np.eye(signs.shape[1])
    for _ in range(25):
        odds = 1 / (1 + np.exp(-signs @ weights))
        curve = signs.T @ (signs * (odds * (1 - odds))[:, None]) + ridge
        weights += np.linalg.solve(curve, signs.T @ (wanted - odds) - weights)
    return weights


def is_right(example, choice):
    return not example.answers.isdisjoint(settled_by(choice))


def fit_trust(trials):
    alone = np.array([next(iter(choices.values())).values for _, choices in trials], float)
    inside = np.array([UNCOVERED not in example.answers for example, _ in trials])
    covered = logistic(alone, inside)
    covered[-1] -= np.quantile(alone[inside] @ covered, TURNED_AWAY)
    tried = [(s.values, is_right(e, c)) for e, choices in trials for c, s in choices.items()]
    return covered.round(2).tolist(), logistic(*zip(*tried, strict=True)).round(2).tolist()


def report(trials, covered, right, misses):
    counts = Counter()
    for example, choices in trials:
        signs = next(iter(choices.values()))
        answered, inside = signs.chance(covered) >= 0.5, UNCOVERED not in example.answers
        chances = {choice: each.chance(right) for choice, each in choices.items()}
        given = worth_giving(chances)
        sure = chances[given] >= SURE
        good = answered and is_right(example, given)
        counts.update(all=1, covered=inside, first=good, refused=not (inside or answered))
        counts.update(sure=answered and sure, sure_right=good and sure)
        counts.update(joined=answered and len(given) > 1)
        if misses and (not good if inside else answered):
            outcome = "refused" if not answered else "SURE" if sure else "unsure"
            print(outcome, *example.answers, "=>", *(e.id for e in given), "|", example.text)
    print(", ".join(f"{name} {count}" for name, count in counts.items()))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--misses", action="store_true", help="list the held-out questions missed")
    options = parser.parse_args()
    examples = {game: list(examples_of(game)) for game in all_games()}
    trials = [trial for game, each in examples.items() for trial in held_out(game, each)]
    covered, right = fit_trust(trials)
    report(trials, covered, right, options.misses)
    for game, each in examples.items():
        weights = fit(game, each)._replace(covered=covered, right=right)
        path = ROOT / "tutor" / "games" / game.key / "data" / "weights.tsv"
        path.write_text(weights.to_text(), "utf-8")


if __name__ == "__main__":
    main()
