"""What comes of each tap and drag in one position, worked out ahead for `static/hand.js`."""

from __future__ import annotations

import json
from collections.abc import Hashable

from tutor.app.table import drawing
from tutor.app.table.actions import intent_value
from tutor.app.table.control.choices import Choice, Intent
from tutor.app.table.control.hand import Hand
from tutor.app.table.control.reach import Reach
from tutor.app.table.control.view import Rebuff, TableView
from tutor.app.table.table import Table
from tutor.engine.playmat import places
from tutor.publish.export.ahead import Sitting

Data = dict[str, object]
# The moves that are shown, the places that light up, and the place that is held.
Held = tuple[int, list[str], str]


def _hashable(choice: Choice | None) -> Hashable:
    if choice is None:
        return None
    label = choice.label
    return choice._replace(label=label._replace(warning=None)), repr(label.warning)


class HandlingAhead:
    def __init__(self, sitting: Sitting, table: Table) -> None:
        self.sitting, self.table = sitting, table
        self._selections: dict[Hashable, Held] = {}
        self._rebuffs: dict[str, int] = {}

    def here(self) -> int:
        """The number of a fragment of JSON. The table stands in the position already."""
        view = self.table.controller.view()
        data: Data = {"plain": self._held(Hand()), "spots": self._kept(self._spots(view))}
        if offer := view.offer:
            reach = offer.reach
            intents = (entry for entry in offer.menu.entries if isinstance(entry, Intent))
            data["picks"] = {key: str(choice.action) for key, choice in reach.picks.items()}
            data["intents"] = {intent_value(each): self._intent(reach, each) for each in intents}
            data["keys"] = self._kept([*reach.keys])
            data["cards"] = {
                card: self._kept(self._landings(view, reach, card)) for card in reach.held
            }
        return self._kept(data)

    def _kept(self, data: object) -> int:
        """Most of it comes again in position after position."""
        return self.sitting.fragments.add(json.dumps(data, separators=(",", ":")))

    def _held(self, hand: Hand) -> Held:
        table, controller = self.table, self.table.controller
        controller.hand = hand
        table.actions.draw(view := controller.view())
        controller.hand = Hand()
        moves = self.sitting.fragment(table.actions.pane, drawing.selected(view, table.art))
        return moves, sorted(view.selection.reach), view.selection.key

    def _spots(self, view: TableView) -> dict[str, tuple[int, list[str]] | int]:
        spots: dict[str, tuple[int, list[str]] | int] = {}
        offer = view.offer
        always = (offer.pointed, *offer.menu.pinned) if offer else ()
        for key, place in places(view.mat).items():
            about = [c for c in offer.choices if key in c.label.spots] if offer else []
            # Most places look the same, and offer the same, in position after position.
            if (same := (place, *map(_hashable, (*about, *always)))) not in self._selections:
                (hand := Hand()).take(key)
                self._selections[same] = self._held(hand)
            moves, lit, _ = self._selections[same]
            spots[key] = (moves, lit) if lit else moves
        return spots

    def _intent(self, reach: Reach, intent: Intent) -> Data:
        (hand := Hand()).open(reach, intent.title)
        picks = {key: str(choice.action) for key, choice in hand.picks(reach).items()}
        return {"title": intent.title, "held": self._held(hand), "picks": picks}

    def _landings(self, view: TableView, reach: Reach, card: str) -> Data:
        """For each of `reach.keys`: which outcome a drag has, and whether a tap has it too."""
        outcomes: list[Data] = []
        which, taps = [], ""
        for onto in reach.keys:
            if (outcome := self._landing(view, reach, card, onto)) not in outcomes:
                outcomes.append(outcome)
            which.append(outcomes.index(outcome))
            taps += "1" if reach.is_attempt(card, onto) else "0"
        return {"outcomes": outcomes, "which": which, "taps": taps}

    def _landing(self, view: TableView, reach: Reach, card: str, onto: str) -> Data:
        if choice := (hand := Hand()).put(reach, card, onto):
            return {"move": str(choice.action), "aimed": onto not in choice.gesture.onto}
        if hand.rebuff:
            # The site puts it beside the place, so that one drawing serves them all.
            if (same := repr(reasons := hand.rebuff.reasons)) not in self._rebuffs:
                html = drawing.rebuff(view, Rebuff("", reasons))
                self._rebuffs[same] = self.sitting.fragments.add(html)
            return {"rebuff": self._rebuffs[same]}
        if reach.puts_back(card, onto):
            return {}
        return {"held": self._held(hand)} if reach.moves(card, onto) else {"asks": True}
