"""After a game: the moments at which a clearly better response was open."""

from __future__ import annotations

from typing import NamedTuple

from tutor.engine.notation import Action
from tutor.engine.state import State
from tutor.games import Game
from tutor.learn.foresight import Foresight, Prospect, results_of
from tutor.session.tree import Node


class Option(NamedTuple):
    action: Action
    label: str
    cost: str
    # What it comes to, judged from what the player could see.
    results: tuple[str, ...]
    rules: tuple[str, ...]


class Miss(NamedTuple):
    # The position in which the player had to respond.
    node: Node
    played: Option
    better: Option


def _option(game: Game, view: State, action: Action, prospect: Prospect) -> Option:
    label = game.label(view, action)
    decisive = [e for e in prospect.events if e.is_test or e.is_result]
    rules = tuple(dict.fromkeys(rule for event in decisive for rule in event.rules))
    results = tuple(results_of(game, prospect.events, view.to_move))
    return Option(action, label.text, label.cost, results, rules)


def review(game: Game, node: Node, player: int) -> list[Miss]:
    """The player's weak responses on the line to `node`, in order. No hindsight is used."""
    sight, misses = Foresight(game, player), []
    for step in node.path():
        if step.parent is None or step.action is None or step.mover != player:
            continue
        view = game.view(step.parent.state, player)
        responses = [each for each in game.responses(view) if not any(game.refusals(view, each))]
        if step.action in responses:
            prospects = {action: sight.after(view, action) for action in responses}
            best = max(responses, key=lambda action: prospects[action].value)
            if prospects[best].value - prospects[step.action].value >= sight.strategy.CLEAR_GAP:
                played, better = (_option(game, view, a, prospects[a]) for a in (step.action, best))
                misses.append(Miss(step.parent, played, better))
    return misses
