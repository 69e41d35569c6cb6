"""A move as it is put to a learner: its button, and what it was expected to come to."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tutor.engine.notation import PASS, Action
from tutor.engine.state import State, mover
from tutor.games import Game
from tutor.learn.foresight import Prospect, results_of
from tutor.learn.planner import Step


class Option(NamedTuple):
    action: Action
    label: str
    cost: str
    # What it comes to, judged from what the player could see.
    results: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()


def _blows_to(player: int, prospect: Prospect) -> int:
    return sum(event.harmed == player for event in prospect.events)


def risk(step: Step) -> float:
    """The odds that a hidden card makes the move hurt its own player."""
    me = mover(step.view)
    in_sight = _blows_to(me, step.prospect)
    return sum(case.odds for case in step.cases if _blows_to(me, case.prospect) > in_sight)


def is_in_sight(step: Step) -> bool:
    """Whether what is on the table settles the move, more often than not."""
    return step.cases[0].odds >= 0.5


def option_of(game: Game, step: Step) -> Option:
    view, prospect = step.view, step.cases[0].prospect
    label = game.label(view, step.action)
    decisive = [event for event in prospect.events if event.is_test or event.is_result]
    rules = tuple(dict.fromkeys(rule for event in decisive for rule in event.rules))
    results = tuple(results_of(game, prospect.events, view.to_move))
    if not is_in_sight(step):
        tenths = round(10 * risk(step))
        share = f"About {tenths} in 10" if tenths else "Few if any"
        results, rules = (f"{share} of the likely hands could beat it",), ()
    return Option(step.action, label.text, label.cost, results, rules or _rules(game, step.action))


def _rules(game: Game, action: Action) -> tuple[str, ...]:
    return tuple(game.verbs[action.verb].rules)


def plain_option(game: Game, view: State, action: Action) -> Option:
    label = game.label(view, action)
    return Option(action, label.text, label.cost, rules=_rules(game, action))


def labels_of(game: Game, player: int, line: Iterable[tuple[State, Action]]) -> tuple[str, ...]:
    """The player's part in a line of play, without what only moves play on."""
    return tuple(
        game.label(game.view(state, player), action).text
        for state, action in line
        if state.to_move == player and action != PASS and action.verb not in game.passing_verbs
    )
