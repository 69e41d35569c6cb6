"""Turns events into sentences.

A template is a format string over the event's facts, with these extra forms:

    {player:who}        you / the opponent / Player 1
    {player:whose}      your / the opponent's / Player 1's
    {player:pay/pays}   you pay / Player 1 pays
    {count:card|cards}  1 card / 2 cards
    {numbers:+}         20 + 30 = 50

A tuple reads as "A, B and C", and an event inside an event as its own wording.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import Formatter
from typing import Any

from tutor.engine.events import Event, Refusal, Standing, standing

SEATS = ("Player 1", "Player 2")
SHARED_WORDING = {
    "malformed": "{problem}",
    "ambiguous": "“{move}” could mean {options}. Add the lane or the card's full name.",
    "needs": "{need}",
    "needs-but": "{need} {found}",
    "needs-but-none": "{need} There is none.",
    "needs-but-empty": "{need} There is nothing at “{named}”.",
    "needs-but-unseen": "{need} Nothing in sight is called “{named}”. {fix}",
    "not-there": "Nothing is “{named}”. {found} {fix}",
    "written-otherwise": "“{move}” is written “{written}”.",
    "needless-part": "“{verb}” has no place for “{named}”. Write it as in: {usage}.",
    "whole-move": "{move}",
    "game-over": "The game is over.",
    "adjusted": "Judge's adjustment: {note}",
}


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def plural(count: int, noun: str) -> str:
    """“1 gate”, “2 gates”."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def player_name(player: int, you: int | None = None, seats: Sequence[str] = SEATS) -> str:
    if you is None:
        return seats[player]
    return "you" if player == you else "the opponent"


def _player(player: int, spec: str, you: int | None, seats: Sequence[str]) -> str:
    name = player_name(player, you, seats)
    if spec == "who":
        return name
    if spec == "whose":
        return "your" if player == you else f"{name}'s"
    second, third = spec.split("/")
    return f"{name} {second if player == you else third}"


class Wording:
    """A game's sentence templates, by event kind."""

    def __init__(self, templates: Mapping[str, str], seats: Sequence[str] = SEATS) -> None:
        self.seats = seats
        self.templates = {**SHARED_WORDING, **templates}

    def has(self, event: Event, form: str) -> bool:
        return f"{event.kind}.{form}" in self.templates

    def say(
        self, event: Event | Refusal, you: int | None = None, form: str = "", start: bool = True
    ) -> str:
        """The event's sentence, or its `<kind>.<form>` variant. `you` is addressed as "you"."""
        facts = event.facts
        if isinstance(event, Event) and event.secret is not None:
            facts, form = {**facts, **event.secret}, form or "seen"
        text = ""
        template = self.templates[f"{event.kind}.{form}" if form else event.kind]
        for literal, name, spec, _ in Formatter().parse(template):
            text += literal
            if name:
                opens = text.endswith(". ") if text else start
                text += self._fact(facts[name], spec or "", you, opens)
        return text.strip()

    def _fact(self, value: Any, spec: str, you: int | None, opens: bool) -> str:
        if isinstance(value, Event):
            return self.say(value, you, start=opens)
        if spec in ("who", "whose") or "/" in spec:
            words = _player(value, spec, you, self.seats)
            return words[0].upper() + words[1:] if opens else words
        if "|" in spec:
            return f"{value} {spec.split('|')[value != 1]}"
        if spec == "+" and isinstance(value, tuple):
            terms = " + ".join(map(str, value))
            return f"{terms} = {sum(value)}" if len(value) > 1 else terms
        if isinstance(value, tuple):
            return listed([self._fact(each, "", you, False) for each in value])
        return format(value, spec)


@dataclass(slots=True, repr=False)
class Explanation:
    """An event or a refusal as a person reads it."""

    event: Event | Refusal
    wording: Wording = field(compare=False)
    you: int | None = None

    @property
    def text(self) -> str:
        return self.wording.say(self.event, self.you)

    @property
    def kind(self) -> str:
        return self.event.kind

    @property
    def rules(self) -> tuple[str, ...]:
        return self.event.rules

    @property
    def standing(self) -> Standing:
        return standing(self.rules)

    def to_dict(self) -> dict[str, Any]:
        return {"text": self.text, "rules": list(self.rules)}

    def __str__(self) -> str:
        return f"{self.text} [{', '.join(self.rules)}]" if self.rules else self.text

    __repr__ = __str__
