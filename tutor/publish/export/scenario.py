"""One scenario's files."""

from __future__ import annotations

from typing import NamedTuple

from markupsafe import escape

from tutor.app.table.glossary import glossed
from tutor.engine.errors import TutorError
from tutor.engine.reference import reference_of
from tutor.files.scenario import Scenario
from tutor.files.tutorial import Tutorial
from tutor.publish.export.art import SiteArt
from tutor.publish.export.fragments import Files
from tutor.publish.export.positions import Explorer
from tutor.publish.export.screens import Screens
from tutor.views.templating import render


class Exported(NamedTuple):
    """A scenario that cannot be exported has only its `problem`."""

    id: str
    files: Files
    # The first part of the scenario as written, then of each of its other readings.
    starts: tuple[str, ...] = ()
    positions: int = 0
    left_out: int = 0
    problem: str = ""


def export_scenario(tutorial: Tutorial, id: str, cap: int) -> Exported:
    try:
        return _export(tutorial, tutorial.library.get(id), cap)
    except TutorError as error:
        return Exported(id, Files(), problem=str(error) if error.place else f"{id}: {error}")


def _export(tutorial: Tutorial, scenario: Scenario, cap: int) -> Exported:
    files, game, library = Files(), scenario.game, tutorial.library
    art, reference = SiteArt(tutorial.art(game), files), reference_of(game)
    entry, prose = library.entry(scenario.id), glossed(game, scenario.prose)
    starts, positions, left_out = [], 0, 0
    for number, reading in enumerate((scenario, *(each.scenario for each in scenario.readings))):
        explorer = Explorer(reading)
        explorer.explore(cap if reading.goal else cap // 4, wrong_steps=not number)
        page = render(
            "site/table.html",
            game=game,
            scenario=scenario,
            reading=number,
            entry=entry,
            prose=prose,
            terms=[term for term in reference.glossary if f'"{escape(term.term)}"' in prose],
            switches=reference.switches,
            following=library.after(scenario.id),
        )
        starts.append(Screens(explorer, art).pack(files, page=page))
        positions += len(explorer.positions)
        left_out += explorer.left_out
    return Exported(scenario.id, files, tuple(starts), positions, left_out)
