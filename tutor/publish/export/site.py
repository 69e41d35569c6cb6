"""Builds a tutorial's site."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tutor.app.kit.pane import LARGEST_UPLOAD
from tutor.app.kit.scripts import bundle
from tutor.app.kit.templates import read_style
from tutor.app.pages import PAGES
from tutor.files.tutorial import Tutorial
from tutor.learn.workers import cores, in_parallel
from tutor.publish.export import installable
from tutor.publish.export.engine import LICENCES, Engine, add_engine
from tutor.publish.export.folder import SiteFolder
from tutor.publish.export.fragments import Files
from tutor.publish.export.material import material_of
from tutor.publish.export.pages import Pages, render
from tutor.publish.export.runtime import Runtime
from tutor.publish.export.scenario import Exported, export_scenario
from tutor.publish.export.worker.material import Material, SiteTutorial
from tutor.views.plain_css import plain_css

POSITIONS = 120
# Indentation and comment lines, which would be a fifth of the script that a first move waits for.
_FOR_READERS = re.compile(r"^ *(//.*\n)?", re.MULTILINE)
_STATIC = Path(__file__).with_name("static")
# An installed copy does without these pages, as it does without the lessons: its engine draws them.
_LEFT_TO_THE_ENGINE = ("answers", "learn-unkept", "rules", "summary")


class Report(NamedTuple):
    """If any scenario has a problem, nothing was written."""

    scenarios: Sequence[Exported]
    files: int = 0
    size: int = 0
    engine: Engine | None = None

    @property
    def problems(self) -> list[str]:
        return [each.problem for each in self.scenarios if each.problem]


def export_site(
    tutorial: Tutorial,
    out: Path,
    positions: int = POSITIONS,
    jobs: int | None = None,
    done: Callable[[], object] = lambda: None,
    runtime: Runtime | None = None,
) -> Report:
    """Writes the site into `out`: with a `runtime` the whole app, and with none the lessons.

    `positions` is the cap on what is drawn ahead of each scenario.
    """
    folder, files = SiteFolder(out), Files()
    material = material_of(tutorial, files)
    exported = []
    for each in _export_all(material, tutorial.scenarios, positions, jobs or cores()):
        exported.append(each)
        done()
    if (report := Report(exported)).problems:
        return report
    engine = add_engine(files, runtime, tutorial, material) if runtime else None
    _add_shell(files, SiteTutorial(material, tutorial.scenarios), exported, engine)
    for each in exported:
        files.update(each.files)
    folder.write(files)
    return Report(exported, len(files), sum(map(len, files.values())), engine)


def scenario_ids(tutorial: Tutorial) -> list[str]:
    return [entry.id for key in tutorial.game_keys for entry in tutorial.library.entries(key)]


@dataclass
class _Job:
    """What a worker is sent. Each opens the tutorial for itself, once."""

    material: Material
    scenarios: Path
    ids: Sequence[str]
    cap: int

    @cached_property
    def _tutorial(self) -> Tutorial:
        return SiteTutorial(self.material, self.scenarios)

    def __call__(self, number: int) -> Exported:
        return export_scenario(self._tutorial, self.ids[number], self.cap)


def _export_all(material: Material, scenarios: Path, cap: int, jobs: int) -> Iterator[Exported]:
    ids = scenario_ids(SiteTutorial(material, scenarios))
    jobs = max(1, min(jobs, len(ids) // 4))
    return in_parallel(_Job(material, scenarios, ids, cap), len(ids), jobs)


def _stylesheet(styles: Mapping[str, Callable[[], str]]) -> bytes:
    own = plain_css((_STATIC / "site.css").read_text("utf-8"))
    return "\n".join([*(read() for read in styles.values()), own]).encode()


def _add_shell(
    files: Files, tutorial: Tutorial, exported: Sequence[Exported], engine: Engine | None
) -> None:
    """Adds `index.html` and all that it names, but for the lessons, which an engine can draw."""
    pages = Pages(tutorial, files)
    entries = {entry.id: entry for entry in tutorial.library}
    games = {game.key: pages.of_game(game) for game in tutorial.games}
    contents = {
        "title": tutorial.title,
        "games": list(games.items()),
        "scenarios": [
            [each.id, entry.game, entry.kind, each.starts, entry.aliases]
            for each in exported
            for entry in [entries[each.id]]
        ],
        "sections": {name: page.section for name, page in PAGES.items()},
        "engine": engine and engine._asdict(),
        "serviceWorker": installable.SERVICE_WORKER,
        "largestUpload": LARGEST_UPLOAD,
    }
    styles = pages.styles | {"table": partial(read_style, "table")}
    code = _FOR_READERS.sub("", bundle(_STATIC / "site.js"))
    script = f'(() => {{\n"use strict";\n{code}}})();\n'
    values = {
        "stylesheet": files.add("assets", ".css", _stylesheet(styles)),
        "styles": list(styles),
        "script": files.add("assets", ".js", script.encode()),
        "icon": engine and installable.add_manifest(files, tutorial.title, tutorial.logo),
        "manifest": engine and installable.WEB_MANIFEST,
        "licences": engine and LICENCES,
    }
    version = sha256(json.dumps([contents, values, sorted(files)]).encode()).hexdigest()[:12]
    index = render("index.html", tutorial=tutorial, contents=contents, version=version, **values)
    files["index.html"] = index.encode("utf-8", "replace")
    if engine:
        large = {paths[name] for paths in games.values() for name in _LEFT_TO_THE_ENGINE}
        installable.add_service_worker(files, version, files.keys() - large)
    else:
        installable.retire_service_worker(files)
