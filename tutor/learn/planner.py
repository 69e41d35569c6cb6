"""The expert's thinking: a plan for the turn, made from one player's view on a budget."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.engine.notation import PASS, Action
from tutor.engine.state import State, mover
from tutor.games import Game
from tutor.learn.foresight import WIN, WORTHWHILE, Foresight, Prospect, is_unsettled
from tutor.learn.reasons import Case, Motive, chief, foreseen_gains, gains
from tutor.session.lines import can_pass

# The engine's steps for one decision. Past it, the best plan so far is taken.
BUDGET = 700
# The lines kept at each step of a plan, and the most steps.
_WIDTH = 2
_DEPTH = 6
_PATIENCE = 0.05


class WeighedMove(NamedTuple):
    view: State
    action: Action
    # What it comes to if no hidden card has a say, and in each way that they may lie.
    prospect: Prospect
    cases: tuple[Case, ...]

    def motive(self, game: Game) -> Motive | None:
        found = gains(game, me := mover(self.view), self.cases)
        if me == self.view.active and self.action.verb not in game.strategy.ATTACKS:
            found.update(foreseen_gains(game, self.view, self.prospect.state))
        return chief(found)


class Plan(NamedTuple):
    value: float
    steps: tuple[WeighedMove, ...]
    end: State


class _Farsight(Foresight):
    """Values a position by what the rest of this turn and the next would make of it."""

    def value(self, view: State, done: bool = False) -> float:
        if view.outcome:
            return super().value(view)
        gain, loss = self.game.outlook.forecast(view, done)
        lead = self.game.outlook.standing(view) + gain - loss
        return lead if view.active == self.player else -lead


class _Wary(Foresight):
    """Expects the other player to use the cards that a deal has given it."""

    def choices(self, view: State) -> Sequence[Action]:
        game = self.game
        if view.to_move != self.player and can_pass(game, view) and game.is_attacking(view):
            return sorted(game.legal_actions(view), key=lambda action: action != PASS)
        return super().choices(view)


class Planner:
    """For one decision."""

    def __init__(self, game: Game, player: int) -> None:
        self.game, self.player = game, player
        self._barred: set[Action] = set()
        self._far = _Farsight(game, player)
        self._near = Foresight(game, player)
        self._wary = _Wary(game, player)

    @property
    def steps(self) -> int:
        # A position with a forecast takes at least twice as long.
        return 2 * self._far.steps + self._near.steps + self._wary.steps

    def plan(self, view: State, allowed: Sequence[Action]) -> Plan:
        """At least one step. The plan ends where the other player or a drawn card has a say."""
        self._barred = set(self.game.legal_actions(view)).difference(allowed)
        game, moves = self.game, self._moves(view)
        idle = next((Action(v) for v in game.passing_verbs if Action(v) in moves), None)
        moves = [move for move in moves if move.verb not in game.passing_verbs]
        if idle == PASS and not is_unsettled(game, view):
            # Whatever could be played in a quiet window can wait for a better moment.
            moves = []
        if idle is None or idle == PASS:
            return self._best_of(view, [idle, *moves] if idle else moves)
        attacks = [move for move in moves if self._attacks(view, move)]
        onward = self.weigh(view, idle)
        if attacks or self._ends_attacks(view, idle):
            others = [move for move in moves if move not in attacks]
            return self._attack(view, onward, attacks, others)
        return self._prepare(view, onward)

    def weigh(self, view: State, action: Action, floor: float = -math.inf) -> Plan:
        """One move, played out. Hidden cards are allowed for only if it would beat `floor`."""
        game = self.game
        attacks = self._attacks(view, action)
        # Inside an attack each side takes what is best at once, which is far cheaper to find.
        fights = attacks or game.is_attacking(view) or game.waiting_attacks(view) > 0
        prospect = (self._near if fights else self._far).after(view, action)
        done = self._ends_attacks(view, action)
        value = self._far.value(prospect.state, done) if fights or done else prospect.value
        cases = [Case(1.0, view, prospect)]
        if attacks and value > floor:
            cases = [
                Case(odds, dealt, prospect if dealt is view else self._wary.after(dealt, action))
                for odds, dealt in game.outlook.deals(view)
            ]
            value = sum(
                odds * (value if dealt is view else self._unseen(found.state))
                for odds, dealt, found in cases
            )
        return Plan(value, (WeighedMove(view, action, prospect, tuple(cases)),), prospect.state)

    def _unseen(self, end: State) -> float:
        """The attacks that follow will be chosen without sight of the hand, too."""
        return self._far.value(self.game.view(end, self.player))

    def _moves(self, view: State) -> Sequence[Action]:
        legal = self.game.legal_actions(view)
        legal = tuple(each for each in legal if each not in self._barred) or legal
        return self.game.outlook.promising(view, legal) if legal[1:] else legal

    def _attacks(self, view: State, action: Action) -> bool:
        return action.verb in self.game.strategy.ATTACKS and view.active == self.player

    def _ends_attacks(self, view: State, action: Action) -> bool:
        verbs = self.game.passing_verbs
        takes_up = action != PASS and action.verb in verbs and self.game.waiting_attacks(view) > 0
        return takes_up or action.verb == verbs[-1]

    def _best_of(self, view: State, moves: Sequence[Action]) -> Plan:
        """Of equals, the first."""
        best = self.weigh(view, moves[0])
        for move in moves[1:]:
            if self.steps < BUDGET:
                other = self.weigh(view, move, best.value)
                best = other if other.value > best.value + WORTHWHILE else best
        return best

    def _attack(
        self, view: State, onward: Plan, attacks: Sequence[Action], others: Sequence[Action]
    ) -> Plan:
        best = onward
        for move in attacks:
            if self.steps < BUDGET:
                plan = self.weigh(view, move, best.value)
                best = plan if plan.value > best.value + WORTHWHILE else best
        # A card must improve on the attacks in sight, and not merely leave them to be made.
        floor = max(best.value, self._far.value(view)) + _PATIENCE
        for move in others:
            if self.steps < BUDGET and (plan := self.weigh(view, move)).value > floor:
                best, floor = plan, plan.value
        return best

    def _prepare(self, view: State, onward: Plan) -> Plan:
        """A beam search over the moves that come before the attacks."""
        best, beam, seen = onward, [Plan(onward.value, (), view)], {view}
        for _ in range(_DEPTH):
            longer = []
            for plan in (each for line in beam for each in self._extended(line)):
                if plan.end not in seen:
                    seen.add(plan.end)
                    longer.append(plan)
            beam = sorted(longer, key=lambda plan: -plan.value)[:_WIDTH]
            if not beam:
                break
            gained = beam[0].value > best.value
            best = beam[0] if gained else best
            # One step that gains nothing may set up another, but two are not looked past.
            if best.value > WIN / 2 or len(beam[0].steps) > len(best.steps) + (best is not onward):
                break
        return best

    def _extended(self, line: Plan) -> Iterator[Plan]:
        game, steps, view = self.game, line.steps, self._unhurried(line.end)
        tried: set[Action] = set()
        while view.to_move == view.active == self.player:
            moves = self._moves(view)
            for move in moves:
                if move.verb in game.passing_verbs or move in tried or self._attacks(view, move):
                    continue
                if self.steps >= BUDGET:
                    return
                plan = self.weigh(view, move)
                cost = _PATIENCE * (1 + sum(s.action.verb not in game.passing_verbs for s in steps))
                yield Plan(plan.value - cost, steps + plan.steps, plan.end)
            if view.phase not in game.outlook.PLANNED_WITH_NEXT:
                return
            tried.update(moves)
            onward = next((move for move in moves if move.verb in game.passing_verbs), None)
            if onward is None:
                return
            steps += self.weigh(view, onward).steps
            view = self._unhurried(game.apply(view, onward)[0])

    def _unhurried(self, view: State) -> State:
        """The position once every window has closed."""
        while can_pass(self.game, view):
            view, _ = self.game.apply(view, PASS)
        return view


class Expert:
    """Plans once, and follows the plan for as long as the table is as it foresaw."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._plan: tuple[WeighedMove, ...] = ()

    def steps(self, view: State, allowed: Sequence[Action]) -> Sequence[WeighedMove]:
        """The move to make now, and those that are to follow."""
        for at, step in enumerate(self._plan):
            if step.view == view and step.action in allowed:
                return self._plan[at:]
        steps = Planner(self.game, mover(view)).plan(view, allowed).steps
        # A pass or a choice of target on the way must not displace the plan.
        self._plan = steps if steps[1:] else self._plan
        return steps
