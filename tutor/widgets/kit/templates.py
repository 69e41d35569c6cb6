"""The pages' Jinja templates and stylesheets. Every value is escaped unless it is Markup."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment
from markupsafe import Markup

from tutor.views.html import templates_of
from tutor.widgets.kit.browser import href


@cache
def _environment() -> Environment:
    environment = templates_of("tutor.widgets")
    environment.globals.update(href=_href)
    return environment


def render(template: str, /, **values: Any) -> Markup:
    """A file of `widgets/templates/`, with the views' filters and `href(page="rules")`."""
    return Markup(_environment().get_template(template).render(values))


def _href(fragment: str = "", **query: str) -> str:
    return href(query, fragment)


def read_style(name: str) -> str:
    """The file `widgets/styles/<name>.css`, or "" if there is none."""
    path = files("tutor.widgets") / "styles" / f"{name}.css"
    return path.read_text("utf-8") if path.is_file() else ""
