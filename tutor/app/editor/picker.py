"""Chooses one card: by search, or by the numbers on a real one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable

from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Card
from tutor.engine.errors import TutorError
from tutor.engine.fields import Kind
from tutor.files.board_draft import typed_card
from tutor.files.card_search import CardSearch
from tutor.games import Game

SHOWN = 6


def card_line(game: Game, card: Card) -> str:
    face = game.face(card)
    stats = filter(None, (*face.stats, face.life, face.cost))
    kind = face.badge[1] if face.badge else face.type
    parts = (
        kind,
        *(f"{stat.short}\xa0{stat.value}" for stat in stats),
        "demo" if face.demo else "",
    )
    return " · ".join(filter(None, parts))


class Picker:
    def __init__(
        self,
        visit: Visit,
        pane: Pane,
        game: Game,
        types: tuple[str, ...],
        picked: Callable[[Card], object],
        present: Card | None,
        in_play: bool,
    ) -> None:
        self.pane, self.game, self.types, self.picked = pane, game, types, picked
        self.search = CardSearch(card for card in visit.catalog(game) if card.type in types)
        self.results = pane.child()
        self.found: list[Card] = []
        self.present = present
        self.typed = {k: str(v) for k, v in game.printed.typed(present).items()} if present else {}
        # Typing over a card's numbers makes another card, which its number does not name.
        self.typed.pop("number", None)
        self.typed.setdefault("type", types[0])
        self.way, self.in_play = "search", in_play
        pane.on("pick", lambda at: picked(self.found[int(at)]))
        pane.on("way", self._switch)
        pane.on_change(self._changed)
        pane.on_submit(self._submit)
        self._switch("search")

    def _draw(self, problem: str = "") -> None:
        editing = self.game.editing
        fields = {field.key: field for field in self.game.card_class.FIELDS}
        first = [fields[key] for key in editing.NUMBERS]
        numbered = any(self.typed["type"] in field.needed_by for field in first)
        self.pane.show(
            render(
                "editor/picker.html",
                picker=self,
                name=fields["name"],
                first=[
                    field
                    for field in first
                    if self.typed["type"] in field.needed_by or (numbered and not field.needed_by)
                ],
                rest=[f for f in fields.values() if f.kind is Kind.EFFECTS or f.key == "symbol"],
                optional=self.game.card_class.unstated({}) if self.in_play else (),
                problem=problem,
            )
        )

    def _switch(self, way: str) -> None:
        self.way = way
        self._find("")
        self._draw()

    def _find(self, query: str) -> None:
        found = self.search.find(query)
        self.found = found[:SHOWN]
        cards = [(card, card_line(self.game, card)) for card in self.found]
        names = Counter(card.name for card in found)
        self.results.show(render("editor/results.html", cards=cards, names=names, count=len(found)))

    def _changed(self, form: Form) -> None:
        if form.field == "search":
            self._find(form.get("search"))
        else:
            self.typed.update(form.values)
            if form.field == "type":
                self._draw()

    def _submit(self, form: Form) -> None:
        if self.way == "search":
            self._find(form.get("search"))
            if self.found and form.get("search").strip():
                self.picked(self.found[0])
            return
        self.typed.update(form.values)
        try:
            card = typed_card(self.game, {"type": self.typed["type"], **form.values}, self.in_play)
        except TutorError as error:
            self._draw(str(error))
        else:
            keep = self.game.printed.keep_choices
            self.picked(keep(self.present, card) if self.present else card)
