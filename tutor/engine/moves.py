"""Finds the move that a person meant, or every reason why it cannot be played."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations
from typing import Protocol

from tutor.engine.errors import (
    AmbiguousMove,
    IllegalAction,
    MalformedMove,
    TutorError,
    suggest,
)
from tutor.engine.events import Cause, Refusal
from tutor.engine.naming import Needs, Sighting, by_lane, find_fault, refusal_for
from tutor.engine.notation import Action, Ref, parse
from tutor.engine.state import S, mover
from tutor.engine.verbs import Verb
from tutor.engine.wording import Explanation, listed


class Referee(Protocol[S]):
    """The part of a game's rules that rules on a move."""

    @property
    def objective(self) -> str: ...
    @property
    def verbs(self) -> Mapping[str, Verb[S]]: ...
    @property
    def needs(self) -> Mapping[str, Needs]: ...
    def view(self, state: S, player: int) -> S: ...
    def sightings(self, view: S, player: int) -> Sequence[Sighting]: ...
    def open_verbs(self, state: S) -> Sequence[str]: ...
    def mistimed(self, state: S, verb: str) -> Refusal: ...
    def refusals(self, state: S, action: Action) -> Iterator[Refusal]: ...
    def explain(self, event: Refusal) -> Explanation: ...
    def refuse(self, *refusals: Refusal) -> IllegalAction: ...


def read_move(game: Referee[S], move: Action | str) -> Action:
    """The move as typed, in no particular position. Raises MalformedMove."""
    try:
        typed = move if isinstance(move, Action) else parse(str(move))
        if typed.verb not in game.verbs:
            raise TutorError(f"“{typed.verb}” is not a move.", suggest(typed.verb, game.verbs))
    except TutorError as error:
        refusal = Refusal("malformed", (), {"problem": str(error)}, Cause.NOTATION)
        raise MalformedMove([game.explain(refusal)]) from None
    return typed


def _fits(typed: Action, full: Action, always_with: bool) -> bool:
    if not (typed.subject.fits(full.subject) and typed.target.fits(full.target)):
        return False
    if always_with and not typed.using:
        return True
    return len(typed.using) == len(full.using) and any(
        all(map(Ref.fits, typed.using, order)) for order in permutations(full.using)
    )


def matching(game: Referee[S], typed: Action, among: Iterable[Action]) -> list[Action]:
    """The actions that `typed` may be short for. Without "enemy", one's own card comes first."""
    always_with = game.verbs[typed.verb].always_with
    fits = [full for full in among if full.verb == typed.verb and _fits(typed, full, always_with)]
    if typed in fits:
        return [typed]
    sides = (typed.subject.enemy, typed.target.enemy)
    named = typed.subject.lane or typed.target.lane
    return [f for f in fits if named and (f.subject.enemy, f.target.enemy) == sides] or fits


def _why_no_move(
    game: Referee[S], state: S, typed: Action, candidates: Sequence[Action]
) -> Sequence[Refusal]:
    """For a move that fits none of its verb's candidates."""
    verb, needs, player = game.verbs[typed.verb], game.needs.get(typed.verb, {}), mover(state)
    seen = game.sightings(game.view(state, player), player)
    fault = find_fault(typed, candidates, needs, seen)
    if fault.part not in needs:
        facts = {"verb": verb.word, "named": str(fault.ref), "usage": verb.usage}
        return [Refusal("needless-part", verb.rules, facts, Cause.ABSENT)]
    if (respelled := by_lane(typed, fault, needs, seen)) and respelled != typed:
        for meant in matching(game, respelled, candidates)[:1]:
            facts = {"move": str(typed), "written": str(meant)}
            hint = Refusal("written-otherwise", verb.rules, facts, Cause.ABSENT)
            return [*game.refusals(state, meant), hint]
    refusal = refusal_for(typed, fault, needs[fault.part], seen, candidates)
    return [refusal._replace(rules=tuple(dict.fromkeys((*refusal.rules, *verb.rules))))]


def find_move(game: Referee[S], state: S, move: Action | str) -> Action:
    """The one legal action that `move` names. Raises IllegalAction with every reason."""
    typed = read_move(game, move)
    if state.outcome is not None:
        raise game.refuse(Refusal("game-over", (game.objective,)))
    candidates = list(game.verbs[typed.verb].candidates(state))
    reasons = {fit: tuple(game.refusals(state, fit)) for fit in matching(game, typed, candidates)}
    legal = [fit for fit, against in reasons.items() if not against]
    if len(legal) > 1:
        legal = list(game.verbs[typed.verb].plainest(state, legal))
    if len(legal) == 1:
        return legal[0]
    if legal:
        options = listed([f"“{fit}”" for fit in legal[:6]], "or")
        facts = {"move": str(typed), "options": options}
        raise AmbiguousMove(
            [
                game.explain(
                    Refusal("ambiguous", game.verbs[typed.verb].rules, facts, Cause.NOTATION)
                )
            ]
        )
    if reasons:
        # Of several readings, the one nearest to legal is the one the player had in mind.
        likely = game.verbs[typed.verb].likeliest(state, list(reasons))
        raise game.refuse(*min((reasons[fit] for fit in likely), key=len))
    if typed.verb not in game.open_verbs(state):
        raise game.refuse(game.mistimed(state, typed.verb))
    raise game.refuse(*_why_no_move(game, state, typed, candidates))
