"""Scores `tutor ask` on files of questions.

    python tests/benchmarks/ask_accuracy.py QUESTIONS.jsonl [--misses]

Each line is {"game", "question", "cites_any"}. An answer is right if it cites one of `cites_any`;
an empty list marks a question that should be turned away.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import tutor


def read_questions(path):
    questions = []
    for number, line in enumerate(Path(path).read_text("utf-8-sig").splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            questions.append((row["game"], row["question"], set(row["cites_any"])))
        except (ValueError, KeyError, TypeError):
            raise SystemExit(
                f"{path}, line {number}: give a JSON object with game, question and cites_any."
            ) from None
    return questions


def score(questions):
    """The counts, and a line for each question that was not right first time."""
    counts, misses = Counter(), []
    for game, question, wanted in questions:
        answers = tutor.ask(question, game).to_dict()["answers"]
        right = [bool(wanted.intersection(answer["rules"])) for answer in answers]
        if wanted:
            good = any(right[:1])
            counts.update(covered=1, first=good, top_three=any(right), turned_away=not answers)
        else:
            good = not answers
            counts.update(uncovered=1, refused=good)
        if not good:
            got = [answer["rules"] for answer in answers]
            misses.append(f"{game}: {question}\n    wanted {sorted(wanted)}, got {got}")
    return counts, misses


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the questions it got wrong")
    options = parser.parse_args()
    for path in options.files:
        counts, misses = score(read_questions(path))
        print(path)
        for label, part, whole in (
            ("right first", "first", "covered"),
            ("right in the top three", "top_three", "covered"),
            ("covered but turned away", "turned_away", "covered"),
            ("uncovered and refused", "refused", "uncovered"),
        ):
            if counts[whole]:
                share = counts[part] / counts[whole]
                print(f"  {label:24} {counts[part]:4} of {counts[whole]:<4} {share:6.1%}")
        if options.misses:
            print("\n".join(misses))


if __name__ == "__main__":
    main()
