"""The pages' Jinja templates and stylesheets. Every value is escaped unless it is Markup."""

from __future__ import annotations

from functools import cache
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, Template
from markupsafe import Markup

from tutor.app.kit.browser import href
from tutor.views.plain_css import plain_css
from tutor.views.templating import templates_of


def _source(name: str) -> str | None:
    page, _, file = name.rpartition("/")
    path = files("tutor.app") / page / "templates" / file
    return path.read_text("utf-8") if path.is_file() else None


@cache
def _environment() -> Environment:
    environment = templates_of("tutor.app").overlay(loader=FunctionLoader(_source))
    environment.globals.update(href=_href)
    return environment


def render(template: str, /, **values: object) -> Markup:
    """`judge/ask.html` is `judge/templates/ask.html`. It has the views' filters, and `href`."""
    return Markup(load_template(template).render(values))


def load_template(name: str) -> Template:
    return _environment().get_template(name)


def _href(fragment: str = "", **query: str) -> str:
    return href(query, fragment)


def read_style(name: str) -> str:
    """A page's `style.css`, or "" if it has none. That of "app" is for every page."""
    path = files("tutor.app") / ("" if name == "app" else name) / "style.css"
    return plain_css(path.read_text("utf-8")) if path.is_file() else ""
