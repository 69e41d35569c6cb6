"""The numbers heard in an account of one attack, and the reading of them that fits best.

The numbers are evidence too: Defense is likely the defender's, and no card has two Levels. The
reading that goes against the least evidence is taken, unless another clash fits nearly as well.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from tutor.games.stories.language import CHANGES, Language
from tutor.games.stories.sides import (
    ATTACKER,
    CLEAR,
    DEFENDER,
    FAIR,
    FIRM,
    HINT,
    SLIGHT,
    Party,
    Sides,
)
from tutor.games.stories.story import NotUnderstood, Story, Told

MOST_FACTS = 30


class Fact(NamedTuple):
    party: Party
    told: Told
    # The stat that it is on either side. They differ for a number that names none.
    attacking: str
    defending: str

    def on(self, side: Party) -> str:
        return self.attacking if side == ATTACKER else self.defending


class Account:
    def __init__(self, language: Language, text: str, responses: tuple[str, ...]) -> None:
        self.language, self.text, self.responses = language, text, responses
        # The stats that the responses are made with, and the sides that have several cards.
        self.guards = {stat for key, stat in language.responds_with.items() if key in responses}
        self.teams = {
            side
            for side, words in zip((ATTACKER, DEFENDER), language.teams, strict=True)
            if words and re.search(rf"\b(?:{words})\b", text)
        }
        self.sides = Sides()
        self.facts: list[Fact] = []

    def _weigh_numbers(self) -> None:
        language, strike = self.language, self.language.strikes_with
        keys = [self._kind(fact.attacking) for fact in self.facts]
        for fact, key in zip(self.facts, keys, strict=True):
            stat = key.partition("-")[0]
            weight = CLEAR if keys.count(key) == 1 else SLIGHT
            if not fact.defending:
                self.sides.alike(fact.party, ATTACKER, FIRM)
            elif fact.attacking != fact.defending:
                continue
            elif stat == strike or key in language.blows:
                if strike not in self.guards:
                    self.sides.alike(fact.party, ATTACKER, weight)
                elif self.text.endswith(("the ", "an "), 0, fact.told.at) or key != strike:
                    self.sides.alike(fact.party, ATTACKER, HINT)
            elif stat == language.guards_with or key in language.defences:
                self.sides.alike(fact.party, DEFENDER, weight)
            elif key != "level" and key != "card" and stat not in language.compared:
                # Unless the attacker can be hurt, only the defender's health is worth telling.
                safe = keys.count(key) == 1 and strike not in self.guards
                self.sides.alike(fact.party, DEFENDER, FAIR if safe else HINT)
        for one, another in combinations(self.facts, 2):
            for side in {ATTACKER, DEFENDER} - self.teams:
                if weight := self._clash_of(one, another, side):
                    pair = (one.party, another.party)
                    self.sides.not_all([p if side == ATTACKER else p.other for p in pair], weight)
        for guard in self.guards:
            told = [fact.party for fact in self.facts if fact.defending == guard]
            if told[1:]:
                self.sides.not_all(told, FAIR)

    def _kind(self, key: str) -> str:
        return self.language.strikes_with if key == "strike" else key

    def _clash_of(self, one: Fact, another: Fact, side: Party) -> int:
        """How hard it is for one card to have both."""
        key = one.on(side)
        if self._kind(key) != self._kind(another.on(side)) or key.endswith(CHANGES):
            return 0
        if not (one.told.values or one.told.card) or one.told.each or another.told.each:
            return 0
        same = (one.told.values, one.told.card) == (another.told.values, another.told.card)
        # A skill's damage may be told beside the card's own Attack.
        return FAIR if same or key != another.on(side) else FIRM

    def _told(self, reading: int) -> Iterator[Told]:
        seen: list[Told] = []
        for fact in self.facts:
            attacking = fact.party.attacks(reading)
            shared = fact.told.each and not self.teams and fact.attacking == fact.defending
            for side in (attacking, not attacking) if shared and fact.told.values else (attacking,):
                key = fact.attacking if side else fact.defending
                told = fact.told._replace(key=key, attacking=side)
                if not any(self._repeats(told, each) for each in seen):
                    seen.append(told)
                    yield told

    def _repeats(self, told: Told, earlier: Told) -> bool:
        if told.key not in ("level", "card") or told._replace(at=earlier.at) != earlier:
            return False
        new = self.text.endswith(("a ", "another "), 0, told.at)
        return not new and bool(re.search("[.?!]", self.text[earlier.at : told.at]))

    def story(self) -> Story:
        if len(self.facts) > MOST_FACTS:
            raise NotUnderstood
        self._weigh_numbers()
        readings = [tuple(self._told(r)) for r in self.sides.readings(f.party for f in self.facts)]
        clashes = {frozenset((t.key, t.values, t.card, t.attacking) for t in r) for r in readings}
        if len(clashes) > 1:
            raise NotUnderstood
        return Story(self.text, readings[0], self.responses)
