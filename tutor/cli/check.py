"""`tutor check`: validates and replays scenarios."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tutor.cli.options import add_json, add_profile, print_json
from tutor.engine.errors import TutorError
from tutor.engine.names import fold
from tutor.engine.wording import plural
from tutor.files.answer_boards import boards_under
from tutor.files.library import SUFFIXES, Library, Listing, tutorial_around
from tutor.files.mined import FILE_NAME, MinedFile, MinedPuzzle, game_of
from tutor.files.profile import read_profile
from tutor.files.tutorial import Tutorial, open_tutorial
from tutor.games import get_game
from tutor.judge.deck import check_deck
from tutor.learn.check import Report, check_answer_board, check_entry, check_mined, library_problems
from tutor.learn.workers import cores, in_parallel

# Fewer scenarios than this are checked sooner than another process could start.
WORTH_A_POOL = 24


class Target(NamedTuple):
    tutorial: Tutorial
    library: Library
    entries: list[Listing]
    # The part of the library being checked, as the start of an id; None for one scenario.
    under: str | None


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "path",
        nargs="?",
        metavar="PATH",
        help="a scenario's file or id, a folder of scenarios, or a tutorial folder "
        "(default: the built-in scenarios)",
    )
    add_json(parser)
    add_profile(parser)


def _by_id(tutorial: Tutorial, name: str) -> Target:
    library, under = tutorial.library, f"{name.strip('/')}/" if name else ""
    if entries := [entry for entry in library if entry.id.startswith(under)]:
        return Target(tutorial, library, entries, under)
    try:
        return Target(tutorial, library, [library.entry(name)], None)
    except TutorError as error:
        fix = error.fix if error.fix.startswith("Did you") else "Check the path."
        raise TutorError("There is no such file, folder or scenario.", fix, name) from None


@cache
def _target(name: str, profile: str | None) -> Target:
    chosen = None if profile is None else read_profile(profile)
    if not name or not os.path.exists(name):  # noqa: PTH110 (Path.exists can raise)
        return _by_id(open_tutorial(None, chosen), name)
    path = Path(os.path.realpath(name))
    if path.name.lower() in ("tutorial.yaml", "tutorial.yml"):
        path = path.parent
    home = tutorial_around(path)
    tutorial = open_tutorial(home, chosen)
    library, root = tutorial.library.own(), tutorial.library.root.resolve()
    if path == home:
        return Target(tutorial, library, list(library), "")
    if not path.is_dir():
        return Target(
            tutorial, library, [Listing(library.id_of(path), Path(name), library.top)], None
        )
    if not path.is_relative_to(root):
        library, root = Library(name, library.cards, library.profile), path
    under = "" if path == root else f"{path.relative_to(root).as_posix()}/"
    if not (entries := [entry for entry in library if entry.id.startswith(under)]):
        fix = f"A scenario's file name ends in {SUFFIXES[0]}."
        raise TutorError("This folder holds no scenarios.", fix, name)
    return Target(tutorial, library, entries, under)


def _check(name: str, profile: str | None, index: int) -> Report:
    target = _target(name, profile)
    return check_entry(target.library, target.entries[index])


def _reports(name: str, profile: str | None, count: int) -> Iterator[Report]:
    jobs = min(cores(), count // 8, 32) if count >= WORTH_A_POOL else 1
    return in_parallel(partial(_check, name, profile), count, jobs)


def _with_progress(reports: Iterable[Report], count: int) -> Iterable[Report]:
    if not sys.stderr.isatty():
        return reports
    from tqdm import tqdm

    # The bar's own watchdog thread would be running when the pool forks.
    tqdm.monitor_interval = 0
    bar: Iterable[Report] = tqdm(reports, "Checking", count, leave=False, unit=" scenarios")
    return bar


def _folder_problems(target: Target) -> Iterator[str]:
    tutorial = target.tutorial
    if target.under is not None:
        yield from library_problems(target.library, target.under)
    if target.under == "" and tutorial.folder is not None:
        yield from map(str, tutorial.problems())
        for game in tutorial.games:
            for deck in tutorial.deck_lists(game):
                report = check_deck(game, deck, tutorial.profile.switches_for(game))
                yield from (f"{deck.name}: {problem.message}" for problem in report.problems)


def _print(reports: list[Report], problems: list[str]) -> None:
    for problem in problems:
        print(problem)
    for warning in (each for report in reports for each in report.warnings):
        print(f"Warning: {warning}")
    broken = [report for report in reports if not report.ok]
    for report in broken:
        print(f"BROKEN {report.id}", *report.problems, sep="\n  ")
    count = plural(len(reports), "scenario")
    others = f"; {plural(len(problems), 'other problem')}" if problems else ""
    print(f"Checked {count}: {len(reports) - len(broken)} ok, {len(broken)} broken{others}.")


def _mined(name: str) -> list[MinedPuzzle]:
    """Those that `name` asks for: a file of them, `<game>/mined`, or the id of one."""
    if (path := Path(name)).name == FILE_NAME and os.path.isfile(name):  # noqa: PTH113
        folder = path.resolve().parent
        return list(MinedFile(get_game(folder.name), folder.parent).puzzles.values())
    if os.path.exists(name) or not (key := game_of(name)):  # noqa: PTH110
        return []
    library = open_tutorial(tutorial_around(os.curdir)).library
    own, built_in = library.mined(get_game(key))
    under = f"{fold(name).rstrip('/')}/"
    return [each for each in (*own, *built_in) if f"{each.id}/".startswith(under)]


def _checked(name: str, profile: str | None) -> tuple[list[Report], list[str]]:
    if mined := _mined(name):
        return list(_with_progress(map(check_mined, mined), len(mined))), []
    if not os.path.exists(name) and (boards := boards_under(name)):  # noqa: PTH110
        return list(map(check_answer_board, boards)), []
    _target.cache_clear()
    target = _target(name, profile)
    count = len(target.entries)
    problems = list(dict.fromkeys(_folder_problems(target)))
    return list(_with_progress(_reports(name, profile, count), count)), problems


def run(options: argparse.Namespace) -> int:
    reports, problems = _checked(options.path or "", options.profile)
    if options.json:
        print_json({"scenarios": [report.to_dict() for report in reports], "problems": problems})
    else:
        _print(reports, problems)
    return int(bool(problems) or not all(report.ok for report in reports))
