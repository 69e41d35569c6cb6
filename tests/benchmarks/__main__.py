"""Measures each figure beside its baseline. docs/developers/performance.md has the method."""

import argparse
import compileall
import io
import sys
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path

import tutor

GROUPS = (
    "playouts",
    "long-game",
    "start-up",
    "clicks",
    "opening",
    "crowd",
    "whole-site",
    "printed-cards",
)


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)} (default: all)")
    groups = parser.parse_args().groups or GROUPS
    for unknown in set(groups) - set(GROUPS):
        parser.error(f"There is no group “{unknown}”. Choose from {', '.join(GROUPS)}.")
    # As pip does on installing: the peers have their bytecode too.
    compileall.compile_dir(Path(tutor.__file__).parent, quiet=1)
    missed = 0
    for group in groups:
        try:
            # The servers print their logs, which matter only when something fails.
            with redirect_stdout(logs := io.StringIO()):
                rows = list(import_module(f"tests.benchmarks.{group.replace('-', '_')}").measure())
        except ModuleNotFoundError as error:
            parser.error(f'{error}. Run: pip install -e ".[test,benchmarks]"')
        except Exception:
            print(logs.getvalue(), file=sys.stderr)
            raise
        print(*rows, sep="\n", flush=True)
        missed += sum(row.missed for row in rows)
    print(f"Targets missed: {missed}")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
