"""The rule reference: clauses, interpretations, differences and the glossary, linked together."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import Protocol
from urllib.parse import quote

from markupsafe import Markup

from tutor.engine.reference import Clause, reference_of
from tutor.games import Game
from tutor.views.templating import render


class Listed(Protocol):
    """A scenario, as far as the reference needs it."""

    @property
    def id(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def kind(self) -> str: ...
    @property
    def rules(self) -> Sequence[str]: ...


def scenario_href(scenario_id: str) -> str:
    return f"?scenario={quote(scenario_id)}"


def reference_html(
    game: Game,
    query: str = "",
    scenarios: Iterable[Listed] = (),
    href: Callable[[str], str] = scenario_href,
) -> Markup:
    """Every rule, or those that `query` finds. A rule's anchor is `#rule-<id>`."""
    whole = shown = reference_of(game)
    if query := query.strip():
        from tutor.judge.lookup import search_reference

        shown = search_reference(game, query)
    sections: dict[str, list[Clause]] = {}
    for clause in shown.clauses:
        sections.setdefault(clause.section, []).append(clause)
    played: dict[str, list[Listed]] = {}
    for scenario in scenarios:
        for rule in scenario.rules:
            played.setdefault(rule, []).append(scenario)
    return render(
        "reference.html",
        game=game,
        query=query,
        whole=whole,
        shown=shown,
        sections=sections,
        played=played,
        href=href,
    )
