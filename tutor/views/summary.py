"""A game on one printable page. Its words are the game's `data/summary.toml`."""

from __future__ import annotations

from typing import Any

from markupsafe import Markup

from tutor.engine.game import Game
from tutor.views.diagrams import phase_diagram
from tutor.views.html import render


def summary_html(game: Game[Any]) -> Markup:
    """Headings start at h2: the page around it supplies the h1."""
    return render("summary.html", game=game, phases=phase_diagram(game), **game.data("summary"))
