"""What a person has picked up or opened at the table, on the way to a move."""

from __future__ import annotations

from tutor.app.table.control.choices import Choice, Menu, folded, share_a_card
from tutor.app.table.control.reach import Reach
from tutor.app.table.control.view import Rebuff, Selection
from tutor.engine.playmat import Playmat, places


class Hand:
    """`touch` and `put` return the move that has been chosen, once only one is left."""

    def __init__(self) -> None:
        self._hold()

    def _hold(self, key: str = "", onto: str = "", intent: str = "") -> None:
        self._key, self._onto, self._intent = key, onto, intent
        self.rebuff: Rebuff | None = None

    def take(self, key: str) -> None:
        """The same place again, or "", lets go."""
        self._hold("" if key == self._key else key)

    def open(self, reach: Reach, intent: str) -> None:
        own = [choice for choice in reach.choices if choice.label.group == intent]
        self._hold(share_a_card(own), intent=intent if own else "")

    def picks(self, reach: Reach) -> dict[str, Choice]:
        """An intent of several cards has only asked which."""
        asked = self._about(reach) if self._intent and not self._key else ()
        return {key: choice for choice in asked for key in choice.gesture.cards}

    def touch(self, reach: Reach, key: str) -> Choice | None:
        if picked := reach.picks.get(key) or self.picks(reach).get(key):
            return picked
        if reach.is_attempt(self._key, key):
            return self.put(reach, self._key, key)
        self.take(key)
        return None

    def put(self, reach: Reach, card: str, onto: str) -> Choice | None:
        self._hold()
        if reach.puts_back(card, onto):
            return None
        moves = reach.moves(card, onto)
        # A warning is read before the move is made.
        if len(moves) == 1 and not moves[0].label.warning:
            return moves[0]
        if moves:
            self._hold(card, onto)
        elif reach.only_asks(card, onto):
            self._hold(card)
        else:
            self.rebuff = Rebuff(onto, reach.refusals(card, onto))
        return None

    def selection(self, mat: Playmat, reach: Reach | None) -> Selection:
        if (place := places(mat).get(self._key) if self._key else None) is None:
            self._key = ""
        if reach is None:
            return Selection(place)
        if self._onto:
            lit = [self._onto]
        elif self._intent and place is None:
            lit = [*self.picks(reach)]
        else:
            lit = reach.held.get(self._key, [])
        return Selection(place, self._intent, self._onto, frozenset(lit))

    def _about(self, reach: Reach) -> list[Choice]:
        if self._onto:
            return reach.moves(self._key, self._onto)
        if self._intent:
            return [choice for choice in reach.choices if choice.label.group == self._intent]
        return [choice for choice in reach.choices if self._key in choice.label.spots]

    def menu(self, reach: Reach) -> tuple[list[Choice], Menu]:
        """The moves about what is held, or all but the turn's own; and their buttons."""
        game = reach.game
        pinned = [choice for choice in reach.choices if choice.action.verb in game.passing_verbs]
        if not (self._key or self._intent):
            rest = [c for c in reach.choices if c.action.verb not in game.passing_verbs]
            return rest, Menu(folded(game, rest), pinned)
        about = self._about(reach)
        beside = about if self._onto else [] if self._intent else reach.placeless(self._key)
        return about, Menu([choice for choice in about if choice not in beside], pinned, beside)
