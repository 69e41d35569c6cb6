"""The one stylesheet, for the app, the notebooks and the static site."""

from __future__ import annotations

from functools import cache
from importlib.resources import files

from markupsafe import Markup

from tutor.views.art import art_css
from tutor.views.plain_css import plain_css

_FIRST = ("tokens.css", "base.css")


@cache
def stylesheet() -> Markup:
    """Every file in `views/static`, and the cards' art. Each rule is scoped under `.tutor`."""
    folder = files("tutor.views") / "static"
    names = sorted(each.name for each in folder.iterdir() if each.name.endswith(".css"))
    ordered = [*_FIRST, *(name for name in names if name not in _FIRST)]
    css = "\n".join((folder / name).read_text("utf-8") for name in ordered)
    return Markup(plain_css(css) + art_css())
