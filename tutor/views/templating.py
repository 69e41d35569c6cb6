"""Jinja templates, with the filters and functions that every one of them may use."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from tutor.engine.fields import Kind
from tutor.views.citations import citations_html
from tutor.views.fields import field_html
from tutor.views.html import inline_markdown, markdown

if TYPE_CHECKING:
    from jinja2 import Environment


@cache
def templates_of(package: str) -> Environment:
    """A package's templates, in which every value is escaped unless it is Markup."""
    from jinja2 import Environment, PackageLoader, StrictUndefined

    environment = Environment(
        loader=PackageLoader(package),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.filters.update(markdown=markdown, inline=inline_markdown)
    environment.globals.update(cite=citations_html, field_html=field_html, Kind=Kind)
    return environment


def render(template: str, /, **context: object) -> Markup:
    """A file of `views/templates`, filled in."""
    return Markup(templates_of("tutor.views").get_template(template).render(context))
