"""One card on the bench: its texts, the menus that build one's effect, and a board to try it on."""

from __future__ import annotations

from collections.abc import Callable

from tutor.app.cards.builder import Builder
from tutor.app.cards.trial import Trial
from tutor.app.kit.pane import Pane
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Card
from tutor.engine.errors import TutorError
from tutor.games import Game

# Makes a card into the same card with another reading of one of its texts.
Choice = Callable[[Card], Card]


class Bench:
    """`text` is the place of the text to build an effect for; None only tries the card."""

    def __init__(
        self,
        visit: Visit,
        pane: Pane,
        game: Game,
        card: Card,
        text: int | None,
        choose: Callable[[Choice], object],
    ) -> None:
        self.visit, self.pane, self.game, self.card, self.text = visit, pane, game, card, text
        self.preview, self.table = pane.child(), pane.child()
        self.builder: Builder | None = None
        if text is not None:
            reading = game.printed.readings(card)[text]
            lines = reading.reads_as or reading.offer
            self.builder = Builder(pane.child(), card.VOCABULARY, lines, self._changed)
            pane.on("keep-effect", lambda _: choose(self._built))
            pane.on("by-hand", lambda _: choose(lambda each: game.printed.choose(each, text, [])))
        pane.on("trial", self.try_out)
        self._changed()

    def _built(self, card: Card) -> Card:
        if self.builder is None or self.text is None:
            return card
        lines = self.builder.draft.lines()
        if "" in lines:
            raise TutorError("An effect is empty.", "Type it in, or remove it.")
        # A move calls a skill by its name, so that stays.
        if lines and (name := card.texts[self.text].skills[0].name):
            lines[0] = f"{name}: {lines[0]}"
        return self.game.printed.choose(card, self.text, lines)

    def _changed(self) -> None:
        """A board that was set up with another effect would mislead, so it is put away."""
        card, problem = self.card, ""
        try:
            card = self._built(card)
        except TutorError as error:
            problem = str(error)
        readings = self.game.printed.readings(card)
        self.preview.show(
            render("cards/preview.html", bench=self, readings=readings, problem=problem)
        )
        if self.table.html or not self.pane.html:
            self._new_table()

    def _new_table(self) -> None:
        self.table.close()
        self.table = self.pane.child()
        self.pane.show(render("cards/bench.html", bench=self))

    def try_out(self, turn: str) -> None:
        card = self._built(self.card)
        self._new_table()
        Trial(self.visit, self.table, self.game, card, turn).start()
        self.visit.browser.focus(".cards-trial")
