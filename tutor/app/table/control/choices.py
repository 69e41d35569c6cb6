"""Sorts the legal actions into a page of about a dozen, grouped by card."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.games import Game

PAGE = 12


class Choice(NamedTuple):
    action: Action
    label: Label


class Group(NamedTuple):
    title: str
    # The card's place on the mat, or "".
    spot: str
    shown: list[Choice]
    # How many of this card's actions are on other pages.
    more: int

    @property
    def needs_title(self) -> bool:
        """False when the buttons already say whose moves they are, and they are all there."""
        named = all(self.title in choice.label.text for choice in self.shown)
        return bool(self.title) and (self.more > 0 or not named)


class Menu(NamedTuple):
    groups: list[Group]
    # The turn's own moves, which are on every page.
    pinned: list[Choice]
    page: int
    pages: int
    # How many of the grouped actions are on this page.
    size: int

    @property
    def shown(self) -> list[Choice]:
        return [*(choice for group in self.groups for choice in group.shown), *self.pinned]


def involves(label: Label, keys: Sequence[str]) -> bool:
    """Whether a move is about every one of these places."""
    return all(key in label.spots for key in keys)


def _card(choice: Choice) -> tuple[str, str]:
    label = choice.label
    return label.group, label.spots[0] if label.group and label.spots else ""


def _pages(game: Game, choices: list[Choice], size: int) -> list[list[Choice]]:
    if len(choices) <= size:
        return [choices]
    seen: Counter[object] = Counter()

    def rank(choice: Choice) -> int:
        # Every card's first move of each kind comes before any card's second.
        seen[kind := (_card(choice), choice.action.verb)] += 1
        return seen[kind]

    main = sorted((c for c in choices if c.action.verb not in game.minor_verbs), key=rank)
    minor = [choice for choice in choices if choice.action.verb in game.minor_verbs]
    return [each[at : at + size] for each in (main, minor) for at in range(0, len(each), size)]


def menu_of(game: Game, choices: Sequence[Choice], page: int = 0) -> Menu:
    pinned = [choice for choice in choices if choice.action.verb in game.passing_verbs]
    rest = [choice for choice in choices if choice.action.verb not in game.passing_verbs]
    pages = _pages(game, rest, PAGE - len(pinned))
    page %= len(pages)
    shown = {choice.action for choice in pages[page]}
    by_card: dict[tuple[str, str], list[Choice]] = {}
    for choice in sorted(rest, key=lambda each: each.action.verb in game.minor_verbs):
        by_card.setdefault(_card(choice), []).append(choice)
    groups = [
        Group(title, spot, here, len(own) - len(here))
        for (title, spot), own in by_card.items()
        if (here := [choice for choice in own if choice.action in shown]) or (spot and not page)
    ]
    groups.sort(key=lambda group: not group.shown)
    return Menu(groups, pinned, page, len(pages), len(shown))
