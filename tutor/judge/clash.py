"""Plays one clash through the engine, under one set of switches."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tutor.engine.events import Event, Refusal, standing
from tutor.engine.state import State
from tutor.engine.switches import Switches
from tutor.engine.wording import Explanation, Wording
from tutor.games import Game
from tutor.games.interfaces.clash import Numbers
from tutor.session.resolution import Resolution, Response, resolve_attack

_SEATS = ("the attacking player", "the defending player")


class Dependence(NamedTuple):
    """Another option of a switch, and what it would make of an outcome."""

    switch: str
    option: str
    text: str


@dataclass(frozen=True)
class ResponseVerdict:
    """The verdict on the attack itself, or on one response to it."""

    title: str
    legal: bool
    # What happens, or else every reason why it may not.
    steps: tuple[Explanation, ...]
    rules: tuple[str, ...]
    summary: str
    outcome: Mapping[str, Any] = field(default_factory=dict)
    # The rulings on the responses that are open afterwards; None if this one ends the matter.
    then: Mapping[str, ResponseVerdict] | None = None
    depends_on: tuple[Dependence, ...] = ()
    # The summary cut short, where the game has a way to.
    brief: str = ""

    @property
    def text(self) -> str:
        return " ".join(step.text.replace("\n", ". ") for step in self.steps)

    @property
    def standing(self) -> str:
        return standing(self.rules)

    @property
    def result(self) -> tuple[Any, ...]:
        """What two rulings must share to come to the same."""
        return self.legal, self.outcome, {k: each.result for k, each in (self.then or {}).items()}

    def to_dict(self) -> dict[str, Any]:
        then = {k: each.to_dict() for k, each in (self.then or {}).items()}
        return {
            "legal": self.legal,
            **self.outcome,
            "reasons": [] if self.legal else [step.to_dict() for step in self.steps],
            "summary": self.summary,
            "text": self.text,
            "rules": list(self.rules),
            "standing": self.standing,
            "depends_on": [each._asdict() for each in self.depends_on],
            **({} if self.then is None else {"then": then}),
        }


class Played(NamedTuple):
    attack: ResponseVerdict
    responses: Mapping[str, ResponseVerdict]
    assumed: tuple[str, ...]
    # For the diagram; None when the attack is illegal.
    resolution: Resolution | None

    def to_dict(self) -> dict[str, Any]:
        responses = {key: ruling.to_dict() for key, ruling in self.responses.items()}
        return {
            "attack": self.attack.to_dict(),
            **({"responses": responses} if self.attack.legal else {}),
            "assumed": list(self.assumed),
        }


def cited(events: Iterable[Event | Refusal]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule for event in events for rule in event.rules))


def briefs(rulings: Mapping[str, ResponseVerdict]) -> list[tuple[str, str]]:
    """Each distinct outcome, after the responses that come to it. One that leads on is first."""
    alike: dict[str, list[str]] = {}
    for ruling in sorted(rulings.values(), key=lambda each: each.then is None):
        alike.setdefault(ruling.summary, []).append(ruling.title)
    found = [(" / ".join(titles), summary) for summary, titles in alike.items()]
    if found[1:] and any(ruling.then for ruling in rulings.values()):
        found[1] = f"Without it, {found[1][0]}", found[1][1]
    return found


class _Table:
    def __init__(self, game: Game, numbers: Numbers) -> None:
        self.builder = game.clash
        self.numbers = numbers
        self.wording = Wording(game.wording.templates, _SEATS)

    def explain(self, events: Iterable[Event]) -> tuple[Explanation, ...]:
        told = (self.builder.reword(self.numbers, event) for event in events)
        return tuple(Explanation(event, self.wording) for event in told if event)

    def refuse(
        self, title: str, refusals: Sequence[Refusal], leads_on: bool = False
    ) -> ResponseVerdict:
        then: dict[str, ResponseVerdict] | None = {} if leads_on else None
        why = ", ".join(dict.fromkeys(filter(None, map(self.builder.obstacle, refusals))))
        summary = f"not allowed ({why})" if why else "not allowed"
        steps = tuple(Explanation(refusal, self.wording) for refusal in refusals)
        return ResponseVerdict(title, False, steps, cited(refusals), summary, {}, then)

    def rule_on(self, before: State, responses: Iterable[Response]) -> dict[str, ResponseVerdict]:
        rulings = {}
        for response in responses:
            if named := self.builder.name(self.numbers, response.action):
                key, title = named
                rulings[key] = self._ruling(before, response, title, key in self.builder.LEADS_ON)
        return rulings

    def _ruling(
        self, before: State, response: Response, title: str, leads_on: bool
    ) -> ResponseVerdict:
        if not response.legal:
            return self.refuse(title, response.refusals, leads_on)
        assert response.state is not None
        outcome, summary, brief = self.builder.outcome(
            self.numbers, before, response.events, response.state
        )
        then = self.rule_on(response.state, response.then)
        if then:
            summary = "allowed, then " + "; ".join(": ".join(each) for each in briefs(then))
        steps = self.explain(response.events)
        rules = cited(step.event for step in steps)
        return ResponseVerdict(
            title, True, steps, rules, summary, outcome, then if leads_on else None, brief=brief
        )


def play_clash(game: Game, numbers: Numbers, switches: Switches) -> Played:
    table = _Table(game, numbers)
    staged = table.builder.stage(numbers, switches)
    if staged.refusals:
        return Played(table.refuse("The attack", staged.refusals), {}, staged.assumed, None)
    resolution = resolve_attack(game, staged.state)
    assert resolution is not None
    steps = table.explain([resolution.head])
    attack = ResponseVerdict("The attack", True, steps, cited(staged.events), "allowed")
    shown = [each for each in resolution.responses if table.builder.name(numbers, each.action)]
    head = table.builder.reword(numbers, resolution.head) or resolution.head
    resolution = resolution._replace(head=head, responses=tuple(shown))
    return Played(attack, table.rule_on(staged.state, shown), staged.assumed, resolution)
