"""A card or a pile in full."""

from __future__ import annotations

from collections import Counter

from markupsafe import Markup

from tutor.engine.playmat import Face, Pile, Spot, places
from tutor.engine.state import State
from tutor.games import Game
from tutor.views.art import art_classes
from tutor.views.board import Art
from tutor.views.faces import describe, front
from tutor.views.html import NOTHING, fill
from tutor.views.templating import render


def card_thumb(face: Face, art: Art = None) -> Markup:
    """A card at playing size. Set `--w` on it or around it to change its width."""
    return fill(
        '<span class="tutor-card {}" role="img" aria-label="{}">{}</span>',
        art_classes(face),
        describe(face),
        front(face, (art or {}).get(face.name, "")),
    )


def card_html(face: Face, art: Art = None) -> Markup:
    """A card with all its text, and the sum behind each of its numbers."""
    return _detail(Spot("", "card", "", face), art)


def spot_html(game: Game, view: State, key: str, art: Art = None) -> Markup:
    """Whatever is at `key` on the mat, in full; nothing if the mat has no such place."""
    place = places(game.playmat(view)).get(key)
    return NOTHING if place is None else place_html(place, art)


def place_html(place: Spot | Pile, art: Art = None) -> Markup:
    if isinstance(place, Spot):
        return _detail(place, art)
    copies = Counter(place.faces).items()
    return render("pile.html", pile=place, copies=copies, thumb=lambda face: card_thumb(face, art))


def _detail(spot: Spot, art: Art) -> Markup:
    return render("card.html", spot=spot, thumb=lambda face: card_thumb(face, art))
