"""From a position of a game to the goals that can be forced in it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from tutor.engine.errors import TutorError
from tutor.engine.game import Step
from tutor.engine.notation import Action
from tutor.engine.state import State
from tutor.files.positions import write_position
from tutor.files.scenario import FORMAT, Scenario, scenario_from_data
from tutor.games import Game
from tutor.games.interfaces.puzzling import Aim, Setup
from tutor.learn.goals import Exercise, GoalProgress
from tutor.learn.mining.appraisal import FEWEST_CHOICES, Appraisal, appraise, is_worth_solving
from tutor.learn.solver import Solver

# Small, so that mining is quick and so that the opponent of a mined puzzle answers at once.
BUDGET = 500
_MOST_CHOICES = 16
_Steps = dict[tuple[State, Action], Step[State]]
_Options = dict[State, tuple[Action, ...]]


class Find(NamedTuple):
    idea: str
    # The keys of a scenario that are this puzzle's own.
    data: dict[str, object]
    appraisal: Appraisal


class _Remembering(Exercise):
    """The aims tried in one position go over much the same moves, so each is played once."""

    def __init__(self, scenario: Scenario, steps: _Steps, options: _Options) -> None:
        super().__init__(scenario)
        self._steps, self._options = steps, options

    def options(self, state: State) -> tuple[Action, ...]:
        if (found := self._options.get(state)) is None:
            found = self._options[state] = super().options(state)
        return found

    def play(self, before: GoalProgress, action: Action) -> GoalProgress:
        if (step := self._steps.get(key := (before.state, action))) is None:
            step = self._steps[key] = self.game.apply(*key)
        return self.after(before, action, *step)


class _Search:
    def __init__(self, game: Game, setup: Setup[State]) -> None:
        self.game, self.setup = game, setup
        self.steps: _Steps = {}
        self.options: _Options = {}
        self.hopeless = False
        written = write_position(game, setup.state, setup.seat, game.demo_cards)
        assert written is not None
        self.position = {
            **written,
            "opening": [str(move) for move in setup.opening],
            "allow": list(setup.allow),
            "open-hands": setup.open_hands,
        }

    def data(self, aim: Aim) -> dict[str, object]:
        stated = {key: value for key, value in self.position.items() if value and key != "game"}
        return {"title": aim.title, "goal": {"text": aim.text, **aim.goal}, **stated}

    def solved(self, aim: Aim) -> Solver | None:
        head = {"format": FORMAT, "game": self.game.key, "kind": "puzzle"}
        scenario = scenario_from_data({**head, **self.data(aim)})
        exercise = _Remembering(scenario, self.steps, self.options)
        start = exercise.start
        choices = exercise.options(start.state) if start.state.to_move == exercise.seat else ()
        if not FEWEST_CHOICES <= len(choices) <= _MOST_CHOICES:
            self.hopeless = True
            return None
        result = (solver := Solver(exercise)).solve(start, BUDGET).result
        # The other aims would run out of budget too.
        self.hopeless = result == "unknown"
        return solver if result == "solved" else None

    def climb(self, ladder: Sequence[Aim]) -> Find | None:
        best = None
        for aim in ladder:
            if (solver := self.solved(aim)) is None:
                break
            best = aim, solver
        if best is None or self.hopeless or not (appraisal := appraise(best[1], BUDGET)):
            return None
        worthy = is_worth_solving(self.game, appraisal)
        return Find(self.setup.idea, self.data(best[0]), appraisal) if worthy else None


def find_in(game: Game, setup: Setup[State]) -> Find | None:
    search = _Search(game, setup)
    for ladder in setup.ladders:
        try:
            found = search.climb(ladder)
        except TutorError:
            # Card effects can bring about a board that a scenario has no way to state.
            return None
        # A second puzzle on this board would be a near copy.
        if found or search.hopeless:
            return found
    return None
