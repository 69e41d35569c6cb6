"""Tries the moves that a question tells of, as the one who asks."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Generic

from tutor.engine.cards import Catalog
from tutor.engine.document import Doc
from tutor.engine.errors import IllegalAction
from tutor.engine.events import Event
from tutor.engine.game import Ruleset
from tutor.engine.notation import PASS
from tutor.engine.state import S
from tutor.engine.switches import Switches


class Trial(Generic[S]):
    """After a move that is refused, no more are played."""

    def __init__(
        self, ruleset: Ruleset[S], cards: Catalog, board: Mapping[str, object], switches: Switches
    ) -> None:
        self._ruleset, self.state = ruleset, ruleset.read_board(Doc(board), cards, switches)
        self.events: list[Event] = []
        self.refusal = ""
        self._refused_under: list[str] = []

    def play(self, *moves: str) -> None:
        for move in moves:
            if self.refusal:
                return
            try:
                self._step(move)
                while PASS in self._ruleset.legal_actions(self.state):
                    self._step(str(PASS))
            except IllegalAction as error:
                self.refusal = " ".join(replace(each, you=0).text for each in error.reasons)
                self._refused_under = [rule for each in error.reasons for rule in each.rules]

    def _step(self, move: str) -> None:
        self.state, events = self._ruleset.step(self.state, move)
        self.events += events

    @property
    def rules(self) -> tuple[str, ...]:
        cited = (rule for event in self.events for rule in event.rules)
        return tuple(dict.fromkeys((*self._refused_under, *cited)))


def taken(patterns: Iterable[str], text: str) -> tuple[list[list[re.Match[str]]], str]:
    """What each pattern finds that no earlier one did, and the text that is left."""
    found = []
    for pattern in (rf"\b(?:{each})\b" for each in patterns):
        found.append(list(re.finditer(pattern, text)))
        text = re.sub(pattern, lambda match: "~" * len(match[0]), text)
    return found, text


def numbers_in(found: Iterable[re.Match[str]]) -> list[int]:
    return [int(number[:3]) for each in found for number in re.findall(r"\d+", each[0])]


def times(found: Iterable[re.Match[str]]) -> int:
    """How often a thing is done: once for each mention, unless that gives a number."""
    return sum(next(iter(numbers_in([each])), 1) for each in found)
