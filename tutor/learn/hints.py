"""A hint in a whole game: what the expert would do in the player's place, and why."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from tutor.engine.notation import Action
from tutor.engine.state import State, mover
from tutor.games import Game
from tutor.learn.bots import allowed
from tutor.learn.options import Option, is_in_sight, labels_of, option_of, plain_option
from tutor.learn.planner import Expert, Planner, WeighedMove
from tutor.learn.reasons import Motive, chief, edge, wins
from tutor.learn.wins import WinSearch, is_free_to_act


class GameHint(NamedTuple):
    option: Option
    reason: str
    # The moves that the expert would go on with.
    then: tuple[str, ...]

    @property
    def text(self) -> str:
        option, then = self.option, f"Then: {'; '.join(self.then)}" if self.then else ""
        parts = (option.label, *option.tests, *option.results, self.reason.removesuffix("."), then)
        return " ".join(f"{part}." for part in parts if part)


class Adviser:
    """It keeps its plan, so that one hint follows from another."""

    def __init__(self, game: Game) -> None:
        self.game, self._expert = game, Expert(game)

    def hint(self, state: State, made: Collection[Action] = ()) -> GameHint:
        game = self.game
        view = game.view(state, mover(state))
        moves = allowed(game, game.legal_actions(view), made)
        if (win := self._win(view)) and win.option.action in moves:
            return win
        steps = self._expert.steps(view, moves)
        return GameHint(option_of(game, steps[0]), self._reason(steps), self._sequel(steps))

    def _win(self, view: State) -> GameHint | None:
        """The review's own search, so that no hint leads past a win that the review would find."""
        game, me = self.game, mover(view)
        line = WinSearch(game, view.turn, me).sure_win(view) if is_free_to_act(game, view) else None
        if not line:
            return None
        hedge = ", barring a hidden card" if game.tallies(view, 1 - me)["hand"] else ""
        option, then = plain_option(game, view, line[0][1]), labels_of(game, me, line[1:])
        return GameHint(option, f"You can win in this turn{hedge}.", then)

    def _reason(self, steps: Sequence[WeighedMove]) -> str:
        game, step = self.game, steps[0]
        if not game.legal_actions(step.view)[1:]:
            return "It is your only move."
        if wins(step.cases) and is_in_sight(step):
            hidden = game.tallies(step.view, 1 - mover(step.view))["hand"]
            return "It wins the game, barring a hidden card." if hidden else "It wins the game."
        if step.action.verb in game.strategy.IDLE_ADVICE and not game.responses(step.view):
            return game.strategy.IDLE_ADVICE[step.action.verb]
        if motive := self._edge(step) if game.responses(step.view) else step.motive(game):
            return motive.advised
        return "It prepares the next move." if steps[1:] else "Nothing else comes out better."

    def _edge(self, step: WeighedMove) -> Motive | None:
        """A response seldom gains anything, so it is held against doing the least."""
        game, me = self.game, mover(step.view)
        others = [each for each in game.legal_actions(step.view) if each != step.action]
        rival = min(others, key=lambda each: each.verb not in game.idle_verbs)
        rival_step = Planner(game, me).weigh(step.view, rival).steps[0]
        return chief(edge(game, me, step.cases, rival_step.cases))

    def _sequel(self, steps: Sequence[WeighedMove]) -> tuple[str, ...]:
        """As far as the next card drawn, which may change the plan."""
        game, me = self.game, mover(steps[0].view)
        deck = game.tallies(steps[0].view, me)["deck"]
        known = [step for step in steps[1:] if game.tallies(step.view, me)["deck"] == deck]
        return labels_of(game, me, ((step.view, step.action) for step in known))
