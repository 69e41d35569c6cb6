"""What comes of taking a card to a place. The game's gestures and refusals decide it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import cached_property

from tutor.app.table.control.choices import Choice, choice_of
from tutor.engine.events import Cause, Refusal
from tutor.engine.playmat import Playmat, Spot, places, row_key
from tutor.engine.state import State
from tutor.games import Game
from tutor.games.interfaces.handling import goes

LEFT_OUT = "That is legal, but this exercise leaves that kind of move out."


class Reach:
    """For the player who is to choose among `choices`. Places are named by their keys."""

    def __init__(
        self, game: Game, position: State, mat: Playmat, player: int, choices: Sequence[Choice]
    ) -> None:
        self.game, self.position, self.mat, self.choices = game, position, mat, choices
        half = mat.halves[player]
        own = (spot for row in half.rows if row.style != "small" for spot in row.spots)
        fixed = {spot.key for row in half.rows if row.style == "tokens" for spot in row.spots}
        # Each card that can be picked up, with the places where it may be put down.
        self.held: dict[str, list[str]] = {
            spot.key: [] for spot in (*own, *half.aside) if spot.face and spot.key not in fixed
        }
        # The cards that have a move.
        self.ready: set[str] = set()
        # The moves that a touch on a place makes.
        self.picks: dict[str, Choice] = {}
        for choice in choices:
            cards, onto, _ = choice.gesture
            self.ready.update(cards)
            for card in cards:
                known = self.held.setdefault(card, [])
                known += [key for key in onto if key != card and key not in known]
            if not cards:
                self.picks.update(dict.fromkeys(onto, choice))

    @cached_property
    def rows(self) -> dict[str, str]:
        """The row of each spot. A row's own key leads to itself."""
        return {
            key: row_key(half.player, row.label)
            for half in self.mat.halves
            for row in half.rows
            for key in (row_key(half.player, row.label), *(spot.key for spot in row.spots))
        }

    @cached_property
    def _places(self) -> dict[str, object]:
        return {**self.rows, **places(self.mat)}

    @property
    def keys(self) -> Iterable[str]:
        """Everywhere that a card can be put down."""
        return self._places

    def puts_back(self, card: str, onto: str) -> bool:
        """Whether the card has only gone back to where it was, or nowhere at all."""
        if card not in self.held or onto not in self._places or onto == card:
            return True
        return card in self._hands and self.rows[card] == self.rows.get(onto)

    @cached_property
    def _hands(self) -> set[str]:
        rows = (row for half in self.mat.halves for row in half.rows if row.style == "hand")
        return {spot.key for row in rows for spot in row.spots}

    def _among(self, choices: Iterable[Choice], card: str, onto: str) -> list[Choice]:
        """A move to the very place comes before one to anywhere in its row."""
        own = [choice for choice in choices if card in choice.gesture.cards]
        there = [choice for choice in own if onto in choice.gesture.onto]
        return there or [choice for choice in own if self.rows.get(onto) in choice.gesture.onto]

    def moves(self, card: str, onto: str) -> list[Choice]:
        """The moves on offer that take the card there."""
        return self._among(self.choices, card, onto)

    def placeless(self, card: str) -> list[Choice]:
        """The card's moves that need no particular place, and so are offered beside it."""
        return [
            choice
            for choice in self.choices
            if card in choice.gesture.cards
            and all(key == card or self.rows.get(key) == key for key in choice.gesture.onto)
        ]

    def only_asks(self, card: str, onto: str) -> bool:
        """Whether the card's moves are all made where it stands, as a defender's answers are."""
        return card in self.ready and not self.held[card] and not self._is_forbidden(card, onto)

    def is_attempt(self, card: str, onto: str) -> bool:
        """Whether a tap on `onto`, after one on `card`, tries a move. If not, it reads a card."""
        if self.puts_back(card, onto):
            return False
        if self.moves(card, onto):
            return True
        place = self._places[onto]
        if isinstance(place, str) or (isinstance(place, Spot) and place.face is None):
            return not self.only_asks(card, onto)
        aimed = any(onto in each.gesture.onto for each in self._among(self._tried, card, onto))
        if onto in self.held:
            return aimed and card in self._hands and self._is_forbidden(card, onto)
        return aimed and not self.only_asks(card, onto)

    def _is_forbidden(self, card: str, onto: str) -> bool:
        """Whether such a move exists and has its moment now, and some rule stands against it."""
        reasons = self._nearest(card, onto)
        return bool(reasons) and all(each.cause is not Cause.TIMING for each in reasons or ())

    def refusals(self, card: str, onto: str) -> Sequence[Refusal]:
        """Why no move on offer takes the card there."""
        reasons = self._nearest(card, onto)
        if reasons is None:
            return [self.game.handling.misplaced(self.position, card)]
        return reasons or [goes(LEFT_OUT)]

    def _nearest(self, card: str, onto: str) -> Sequence[Refusal] | None:
        """The reasons against the move that the player most likely had in mind, if there is one."""
        game, position = self.game, self.position
        tempting = game.tempting_verbs(position)
        ranked = []
        for action, *_ in self._among(self._tried, card, onto):
            reasons = tuple(game.refusals(position, action))
            far_fetched = bool(reasons) and not game.verbs[action.verb].sensible(position, action)
            ranked.append(((action.verb not in tempting, len(reasons) + far_fetched), reasons))
        return min(ranked, key=lambda each: each[0])[1] if ranked else None

    @cached_property
    def _tried(self) -> list[Choice]:
        """Every move that the player could name, legal or not."""
        game, position = self.game, self.position
        now = game.open_verbs(position)
        return [
            choice_of(game, position, action)
            for word, verb in game.verbs.items()
            if word in now or not (verb.sub_choice or word in game.passing_verbs)
            for action in verb.candidates(position)
        ]
