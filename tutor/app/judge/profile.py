"""The event profile: pick each switch's reading once, and share the choice."""

from __future__ import annotations

import re

from tutor.app.judge import address
from tutor.app.judge.sheet import code_html, profile_link
from tutor.app.kit.pane import Form, Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.errors import TutorError
from tutor.engine.reference import reference_of
from tutor.engine.switches import changed
from tutor.files.profile import (
    DEFAULT_PROFILE,
    LONGEST_NAME,
    Profile,
    parse_profile,
    profile_from_link,
)
from tutor.files.text import decode
from tutor.judge.readings import telling_rulings

# Changed readings never go out under the name of the defaults.
UNNAMED = "Custom readings"


class ProfileDesk:
    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.game, self.pane = visit, visit.game, pane
        self.status, self.share = pane.child(), pane.child()
        self.rulings = telling_rulings(self.game, visit.library)
        # The profile that was last replaced, so that it can be put back.
        self.replaced: Profile | None = None
        pane.on_change(self._changed)
        pane.on_submit(self._pasted)
        pane.on_upload(self._uploaded)
        pane.on("reset", lambda _: self.adopt(visit.tutorial.profile))
        pane.on("put-back", lambda _: self.adopt(self.replaced or visit.profile))
        pane.on("copy-link", lambda _: visit.browser.copy(profile_link(visit, visit.profile)))
        pane.on("save", self._save)

    def show(self) -> None:
        profile = self.visit.profile
        page = render(
            "judge/profile.html",
            desk=self,
            game=self.game,
            name="" if profile.name in (DEFAULT_PROFILE.name, UNNAMED) else profile.name,
            longest=LONGEST_NAME,
            reference=reference_of(self.game),
            in_force=profile.switches_for(self.game),
        )
        self.pane.show(page, reset=True)
        self._describe()

    def adopt(self, profile: Profile) -> None:
        if profile != (before := self.visit.profile):
            self.replaced = None if before == DEFAULT_PROFILE else before
        self._keep(profile)
        self.show()
        self.visit.screen.tell(f"This browser now uses the profile “{profile.name}”.")

    def _keep(self, profile: Profile) -> None:
        self.visit.choose_profile(None if profile == self.visit.tutorial.profile else profile)

    def _describe(self) -> None:
        visit, profile = self.visit, self.visit.profile
        shown = {"profile": profile, "visit": visit, "replaced": self.replaced}
        self.status.show(render("judge/profile_status.html", **shown))
        link = profile_link(visit, profile)
        shown = {"link": link, "code": code_html(link), "game": self.game}
        self.share.show(render("judge/profile_share.html", **shown))

    def _changed(self, form: Form) -> None:
        game, before = self.game, self.visit.profile
        name, chosen = before.name, before.chosen(game)
        if form.field == "name":
            name = " ".join(form.get("name").split())[:LONGEST_NAME]
        elif (switch := form.field.removeprefix("switch-")) != form.field:
            picked = game.read_switches({**chosen, switch: form.get(form.field)})
            chosen = changed(game.switches, picked)
        else:
            return
        switches = {k: v for k, v in {**before.switches, game.key: chosen}.items() if v}
        if name in ("", DEFAULT_PROFILE.name, UNNAMED):
            name = UNNAMED if switches else DEFAULT_PROFILE.name
        self._keep(Profile(name, switches))
        self._describe()

    def _pasted(self, form: Form) -> None:
        if "link" not in form.values:
            return
        if not form.get("link").strip():
            raise TutorError("There is no link to open.", "Paste the one that you were sent.")
        self.adopt(profile_from_link(form.get("link")))

    def _uploaded(self, file: Upload) -> None:
        self.adopt(parse_profile(decode(file.content, file.name), file.name))

    def _save(self, _: str) -> None:
        profile = self.visit.profile
        stem = "-".join(re.findall(r"\w+", profile.name.lower()))[:60] or "profile"
        self.visit.browser.download(f"{stem}.yaml", profile.to_yaml())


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
