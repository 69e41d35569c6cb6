"""Changes to the visitor's cards. Each reaches their lessons, and each can be undone."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple
from weakref import WeakKeyDictionary

from tutor.app.create.drafts import Drafts
from tutor.app.deck_box import BuiltDeck, DeckBox
from tutor.app.visit import Visit
from tutor.engine.cards import Card
from tutor.files.collection import Change
from tutor.games import Game

UNDOS = 30


class Affected(NamedTuple):
    """A lesson that a change of cards has reached."""

    number: str
    name: str
    changes: Sequence[Change]
    # Cards that have gone, of which the lesson keeps its own copy.
    kept: Sequence[Card]


class _Edit(NamedTuple):
    what: str
    before: Sequence[Card]
    after: Sequence[Card]
    lessons: Sequence[Affected]


# By game, so that a look at another page loses no undo.
_edits: WeakKeyDictionary[Visit, dict[str, list[_Edit]]] = WeakKeyDictionary()


class OwnCards:
    def __init__(self, visit: Visit, game: Game) -> None:
        self.visit, self.game, self.drafts = visit, game, Drafts(visit)
        self._edits = _edits.setdefault(visit, {}).setdefault(game.key, [])
        # The decks that were legal before a change made here, and are not now.
        self.spoiled: list[BuiltDeck] = []

    @property
    def cards(self) -> list[Card]:
        return self.visit.imported_cards(self.game)

    @property
    def last_edit(self) -> str:
        """What Undo would take back. Nothing, once another tab has changed the cards."""
        if self._edits and self._edits[-1].after != self.cards:
            self._edits.clear()
        return self._edits[-1].what if self._edits else ""

    def keep(
        self, what: str, cards: Sequence[Card], changes: Sequence[Change] = ()
    ) -> Sequence[Affected]:
        """Makes these the visitor's cards. `changes` says which new card is which old one."""
        before = self.cards
        if list(cards) == before:
            return ()
        earlier = self._edits[1 - UNDOS :] if self.last_edit else []
        lessons = self._store(cards, lambda _: changes)
        self._edits[:] = [*earlier, _Edit(what, before, self.cards, lessons)]
        return lessons

    def undo(self) -> Sequence[Affected]:
        if not self.last_edit:
            return ()
        edit = self._edits.pop()
        back = {
            each.number: [Change(new, old) for old, new in each.changes] for each in edit.lessons
        }
        renames = [change for changes in back.values() for change in changes if change.renames]
        return self._store(edit.before, lambda number: back.get(number, renames))

    def _store(
        self, cards: Sequence[Card], changes_for: Callable[[str], Sequence[Change]]
    ) -> list[Affected]:
        drafts = {n: d for n, d in self.drafts.all().items() if d.board.game is self.game}
        had = set(self.cards)
        legal = {*DeckBox(self.visit, self.game).playable(), *(deck.id for deck in self.spoiled)}
        self.visit.import_cards(self.game, cards)
        box = DeckBox(self.visit, self.game)
        legal -= set(box.playable())
        self.spoiled = [deck for deck in box.decks() if deck.id in legal]
        catalog, gone = self.visit.catalog(self.game), had - set(self.cards)
        affected = []
        for number, draft in drafts.items():
            before = draft.board.used
            for change in changes_for(number):
                if change.old in before.values():
                    draft.swap(change)
            draft.follow(catalog)
            after = draft.board.used
            changes = [Change(old, after[k]) for k, old in before.items() if old is not after[k]]
            kept = [card for card in after.values() if card in gone]
            if changes or kept:
                self.drafts.save(number, draft)
                affected.append(Affected(number, draft.name, changes, kept))
        return affected
