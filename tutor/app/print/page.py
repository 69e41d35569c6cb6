"""Any deck's cards, or the game's playmat, laid out to print at real size."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from itertools import repeat

from markupsafe import Markup

from tutor.app.deck_box import DeckBox
from tutor.app.kit.pane import Form, Pane
from tutor.app.kit.templates import render
from tutor.app.print import paper
from tutor.app.visit import Visit
from tutor.engine.cards import Card
from tutor.engine.errors import TutorError
from tutor.files.deck_list import MOST_CARDS
from tutor.files.deck_text import copies_in
from tutor.views.art import art_classes

IMPORTED, PASTED = "imported", "pasted"
_IN_ADDRESS = ("what", "deck", "paper", "ink", "once")


class PrintShop:
    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.game, self.box = visit, visit.game, DeckBox(visit)
        self.form, self.sheets = pane.child(), pane.child()
        self.chosen: Mapping[str, str] = {key: visit.query.get(key, "") for key in _IN_ADDRESS}
        self.pasted = ""
        # What will be missing from the paper.
        self.problems: list[str] = []
        self.cards = self.pages = 0
        self.form.on_change(self._change)
        self.form.on("print", lambda _: visit.browser.print())
        pane.on_stored(lambda name: self.draw() if name.startswith(self.box.prefix) else None)
        pane.show(render("print/print.html", shop=self))

    @property
    def paper(self) -> str:
        wanted = self.chosen["paper"].casefold()
        return next((name for name in paper.PAPERS if name.casefold() == wanted), "A4")

    @property
    def wants_mat(self) -> bool:
        return self.chosen["what"] == "mat"

    @property
    def sources(self) -> dict[str, str]:
        """What can be printed, by its value in the address."""
        found = {deck.id: deck.title for deck in self.box.decks()}
        found |= {str(at): deck.name for at, deck in enumerate(self.box.ready_made)}
        if self.visit.imported_cards(self.game):
            found[IMPORTED] = "All my imported cards"
        return found | {PASTED: "Paste a deck list…"}

    @property
    def source(self) -> str:
        sources = self.sources
        return self.chosen["deck"] if self.chosen["deck"] in sources else next(iter(sources))

    def _change(self, form: Form) -> None:
        self.pasted = form.get("list", self.pasted)
        self.chosen = {key: form.get(key) for key in _IN_ADDRESS}
        self.visit.browser.replace({"page": "print", "game": self.game.key, **self.chosen})
        self.draw()

    def _copies(self) -> Counter[Card]:
        source, built = self.source, self.box.get(self.source)
        if source == IMPORTED:
            return Counter(self.visit.imported_cards(self.game))
        if not (built or source == PASTED):
            return Counter(self.box.ready_made[int(source)].cards)
        try:
            listed = self.box.lists.read(built.text if built else self.pasted)
        except TutorError as error:
            self.problems.append(str(error))
            return Counter()
        self.problems += [f"Not printed. {problem}" for problem in listed.problems]
        return copies_in(listed)

    def _card_sheets(self) -> Markup:
        copies, art = self._copies(), self.visit.tutorial.art(self.game)
        if self.chosen["once"]:
            copies = Counter(copies.keys())
        if copies.total() > MOST_CARDS:
            self.problems.append(
                f"Only the first {MOST_CARDS} of {copies.total():,} cards are printed. "
                "Paste a list of the rest."
            )
        fronts: list[Markup] = []
        for card, count in copies.items():
            if not (count := min(count, MOST_CARDS - len(fronts))):
                continue
            face = self.game.face(card)
            if not (sizes := paper.lettering(face)).fits:
                self.problems.append(f"The text of {card.name} may be too long to fit its card.")
            looks = {"classes": art_classes(face), "picture": art.get(face.name, "")}
            fronts += repeat(render("print/card.html", face=face, sizes=sizes, **looks), count)
        each = paper.ACROSS * paper.DOWN
        pages = [fronts[at : at + each] for at in range(0, len(fronts), each)]
        self.cards, self.pages = len(fronts), len(pages)
        return render("print/cards.html", shop=self, pages=pages, layout=paper)

    def _mat_sheets(self) -> Markup:
        zones = paper.zones(self.game, self.visit.profile.switches_for(self.game))
        self.pages = 4
        note = self.game.data("tabletop")["mat"]["note"]
        return render("print/mat.html", shop=self, zones=zones, note=note, layout=paper)

    def draw(self) -> None:
        self.problems = []
        if self.chosen["deck"] not in ("", *self.sources) and not self.wants_mat:
            self.problems.append("The deck in this address is not in this browser. Choose another.")
        self.sheets.show(self._mat_sheets() if self.wants_mat else self._card_sheets())
        self.form.show(render("print/form.html", shop=self, papers=paper.PAPERS, pasted=PASTED))


def open_page(visit: Visit, pane: Pane) -> None:
    PrintShop(visit, pane).draw()
