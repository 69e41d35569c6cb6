"""A game on one printable page. Its words are the game's `data/summary.toml`."""

from __future__ import annotations

from markupsafe import Markup

from tutor.games import Game
from tutor.views.diagrams import phase_diagram
from tutor.views.html import NOTHING
from tutor.views.templating import render


def summary_html(game: Game, under_diagram: Markup = NOTHING) -> Markup:
    """Headings start at h2: the page around it supplies the h1."""
    phases = phase_diagram(game) + under_diagram
    return render("summary.html", game=game, phases=phases, **game.data("summary"))
