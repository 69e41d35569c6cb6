"""Scores `tutor ask` on a file of questions.

    python tests/benchmarks/ask_accuracy.py QUESTIONS.jsonl [--sheet] [--grades FILE]

Each line is {"game", "question", "cites_any"}, where an empty list marks a question that the rules
do not cover. A clash adds "expect": the `response`, and the keys that it should have.

By default a first answer is right if it cites one of `cites_any`. To grade by reading, print
`--sheet`, which sets each answer beside the line's "truth". Then list the numbers of those that are
wrong, with spaces or lines between them, in a file for `--grades`.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

import tutor

MEASURES = (
    ("deciding rule first", "first", "covered"),
    ("covered but turned away", "turned_away", "covered"),
    ("uncovered and refused", "refused", "uncovered"),
    ("sure", "sure", "all"),
    ("right when sure", "sure_right", "sure"),
    ("clashes worked out", "worked", "clashes"),
    ("clashes worked wrongly", "misworked", "clashes"),
)


def read_questions(path):
    questions = []
    for number, line in enumerate(Path(path).read_text("utf-8-sig").splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            questions.append({**row, **{k: row[k] for k in ("game", "question", "cites_any")}})
        except (ValueError, KeyError, TypeError):
            raise SystemExit(
                f"{path}, line {number}: give a JSON object with game, question and cites_any."
            ) from None
    return questions


def in_order(keys):
    return {**keys, "defeated": sorted(keys["defeated"])} if "defeated" in keys else dict(keys)


def clash_result(expect, worked):
    """Whether it was worked or misworked. An empty text, if the clash was left open."""
    wanted = in_order(expect)
    key = wanted.pop("response")
    if worked is None:
        return ""
    found = worked["responses"].get(key, {})
    told = {name: value for name, value in in_order(found).items() if name in wanted}
    if any(told[name] != wanted[name] for name in told) or worked["response"] not in (key, None):
        return "misworked"
    return "worked" if found and told.keys() == wanted.keys() else ""


def score(questions, wrong=None):
    """The counts, and each question with its reply and whether that was right."""
    counts, marked = Counter(), []
    for number, row in enumerate(questions, 1):
        reply = tutor.ask(row["question"], row["game"]).to_dict()
        answers, wanted = reply["answers"], set(row["cites_any"])
        clash = clash_result(row["expect"], reply["worked"]) if row.get("expect") else None
        if wrong is not None:
            right = number not in wrong
        elif wanted:
            right = bool(answers and wanted & set(answers[0]["rules"])) and clash != "misworked"
        else:
            right = not answers
        if wanted:
            counts.update(covered=1, first=right, turned_away=not answers)
        else:
            counts.update(uncovered=1, refused=not answers)
        counts.update(all=1, sure=reply["sure"], sure_right=reply["sure"] and right)
        counts.update(clashes=clash is not None, **({clash: 1} if clash else {}))
        marked.append((number, row, reply, right))
    return counts, marked


def print_sheet(marked):
    for number, row, reply, right in marked:
        outcome = "sure" if reply["sure"] else "not sure" if reply["answers"] else "not covered"
        print(f"{number}. [{outcome}{'' if right else ', MISS'}] {row['question']}")
        print(f"   truth: {row.get('truth', ', '.join(row['cites_any']))}")
        for answer in reply["answers"][:1]:
            understood = f"{answer['question']} " if reply["worked"] else ""
            print(f"   given: {understood}{answer['text']}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path)
    parser.add_argument("--sheet", action="store_true", help="print each answer, to be read")
    parser.add_argument("--grades", type=Path, help="a file of the numbers of the wrong answers")
    options = parser.parse_args()
    wrong = set(map(int, options.grades.read_text().split())) if options.grades else None
    counts, marked = score(read_questions(options.file), wrong)
    if options.sheet:
        print_sheet(marked)
    for label, part, whole in MEASURES:
        if counts[whole]:
            share = counts[part] / counts[whole]
            print(f"{label:24} {counts[part]:4} of {counts[whole]:<4} {share:6.1%}")


if __name__ == "__main__":
    main()
