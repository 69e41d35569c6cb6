"""Obsidian Cup Tactics: its rules, and what it gives each tool."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from tutor.games.game import Game
from tutor.games.obsidian.ruleset import ObsidianRules
from tutor.games.obsidian.state import State

if TYPE_CHECKING:
    from tutor.games.interfaces.card_rules import DeckRules, SheetRules
    from tutor.games.interfaces.clash import ClashBuilder
    from tutor.games.interfaces.drills import Drills
    from tutor.games.interfaces.editing import Editing
    from tutor.games.interfaces.handling import Handling
    from tutor.games.interfaces.outlook import Outlook
    from tutor.games.interfaces.puzzling import Puzzling
    from tutor.games.interfaces.questions import Questions
    from tutor.games.interfaces.strategy import Strategy
    from tutor.printed.reader import CardReader


class Obsidian(ObsidianRules, Game[State]):
    @cached_property
    def clash(self) -> ClashBuilder[State]:
        from tutor.games.obsidian.tools import clash

        return clash

    @cached_property
    def drills(self) -> Drills[State]:
        from tutor.games.obsidian.tools import drills

        return drills

    @cached_property
    def puzzling(self) -> Puzzling[State]:
        from tutor.games.obsidian.tools import puzzling

        return puzzling

    @cached_property
    def editing(self) -> Editing[State]:
        from tutor.games.obsidian.tools import editing

        return editing

    @cached_property
    def handling(self) -> Handling[State]:
        from tutor.games.obsidian.tools import handling

        return handling

    @cached_property
    def strategy(self) -> Strategy[State]:
        from tutor.games.obsidian.tools import strategy

        return strategy

    @cached_property
    def outlook(self) -> Outlook[State]:
        from tutor.games.obsidian.tools import outlook

        return outlook

    @cached_property
    def deck_rules(self) -> DeckRules:
        from tutor.games.obsidian.tools import deck_rules

        return deck_rules

    @cached_property
    def sheet_rules(self) -> SheetRules:
        from tutor.games.obsidian.tools import sheet_rules

        return sheet_rules

    @cached_property
    def questions(self) -> Questions:
        from tutor.games.obsidian.tools import questions

        return questions

    @cached_property
    def printed(self) -> CardReader:
        from tutor.games.obsidian.tools import printed
        from tutor.printed.reader import CardReader

        return CardReader(self, printed)


GAME = Obsidian()
