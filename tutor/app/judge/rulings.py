"""The Profile tab's editor for an event's own rulings and its ban list."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.document import Doc
from tutor.engine.errors import BadData, TutorError
from tutor.engine.reference import reference_of
from tutor.files import event_rulings
from tutor.files.event_rulings import EventRuling, read_names, read_ruling, read_rulings
from tutor.files.profile import Profile
from tutor.judge.bans import unknown_names

_NEW = EventRuling("", "")


class RulingsEditor:
    def __init__(self, visit: Visit, pane: Pane, edit: Callable[[Profile], object]) -> None:
        self.visit, self.game, self.pane, self._edit = visit, visit.game, pane, edit
        self.list, self.form, self.bans, self.ban_notes = (pane.child() for _ in range(4))
        reference = reference_of(self.game)
        fixed = (*reference.interpretations, *reference.house_rules)
        self.fixed = {each.id: each for each in fixed if not each.switch}
        # The rulings as drawn, the one in the form if that is open, and the last one removed.
        self.shown: tuple[EventRuling, ...] = ()
        self.editing: EventRuling | None = None
        self.removed: EventRuling | None = None
        pane.on("add-ruling", lambda _: self._open(_NEW))
        pane.on("edit-ruling", lambda at: self._open(self.shown[int(at)]))
        pane.on("cancel-ruling", lambda _: self._open(None))
        pane.on("remove-ruling", self._remove)
        pane.on("restore-ruling", self._restore)
        self.form.on_change(lambda _: None)
        self.form.on_submit(self._save)
        self.bans.on_change(self._banned)
        pane.show(render("judge/rulings.html", editor=self))

    def show(self) -> None:
        """Draws the profile in force. A ruling that is being typed stays."""
        self._draw_list()
        banned = self.visit.profile.banned
        self.bans.show(render("judge/bans.html", banned=banned, notes=self.ban_notes), reset=True)
        self._draw_ban_notes()

    def _draw_list(self) -> None:
        self.shown = self.visit.profile.rulings
        self.list.show(render("judge/rulings_list.html", editor=self))

    def _draw_ban_notes(self) -> None:
        unknown = unknown_names(self.game, self.visit.catalog(), self.visit.profile.banned)
        self.ban_notes.show(render("judge/ban_notes.html", unknown=unknown, game=self.game))

    def _open(self, ruling: EventRuling | None) -> None:
        self.editing = ruling
        picked = next((rule for rule in ruling.rules if rule in self.fixed), "") if ruling else ""
        page = render("judge/ruling_form.html", editor=self, picked=picked, limits=event_rulings)
        self.form.show(page, reset=True)
        self._draw_list()
        self.visit.browser.focus("[name=ruling-title]" if ruling else "[data-add-ruling]")

    def _put(self, old: EventRuling | None, new: EventRuling | None) -> None:
        # By value, since another tab may have moved them.
        profile = self.visit.profile
        rulings = list(profile.rulings)
        at = rulings.index(old) if old is not None and old in rulings else len(rulings)
        rulings[at : at + 1] = [new] if new else []
        checked = read_rulings(Doc([each.to_data() for each in rulings]))
        self._edit(replace(profile, rulings=checked))

    def _save(self, form: Form) -> None:
        typed = {
            "title": form.get("ruling-title"),
            "text": form.get("ruling-text").replace("\r\n", "\n"),
            "rules": [form.get("ruling-overrules"), form.get("ruling-rules")],
            "cards": form.get("ruling-cards").splitlines(),
        }
        try:
            self._put(self.editing, ruling := read_ruling(Doc(typed)))
        except BadData as error:
            raise TutorError(error.cause, error.fix) from None
        self.removed = None
        self._open(None)
        if unknown := unknown_names(self.game, self.visit.catalog(), ruling.cards):
            self.visit.screen.tell(f"The ruling is in the profile. {' '.join(unknown)}")

    def _remove(self, at: str) -> None:
        self.removed = self.shown[int(at)]
        self._put(self.removed, None)
        self._draw_list()
        self.visit.browser.focus("[data-restore-ruling]")

    def _restore(self, _: str) -> None:
        self._put(None, self.removed)
        self.removed = None
        self._draw_list()

    def _banned(self, form: Form) -> None:
        try:
            banned = read_names(Doc(form.get("banned").splitlines()))
        except BadData as error:
            raise TutorError(error.cause, error.fix) from None
        self._edit(replace(self.visit.profile, banned=banned))
        self._draw_ban_notes()
