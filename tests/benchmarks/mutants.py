"""Plants one fault at a time in both games' rule code, and asks whether a test notices.

Each verdict is added to the RESULTS file. Run again, it tries only the mutants not yet killed.
docs/developers/testing.md has the method.
"""

import argparse
import gc
import json
import os
import random
import signal
import sys
import time
from collections import Counter, defaultdict
from functools import partial
from importlib import import_module
from pathlib import Path

import pytest

from tests.benchmarks.mutations import FILES, GAMES, all_mutants, live_functions
from tutor.files.library import built_in
from tutor.files.scenario import read_scenario
from tutor.games import GAME_KEYS
from tutor.learn.check import check_scenario

TESTS = ["tests/games/renshin", "tests/games/obsidian", "tests/judge/test_deck.py"]
# Processor seconds after which one test counts as hung.
HUNG = 1.5


class Collector:
    def __init__(self):
        self.tests = {}

    def pytest_collection_finish(self, session):
        for item in session.items:
            given = item.callspec.params if hasattr(item, "callspec") else {}
            if set(item.fixturenames) <= set(given):
                self.tests[item.nodeid] = partial(item.obj, **given)


def ruling_holds(entry):
    assert check_scenario(read_scenario(entry.path)).ok


def collect(paths, with_rulings):
    """Plain calls, since pytest's work around a test costs more than these tests do."""
    collector = Collector()
    pytest.main(["--collect-only", "-qqq", "--assert=plain", *paths], [collector])
    rulings = [entry for key in GAME_KEYS for entry in built_in().entries(key, "ruling")]
    return collector.tests | {e.id: partial(ruling_holds, e) for e in rulings if with_rulings}


def cover(tests):
    """The tests that reach each (file, line), cheapest first. It leaves the rules' caches cold."""
    names = (".".join(path.relative_to(GAMES).with_suffix("").parts) for path in FILES)
    modules = [import_module(f"tutor.games.{name}") for name in names]
    caches = [v for module in modules for v in vars(module).values() if hasattr(v, "cache_clear")]
    files, reached, costs = {str(path) for path in FILES}, {}, {}

    def trace(frame, event, _):
        if frame.f_code.co_filename in files:
            lines.add((frame.f_code.co_filename, frame.f_lineno))
            return trace

    for name, test in tests.items():
        lines = reached[name] = set()
        started = time.process_time()
        sys.settrace(trace)
        test()
        sys.settrace(None)
        costs[name] = time.process_time() - started
        for cache in caches:
            cache.cache_clear()
    covering = defaultdict(list)
    for name in sorted(tests, key=costs.get):
        for line in reached[name]:
            covering[line].append(name)
    return covering


def judge(mutant, functions, tests, seconds):
    """The verdict, and the test that gave it, from a forked process."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            mutant.plant(functions)
            for name, test in tests:
                if time.process_time() > seconds:
                    os.write(writing, b"unfinished\t\n")
                    break
                os.write(writing, f"killed\t{name}\n".encode())
                signal.setitimer(signal.ITIMER_PROF, HUNG)
                test()
            else:
                os.write(writing, b"survived\t\n")
        finally:
            os._exit(0)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        said = pipe.read().splitlines()
    os.waitpid(child, 0)
    return said[-1].split("\t", 1) if said else ("not planted", "")


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks.mutants", description=__doc__)
    parser.add_argument("results", type=Path, metavar="RESULTS")
    parser.add_argument("--tests", nargs="+", help="only these test files, and no rulings")
    parser.add_argument("--seconds", type=float, default=30, help="processor time for a mutant")
    parser.add_argument("--sample", type=int, help="only this many mutants, the same each time")
    options = parser.parse_args()
    options.results.touch()
    rows = [json.loads(line) for line in options.results.read_text("utf-8").splitlines()]
    verdicts = {row["mutant"]: row["verdict"] for row in rows}
    tests = collect(options.tests or TESTS, with_rulings=not options.tests)
    covering, functions = cover(tests), live_functions()
    mutants = sorted(all_mutants(), key=lambda each: random.Random(each.name).random())
    mutants, killers = mutants[: options.sample], defaultdict(Counter)
    print(f"{len(mutants)} mutants, {len(tests)} tests", flush=True)
    gc.collect()
    gc.freeze()
    for mutant in mutants:
        if verdicts.get(mutant.name) == "killed":
            continue
        names = covering[str(mutant.path), mutant.line] if mutant.function else list(tests)
        # A test that caught a fault nearby is the likeliest to catch this one.
        nearby, in_file = killers[mutant.path, mutant.function], killers[mutant.path]
        names = sorted(names, key=lambda name: (-nearby[name], -in_file[name]))
        verdict, test = judge(mutant, functions, ((n, tests[n]) for n in names), options.seconds)
        nearby[test] += 1
        in_file[test] += 1
        verdicts[mutant.name] = verdict
        row = {"mutant": mutant.name, "line": mutant.line, "verdict": verdict, "test": test}
        with options.results.open("a", encoding="utf-8") as file:
            print(json.dumps({**row, "covering": len(names)}), file=file)
    print(dict(Counter(verdicts[mutant.name] for mutant in mutants)))


if __name__ == "__main__":
    main()
