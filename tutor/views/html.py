"""Small HTML and Markdown. Whatever goes in as text comes out as text."""

from __future__ import annotations

from functools import cache, lru_cache
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from tutor.files.limits import is_too_dense

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

NOTHING = Markup()


@cache
def _parser() -> MarkdownIt:
    from markdown_it import MarkdownIt

    # An image would be a request to someone else's server. The parser refuses script links itself.
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")


@lru_cache(maxsize=256)
def markdown(text: str) -> Markup:
    """Paragraphs of Markdown, with no raw HTML, script links or images."""
    if is_too_dense(text):
        return fill("<p>{}</p>", text)
    return Markup(_parser().render(text))


@lru_cache(maxsize=256)
def inline_markdown(text: str) -> Markup:
    """One line of Markdown, with no paragraph around it."""
    return escape(text) if is_too_dense(text) else Markup(_parser().renderInline(text))


def fill(pattern: str, *values: object) -> Markup:
    """`pattern.format` with every value escaped: quicker than a template, for each click's HTML."""
    return Markup(pattern.format(*map(escape, values)))


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
