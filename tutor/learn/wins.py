"""Looks for a win in the present turn that no defence stops."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.engine.notation import PASS, Action
from tutor.engine.state import State
from tutor.games import Game

# The engine's steps for one search, and the moves besides attacks that a win may take.
BUDGET = 1200
_PREPARATIONS = 3

# Each position on the way, with the move made there.
Line = tuple[tuple[State, Action], ...]


def is_free_to_act(game: Game, state: State) -> bool:
    """Whether the turn's player is to move, with nothing under way."""
    verbs = game.open_verbs(state) if state.to_move == state.active else ()
    return PASS.verb not in verbs and any(verb in verbs for verb in game.passing_verbs)


class WinSearch:
    """For one turn. Once its budget is spent it finds nothing more."""

    def __init__(self, game: Game, turn: int, player: int) -> None:
        self.game, self.turn, self.player = game, turn, player
        self.steps = 0
        self._known: dict[tuple[State, int], Line | None] = {}

    def sure_win(self, state: State) -> Line | None:
        """A win that the player could see: it holds against each hand that the defender was
        likely to have, with no card drawn, and also as the cards really lay.
        """
        game, view = self.game, self.game.view(state, self.player)
        if not game.outlook.is_near_win(view):
            return None
        worlds = [dealt for _, dealt in game.outlook.deals(view)]
        if not all(map(game.outlook.is_near_win, worlds)):
            return None
        for move in self._moves(view, _PREPARATIONS):
            if all(self._after(world, move, _PREPARATIONS) for world in worlds) and (
                line := self._after(state, move, _PREPARATIONS)
            ):
                return line
        return None

    def _prepares(self, action: Action) -> bool:
        game = self.game
        direct = (*game.passing_verbs, *game.strategy.ATTACKS)
        return action.verb not in direct and not game.verbs[action.verb].sub_choice

    def _moves(self, state: State, spare: int) -> Sequence[Action]:
        game, legal = self.game, self.game.legal_actions(state)
        if state.to_move != self.player:
            return legal
        moves = [
            move
            for move in (game.strategy.shortlist(state, legal) if legal[1:] else legal)
            if move.verb not in (*game.minor_verbs, game.passing_verbs[-1])
            if spare or not self._prepares(move)
        ]
        return sorted(moves, key=self._prepares)

    def _after(self, state: State, move: Action, spare: int) -> Line | None:
        if self.steps >= BUDGET:
            return None
        self.steps += 1
        if state.to_move == self.player and self._prepares(move):
            spare -= 1
        key = self.game.apply(state, move)[0], spare
        if key not in self._known:
            # A position met again on its own line is no progress.
            self._known[key] = None
            self._known[key] = self._from(*key)
        rest = self._known[key]
        return None if rest is None else ((state, move), *rest)

    def _from(self, state: State, spare: int) -> Line | None:
        game = self.game
        if state.outcome or state.turn != self.turn:
            return () if state.outcome and state.outcome.winner == self.player else None
        if is_free_to_act(game, state) and not game.outlook.is_near_win(state):
            return None
        lines = (self._after(state, move, spare) for move in self._moves(state, spare))
        if state.to_move == self.player:
            return next(filter(None, lines), None)
        longest: Line = ()
        for line in lines:
            if line is None:
                return None
            longest = max(longest, line, key=len)
        return longest
