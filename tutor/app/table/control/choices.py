"""Sorts the moves on offer into buttons: one for each card or intent, and the turn's own."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.engine.state import State
from tutor.engine.wording import listed
from tutor.games import Game
from tutor.games.interfaces.handling import Gesture

# In a list no longer than this, a card's two moves are not worth a second step.
_SHORT = 6


class Choice(NamedTuple):
    action: Action
    label: Label
    gesture: Gesture


class Intent(NamedTuple):
    """One button for several moves, which are its second step."""

    # The moves' `Label.group`.
    title: str
    # What the card can do. Empty when the moves are those of several cards, as in a trade.
    doing: str
    choices: Sequence[Choice]


class Menu(NamedTuple):
    entries: Sequence[Choice | Intent]
    # The turn's own moves, which are always there.
    pinned: Sequence[Choice]
    # The moves to show beside the selected card, and not in the list.
    beside: Sequence[Choice] = ()

    @property
    def shown(self) -> list[Choice]:
        """The moves that have a button of their own."""
        single = (entry for entry in self.entries if isinstance(entry, Choice))
        return [*self.beside, *single, *self.pinned]

    def leading_with(self, choice: Choice) -> Menu:
        """A move that is pointed out comes first, where a long list cannot hide it."""

        def lacks(entry: Choice | Intent) -> bool:
            return choice not in (entry.choices if isinstance(entry, Intent) else [entry])

        return self._replace(entries=sorted(self.entries, key=lacks))


def choice_of(game: Game, position: State, action: Action) -> Choice:
    label = game.label(position, action)
    return Choice(action, label, game.handling.gesture(position, action, label))


def involves(label: Label, keys: Sequence[str]) -> bool:
    """Whether a move is about every one of these places."""
    return all(key in label.spots for key in keys)


def share_a_card(choices: Sequence[Choice]) -> str:
    """The key of a card that makes every one of these moves, or ""."""
    cards = choices[0].gesture.cards if choices else ()
    return next((key for key in cards if all(key in c.gesture.cards for c in choices)), "")


def _intent(game: Game, title: str, choices: Sequence[Choice]) -> Intent:
    verbs = dict.fromkeys(game.handling.INTENTS.get(c.action.verb, c.action.verb) for c in choices)
    named = all(title in choice.label.text for choice in choices)
    return Intent(title, listed([*verbs], "or") if share_a_card(choices) or named else "", choices)


def folded(game: Game, choices: Sequence[Choice]) -> list[Choice | Intent]:
    """Each card's moves as one entry. The answers to a question stay apart."""
    groups: dict[str | Action, list[Choice]] = {}
    for choice in sorted(choices, key=lambda each: each.action.verb in game.minor_verbs):
        apart = not choice.label.group or game.verbs[choice.action.verb].sub_choice
        groups.setdefault(choice.action if apart else choice.label.group, []).append(choice)
    entries: list[Choice | Intent] = []
    for own in groups.values():
        if len(own) == 1 or (len(own) == 2 and len(choices) <= _SHORT and share_a_card(own)):
            entries += own
        else:
            entries.append(_intent(game, own[0].label.group, own))
    return entries
