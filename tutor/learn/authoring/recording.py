"""Sorts a played line into a scenario's opening, solution and replies."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from tutor.engine.cards import Catalog
from tutor.engine.errors import IllegalAction, TutorError
from tutor.engine.notation import PASS, Action
from tutor.engine.state import State
from tutor.files.positions import write_position
from tutor.files.profile import Profile
from tutor.files.scenario import FORMAT, Scenario, scenario_from_data
from tutor.games import Game
from tutor.learn.authoring.draft import LessonDraft
from tutor.learn.goals import Exercise, least
from tutor.session.lines import actions_to, can_pass, unwritten
from tutor.session.session import Session
from tutor.session.tree import Node


class Move(NamedTuple):
    node: Node
    action: Action
    # "opening", "solution" or "replies".
    part: str
    key: str


def _telling_passes(game: Game, path: Sequence[Node], seat: int) -> Iterator[Node]:
    """A written move is played as soon as it is legal, so waiting with one must be written too."""
    waited: dict[int | None, list[tuple[Node, tuple[Action, ...]]]] = {0: [], 1: []}
    for before, node in pairwise(path):
        passes = waited[node.mover]
        if node.action == PASS:
            legal = game.legal_actions(before.state)
            # The table takes a learner's forced pass, and a script counts each of the opponent's.
            if node.mover != seat or legal != (PASS,):
                passes.append((node, legal))
            continue
        while passes and node.action not in passes[-1][1]:
            passes.pop()
        yield from (each for each, _ in passes)
        passes.clear()


def moves_of(game: Game, path: Sequence[Node], seat: int) -> list[Move]:
    """What the opponent plays before the learner's first move is the opening."""
    moves: list[Move] = []
    seen: Counter[tuple[str, Action]] = Counter()
    made = [node for node in path[1:] if node.action != PASS]
    opened = max((n.depth for n in takewhile(lambda n: n.mover != seat, made)), default=0)
    passes = _telling_passes(game, path[opened:], seat)
    for node in sorted([*made, *passes], key=lambda each: each.depth):
        assert node.action is not None
        part = "solution" if node.mover == seat else "replies" if node.depth > opened else "opening"
        seen[part, node.action] += 1
        moves.append(Move(node, node.action, part, f"{seen[part, node.action]} {node.action}"))
    return moves


class Recording:
    """A draft's line, played again on its board as that now is."""

    def __init__(self, draft: LessonDraft, catalog: Catalog, profile: Profile) -> None:
        self.draft, self.catalog = draft, catalog
        self.game, self.seat = draft.board.game, draft.board.seat
        self.session = Session(self.game, draft.board.state(profile))
        # Why the line stops short, after a change to the board or the cards.
        self.broken = ""
        for move in draft.line:
            if move == str(PASS) and not can_pass(self.game, self.session.state):
                continue
            try:
                self._play(move)
            except IllegalAction as error:
                self.broken = f"“{move}” can no longer be played. {error}"
                break
        self.path = self.session.node.path()
        self.moves = moves_of(self.game, self.path, self.seat)

    def _play(self, move: str) -> None:
        for action in actions_to(self.game, self.session.state, move):
            self.session.play(action)

    @property
    def own_moves(self) -> list[Move]:
        return [move for move in self.moves if move.part == "solution"]

    @property
    def start(self) -> Node:
        """Where the learner comes in."""
        opening = [move.node for move in self.moves if move.part == "opening"]
        return opening[-1] if opening else self.path[0]

    @cached_property
    def last_state(self) -> State:
        """The end of the line, once the opponent has done the least about what is under way."""
        game, state = self.game, self.path[-1].state
        while (onward := unwritten(game, state)) or (
            state.to_move == 1 - self.seat and game.attack(state)
        ):
            state, _ = game.apply(state, onward or least(game, game.legal_actions(state)))
        return state

    @cached_property
    def verbs(self) -> dict[str, bool]:
        """The kinds of move that the learner meets, and whether the solution needs each."""
        game, used = self.game, {move.action.verb for move in self.own_moves}
        states = (node.state for node in self.path[self.start.depth :])
        met = {a.verb for s in states if s.to_move == self.seat for a in game.legal_actions(s)}
        whole = (w for w, verb in game.verbs.items() if not verb.sub_choice and w != PASS.verb)
        return {word: word in used for word in whole if word in met}

    @cached_property
    def _position(self) -> dict[str, object]:
        position = write_position(self.game, self.path[0].state, self.seat, self.catalog)
        assert position is not None
        # The board's own readings are stated even at their default, or a profile would win.
        return {**position, "switches": {**position["switches"], **self.draft.board.switches}}

    def _data(
        self, goal: Mapping[str, object], moves: Sequence[Move], kind: str
    ) -> dict[str, object]:
        draft = self.draft

        def line(part: str) -> list[object]:
            captions = draft.captions if part == "solution" else {}
            return [
                {"move": str(move.action), "caption": captions[move.key]}
                if captions.get(move.key)
                else str(move.action)
                for move in moves
                if move.part == part
            ]

        offered = [word for word, used in self.verbs.items() if used or word not in draft.left_out]
        events = [event for node in moves[-1].node.path() for event in node.events]
        data = {
            "format": FORMAT,
            "game": self.game.key,
            "kind": kind,
            "title": draft.name,
            "prose": draft.prose,
            "teaches": [rule for rule in draft.teaches if any(rule in e.rules for e in events)],
            **self._position,
            "open-hands": draft.open_hands,
            "opening": line("opening"),
            "goal": dict(goal),
            "allow": offered if len(offered) < len(self.verbs) else [],
            "solution": line("solution"),
            "replies": line("replies"),
            "hint": draft.hint,
            "closing": draft.closing,
        }
        return {key: value for key, value in data.items() if value}

    def _read(self, data: Mapping[str, object]) -> Scenario:
        return scenario_from_data(data, cards=lambda _: self.catalog)

    def _needed(self, exercise: Exercise) -> list[Move]:
        """The moves up to the goal's verdict, and the opponent's answer to an attack then open."""
        now, last = exercise.begin(self.start.state), self.start.depth
        for node in self.path[last + 1 :]:
            answering = node.mover != self.seat or node.action == PASS
            if now.verdict != "open" and not (answering and self.game.attack(now.state)):
                break
            now, last = exercise.after(now, node.action, node.state, node.events), node.depth
        return [move for move in self.moves if move.node.depth <= last] or self.moves

    def scenario(self, goal: Mapping[str, object], kind: str = "lesson") -> Scenario:
        """The scenario with this goal. What was played after the goal is decided is left out."""
        if self.broken:
            raise TutorError(f"The solution has broken: {self.broken}", "Play it again.")
        if not self.own_moves:
            raise TutorError("There is no solution yet.", "Play at least one move as the learner.")
        if not goal:
            raise TutorError("There is no goal yet.", "Pick one.")
        whole = self._read(self._data(goal, self.moves, kind))
        needed = self._needed(Exercise(whole))
        return whole if needed == self.moves else self._read(self._data(goal, needed, kind))

    def finished(self) -> Scenario:
        """The scenario as the draft has it."""
        draft = self.draft
        goal = {**draft.goal, "text": draft.goal_text} if draft.goal_text else draft.goal
        return self.scenario(draft.goal and goal, draft.kind)
