"""The tables of lessons, puzzles and rulings: a place in the library, and prose with a glossary."""

from __future__ import annotations

from collections.abc import Mapping

from markupsafe import Markup

from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.table import drawing
from tutor.app.table.control.controller import TableController
from tutor.app.table.control.lesson import LessonGuide
from tutor.app.table.control.ruling import RulingGuide, ruling_under, switches_of
from tutor.app.table.control.setting import controller_for
from tutor.app.table.glossary import glossed, term_named
from tutor.app.table.table import Table
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError
from tutor.files.library import Listing
from tutor.files.scenario import Scenario
from tutor.session.session import Session
from tutor.session.start import session_of

# In this many lessons at the start of a course, an arrow shows the way.
LED_LESSONS = 5


def table_for(visit: Visit, pane: Pane, session: Session) -> Table:
    """The table that the session's scenario asks for; without one, an open table."""
    scenario = session.scenario
    if scenario is None:
        return Table(visit, pane, controller_for(session))
    return (LessonTable if scenario.goal else RulingTable)(visit, pane, session, scenario)


class ScenarioTable(Table):
    def __init__(
        self, visit: Visit, pane: Pane, controller: TableController, scenario: Scenario
    ) -> None:
        super().__init__(visit, pane, controller)
        self.scenario, self.title = scenario, scenario.title
        self.entry = visit.library.find(scenario.id) if scenario.id else None
        self._term = ""
        pane.on("term", self._explain)

    def following(self) -> Listing | None:
        """The scenario to offer next. In a notebook, the next cell does that."""
        linked = self.entry and self.visit.screen.owns_address
        return self.visit.library.after(self.scenario.id) if linked else None

    def place(self) -> str:
        scenario = self.scenario
        place = scenario.kind
        if self.entry:
            chapter = self.entry.chapter
            number = chapter.entries.index(self.entry) + 1
            place = f"{chapter.title} · {scenario.kind} {number} of {len(chapter.entries)}"
        return f"{place} · {scenario.grade}" if scenario.grade else place

    def brief(self, template: str, **values: object) -> Markup:
        scenario = self.scenario
        return render(
            template,
            scenario=scenario,
            game=scenario.game,
            place=self.place(),
            prose=glossed(scenario.game, scenario.prose, self._term),
            term=term_named(scenario.game, self._term) if self._term else None,
            **values,
        )

    def _explain(self, term: str) -> None:
        self._term = "" if term == self._term else term
        self.top.show(self.heading())


class LessonTable(ScenarioTable):
    def __init__(self, visit: Visit, pane: Pane, session: Session, lesson: Scenario) -> None:
        self.guide = guide = LessonGuide(session)
        super().__init__(visit, pane, TableController(guide.seats(), guide), lesson)
        first = visit.library.entries(lesson.game.key, "lesson")[:LED_LESSONS] if self.entry else []
        guide.leads = self.entry in first
        pane.on("hint", self._hint)
        pane.on("retry", self._retry)
        pane.on("play-on", self._play_on)

    def heading(self) -> Markup:
        return self.brief("table/lesson.html", verdict=self.guide.verdict)

    def onward(self, verdict: str) -> Markup:
        """Links that take the place of the way to the next lesson."""
        return Markup()

    def remarks(self) -> Markup:
        lesson = self.guide.view()
        verdict = lesson.verdict if self.view.stopped else "open"
        return render(
            "table/coach.html",
            scenario=self.scenario,
            lesson=lesson,
            verdict=verdict,
            onward=self.onward(verdict),
            following=self.following() if lesson.verdict == "met" else None,
            in_app=self.visit.screen.owns_address,
        )

    def buttons(self) -> Markup:
        return render("table/hint_button.html", lesson=self.guide.view())

    def _hint(self, _: str) -> None:
        hint = self.guide.hint()
        self.draw()
        if hint:
            self.visit.browser.announce(f"Hint: {hint.text}")
            self.visit.browser.reveal(".tutor-choices")
            self.visit.browser.reveal(".tutor-hints > :last-child")

    def _retry(self, _: str) -> None:
        if mistake := self.guide.mistake:
            self.go_to(mistake.back_to, "Taken back.")
        else:
            self.undo()

    def _play_on(self, _: str) -> None:
        self.guide.play_on()
        self.start()


class RulingTable(ScenarioTable):
    def __init__(self, visit: Visit, pane: Pane, session: Session, reading: Scenario) -> None:
        super().__init__(visit, pane, self._seat(session, reading), reading)
        # After a reload, the session may already be under another reading.
        if self.entry and self.entry.title == self.title:
            self.scenario = visit.library.read(self.entry)
        pane.on("step", self._step)
        self.top.on_change(self._flip)

    def _seat(self, session: Session, reading: Scenario) -> TableController:
        self.guide = RulingGuide(session, reading)
        return TableController(self.guide.seats(), self.guide)

    def heading(self) -> Markup:
        reading = self.guide.reading
        return self.brief(
            "table/ruling.html",
            closing=reading.closing,
            flipped=reading.state.switches != self.scenario.state.switches,
            switches=switches_of(self.scenario),
            in_force=self.view.position.switches,
        )

    def remarks(self) -> Markup:
        line = self.guide.view()
        return render(
            "table/ruling_line.html",
            line=line,
            explained=lambda reasons: drawing.explained(self.view, reasons),
            step=drawing.named(line.step) if line.step else "",
            following=self.following() if line.finished else None,
        )

    def _flip(self, form: Form) -> None:
        self.read_under({**self.session.state.switches, form.field: form.get(form.field)})

    def read_under(self, switches: Mapping[str, str]) -> None:
        """Starts the ruling afresh under these switches."""
        try:
            reading = ruling_under(self.scenario, switches, self.visit.catalog)
            session = session_of(reading)
        except TutorError as error:
            self.top.show(self.heading(), reset=True)
            raise TutorError("This board cannot arise under that reading.", error.cause) from error
        self.controller = self._seat(session, reading)
        self.moved()

    def _step(self, _: str) -> None:
        self.guide.step()
        self.moved()
