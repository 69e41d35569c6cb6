"""Scores the card reader on a file of texts: python -m tests.benchmarks.printed_accuracy FILE

Each line of the file is JSON with `game`, `type`, `column` and `text`. It may have `same_as`, the
meaning in the vocabulary, or `trap`, for a text that no engine could run. Every reading is printed,
since one without `same_as` can be judged only by reading it.
"""

import json
import sys
from collections import Counter
from pathlib import Path

from tests.support.printed import card_with, meant
from tutor.games import get_game


def outcome(entry):
    """What became of the text, and a line that shows it."""
    place = entry["game"], entry["type"], entry["column"]
    reader, card = get_game(entry["game"]).printed, card_with(*place, entry["text"])
    readings, reads_as = reader.readings(card), reader.reads_as(card)
    if not readings:
        return "no text", "It says that the card has no effect."
    if not reads_as:
        words = [piece for each in readings for piece, unread in each.pieces() if unread]
        return "left alone", words or readings[0].why_not
    doubts = " ".join(each.to_check for each in readings).strip()
    if entry.get("same_as") and reads_as != meant(*place, entry["same_as"]):
        return "WRONG", reads_as
    if doubts:
        return "to check", f"{reads_as} {doubts}"
    return "WRONG" if entry.get("trap") else "automated", reads_as


def main(path):
    counts = {"texts": Counter(), "traps": Counter()}
    for line in filter(str.strip, Path(path).read_text("utf-8").splitlines()):
        entry = json.loads(line)
        verdict, shown = outcome(entry)
        counts["traps" if entry.get("trap") else "texts"][verdict] += 1
        print(f"{verdict:<11}{entry['type']} {entry['column']}: {entry['text']}\n{'':<13}{shown}")
    for kind, count in counts.items():
        print(f"{count.total()} {kind}: {', '.join(f'{n} {v}' for v, n in count.most_common())}")
    return any(count["WRONG"] for count in counts.values())


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
