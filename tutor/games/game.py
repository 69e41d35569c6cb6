"""A whole game: its rules, and the part that it supplies to each of the tutor's tools."""

from __future__ import annotations

from abc import abstractmethod
from functools import cached_property
from typing import TYPE_CHECKING

from tutor.engine.game import Ruleset
from tutor.engine.state import S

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
    from tutor.games.interfaces.timeline import Timer
    from tutor.printed.reader import CardReader


class Game(Ruleset[S]):
    """Each property imports its module when first read, so a game loads only what is used."""

    @cached_property
    @abstractmethod
    def clash(self) -> ClashBuilder[S]:
        """For the clash calculator."""

    @cached_property
    @abstractmethod
    def drills(self) -> Drills[S]:
        """For drills and the exam."""

    @cached_property
    @abstractmethod
    def puzzling(self) -> Puzzling[S]:
        """For the puzzle miner."""

    @cached_property
    @abstractmethod
    def editing(self) -> Editing[S]:
        """For the board editor and the lesson wizard."""

    @cached_property
    @abstractmethod
    def handling(self) -> Handling[S]:
        """For playing on the board, and showing there what happened."""

    @cached_property
    @abstractmethod
    def strategy(self) -> Strategy[S]:
        """For the bots, previews and reviews."""

    @cached_property
    @abstractmethod
    def outlook(self) -> Outlook[S]:
        """For the expert bot, hints in a game, and reviews."""

    @cached_property
    @abstractmethod
    def deck_rules(self) -> DeckRules:
        """For deck lists and the deck check."""

    @cached_property
    @abstractmethod
    def sheet_rules(self) -> SheetRules:
        """For card sheets and card numbers."""

    @cached_property
    @abstractmethod
    def printed(self) -> CardReader:
        """For card text as people type and print it."""

    @cached_property
    def timeline(self) -> Timer | None:
        """For the judge's timeline. None in a game with no effects that last several turns."""
        return None

    @cached_property
    def questions(self) -> Questions | None:
        """For working out the numbers in a question. With None, Ask gives only written answers."""
        return None
