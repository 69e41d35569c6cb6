"""Marks the first use of each glossary term in a lesson's prose, so that a tap explains it."""

from __future__ import annotations

import re
from functools import cache, lru_cache

from markupsafe import Markup, escape

from tutor.engine.reference import Term, reference_of
from tutor.games import Game
from tutor.views.html import markdown

_TERM = '<button type="button" class="tutor-term" data-term="{}" aria-expanded="{}">{}</button>'
# Tags, and whatever stands inside a link or code, are left alone.
_NOT_PROSE = re.compile(r"(<a\b.*?</a>|<code\b.*?</code>|<[^>]*>)", re.DOTALL)


@cache
def _spellings(game: Game) -> tuple[dict[str, Term], str]:
    terms = {
        str(escape(spelling.strip().removesuffix("s"))): term
        for term in reference_of(game).glossary
        for spelling in re.split(r"[()]", term.term)
        if spelling.strip()
    }
    for spelling, term in list(terms.items()):
        terms.setdefault(re.sub(" [Zz]one$", "", spelling), term)
    longest_first = sorted(terms, key=len, reverse=True)
    either = "|".join(map(re.escape, longest_first))
    return {spelling.lower(): term for spelling, term in terms.items()}, rf"\b({either})s?\b"


def term_named(game: Game, name: str) -> Term | None:
    return next((term for term in reference_of(game).glossary if term.term == name), None)


@lru_cache(maxsize=16)
def glossed(game: Game, prose: str, opened: str = "") -> Markup:
    terms, pattern = _spellings(game)
    seen: set[Term] = set()

    def mark(found: re.Match[str]) -> str:
        term = terms.get(found[1].lower())
        if term is None or term in seen:
            return found[0]
        seen.add(term)
        return _TERM.format(escape(term.term), str(term.term == opened).lower(), found[0])

    parts = _NOT_PROSE.split(str(markdown(prose)))
    for at in range(0, len(parts), 2):
        # A word in bold is being taught, so it is the term even in lower case.
        flags = re.IGNORECASE if at and parts[at - 1] == "<strong>" else 0
        parts[at] = re.sub(pattern, mark, parts[at], flags=flags)
    return Markup("".join(parts))
