"""One click to a first move, and a door for each other kind of visitor."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from tutor.app.kit.pane import Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.pages import PAGES
from tutor.app.visit import Visit
from tutor.engine.cards import Catalog
from tutor.engine.errors import TutorError
from tutor.engine.playmat import Face
from tutor.files.scenario import parse_scenario
from tutor.files.text import decode
from tutor.games import Game
from tutor.session.start import session_of
from tutor.views.card import card_thumb


def _showpieces(game: Game, catalog: Catalog, art: Mapping[str, str]) -> list[Face]:
    """Three cards that look unlike: a tutorial's own if it has any, and first those with art."""
    demo = set(game.demo_cards)
    own = sorted((card for card in catalog if card not in demo), key=lambda c: c.name not in art)
    faces = [game.face(card) for card in islice(own or catalog, 40)]
    with_numbers = [face for face in faces if face.stats]
    unlike = {face.symbol: face for face in with_numbers}.values()
    pictured = [face for face in faces if face.name in art]
    chosen = {face.name: face for face in (*pictured, *unlike, *with_numbers, *faces)}
    return list(chosen.values())[:3]


def open_page(visit: Visit, pane: Pane) -> None:
    game = visit.game

    def open_file(file: Upload) -> None:
        text = decode(file.content, file.name)
        scenario = parse_scenario(text, file.name, visit.catalog, visit.profile)
        if scenario.kind == "ruling":
            from tutor.judge.dispute import saved_dispute

            if saved := saved_dispute(scenario):
                visit.navigate(saved.to_link(), page="editor", view="play")
                return
        # With no id, it cannot be taken for a scenario of the library that has the same name.
        visit.open_table(session_of(replace(scenario, id="")))

    pane.on_upload(open_file)
    fan = []
    with suppress(TutorError):
        art = visit.tutorial.art(game)
        fan = [card_thumb(face, art) for face in _showpieces(game, visit.catalog(), art)]
    first = visit.library.first(game.key)
    course = visit.learner.course()
    page = render(
        "home/home.html", visit=visit, game=game, first=first, course=course, fan=fan, pages=PAGES
    )
    pane.show(page)
