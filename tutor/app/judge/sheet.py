"""The event profile on paper, with a QR code of its link."""

from __future__ import annotations

from urllib.parse import urlsplit

from markupsafe import Markup

from tutor.app.judge import address
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.reference import reference_of
from tutor.files.profile import Profile


def profile_link(visit: Visit, profile: Profile) -> str:
    return visit.browser.link(address(visit, "profile"), profile.to_link())


def code_html(link: str) -> Markup:
    """A QR code, black on white in either theme, with a warning if no phone could follow it."""
    import segno

    picture = segno.make(link, micro=False).svg_data_uri(scale=4, light="#fff")
    local = urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")
    return render("judge/code.html", picture=picture, local=local)


def open_view(visit: Visit, pane: Pane) -> None:
    game, profile = visit.game, visit.profile
    pane.on("print", lambda _: visit.browser.print())
    pane.show(
        render(
            "judge/sheet.html",
            game=game,
            profile=profile,
            switches=reference_of(game).switches.values(),
            in_force=profile.switches_for(game),
            link=(link := profile_link(visit, profile)),
            code=code_html(link),
        )
    )
