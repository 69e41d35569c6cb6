"""After a game: the wins that were missed, and the attacks and responses that had a better one."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from tutor.engine.notation import Action
from tutor.engine.state import State, mover
from tutor.games import Game
from tutor.learn.foresight import WIN
from tutor.learn.options import Option, is_in_sight, labels_of, option_of, plain_option, risk
from tutor.learn.planner import Planner, WeighedMove
from tutor.learn.reasons import chief, edge
from tutor.learn.wins import WinSearch, is_free_to_act
from tutor.session.tree import Node

# Two attacks whose odds of being beaten are closer than this have the same outcome.
_OTHER_ODDS = 0.25


class Miss(NamedTuple):
    # The position in which the player chose.
    node: Node
    played: Option
    better: Option
    reason: str
    # How much better, in the expert's own units.
    gap: float = WIN
    # For a missed win, the player's moves against the most stubborn defence.
    win: tuple[str, ...] = ()


class _Decision(NamedTuple):
    node: Node
    action: Action


def _harm(step: WeighedMove) -> list[tuple[str, int | None, object]]:
    harmful = (event for event in step.cases[0].prospect.events if event.harmed is not None)
    return [(event.kind, event.harmed, event.facts.get("amount")) for event in harmful]


def _differ(one: WeighedMove, other: WeighedMove) -> bool:
    """Whether they come to different things, and not just the same thing with other cards."""
    if not (is_in_sight(one) or is_in_sight(other)):
        return abs(risk(one) - risk(other)) >= _OTHER_ODDS
    return _harm(one) != _harm(other)


class Review:
    """It is slow, so it can be done a little at a time. No hindsight is used."""

    def __init__(self, game: Game, end: Node, players: Collection[int]) -> None:
        self.game, self.end = game, end
        # In the order of play.
        self.misses: list[Miss] = []
        self.finished = False
        decisions = [
            _Decision(step.parent, step.action)
            for step in end.path()
            if step.parent and step.action and step.mover in players
        ]
        self._work = self._turns(decisions)

    def advance(self, steps: float) -> None:
        """Goes on for about this many of the engine's steps."""
        for taken in self._work:
            if (steps := steps - taken) <= 0:
                return
        self.finished = True

    def _turns(self, decisions: Sequence[_Decision]) -> Iterator[int]:
        for _, group in groupby(decisions, key=lambda each: each.node.state.turn):
            turn = list(group)
            state, outcome = turn[0].node.state, self.end.state.outcome
            if outcome and outcome.winner == state.active and self.end.state.turn == state.turn:
                turn = [each for each in turn if each.node.state.to_move != state.active]
            search = WinSearch(self.game, state.turn, state.active)
            missed = self._missed_win(search, turn)
            yield search.steps
            found = [missed] if missed else []
            for decision in turn:
                if not (missed and decision.node.state.to_move == state.active):
                    planner = Planner(self.game, mover(decision.node.state))
                    found += filter(None, [self._weaker(planner, decision)])
                    yield planner.steps
            # A better attack that is passed over again and again is one lesson.
            attacks = [miss for miss in found if miss.node.state.to_move == state.active]
            lesser = sorted(attacks, key=lambda miss: -miss.gap)[1:]
            kept = (miss for miss in found if miss not in lesser)
            self.misses += sorted(kept, key=lambda miss: miss.node.depth)

    def _missed_win(self, search: WinSearch, turn: Sequence[_Decision]) -> Miss | None:
        """The last moment of the turn at which a win was there."""
        game, player = self.game, search.player
        for node, action in reversed(turn):
            if is_free_to_act(game, node.state) and (line := search.sure_win(node.state)):
                if line[0][1] == action:
                    return None
                view = game.view(node.state, player)
                played, better = (plain_option(game, view, a) for a in (action, line[0][1]))
                reason = "No defence would have stopped it."
                better = better._replace(rules=(game.objective,))
                return Miss(node, played, better, reason, win=labels_of(game, player, line))
        return None

    def _rivals(self, view: State, played: Action) -> Sequence[Action]:
        """The moves to hold against a response, an attack, or a turn ended with attacks to make."""
        game = self.game
        responses = [each for each in game.responses(view) if not any(game.refusals(view, each))]
        if played in responses:
            return responses
        verbs = (*game.strategy.ATTACKS, *game.passing_verbs)
        if played.verb not in verbs or not is_free_to_act(game, view):
            return ()
        legal = game.legal_actions(view)
        if not any(each.verb in game.strategy.ATTACKS for each in legal):
            return ()
        return [each for each in game.outlook.promising(view, legal) if each.verb in verbs]

    def _weaker(self, planner: Planner, decision: _Decision) -> Miss | None:
        game, me = self.game, planner.player
        view = game.view(decision.node.state, me)
        rivals = [each for each in self._rivals(view, decision.action) if each != decision.action]
        if not rivals:
            return None
        played = planner.weigh(view, decision.action)
        # An attack's worth rests on more guesses than a response's does.
        floor = played.value + game.strategy.CLEAR_GAP * (2 if view.active == me else 1)
        best = max((planner.weigh(view, each, floor) for each in rivals), key=lambda p: p.value)
        worse, better = played.steps[0], best.steps[0]
        if best.value <= floor or not _differ(worse, better):
            return None
        options = option_of(game, worse), option_of(game, better)
        if options[0].results == options[1].results:
            return None
        if played.value < -WIN / 2:
            return Miss(decision.node, *options, "It keeps you in the game.")
        edges = edge(game, me, better.cases, worse.cases)
        # The gap must show on the table, and not only in what the expert foresees.
        if sum(edges.values()) < game.strategy.CLEAR_GAP or not (motive := chief(edges)):
            return None
        return Miss(decision.node, *options, motive.advised, best.value - played.value)


def review(game: Game, node: Node, player: int) -> list[Miss]:
    """The player's misses on the line to `node`."""
    whole = Review(game, node, [player])
    whole.advance(float("inf"))
    return whole.misses
