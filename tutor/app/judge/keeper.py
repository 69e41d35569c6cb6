"""“Keep this call”: one tap under a verdict, an answer or a finding."""

from __future__ import annotations

from collections.abc import Callable

from tutor.app.judge.record import Record
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.judge import calls
from tutor.judge.calls import Call, Given

# The most that each field takes.
FIELDS = {"round": calls.LONGEST_LABEL, "table": calls.LONGEST_LABEL, "note": calls.LONGEST_NOTE}


def labelled(call: Call, typed: Form) -> Call:
    round, table, note = (typed.get(f"call-{k}").strip()[:most] for k, most in FIELDS.items())
    return call._replace(round=round, table=table, note=note)


class Keeper:
    """The round, table and note may be typed before the tap or after it."""

    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.pane, self.record = visit, pane, Record(visit.storage)
        self.status = pane.child()
        self.given: Callable[[], Given] | None = None
        self._about: object = None
        self.kept: Call | None = None
        self._typed = self._blank()
        visit.use_style("judge")
        pane.on_change(self._changed)
        pane.on_submit(self._keep)
        pane.on_stored(lambda _: self._draw_status())

    def _blank(self) -> Form:
        return Form("", "", {"call-round": self.record.usual("round")}, {})

    def offer(self, given: Given | None) -> None:
        self.offer_later((lambda: given) if given else None, given)

    def offer_later(self, given: Callable[[], Given] | None, about: object) -> None:
        """For words that are slow to make. `about` tells one call from the next."""
        if (about := given and about) == self._about:
            return
        self._about = about
        if was_kept := self.kept is not None:
            self._typed = self._blank()
        self.given, self.kept = given, None
        form = render("judge/keeper.html", keeper=self, typed=self._typed.values, most=FIELDS)
        self.pane.show(form if given else "", reset=was_kept)
        self._draw_status()

    def _draw_status(self) -> None:
        # Another tab may have removed it.
        self.kept = self.kept and self.record.get(self.kept.id)
        shown = {"call": self.kept, "stored": self.record.is_stored}
        self.status.show(render("judge/keeper_status.html", **shown))

    def _changed(self, form: Form) -> None:
        self._typed = form
        if self.kept:
            self._put(self.kept)

    def _keep(self, form: Form) -> None:
        self._typed = form
        if self.given:
            new = Call.of(self.given(), self.visit.browser.now())
            self._put(self.kept or new._replace(judge=self.record.usual("judge")))
            self._draw_status()
            self.visit.browser.focus(".tutor-keeper a")

    def _put(self, call: Call) -> None:
        self.kept = labelled(call, self._typed)
        self.record.put(self.kept)
        self.record.set_usual("round", self.kept.round)
