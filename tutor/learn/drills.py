"""Generated “what happens?” questions. The engine plays each board to find the answer."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import Any, NamedTuple

from tutor.engine.document import Doc
from tutor.engine.errors import IllegalAction, TutorError
from tutor.engine.events import Event
from tutor.engine.notation import Action
from tutor.engine.reference import Interpretation, reference_of
from tutor.engine.state import State
from tutor.engine.switches import NotedSwitches, Switches
from tutor.games import Game
from tutor.games.interfaces.drills import Drill, Move, Topic, Trial
from tutor.learn.drills_cover import moves_left_out
from tutor.session.lines import actions_to, unwritten

FEWEST_OPTIONS, MOST_OPTIONS = 3, 4
_ATTEMPTS = 40


class Mistake(NamedTuple):
    name: str
    text: str
    # Not an error about the rulebook: a reading of it other than the one in force.
    is_reading: bool = False
    # The clause that rules a misconception out, or the interpretations that turn a reading down.
    rules: tuple[str, ...] = ()


class Option(NamedTuple):
    text: str
    # What leads to this answer; nothing for the right one.
    mistakes: tuple[Mistake, ...] = ()
    # Other single mistakes that lead to it as well.
    also: tuple[Mistake, ...] = ()

    @property
    def is_reading(self) -> bool:
        """Whether a table could rule so without going against the rulebook."""
        return bool(self.mistakes) and all(each.is_reading for each in self.mistakes)


class Question(NamedTuple):
    rule: str
    text: str
    state: State
    options: tuple[Option, ...]
    answer: str
    # The engine's own account of the answer.
    events: tuple[Event, ...]
    # Whether another setting of some switch would change the answer.
    is_open: bool


class _Run(NamedTuple):
    state: State
    ends: list[State | None]
    events: list[Event]
    refusals: list[Event]


def topics_of(game: Game) -> Mapping[str, Topic]:
    drills = game.drills
    return drills.TOPICS


def sections_of(game: Game) -> dict[str, list[str]]:
    """The clauses that can be drilled, by rulebook section, in the rulebook's order."""
    sections: dict[str, list[str]] = {}
    for clause in reference_of(game).clauses:
        if clause.id in topics_of(game):
            sections.setdefault(clause.section, []).append(clause.id)
    return sections


@lru_cache(maxsize=8)
def mistakes_of(game: Game, switches: Switches) -> dict[str, Mistake]:
    """The game's stock of mistakes. One that only an interpretation rules out is a reading."""
    reference, known = reference_of(game), {}
    for key, entry in game.data("misconceptions").items():
        name, rule = entry["name"], reference.get(entry["rule"])
        if not isinstance(rule, Interpretation):
            known[key] = Mistake(name, entry["text"], rules=(rule.id,))
            continue
        in_force = rule.text
        if (
            rule.switch
            and (option := switches[rule.switch]) != reference.switches[rule.switch].default
        ):
            in_force = reference.switches[rule.switch].options[option]
        text = f"The rulebook leaves this open, and the reading in force is “{in_force}”"
        known[key] = Mistake(f"Another reading: {name}", text, True, (rule.id,))
    return known


def _is_miswritten(error: IllegalAction) -> bool:
    return any(refusal.is_miswritten for refusal in error.refusals)


def _actions(game: Game, state: State, move: Move) -> list[Action]:
    *others, last = (move,) if isinstance(move, str) else move
    for written in others:
        try:
            return actions_to(game, state, written)
        except IllegalAction as error:
            if not _is_miswritten(error):
                raise
    return actions_to(game, state, last)


def _follow(game: Game, state: State, moves: Sequence[Move], told: list[Event]) -> Any:
    for move in moves:
        for action in _actions(game, state, move):
            state, events = game.apply(state, action)
            told += events
    while onward := unwritten(game, state):
        state, events = game.apply(state, onward)
        told += events
    return state


