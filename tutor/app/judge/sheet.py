"""The event profile on paper, with a QR code of its link."""

from __future__ import annotations

import re
from urllib.parse import urlsplit

from markupsafe import Markup

from tutor.app.judge import address, naming
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.files.profile import Profile
from tutor.judge.weights import weights_of

# What a QR code of version 25 holds. A denser one is too fine for a phone at this size.
LONGEST_CODE = 1_273
_LONGEST_PRINTED = 300


def profile_link(visit: Visit, profile: Profile) -> str:
    return visit.browser.link(address(visit, "profile"), profile.to_link())


def save_profile(visit: Visit) -> None:
    profile = visit.profile
    stem = "-".join(re.findall(r"\w+", profile.name.lower()))[:60] or "profile"
    naming.handed_over(visit.storage)
    visit.browser.download(f"{stem}.yaml", profile.to_yaml())


def code_html(link: str) -> Markup:
    """A QR code, black on white in either theme, with a warning if no phone could follow it."""
    if len(link.encode()) > LONGEST_CODE:
        return render("judge/code.html", picture="")
    import segno

    picture = segno.make(link, micro=False).svg_data_uri(scale=4, light="#fff")
    local = urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")
    return render("judge/code.html", picture=picture, local=local)


def open_view(visit: Visit, pane: Pane) -> None:
    game, profile = visit.game, visit.profile
    link = profile_link(visit, profile)
    naming.handed_over(visit.storage)
    pane.on("print", lambda _: visit.browser.print())
    pane.on("save", lambda _: save_profile(visit))
    pane.show(
        render(
            "judge/sheet.html",
            game=game,
            profile=profile,
            weights=weights_of(game),
            in_force=profile.switches_for(game),
            link=link if len(link) <= _LONGEST_PRINTED else "",
            code=code_html(link),
        )
    )
