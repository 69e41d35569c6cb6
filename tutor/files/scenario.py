"""A lesson, a puzzle or a ruling, as docs/scenarios.md describes it."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from tutor.engine.cards import Catalog
from tutor.engine.document import Doc
from tutor.engine.events import Event
from tutor.engine.notation import PASS, Action
from tutor.engine.state import State
from tutor.engine.switches import Switches
from tutor.files.conditions import Conditions, read_conditions, read_notation, read_rules
from tutor.files.positions import read_start
from tutor.files.profile import DEFAULT_PROFILE, Profile
from tutor.files.yaml_file import YamlFile, check_format, dump_yaml, parse_yaml, read_yaml
from tutor.games import GAME_KEYS, Game, get_game

FORMAT = 1
KINDS = ("lesson", "puzzle", "ruling")
GRADES = ("easy", "medium", "hard")
LONGEST_LINE = 200

_SHARED = (
    *("format", "game", "kind", "title", "prose", "teaches", "aliases", "seat", "switches"),
    *("cards", "board", "start", "seed", "decks", "defences", "opening", "solution", "closing"),
)
_PLAYED = ("goal", "replies", "allow", "par", "hint", "mistakes", "open-hands")
_KEYS = {
    "lesson": _PLAYED,
    "puzzle": (*_PLAYED, "grade"),
    "ruling": ("expect", "readings", "dispute"),
}

# The cards that a scenario may name, for each game.
Cards = Callable[[Game], Catalog]


def demo_cards(game: Game) -> Catalog:
    return game.demo_cards


class ScriptedMove(NamedTuple):
    """An entry in a line of play: a move, a move that must be refused, or a claim."""

    doc: Doc
    move: Action | None = None
    caption: str = ""
    refused: Action | None = None
    rules: tuple[str, ...] = ()
    # Whether the refusal or the claim is about this very moment, before any window is passed.
    now: bool = False
    expect: Conditions = Conditions()


class Goal(NamedTuple):
    text: str
    # The horizon: the turn in which the scenario opens is the first.
    turns: int
    # Whether the horizon closes sooner, when the first attack is over.
    one_attack: bool
    reach: Conditions
    keep: Conditions
    at_end: Conditions


class Remark(NamedTuple):
    """What the coach says after a particular wrong move, in a particular position."""

    doc: Doc
    move: Action
    text: str
    rules: tuple[str, ...]
    # The learner's moves that lead to the position; None where the author does not say.
    after: tuple[Action, ...] | None = None


class Reading(NamedTuple):
    """A ruling under other switch options."""

    doc: Doc
    switches: Mapping[str, str]
    text: str
    scenario: Scenario


@dataclass(frozen=True, eq=False, repr=False)
class Scenario:
    id: str
    source: YamlFile
    game: Game
    kind: str
    title: str
    prose: str
    teaches: tuple[str, ...]
    aliases: tuple[str, ...]
    seat: int
    # The position before `opening`, and the events of dealing it.
    state: State
    events: tuple[Event, ...]
    opening: tuple[ScriptedMove, ...]
    solution: tuple[ScriptedMove, ...]
    closing: str
    goal: Goal | None
    replies: tuple[ScriptedMove, ...]
    allow: tuple[Action, ...]
    par: int
    hint: str
    mistakes: tuple[Remark, ...]
    open_hands: bool
    grade: str
    expect: Conditions
    readings: tuple[Reading, ...] = ()

    @property
    def rules(self) -> tuple[str, ...]:
        return self.teaches

    def to_data(self) -> dict[str, object]:
        return dict(self.source.doc.value)

    def to_yaml(self) -> str:
        return dump_yaml(self.source.doc.value)

    def __repr__(self) -> str:
        return f"<{self.kind.capitalize()} {self.id}: {self.title}>"


def is_whole_move(game: Game, action: Action) -> bool:
    """Whether par counts it."""
    return action.verb not in game.passing_verbs and not game.verbs[action.verb].sub_choice


def _words(doc: Doc) -> str:
    if not (text := doc.text()):
        doc.fail(f"“{doc.path[-1]}” is empty.", "Write a few words here.")
    return text


class _Reader:
    def __init__(self, game: Game, state: State, seat: int) -> None:
        self.game, self.state, self.seat = game, state, seat

    def conditions(self, doc: Doc) -> Conditions:
        return read_conditions(self.game, doc, self.state, self.seat)

    def line(self, doc: Doc, claims: bool = False) -> tuple[ScriptedMove, ...]:
        if len(items := doc.items()) > LONGEST_LINE:
            doc.fail("This line is too long.", f"Keep it to {LONGEST_LINE} moves.")
        return tuple(self.step(item, claims) for item in items)

    def step(self, doc: Doc, claims: bool) -> ScriptedMove:
        if not doc.is_mapping:
            return ScriptedMove(doc, read_notation(self.game, doc))
        doc.only(("move", "caption", *(("refused", "rules", "now", "expect") if claims else ())))
        expect, now = self.conditions(doc["expect"]), doc["now"].flag()
        step = ScriptedMove(doc, caption=doc["caption"].text(""), now=now, expect=expect)
        if doc["refused"]:
            doc.only(("refused", "rules", "now", "caption"))
            if not (rules := read_rules(self.game, doc["rules"])):
                doc.fail("This refusal names no rule.", "Add “rules:” with the clause it breaks.")
            refused = read_notation(self.game, doc["refused"])
            return step._replace(refused=refused, rules=rules)
        doc.only(("move", "caption", "expect", "now"))
        if step.expect and not doc["move"]:
            return step
        return step._replace(move=read_notation(self.game, doc["move"]))

    def goal(self, doc: Doc) -> Goal:
        if not doc.is_mapping:
            doc.fail("The goal is missing.", "Add “goal:” with “text:” and “reach:” under it.")
        doc.only(("text", "turns", "until", "reach", "keep", "at-end"))
        parts = [self.conditions(doc[key]) for key in ("reach", "keep", "at-end")]
        if not any(parts):
            doc.fail("This goal tests nothing.", "Add “reach:”, “keep:” or “at-end:”.")
        one_attack = doc["until"].choice(("turn-ends", "attack-ends"), "turn-ends") != "turn-ends"
        return Goal(_words(doc["text"]), doc["turns"].number(1, 1, 20), one_attack, *parts)

    def remark(self, doc: Doc) -> Remark:
        doc.only(("after", "move", "say", "rules"))
        move = read_notation(self.game, doc["move"])
        remark = Remark(doc, move, _words(doc["say"]), read_rules(self.game, doc["rules"]))
        if not doc["after"]:
            return remark
        line = (read_notation(self.game, item) for item in doc["after"].items())
        return remark._replace(after=tuple(each for each in line if each != PASS))


def _kind(doc: Doc) -> str:
    doc.only((*_SHARED, *_KEYS["puzzle"], *_KEYS["ruling"]))
    kind = doc["kind"].choice(KINDS)
    for other, keys in _KEYS.items():
        for key in keys:
            if doc[key] and key not in _KEYS[kind]:
                doc[key].fail(f"A {kind} has no “{key}”.", f"Remove it, or make this a {other}.")
    return kind


class _Layered(Doc):
    """A ruling with some of its keys replaced by a reading's. Each keeps its own line."""

    __slots__ = ()

    def __getitem__(self, key: str) -> Doc:
        ruling, reading = self.value
        found: Doc = reading[key] or ruling[key]
        # What the ruling's own line ends in says nothing about another line.
        return reading[key] if key == "expect" else found


