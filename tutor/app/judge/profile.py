"""The event profile: the readings, rulings and bans that a head judge sets once, and shares."""

from __future__ import annotations

from dataclasses import replace

from tutor.app.judge import address, naming
from tutor.app.judge.rulings import RulingsEditor
from tutor.app.judge.sheet import code_html, profile_link, save_profile
from tutor.app.kit.pane import Form, Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError
from tutor.engine.reference import reference_of
from tutor.engine.switches import changed
from tutor.files.links import fits_in_link
from tutor.files.profile import (
    DEFAULT_PROFILE,
    LONGEST_NAME,
    Profile,
    parse_profile,
    profile_from_link,
)
from tutor.files.text import decode
from tutor.judge.readings import telling_rulings
from tutor.judge.weights import weights_of


class ProfileDesk:
    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.game, self.pane = visit, visit.game, pane
        self.name, self.status, self.share, self.switches = (pane.child() for _ in range(4))
        self.own = RulingsEditor(visit, pane.child(), self._edit)
        self.telling = telling_rulings(self.game, visit.library)
        # The profile that was last replaced, so that it can be put back.
        self.replaced: Profile | None = None
        pane.on_change(self._changed)
        pane.on_submit(self._pasted)
        pane.on_upload(self._uploaded)
        pane.on_stored(self._stored)
        pane.on("reset", lambda _: self.adopt(visit.tutorial.profile))
        pane.on("put-back", lambda _: self.adopt(self.replaced or visit.profile))
        pane.on("copy-link", self._copied)
        pane.on("save", lambda _: save_profile(visit))
        page = render(
            "judge/profile.html", desk=self, game=self.game, weights=weights_of(self.game)
        )
        pane.show(page)

    def show(self) -> None:
        switches = render(
            "judge/profile_switches.html",
            game=self.game,
            reference=reference_of(self.game),
            weights=weights_of(self.game),
            rulings=self.telling,
            in_force=self.visit.profile.switches_for(self.game),
        )
        self.switches.show(switches, reset=True)
        self.own.show()
        self._draw_name()
        self._describe()

    def _draw_name(self) -> None:
        name = profile.name if naming.is_named(profile := self.visit.profile) else ""
        field = render("judge/profile_name.html", name=name, longest=LONGEST_NAME)
        self.name.show(field, reset=True)

    def _stored(self, entry: str) -> None:
        if entry == "profile" and self.visit.storage.keeps(entry):
            self.show()
        else:
            self._describe()

    def adopt(self, profile: Profile) -> None:
        if profile != (before := self.visit.profile):
            self.replaced = None if before == DEFAULT_PROFILE else before
        naming.handed_over(self.visit.storage)
        self._keep(profile)
        self.show()
        self.visit.screen.tell(f"This browser now uses the profile “{profile.name}”.")

    def _keep(self, profile: Profile) -> None:
        self.visit.choose_profile(None if profile == self.visit.tutorial.profile else profile)

    def _edit(self, after: Profile) -> None:
        before = self.visit.profile
        self._keep(profile := naming.edited(self.visit.storage, before, after))
        if profile.name != before.name:
            self._draw_name()
        self._describe()

    def _describe(self) -> None:
        visit, profile = self.visit, self.visit.profile
        status = render(
            "judge/profile_status.html",
            profile=profile,
            visit=visit,
            replaced=self.replaced,
            changed=naming.is_marked(profile),
            kept=visit.storage.keeps("profile"),
        )
        self.status.show(status)
        link = profile_link(visit, profile)
        shown = {"link": link, "fits": fits_in_link(link), "code": code_html(link)}
        self.share.show(render("judge/profile_share.html", game=self.game, **shown))

    def _changed(self, form: Form) -> None:
        game, before = self.game, self.visit.profile
        if form.field == "name":
            self._keep(naming.renamed(self.visit.storage, before, form.get("name")))
            self._describe()
        elif (switch := form.field.removeprefix("switch-")) != form.field:
            picked = game.read_switches({**before.chosen(game), switch: form.get(form.field)})
            by_game = {**before.switches, game.key: changed(game.switches, picked)}
            self._edit(replace(before, switches={k: v for k, v in by_game.items() if v}))

    def _copied(self, _: str) -> None:
        naming.handed_over(self.visit.storage)

    def _pasted(self, form: Form) -> None:
        if "link" not in form.values:
            return
        if not form.get("link").strip():
            raise TutorError("There is no link to open.", "Paste the one that you were sent.")
        self.adopt(profile_from_link(form.get("link")))

    def _uploaded(self, file: Upload) -> None:
        self.adopt(parse_profile(decode(file.content, file.name), file.name))


def open_view(visit: Visit, pane: Pane) -> None:
    desk = ProfileDesk(visit, pane)
    desk.show()
    if link := visit.browser.fragment:
        # A reload must not undo the edits that follow.
        visit.browser.replace(address(visit, "profile"))
        try:
            desk.adopt(profile_from_link(link))
        except TutorError as error:
            visit.screen.warn(f"{error} Your profile is still “{visit.profile.name}”.")
