"""Builds a tutorial's static site."""

from __future__ import annotations

import os
import re
import signal
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.resources import files as package_files
from pathlib import Path
from typing import NamedTuple

from tutor.app.kit.templates import read_style
from tutor.engine.reference import reference_of
from tutor.files.profile import Profile
from tutor.files.tutorial import Tutorial, open_tutorial
from tutor.games import Game
from tutor.judge.bank import bank_of
from tutor.publish.export.art import SiteArt, picture_file
from tutor.publish.export.folder import SiteFolder
from tutor.publish.export.fragments import Files
from tutor.publish.export.scenario import Exported, export_scenario
from tutor.views.card import card_thumb
from tutor.views.reference import reference_html
from tutor.views.style import stylesheet
from tutor.views.summary import summary_html
from tutor.views.templating import render

POSITIONS = 120
_SCRIPTS = ("progress.js", "table.js", "search.js", "site.js")
# The live app's own layout, so that both look the same.
_APP_STYLES = ("app", "home", "table")

_worker_tutorial = Tutorial()


class Report(NamedTuple):
    """If any scenario has a problem, nothing was written."""

    scenarios: Sequence[Exported]
    files: int = 0
    size: int = 0

    @property
    def problems(self) -> list[str]:
        return [each.problem for each in self.scenarios if each.problem]


def export_site(
    tutorial: Tutorial,
    out: Path,
    positions: int = POSITIONS,
    jobs: int | None = None,
    done: Callable[[], object] = lambda: None,
) -> Report:
    """Writes the site into `out`. `positions` is the cap for each scenario."""
    folder = SiteFolder(out)
    exported = []
    for each in _export_all(tutorial, positions, jobs or os.cpu_count() or 1):
        exported.append(each)
        done()
    if (report := Report(exported)).problems:
        return report
    files = Files()
    for each in exported:
        files.update(each.files)
    files["index.html"] = _index(tutorial, exported, files).encode("utf-8", "replace")
    folder.write(files)
    return Report(exported, len(files), sum(map(len, files.values())))


def scenario_ids(tutorial: Tutorial) -> list[str]:
    return [entry.id for key in tutorial.game_keys for entry in tutorial.library.entries(key)]


def _start_worker(folder: Path | None, profile: Profile) -> None:
    global _worker_tutorial
    # Ctrl-C is the parent's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _worker_tutorial = open_tutorial(folder, profile)


def _work(id: str, cap: int) -> Exported:
    return export_scenario(_worker_tutorial, id, cap)


def _export_all(tutorial: Tutorial, cap: int, jobs: int) -> Iterator[Exported]:
    ids = scenario_ids(tutorial)
    if (jobs := min(jobs, len(ids) // 4)) < 2:
        yield from (export_scenario(tutorial, id, cap) for id in ids)
        return
    source = (tutorial.folder, tutorial.profile)
    pool = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=source)
    try:
        yield from pool.map(partial(_work, cap=cap), ids)
    finally:
        pool.shutdown(cancel_futures=True)


def _pages(tutorial: Tutorial, game: Game, files: Files) -> dict[str, str]:
    library = tutorial.library
    faces = {face.symbol: face for face in map(game.face, tutorial.cards(game)) if face.stats}
    art = SiteArt(tutorial.art(game), files)
    contexts: dict[str, dict[str, object]] = {
        "home": {"fan": [card_thumb(face, art) for face in list(faces.values())[:3]]},
        "learn": {},
        "rules": {"reference": reference_html(game, scenarios=library.entries(game.key))},
        "summary": {"summary": summary_html(game)},
        "answers": {"answers": bank_of(game), "switches": reference_of(game).switches},
        "live": {},
    }
    return {
        name: files.add_data(render(f"site/{name}.html", tutorial=tutorial, game=game, **context))
        for name, context in contexts.items()
    }


def _index(tutorial: Tutorial, exported: Sequence[Exported], files: Files) -> str:
    own = package_files(__package__) / "static"
    site_css = (own / "site.css").read_text("utf-8")
    css = "\n".join([stylesheet(), *map(read_style, _APP_STYLES), site_css])
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    script = "\n".join((own / name).read_text("utf-8") for name in _SCRIPTS)
    entries = {entry.id: entry for entry in tutorial.library}
    contents = {
        "title": tutorial.title,
        "games": [[game.key, _pages(tutorial, game, files)] for game in tutorial.games],
        "scenarios": [
            [each.id, entry.game, entry.kind, each.starts, entry.aliases]
            for each in exported
            for entry in [entries[each.id]]
        ],
    }
    return render(
        "site/index.html",
        tutorial=tutorial,
        contents=contents,
        logo=picture_file(files, tutorial.logo),
        stylesheet=files.add("assets", ".css", css.encode()),
        script=files.add("assets", ".js", f'(() => {{\n"use strict";\n{script}}})();\n'.encode()),
    )
