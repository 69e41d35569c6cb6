"""The coach's words: hints, and what went wrong."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from tutor.engine.events import Event, is_interpretation
from tutor.engine.notation import PASS, Action
from tutor.engine.reference import reference_of
from tutor.files.conditions import names_move
from tutor.files.scenario import is_whole_move
from tutor.learn.goals import Exercise, Progress
from tutor.learn.solver import Answer, Solver
from tutor.session.tree import Node


class Hint(NamedTuple):
    """`spots` are the places on the mat to light up. Only the last step has the `action`."""

    step: Literal["rule", "card", "move", "lost", "unknown"]
    text: str
    rules: tuple[str, ...] = ()
    spots: tuple[str, ...] = ()
    action: Action | None = None


class Mistake(NamedTuple):
    """`text` is Markdown only when it is `authored`. `back_to` is the node to try again from."""

    text: str
    rules: tuple[str, ...]
    back_to: Node
    authored: bool = False


def _rules(events: Iterable[Event]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(rule for event in events for rule in event.rules))


def _consequences(exercise: Exercise, solver: Solver, now: Progress, move: Action) -> list[Event]:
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


def _rule_hint(exercise: Exercise, solver: Solver, now: Progress, move: Action) -> Hint:
    cited = _rules(_consequences(exercise, solver, now, move))
    taught = [rule for rule in exercise.scenario.teaches if rule in cited]
    ranked = sorted([*taught, *exercise.game.verbs[move.verb].rules, *cited], key=is_interpretation)
    rule = ranked[0] if ranked else exercise.game.objective
    return Hint("rule", reference_of(exercise.game).get(rule).text, (rule,))


def hints_for(
    exercise: Exercise, solver: Solver, now: Progress, answer: Answer, at_start: bool
) -> tuple[Hint, ...]:
    if answer.result == "impossible":
        return (Hint("lost", "The goal can no longer be met from here. Undo, and try again."),)
    if (move := answer.action) is None:
        text = "There are too many lines from here to be sure of one. Undo a move, and ask again."
        return (Hint("unknown", text),)
    game, scenario = exercise.game, exercise.scenario
    label = game.label(game.view(now.state, exercise.seat), move)
    rule = _rule_hint(exercise, solver, now, move)
    if at_start and scenario.hint:
        rule = Hint("rule", " ".join(scenario.hint.split()), scenario.teaches[:1])
    if move.verb in game.passing_verbs:
        card = "No card needs to act just now."
    elif name := label.group or move.subject.name:
        card = f"Look at {name}."
    elif game.attack(now.state) is not None:
        card = "Compare the numbers of the cards in this attack."
    else:
        card = "This move is about the turn, not about one card."
    return (
        rule,
        Hint("card", card, spots=label.spots[:1]),
        Hint("move", f"Choose “{label.text}”.", spots=label.spots, action=move),
    )


def mistake_of(exercise: Exercise, here: Node, wrong: Node | None, viewer: int | None) -> Mistake:
    """The author's remark on the wrong move if there is one, or else what the move led to."""
    game, seat, path = exercise.game, exercise.seat, here.path()
    if wrong is None or wrong.parent is None or wrong.action is None:
        return Mistake("The goal can no longer be met.", (), path[0])
    # A wrong sub-choice belongs to the whole move that began it.
    own = [node for node in path if node.mover == seat and node.action]
    start = own.index(wrong)
    while start and (action := own[start].action) and game.verbs[action.verb].sub_choice:
        start -= 1
    aftermath = [event for node in path[wrong.depth :] for event in node.events]
    harm = [event for event in aftermath if event.facts.get("harm") == seat]
    told = harm[:3] or _outcome(path[wrong.depth :], seat)
    for node in (wrong, *own[start:]):
        for remark in exercise.scenario.mistakes:
            if node.action and names_move(game, remark.move, node.action):
                return Mistake(remark.text, remark.rules or _rules(told), wrong.parent, True)
    label = game.label(game.view(wrong.parent.state, seat), wrong.action)
    sentences = [game.explain(event.seen_by(viewer), seat).text for event in told]
    text = " ".join([f"“{label.text}” put the goal out of reach.", *sentences])
    return Mistake(text, _rules(told), wrong.parent)


def _outcome(nodes: list[Node], seat: int) -> list[Event]:
    """The last things that the first of these steps led to, before the learner chose again."""
    events: list[Event] = []
    for node in nodes:
        if events and node.mover == seat and node.action != PASS:
            break
        if node.action != PASS or len(node.events) > 1:
            events += node.events
        if node.state.turn != nodes[0].state.turn or (
            node.parent and node.parent.state.turn != node.state.turn
        ):
            return events[:1]
    return events[-3:]
