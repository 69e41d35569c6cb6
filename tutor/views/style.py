"""The one stylesheet, for the app, the notebooks and the static site."""

from __future__ import annotations

import re
from functools import cache
from importlib.resources import files

from markupsafe import Markup

from tutor.views.art import art_css

_FIRST = ("tokens.css", "base.css")


@cache
def stylesheet() -> Markup:
    """Every file in `views/static`, and the cards' art. Each rule is scoped under `.tutor`."""
    folder = files("tutor.views") / "static"
    names = sorted(each.name for each in folder.iterdir() if each.name.endswith(".css"))
    ordered = [*_FIRST, *(name for name in names if name not in _FIRST)]
    css = "\n".join((folder / name).read_text("utf-8") for name in ordered)
    css = re.sub(r"/\*.*?\*/", "", css, flags=re.DOTALL)
    return Markup(re.sub(r"\s*\n\s*", "\n", css) + art_css())
