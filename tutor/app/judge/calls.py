"""The Calls tab: the record, to search, print, save and merge, and `&call=` for one of them."""

from __future__ import annotations

from tutor.app.judge import address
from tutor.app.judge.keeper import FIELDS, labelled
from tutor.app.judge.record import PREFIX, Record
from tutor.app.kit.browser import href
from tutor.app.kit.pane import Form, Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError
from tutor.engine.wording import plural
from tutor.judge.calls import LONGEST_LABEL, Call, Given, Kind, calls_csv, read_calls

_MOST_PROBLEMS = 5


def _reopening(given: Given) -> str:
    if given.kind is Kind.ANSWER:
        return href({"page": "judge", "game": given.game, "view": "ask", "q": given.source})
    if given.kind is Kind.DISPUTE:
        return href({"page": "editor", "view": "play"}, given.source)
    return href({"page": "judge", "game": given.game}, given.source)


class CallList:
    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.record, self.found = visit, Record(visit.storage), pane.child()
        self.words = visit.query.get("q", "")
        self.shown: list[Call] = []
        self.removed: list[Call] = []
        pane.on_change(self._typed)
        pane.on_submit(self._typed)
        pane.on_upload(self._merge)
        pane.on_stored(lambda entry: self._draw() if entry.startswith(PREFIX) else None)
        pane.on("print", lambda _: visit.browser.print())
        pane.on("save-calls", lambda _: visit.browser.download("calls.csv", calls_csv(self.shown)))
        pane.on("remove-call", lambda id: self._remove([c for c in self.shown if c.id == id]))
        pane.on("remove-shown", lambda _: self._remove(self.shown))
        pane.on("restore-calls", self._restore)
        judge = self.record.usual("judge")
        pane.show(render("judge/calls.html", desk=self, judge=judge, longest=LONGEST_LABEL))
        self._draw()

    def _draw(self) -> None:
        calls = self.record.all()
        self.shown = [call for call in calls if call.has(self.words)]
        counted = plural(len(calls), "call")
        tally = counted if self.shown == calls else f"{len(self.shown)} of {counted}"
        self.found.show(render("judge/calls_found.html", desk=self, tally=tally, any=bool(calls)))

    def _typed(self, form: Form) -> None:
        if "judge" in form.values:
            self.record.set_usual("judge", form.get("judge").strip()[:LONGEST_LABEL])
            return
        self.words = form.get("q").strip()
        self.visit.browser.replace(address(self.visit, "calls", q=self.words))
        self._draw()

    def _merge(self, file: Upload) -> None:
        calls, problems = read_calls(file.content, file.name)
        new = self.record.merge(calls)
        self._draw()
        said = f"{file.name}: {plural(new, 'new call')}, and {len(calls) - new} that you had."
        if problems:
            left_out = f"{plural(len(problems), 'row')} left out"
            self.visit.screen.warn(f"{said} {left_out}. {' '.join(problems[:_MOST_PROBLEMS])}")
        else:
            self.visit.screen.tell(said)

    def _remove(self, calls: list[Call]) -> None:
        self.removed += calls
        for call in calls:
            self.record.remove(call)
        self._draw()
        self.visit.browser.focus("[data-restore-calls]")

    def _restore(self, _: str) -> None:
        self.record.merge(self.removed)
        self.removed = []
        self._draw()


def _open_call(visit: Visit, pane: Pane, call: Call) -> None:
    record = Record(visit.storage)

    def relabel(form: Form) -> None:
        record.put(labelled(record.get(call.id) or call, form))

    pane.on_change(relabel)
    pane.on_submit(relabel)
    pane.on("print", lambda _: visit.browser.print())
    typed = {"call-round": call.round, "call-table": call.table, "call-note": call.note}
    shown = {"call": call, "typed": typed, "most": FIELDS, "again": _reopening(call.given)}
    pane.show(render("judge/call.html", Kind=Kind, **shown))


def open_view(visit: Visit, pane: Pane) -> None:
    if "call" not in visit.query:
        CallList(visit, pane)
    elif call := Record(visit.storage).get(visit.query["call"]):
        _open_call(visit, pane, call)
    else:
        CallList(visit, pane)
        fix = "A record stays in the browser that made it: merge that judge's file."
        visit.screen.warn(str(TutorError("That call is not in this browser's record.", fix)))