def _build(
    source: YamlFile, doc: Doc, id: str, cards: Cards, chosen: Callable[[Game], Switches]
) -> Scenario:
    game = get_game(doc["game"].choice(GAME_KEYS))
    kind, seat = doc["kind"].choice(KINDS), doc["seat"].number(0, most=1)
    state, events = read_start(game, doc, cards(game), chosen(game), seat)
    read = _Reader(game, state, seat)
    solution = read.line(doc["solution"], claims=True)
    moves = sum(is_whole_move(game, step.move) for step in solution if step.move)
    return Scenario(
        id=id,
        source=source,
        game=game,
        kind=kind,
        title=_words(doc["title"]),
        prose=doc["prose"].text(""),
        teaches=read_rules(game, doc["teaches"]),
        aliases=tuple(item.text() for item in doc["aliases"].items()),
        seat=seat,
        state=state,
        events=events,
        opening=read.line(doc["opening"]),
        solution=solution,
        closing=doc["closing"].text(""),
        goal=None if kind == "ruling" else read.goal(doc["goal"]),
        replies=read.line(doc["replies"]),
        allow=tuple(read_notation(game, item) for item in doc["allow"].items()),
        par=doc["par"].number(moves, most=LONGEST_LINE),
        hint=doc["hint"].text(""),
        mistakes=tuple(map(read.remark, doc["mistakes"].items())),
        open_hands=doc["open-hands"].flag(kind == "ruling"),
        grade=doc["grade"].choice(GRADES, ""),
        expect=read.conditions(doc["expect"]),
    )


