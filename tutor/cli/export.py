"""`tutor export`: writes the whole app as a static site."""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from shlex import quote

from tqdm import tqdm

from tutor.cli.options import add_profile, positive, profile_of
from tutor.files.tutorial import open_tutorial
from tutor.publish.export.runtime import NoRuntime, find_runtime
from tutor.publish.export.site import POSITIONS, Report, export_site, scenario_ids


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder", nargs="?", metavar="DIR", help="a tutorial folder (default: the built-in course)"
    )
    parser.add_argument("--out", required=True, metavar="SITE", help="the folder to write")
    parser.add_argument(
        "--positions",
        type=positive,
        default=POSITIONS,
        metavar="N",
        help="positions to draw ahead of each lesson or puzzle, and a quarter as many of each "
        "ruling; a solution and every step off it always are (default: %(default)s)",
    )
    parser.add_argument(
        "--jobs", type=positive, metavar="N", help="processes to use (default: one for each core)"
    )
    engine = parser.add_mutually_exclusive_group()
    engine.add_argument(
        "--runtime",
        type=Path,
        metavar="DIR",
        help="a folder that holds Pyodide and Graphviz for the browser (default: fetch them once)",
    )
    engine.add_argument(
        "--lessons-only", action="store_true", help="leave out the engine, and so the tools"
    )
    add_profile(parser)


def run(options: argparse.Namespace) -> int:
    tutorial = open_tutorial(options.folder, profile_of(options) if options.profile else None)
    for problem in tutorial.problems():
        print(f"Warning: {problem}", file=sys.stderr)
    out = Path(options.out)
    runtime, why_not = None, "--lessons-only was given."
    if not options.lessons_only:
        try:
            runtime = find_runtime(options.runtime)
        except NoRuntime as error:
            why_not = str(error)
    # tqdm's own thread would be running when the workers are forked.
    tqdm.monitor_interval = 0
    with tqdm(total=len(scenario_ids(tutorial)), unit="scenario", disable=None, leave=False) as bar:
        report = export_site(tutorial, out, options.positions, options.jobs, bar.update, runtime)
    if report.problems:
        print(*report.problems, "Nothing was written. Mend these, and export again.", sep="\n")
        return 1
    _print(report, out, why_not)
    return 0


def _print(report: Report, out: Path, why_not: str) -> None:
    capped = [each for each in report.scenarios if each.left_out]
    if capped and not report.engine:
        print("Capped: in these, some moves lead past the edge of the site, which says so.")
        width = max(len(each.id) for each in capped)
        for each in capped:
            kept = f"{each.positions:4} positions kept, {each.left_out:4} moves left out"
            print(f"  {each.id:{width}}  {kept}")
    positions = sum(each.positions for each in report.scenarios)
    print(
        f"Scenarios: {len(report.scenarios)} ({len(capped)} capped). Positions: {positions}. "
        f"Files: {report.files} ({report.size / 1e6:.1f} MB)."
    )
    if report.engine is None:
        print(
            "This site has the lessons, the rules and the answers, but no engine: no games, "
            "drills, judge's desk, board editor or Create, and it cannot be installed for use "
            f"offline.\nWhy: {why_not}\nOpen {out / 'index.html'}"
        )
        return
    size = sum(part["size"] for part in report.engine.parts.values())
    print(f"It is the whole app. The engine is a download of {size / 1e6:.1f} MB.")
    if not report.engine.precompiled:
        print("Node.js could not be run to compile it ahead, so a first visit starts more slowly.")
    print(f"Upload the folder, or try it: python -m http.server -b 127.0.0.1 -d {quote(str(out))}")
    print(f"Opened as a file, {out / 'index.html'} has the lessons only.")
