"""The coach's hints."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tutor.engine.events import Event, is_interpretation
from tutor.engine.notation import PASS, Action
from tutor.engine.reference import reference_of
from tutor.files.scenario import is_whole_move
from tutor.learn.goals import Exercise, GoalProgress
from tutor.learn.solver import Answer, Solver


class Hint(NamedTuple):
    """`spots` are the places on the mat to light up. Only the last step has the `action`."""

    step: Literal["rule", "card", "move", "lost", "unknown"]
    text: str
    rules: tuple[str, ...] = ()
    spots: tuple[str, ...] = ()
    action: Action | None = None


def rules_of(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule for event in events for rule in event.rules))


def _consequences(
    exercise: Exercise, solver: Solver, now: GoalProgress, move: Action
) -> list[Event]:
    """What the move sets off, up to the learner's next whole move."""
    events: list[Event] = []
    action: Action | None = move
    while action is not None:
        state, happened = exercise.game.apply(now.state, action)
        now = exercise.after(now, action, state, happened)
        events += happened if action != PASS or len(happened) > 1 else ()
        if now.verdict != "open":
            break
        if state.to_move != exercise.seat:
            action = solver.defence(now)
        elif (action := solver.solve(now).action) and is_whole_move(exercise.game, action):
            break
    return events


def _point(
    exercise: Exercise, solver: Solver, now: GoalProgress, move: Action
) -> tuple[GoalProgress, Action]:
    """The move worth hinting at: when this one only leads on to a later phase, the move there."""
    here, action = now, move
    while action.verb in exercise.game.passing_verbs or here.state.to_move != exercise.seat:
        here = exercise.play(here, action)
        if here.verdict != "open" or here.state.turn != now.state.turn:
            return now, move
        action = solver.solve(here).action or solver.defence(here)
        if here.state.to_move != exercise.seat and action != PASS:
            return now, move
    return here, action


def _rule_hint(exercise: Exercise, solver: Solver, now: GoalProgress, move: Action) -> Hint:
    events = _consequences(exercise, solver, now, move)
    cited = rules_of(events)
    taught = [rule for rule in exercise.scenario.teaches if rule in cited]
    # An event cites the general rule first and the particular one last.
    ranked = sorted([*taught, *rules_of(events[:1])[::-1], *cited], key=is_interpretation)
    rule = ranked[0] if ranked else exercise.game.objective
    return Hint("rule", reference_of(exercise.game).get(rule).text, (rule,))


def hints_for(
    exercise: Exercise, solver: Solver, now: GoalProgress, answer: Answer, at_start: bool
) -> tuple[Hint, ...]:
    if answer.result == "impossible":
        return (Hint("lost", "The goal can no longer be met from here. Undo, and try again."),)
    if (move := answer.action) is None:
        text = "There are too many lines from here to be sure of one. Undo a move, and ask again."
        return (Hint("unknown", text),)
    game, scenario = exercise.game, exercise.scenario
    then, point = _point(exercise, solver, now, move)
    rule = _rule_hint(exercise, solver, then, point)
    if at_start and scenario.hint:
        rule = Hint("rule", " ".join(scenario.hint.split()), scenario.teaches[:1])
    aim = game.label(game.view(then.state, exercise.seat), point)
    if point.verb in game.passing_verbs:
        card = "No card needs to act just now."
    elif name := (aim.group if " (" in aim.group else point.subject.name or aim.group):
        card = f"Look at {name}." if point == move else f"Look at {name}, but not just yet."
    elif game.attack(then.state) is not None:
        card = "Compare the numbers of the cards in this attack."
    else:
        card = "This move is about the turn, not about one card."
    label = game.label(game.view(now.state, exercise.seat), move)
    unnamed = label.group and move.subject.name not in label.text
    choose = f"The move is “{label.text}”" + (f" for {label.group}." if unnamed else ".")
    return (
        rule,
        Hint("card", card, spots=aim.spots[:1]),
        Hint("move", choose, spots=label.spots, action=move),
    )