def _reading(ruling: Scenario, doc: Doc, cards: Cards) -> Reading:
    doc.only(("switches", "text", "board", "opening", "solution", "expect"))
    game, base = ruling.game, ruling.state.switches
    stated = game.read_switches(doc["switches"])
    other = {k: v for k, v in stated.items() if doc["switches"][k] and v != base[k]}
    if not other:
        doc.fail("This reading changes no switch.", "Add “switches:” with another option.")
    if not (doc["expect"] or doc["solution"]):
        doc.fail("This reading claims nothing.", "Give it its own “expect:” or “solution:”.")
    switches = game.read_switches({**base, **other})
    layered = _Layered((ruling.source.doc, doc), doc.path)
    scenario = _build(ruling.source, layered, "", cards, lambda _: switches)
    text = doc["text"].text("")
    return Reading(doc, other, text, replace(scenario, closing=text))


def scenario_from(
    source: YamlFile, id: str = "", cards: Cards = demo_cards, profile: Profile = DEFAULT_PROFILE
) -> Scenario:
    """The profile sets the switches that the scenario neither states nor compares readings of."""
    with source.placing() as doc:
        check_format(doc, FORMAT, "scenario")
        _kind(doc)
        readings = doc["readings"].items()
        if len(readings) > 20:
            doc["readings"].fail("There are too many readings.", "Keep to 20.")

        def switches(game: Game) -> Switches:
            chosen = profile.chosen(game)
            free = {k: v for k, v in chosen.items() if not any(r["switches"][k] for r in readings)}
            return Profile(switches={game.key: free}).switches_for(game, doc["switches"])

        scenario = _build(source, doc, id, cards, switches)
        return replace(scenario, readings=tuple(_reading(scenario, r, cards) for r in readings))


def read_scenario(
    path: str | os.PathLike[str],
    id: str | None = None,
    cards: Cards = demo_cards,
    profile: Profile = DEFAULT_PROFILE,
) -> Scenario:
    return scenario_from(read_yaml(path), Path(path).stem if id is None else id, cards, profile)


def parse_scenario(
    text: str, name: str = "", cards: Cards = demo_cards, profile: Profile = DEFAULT_PROFILE
) -> Scenario:
    return scenario_from(parse_yaml(text, name), Path(name).stem, cards, profile)


def scenario_from_data(
    data: object, id: str = "", cards: Cards = demo_cards, profile: Profile = DEFAULT_PROFILE
) -> Scenario:
    return scenario_from(YamlFile(Doc(data)), id, cards, profile)
