"""A lesson or a puzzle as a game of its own: who may do what, and when the goal is decided."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple

from tutor.engine.errors import IllegalAction
from tutor.engine.events import Event
from tutor.engine.moves import find_move
from tutor.engine.notation import PASS, Action
from tutor.engine.state import State
from tutor.files.conditions import Conditions, names_move
from tutor.files.scenario import Scenario
from tutor.games import Game
from tutor.session.lines import can_pass
from tutor.session.start import opening_position

Verdict = Literal["open", "met", "failed"]


class GoalProgress(NamedTuple):
    """A position, with the little of its history that the goal and the script depend on."""

    state: State
    verdict: Verdict = "open"
    marks: frozenset[str | Action] = frozenset()
    reached: bool = False
    attacked: bool = False
    # How many of the opponent's scripted replies are used up.
    replied: int = 0


def least(game: Game, legal: Sequence[Action]) -> Action:
    """The move of a player who does as little as the rules allow."""
    for verb in game.idle_verbs:
        if idle := [action for action in legal if action.verb == verb]:
            return min(idle, key=lambda action: len(action.using))
    return legal[0]


def marks_of(
    game: Game, asked: Conditions, own: Action | None, events: Sequence[Event]
) -> set[str | Action]:
    """What one step adds to the history that conditions ask about. `own`: the learner's move."""
    marks: set[str | Action] = set()
    if asked.rules:
        marks.update(rule for event in events for rule in event.rules if rule in asked.rules)
    if own is not None:
        marks.update(move for move in asked.moves if names_move(game, move, own))
    return marks


class Exercise:
    def __init__(self, scenario: Scenario) -> None:
        assert scenario.goal is not None
        self.scenario, self.goal = scenario, scenario.goal
        self.game, self.seat = scenario.game, scenario.seat
        self.scripted = scenario.kind == "lesson"
        parts = (self.goal.reach, self.goal.keep, self.goal.at_end)
        self._asked = Conditions(
            rules=frozenset().union(*(part.rules for part in parts)),
            moves=tuple(move for part in parts for move in part.moves),
        )
        self._names_winner = any("winner" in t.doc.path for part in parts for t in part.tests)
        self._replies = [step.move for step in scenario.replies if step.move]
        # The verbs of which `allow` leaves every move, and those of which it leaves any.
        self._whole_verbs = {
            PASS.verb,
            *(word for word, verb in self.game.verbs.items() if verb.sub_choice),
            *(kind.verb for kind in scenario.allow if kind == Action(kind.verb)),
        }
        self._some_verbs = self._whole_verbs | {kind.verb for kind in scenario.allow}
        state, _ = opening_position(scenario)
        self.last_turn = max(state.turn, 1) + self.goal.turns - 1
        self.start = self.begin(state)

    def begin(self, state: State) -> GoalProgress:
        return self._judge(GoalProgress(state))

    def _judge(self, now: GoalProgress) -> GoalProgress:
        goal, state, marks = self.goal, now.state, now.marks
        reached = now.reached or (bool(goal.reach) and goal.reach.hold(state, marks))
        attacked = goal.one_attack and self.game.attack(state) is not None
        over = state.outcome or state.turn > self.last_turn or (now.attacked and not attacked)
        lost = state.outcome and state.outcome.winner == 1 - self.seat
        verdict: Verdict = "open"
        if not goal.keep.hold(state, marks) or (lost and not self._names_winner):
            verdict = "failed"
        elif reached and not goal.at_end:
            verdict = "met"
        elif over:
            done = (reached or not goal.reach) and goal.at_end.hold(state, marks)
            verdict = "met" if done else "failed"
        return GoalProgress(state, verdict, marks, reached, attacked, now.replied)

    def after(
        self, before: GoalProgress, action: Action | None, state: State, events: Sequence[Event]
    ) -> GoalProgress:
        """The progress once a step has led to `state`. A verdict, once given, stands."""
        own = before.state.to_move == self.seat
        marks, replied = before.marks, before.replied
        if action and not own and (script := self.script(before)) and script[1] == action:
            replied = script[0]
        if added := marks_of(self.game, self._asked, action if own else None, events):
            marks |= added
        now = GoalProgress(state, before.verdict, marks, before.reached, before.attacked, replied)
        return self._judge(now) if now.verdict == "open" else now

    def play(self, before: GoalProgress, action: Action) -> GoalProgress:
        return self.after(before, action, *self.game.apply(before.state, action))

    def allows(self, action: Action) -> bool:
        allow = self.scenario.allow
        if not allow or action.verb in self._whole_verbs:
            return True
        return any(names_move(self.game, kind, action) for kind in allow)

    def options(self, state: State) -> tuple[Action, ...]:
        """The learner's moves. When `allow` leaves none, one is added to take play onward."""
        game = self.game
        if state.outcome is not None or not self.scenario.allow:
            return game.legal_actions(state)
        if game.waiting_attacks(state) and (onward := game.implied(state)):
            # What has been declared can always be settled.
            return tuple(a for a in game.legal_actions(state) if a == onward or self.allows(a))
        words = (word for word in game.open_verbs(state) if word in self._some_verbs)
        legal = (action for word in words for action in game.verbs[word].legal(state))
        return tuple(filter(self.allows, legal)) or (self.onward(state),)

    def _playable(self, state: State, index: int) -> Action | None:
        move = self._replies[index]
        if state.outcome is not None or move.verb not in self.game.open_verbs(state):
            return None
        try:
            return find_move(self.game, state, move)
        except IllegalAction:
            return None

    def onward(self, state: State) -> Action:
        legal = self.game.legal_actions(state)
        steps = (each for verb in self.game.passing_verbs for each in legal if each.verb == verb)
        return next(steps, None) or least(self.game, legal)

    def script(self, now: GoalProgress) -> tuple[int, Action] | None:
        """The move that the script calls for now, after how many replies will then be used up."""
        state, game, first = now.state, self.game, now.replied
        if first >= len(self._replies):
            return None
        if action := self._playable(state, first):
            return first + 1, action
        if state.active == self.seat or can_pass(game, state):
            return None
        # On its own turn the opponent moves on to the phase of its next reply, and drops the
        # replies that no moment of the turn allows.
        later: list[State] = []
        ahead, _ = game.apply(state, onward := self.onward(state))
        while ahead.outcome is None and ahead.turn == state.turn and len(later) < 12:
            if ahead.to_move == state.to_move:
                later.append(ahead)
            elif not can_pass(game, ahead):
                break
            ahead, _ = game.apply(ahead, self.onward(ahead))
        for index in range(first, len(self._replies)):
            if action := self._playable(state, index):
                return index + 1, action
            if any(self._playable(each, index) for each in later):
                return index, onward
        return None

    def reply(self, now: GoalProgress, legal: Sequence[Action] = ()) -> Action:
        """The opponent's move by the script, or else the least."""
        script = self.script(now)
        return (
            script[1] if script else least(self.game, legal or self.game.legal_actions(now.state))
        )
