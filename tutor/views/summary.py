"""A game on one printable page. Its words are the game's `data/summary.toml`."""

from __future__ import annotations

from markupsafe import Markup

from tutor.games import Game
from tutor.views.diagrams import phase_diagram
from tutor.views.templating import render


def summary_html(game: Game) -> Markup:
    """Headings start at h2: the page around it supplies the h1."""
    return render("summary.html", game=game, phases=phase_diagram(game), **game.data("summary"))
