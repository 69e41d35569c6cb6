"""Reads a sheet of 5,000 printed cards, no two texts alike, as `tutor cards --json` does."""

import csv
import io
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.figure import Check
from tests.support.printed import labelled

CARDS, SECONDS = 5_000, 10
_FIRST = [
    "Iron",
    "Crimson",
    "Silent",
    "Rising",
    "Hollow",
    "Golden",
    "Savage",
    "Frozen",
    "Royal",
    "Wild",
    "Twin",
    "Grand",
]
_SECOND = [
    "Ash",
    "Moon",
    "Tiger",
    "Falcon",
    "Comet",
    "Willow",
    "Lotus",
    "Raven",
    "Coral",
    "Onyx",
    "Amber",
    "Viper",
    "Cobalt",
]
_LAST = [
    "Kick",
    "Lance",
    "Oath",
    "Veil",
    "Roar",
    "Edge",
    "Pulse",
    "Fang",
    "Hymn",
    "Surge",
    "Wall",
    "Spiral",
    "Bloom",
]


def _varied(text, chance):
    """The text under a name, with other numbers of the same size."""

    def other(found):
        return str(chance.randrange(10, 130, 10) if len(found[0]) > 1 else chance.randint(1, 4))

    name = " ".join(map(chance.choice, (_FIRST, _SECOND, _LAST)))
    return f"{name} - {re.sub(r'[0-9]+', other, text)}"


def sheet(columns):
    """Riders with a text in each of these columns, from the tests' own texts, readable or not."""
    chance, seen, rows = random.Random(1), set(), []
    pool = [each for each in labelled("renshin") if each.type == "Rider"]
    texts = {column: [each.text for each in pool if each.column == column] for column in columns}
    for number in range(CARDS):
        row = [f"Card {number}", "Rider", 2, 30, 30, 30, 2, 3]
        for column in columns:
            while (text := _varied(chance.choice(texts[column]), chance)) in seen:
                pass
            seen.add(text)
            row.append(text)
        rows.append(row)
    header = ["Name", "Type", "Level", "Attack", "Defense", "Speed", "Cost", "Stamina", *columns]
    csv.writer(out := io.StringIO()).writerows([header, *rows])
    return out.getvalue()


def measure():
    for columns in (["Passive"], ["Passive", "Ability"], ["Passive", "Ability", "Finisher"]):
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder) / "cards.csv").write_text(sheet(columns), "utf-8")
            command = [sys.executable, "-m", "tutor", "cards", str(path), "--json"]
            start = sum(os.times()[2:4])
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            seconds = sum(os.times()[2:4]) - start
        name = f"{CARDS:,} cards with {CARDS * len(columns):,} printed texts, in {SECONDS} s"
        yield Check(name, f"{seconds:.1f} s of CPU", seconds > SECONDS)
