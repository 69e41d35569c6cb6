"""What lessons, puzzles and rulings share: a place in the library, and prose with a glossary."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from tutor.app.kit.templates import render
from tutor.app.table.glossary import glossed, term_named
from tutor.app.table.mode import Mode
from tutor.files.library import Listing
from tutor.files.scenario import Scenario

if TYPE_CHECKING:
    from tutor.app.table.table import Table


class ScenarioMode(Mode):
    can_concede = False

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.title = scenario.title
        self._term = ""

    def attach(self, table: Table) -> None:
        super().attach(table)
        table.pane.on("term", self._explain)
        self.entry = table.visit.library.find(self.scenario.id) if self.scenario.id else None

    @property
    def you(self) -> int | None:
        return self.scenario.seat

    @property
    def can_adjust(self) -> bool:
        return False

    def following(self) -> Listing | None:
        """The scenario to offer next. In a notebook, the next cell does that."""
        visit = self.table.visit
        linked = self.entry and visit.screen.owns_address
        return visit.library.after(self.scenario.id) if linked else None

    def brief(self, template: str, **values: Any) -> Markup:
        scenario = self.scenario
        place = scenario.kind
        if self.entry:
            chapter = self.entry.chapter
            number = chapter.entries.index(self.entry) + 1
            place = f"{chapter.title} · {scenario.kind} {number} of {len(chapter.entries)}"
        return render(
            template,
            scenario=scenario,
            game=scenario.game,
            place=f"{place} · {scenario.grade}" if scenario.grade else place,
            prose=glossed(scenario.game, scenario.prose, self._term),
            term=term_named(scenario.game, self._term) if self._term else None,
            **values,
        )

    def _explain(self, term: str) -> None:
        self._term = "" if term == self._term else term
        self.table.heading.show(self.heading())