def _run(game: Game, trial: Trial, switches: Switches) -> _Run:
    """Raises TutorError if the trial makes no sense under these switches."""
    events: list[Event] = []
    state = game.read_board(Doc(trial.board), game.demo_cards, switches)
    run = _Run(_follow(game, state, trial.opening, events), [], events, [])
    for line in trial.lines:
        try:
            run.ends.append(_follow(game, run.state, line, events))
        except IllegalAction as error:
            if _is_miswritten(error):
                raise
            run.ends.append(None)
            run.refusals.extend(refusal.as_event() for refusal in error.refusals)
    return run


def _other_readings(game: Game, drill: Drill, switches: NotedSwitches) -> Iterator[Option]:
    reference = reference_of(game)
    for switch in [each for each in game.switches if each.name in switches.read]:
        about = reference.switches[switch.name]
        for option in switch.options:
            if option != switches[switch.name]:
                with suppress(TutorError):
                    run = _run(game, drill.trial, Switches({**switches, switch.name: option}))
                    text = (
                        f"That follows from “{about.options[option]}” The rulebook leaves it open, "
                        f"and the reading in force is “{about.options[switches[switch.name]]}”"
                    )
                    mistake = Mistake(
                        f"Another reading: {about.title}", text, True, about.interpretations
                    )
                    yield Option(drill.read(run.ends), (mistake,))


def _misconceived(game: Game, drill: Drill, run: _Run) -> Iterator[Option]:
    known = mistakes_of(game, Switches(run.state.switches))
    slips: dict[Mistake, Mapping[int, bool]] = {}

    def misread(verdicts: Mapping[int, bool]) -> str:
        ends = list(run.ends)
        for line, allowed in verdicts.items():
            ends[line] = run.state if allowed else None
        return drill.read(ends)

    for key, belief in drill.beliefs.items():
        if isinstance(belief, str):
            yield Option(belief, (known[key],))
        elif isinstance(belief, Trial):
            with suppress(TutorError):
                yield Option(drill.read(_run(game, belief, run.state.switches).ends), (known[key],))
        elif misread(belief) != drill.read(run.ends):
            slips[known[key]] = belief
            yield Option(misread(belief), (known[key],))
    # With single slips alone, the right answer would be the one most like all the others.
    for first, second in combinations(slips, 2):
        if not slips[first].keys() & slips[second].keys():
            yield Option(misread({**slips[first], **slips[second]}), (first, second))


def _question(game: Game, rule: str, chance: Random, switches: Switches) -> Question:
    topic = topics_of(game)[rule]
    drill = topic.make(chance)
    run = _run(game, drill.trial, noted := NotedSwitches(switches))
    if left_out := moves_left_out(game, drill, run.state, run.ends):
        raise TutorError(f"The answer would leave out “{left_out[0]}”, which is allowed too.")
    answer = drill.read(run.ends)
    wrong: dict[str, Option] = {}
    # Readings come first, so that an answer which some event might rule is never called an error.
    offered = [*_other_readings(game, drill, noted), *_misconceived(game, drill, run)]
    for option in sorted(offered, key=lambda each: not each.is_reading):
        first = wrong.setdefault(option.text, option)
        if first is not option and not option.mistakes[1:]:
            wrong[option.text] = first._replace(also=(*first.also, *option.mistakes))
    wrong.pop(answer, None)
    is_open = any(option.is_reading for option in wrong.values())
    picked = chance.sample(list(wrong.values()), min(len(wrong), MOST_OPTIONS - 1))
    options = [Option(answer), *picked]
    chance.shuffle(options)
    cited = {rule, *topic.related}
    events = [*(event for event in run.events if cited.intersection(event.rules)), *run.refusals]
    told = {game.explain(event, 0).text: event for event in events}
    state = run.state._replace(switches=switches)
    return Question(rule, drill.question, state, (*options,), answer, (*told.values(),), is_open)


@lru_cache(maxsize=32)
def question_on(game: Game, rule: str, seed: int, switches: Switches) -> Question:
    """A question on one of `topics_of(game)`, asked of player 0. One seed gives one question."""
    chance = Random(f"{rule} {seed}")
    for _ in range(_ATTEMPTS):
        with suppress(TutorError):
            question = _question(game, rule, chance, switches)
            if len(question.options) >= FEWEST_OPTIONS:
                return question
    raise TutorError(f"No question on {rule} fits this event profile.", "Drill another rule.")
