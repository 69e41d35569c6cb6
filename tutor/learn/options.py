"""A move as it is put to a learner: its button, and what it was expected to come to."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from tutor.engine.notation import Action
from tutor.engine.state import State, mover
from tutor.games import Game
from tutor.learn.foresight import Prospect, results_of
from tutor.learn.planner import WeighedMove


class Option(NamedTuple):
    action: Action
    label: str
    cost: str
    # What it comes to, judged from what the player could see.
    results: tuple[str, ...] = ()
    rules: tuple[str, ...] = ()
    # The numbers that were compared.
    tests: tuple[str, ...] = ()


def _title(game: Game, view: State, action: Action) -> str:
    """A button leaves its card to the heading above it."""
    label = game.label(view, action)
    deed = label.text.partition(" on ")[0]
    cards = [ref.name for ref in (action.subject, *action.using) if ref.name]
    is_named = not label.group or any(card in label.group and card in deed for card in cards)
    return label.text if is_named else f"{label.group}: {label.text}"


def _blows_to(player: int, prospect: Prospect) -> int:
    return sum(event.harmed == player for event in prospect.events)


def risk(step: WeighedMove) -> float:
    """The odds that a hidden card makes the move hurt its own player."""
    me = mover(step.view)
    in_sight = _blows_to(me, step.prospect)
    return sum(case.odds for case in step.cases if _blows_to(me, case.prospect) > in_sight)


def is_in_sight(step: WeighedMove) -> bool:
    """Whether what is on the table settles the move, more often than not."""
    return step.cases[0].odds >= 0.5


def _odds(step: WeighedMove) -> str:
    tenths = round(10 * risk(step))
    share = {0: "Hardly any", 10: "Nearly all"}.get(tenths, f"About {tenths} in 10")
    return f"{share} of the likely hands could beat it"


def option_of(game: Game, step: WeighedMove) -> Option:
    option, you = plain_option(game, step.view, step.action), mover(step.view)
    if not is_in_sight(step):
        return option._replace(results=(_odds(step),))
    events = step.cases[0].prospect.events
    decisive = [event for event in events if event.is_test or event.is_result]
    return option._replace(
        results=tuple(results_of(game, events, you)),
        rules=tuple(dict.fromkeys(rule for e in decisive for rule in e.rules)) or option.rules,
        tests=tuple(game.wording.say(e.seen_by(you), you, "test") for e in events if e.is_test),
    )


def plain_option(game: Game, view: State, action: Action) -> Option:
    cost, rules = game.label(view, action).cost, tuple(game.verbs[action.verb].rules)
    return Option(action, _title(game, view, action), cost, rules=rules)


def labels_of(game: Game, player: int, line: Iterable[tuple[State, Action]]) -> tuple[str, ...]:
    """The player's part in a line of play, without what only moves play on."""
    return tuple(
        _title(game, game.view(state, player), action)
        for state, action in line
        if state.to_move == player and action.verb not in game.passing_verbs
    )
