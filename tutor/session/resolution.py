"""How an attack resolves: every response to it, each played out by the engine."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tutor.engine.events import Event, Refusal
from tutor.engine.notation import PASS, Action
from tutor.engine.playmat import Label
from tutor.engine.state import State
from tutor.games import Game
from tutor.session.lines import can_pass
from tutor.session.tree import Node

# How many steps back an attack still counts as the most recent.
_RECENT = 60


class Response(NamedTuple):
    """One answer to an attack. It has `refusals`, or else the `events` that follow from it."""

    action: Action
    label: Label
    refusals: tuple[Refusal, ...] = ()
    events: tuple[Event, ...] = ()
    # The position that those events lead to.
    state: State | None = None
    # The answers that are open after this one, when it does not end the attack.
    then: tuple[Response, ...] = ()
    taken: bool = False

    @property
    def legal(self) -> bool:
        return not self.refusals


class Resolution(NamedTuple):
    """An attack and its responses. With no responses, `events` hold its outcome."""

    head: Event
    attacker: int
    responses: tuple[Response, ...] = ()
    events: tuple[Event, ...] = ()
    # True once the defender has nothing left to choose.
    settled: bool = False
    # True when the defender holds cards that the viewer cannot see, and might answer with one.
    unseen: bool = False


class _Ahead(NamedTuple):
    events: tuple[Event, ...]
    state: State
    responses: tuple[Response, ...] = ()


def resolve_attack(game: Game, state: State, you: int | None = None) -> Resolution | None:
    """The attack under way in `state`, from what `you` may see; None if there is none."""
    return resolution_at(game, Node(state), you)


def resolution_at(game: Game, node: Node, you: int | None = None) -> Resolution | None:
    """The present or most recent attack on the line to `node`, with the responses taken."""
    steps = _attack_steps(game, node)
    if not steps:
        return None
    if not any(game.attack(step.state) for step in steps):
        return _at_once(game, steps[-1], you)
    ahead = _follow(game, steps, you)
    # The head shows the numbers as they stood when the defender first had to answer.
    under_way = [step for step in steps if game.attack(step.state)]
    moment = next((step for step in under_way if _answered(game, step, steps)), under_way[-1])
    view = game.view(moment.state, you)
    head = game.attack(view)
    assert head is not None
    return Resolution(
        head,
        view.active,
        ahead.responses,
        ahead.events,
        _settled(ahead.responses) if ahead.responses else steps[-1] is not under_way[-1],
        bool(ahead.responses) and _hand_is_hidden(game, view, 1 - view.active),
    )


def _attack_steps(game: Game, node: Node) -> list[Node]:
    """The nodes during the last attack, and the one after it if it has ended."""
    steps = [node]
    while game.attack(steps[0].state) is None:
        parent = steps[0].parent
        if parent is None or node.depth - parent.depth > _RECENT:
            return []
        steps = [parent, steps[0]]
        if _strikes(steps[1]):
            break
    while game.attack(steps[0].state) and (parent := steps[0].parent) and game.attack(parent.state):
        steps.insert(0, parent)
    return steps


def _strikes(step: Node) -> bool:
    """Whether the player whose turn it was did the other harm in this one step."""
    if step.parent is None or step.mover != step.parent.state.active:
        return False
    return any(event.is_result and event.harmed not in (None, step.mover) for event in step.events)


def _at_once(game: Game, step: Node, you: int | None) -> Resolution:
    """An attack that nobody could answer, so that no position ever showed it under way."""
    assert step.parent is not None and step.action is not None
    before = step.parent.state
    label = game.label(before, step.action)
    head = Event("whole-move", (), {"move": f"{label.text}\n{label.group}"})
    events = tuple(event.seen_by(you) for event in step.events)
    return Resolution(head, before.active, (), events, settled=True)


def _answered(game: Game, step: Node, steps: Sequence[Node]) -> bool:
    return any(s.parent is step and s.action in game.responses(step.state) for s in steps)


def _settled(responses: Sequence[Response]) -> bool:
    return any(each.taken and (not each.then or _settled(each.then)) for each in responses)


def _follow(game: Game, steps: Sequence[Node], you: int | None) -> _Ahead:
    """What really happened along `steps`, and then what would happen."""
    events: tuple[Event, ...] = ()
    for at, (step, after) in enumerate(pairwise(steps)):
        if after.action and _answered(game, step, steps):
            rest = _follow(game, steps[at + 1 :], you)
            label = game.label(step.state, after.action)
            happened = tuple(event.seen_by(you) for event in after.events) + rest.events
            taken = Response(after.action, label, (), happened, rest.state, rest.responses, True)
            view = game.view(step.state, you)
            options = {each.action: each for each in _play_out(game, view).responses}
            return _Ahead(events, view, tuple({**options, after.action: taken}.values()))
        events += tuple(event.seen_by(you) for event in after.events)
    ahead = _play_out(game, game.view(steps[-1].state, you))
    return ahead._replace(events=events + ahead.events)


@lru_cache(maxsize=64)
def _play_out(game: Game, state: State) -> _Ahead:
    """Passes until the defender must answer or the attack is over."""
    events: tuple[Event, ...] = ()
    while game.attack(state):
        if candidates := game.responses(state):
            known = (each for each in candidates if not _names_hidden(game, each))
            return _Ahead(events, state, tuple(_respond(game, state, each) for each in known))
        if not can_pass(game, state):
            break
        state, more = game.apply(state, PASS)
        events += more
    return _Ahead(events, state)


def _respond(game: Game, state: State, action: Action) -> Response:
    label = game.label(state, action)
    if refusals := tuple(game.refusals(state, action)):
        return Response(action, label, refusals)
    after, events = game.apply(state, action)
    rest = _play_out(game, after)
    return Response(action, label, (), events + rest.events, rest.state, rest.responses)


def _names_hidden(game: Game, action: Action) -> bool:
    hidden = game.card_class.hidden().name
    return any(ref.name == hidden for ref in (action.subject, *action.using, action.target))


def _hand_is_hidden(game: Game, view: State, player: int) -> bool:
    rows = game.playmat(view).halves[player].rows
    return any(spot.shows == "back" for row in rows if row.style == "hand" for spot in row.spots)
