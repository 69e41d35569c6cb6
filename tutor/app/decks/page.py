"""The deck builder. The list's text is the deck, and the judge's deck check reads each change."""

from __future__ import annotations

import re
from collections import Counter
from functools import partial

from tutor.app.deck_box import BuiltDeck, DeckBox
from tutor.app.decks.counts import Counts
from tutor.app.decks.pool import Pool
from tutor.app.kit.pane import Form, Pane, Upload
from tutor.app.kit.templates import render
from tutor.app.visit import Visit
from tutor.engine.cards import Card
from tutor.engine.errors import TutorError
from tutor.files.deck_list import LARGEST_LIST, DeckList
from tutor.files.deck_text import copies_in
from tutor.files.limits import too_large
from tutor.files.text import decoded
from tutor.judge.deck import DeckReport

PRACTICE, EMPTY, COPY, PASTE = "practice", "empty", "copy", "paste"
LONGEST_NAME = 60
# The chart of costs puts this and all above it in its last bar.
DEAREST = 7
_UNDOS = 100


class Builder:
    def __init__(self, visit: Visit, pane: Pane) -> None:
        self.visit, self.pane, self.game = visit, pane, visit.game
        self.box = DeckBox(visit)
        self.advice = self.game.data("tabletop")["deck"]
        self.head, self.bar, self.verdict, self.rows, self.text = (pane.child() for _ in range(5))
        self.pool = Pool(self.box, pane.child())
        self.counts = Counts(self.rows)
        self.deck = self.box.new()
        self.earlier: list[BuiltDeck] = []
        self.copies: Counter[Card] = Counter()
        self.report: DeckReport | None = None
        # Why the text is no list at all.
        self.error = ""
        self.head.on_change(self._change_head)
        self.text.on_change(lambda form: self._change_text(form.get("list")))
        pane.on_upload(self._take_file)
        pane.on_stored(self._stored)
        pane.on("add", partial(self._add, 1))
        pane.on("remove", partial(self._add, -1))
        pane.on("start", self.start)
        pane.on("undo", lambda _: self._undo())
        pane.on("delete", lambda _: self._delete())
        pane.on("go", self._go)
        pane.on("save-list", lambda _: self._download())
        pane.show(render("decks/decks.html", builder=self))

    @property
    def is_saved(self) -> bool:
        return self.box.get(self.deck.id) is not None

    @property
    def is_kept(self) -> bool:
        return self.visit.storage.keeps(self.box.prefix)

    def open(self, deck: BuiltDeck) -> None:
        self.deck, self.earlier = deck, []
        self._draw(reset=True)

    def start(self, source: str) -> None:
        """Opens a new deck, which is saved once it is changed, played or printed."""
        box = self.box
        ready_made = {str(at): deck for at, deck in enumerate(box.ready_made)}
        if source == PRACTICE:
            self.open(box.new("A deck to mend", self.advice["practice"]))
        elif source == COPY:
            self.open(box.new(self.deck.title, self.deck.text))
        elif deck := ready_made.get(source):
            self.open(box.new(f"My {deck.name}", box.lists.write(Counter(deck.cards))))
        else:
            self.open(box.new())
        if source == PASTE:
            self.visit.browser.focus("#deck-text textarea")

    def _change(self, deck: BuiltDeck) -> None:
        self.earlier = [*self.earlier[-_UNDOS:], self.deck]
        self.deck = deck
        self.box.save(deck)
        self._draw()

    def _change_head(self, form: Form) -> None:
        if form.field == "name":
            self._change(self.deck._replace(name=form.get("name")[:LONGEST_NAME]))
        elif deck := self.box.get(form.get("deck")):
            self.open(deck)

    def _change_text(self, text: str) -> None:
        if len(text) > LARGEST_LIST:
            raise too_large(LARGEST_LIST, "The list")
        self._change(self.deck._replace(text=text))

    def _add(self, more: int, fingerprint: str) -> None:
        card = self.counts.card(fingerprint) or self.pool.counts.card(fingerprint)
        if card is None or self.copies[card] + more < 0:
            return
        self._change_text(self.box.lists.with_more(self.deck.text, card, more))
        self.visit.browser.announce(f"{card.name}: {self.copies[card]} in the deck.")
        if card not in self.counts.panes and card not in self.pool.counts.panes:
            self.visit.browser.focus("#deck-cards")

    def _take_file(self, file: Upload) -> None:
        if len(file.content) > LARGEST_LIST:
            raise too_large(LARGEST_LIST, file.name)
        text = decoded(file.content, file.name).text
        self.box.lists.read(text)
        deck = self.box.new(file.name.rsplit(".", 1)[0][:LONGEST_NAME], text)
        self.box.save(deck)
        self.open(deck)
        self.visit.screen.tell(f"“{deck.title}” is open as a new deck.")

    def _undo(self) -> None:
        if self.earlier:
            self.deck = self.earlier.pop()
            self.box.save(self.deck)
            self._draw(reset=True)

    def _delete(self) -> None:
        deleted = self.deck
        self.box.remove(deleted)
        self.deck, self.earlier = self.box.new(), [deleted]
        self._draw(reset=True)
        self.visit.screen.tell(f"“{deleted.title}” is deleted. Undo brings it back.")

    def _go(self, page: str) -> None:
        self.box.save(self.deck)
        self._set_address()
        self.visit.navigate(page=page, game=self.game.key, deck=self.deck.id)

    def _download(self) -> None:
        name = re.sub(r"[^\w-]+", "-", self.deck.title).strip("-") or "deck"
        self.visit.browser.download(f"{name}.txt", self.deck.text)

    def _stored(self, name: str) -> None:
        if name.startswith(self.box.prefix) or name == "profile":
            self.deck = self.box.get(self.deck.id) or self.deck
            self._draw()

    def _set_address(self) -> None:
        if self.is_saved:
            self.visit.browser.replace(
                {"page": "decks", "game": self.game.key, "deck": self.deck.id}
            )
        elif "deck" in self.visit.query:
            self.visit.browser.replace({"page": "decks", "game": self.game.key})

    def costs(self) -> list[int]:
        """How many cards there are of each cost, from 0 up."""
        found = [0] * (DEAREST + 1)
        for card, copies in self.copies.items():
            if cost := self.game.face(card).cost:
                found[min(cost.value, DEAREST)] += copies
        return found

    def _draw(self, reset: bool = False) -> None:
        try:
            listed = self.box.lists.read(self.deck.text)
            self.report, self.error = self.box.check(listed), ""
            if self.report.legal:
                listed.deck()
        except TutorError as error:
            listed, self.report, self.error = DeckList("", ()), None, str(error)
        self.copies = +copies_in(listed)
        self.pool.show_copies(self.copies)
        self.counts.show(self.copies, self.copies)
        self._set_address()
        for pane, name in ((self.bar, "bar"), (self.verdict, "verdict"), (self.rows, "rows")):
            pane.show(render(f"decks/{name}.html", builder=self))
        self.head.show(render("decks/head.html", builder=self), reset=reset)
        self.text.show(render("decks/text.html", builder=self), reset=reset)


def open_page(visit: Visit, pane: Pane) -> None:
    wanted, source = visit.query.get("deck", ""), visit.query.get("from", "")
    builder = Builder(visit, pane)
    kept = builder.box.decks()
    if deck := builder.box.get(wanted):
        builder.open(deck)
    elif source or wanted or not kept:
        builder.start(source or EMPTY)
        if wanted:
            visit.screen.warn("That deck is not in this browser. To share a deck, send its list.")
    else:
        builder.open(kept[0])
