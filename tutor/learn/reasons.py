"""Why a move is good: what it gains most of, in a bot's words or as advice."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.engine.state import State
from tutor.games import Game
from tutor.learn.foresight import WIN, WORTHWHILE, Prospect, results_of


class Case(NamedTuple):
    """One way that the hidden cards may lie, and what a move comes to then."""

    odds: float
    before: State
    prospect: Prospect


class Motive(NamedTuple):
    said: str
    advised: str


OPENING = Motive("It sets up my attacks.", "It sets up your attacks.")
SAFETY = Motive("It leaves you less to attack next turn.", "It blunts the opponent's next turn.")


def gains(game: Game, me: int, cases: Sequence[Case]) -> dict[Motive, float]:
    """What the move is expected to add to each part of the player's lead."""
    strategy, found = game.strategy, defaultdict[Motive, float](float)
    for odds, before, prospect in cases:
        for side, (player, sign) in enumerate(((me, 1), (1 - me, -1))):
            old, new = strategy.worth(before, player), strategy.worth(prospect.state, player)
            for term, words in strategy.REASONS.items():
                motive = Motive(words[side], strategy.ADVICE[term][side])
                found[motive] += odds * sign * (new[term] - old[term])
    return found


def edge(game: Game, me: int, cases: Sequence[Case], rival: Sequence[Case]) -> dict[Motive, float]:
    """What one move gains over another."""
    had, lost = gains(game, me, cases), gains(game, me, rival)
    return {motive: had[motive] - lost[motive] for motive in had}


def foreseen_gains(game: Game, before: State, after: State) -> dict[Motive, float]:
    """What the turn's player has done for the attacks to come, on both sides."""
    if after.outcome or after.active != before.active:
        return {}
    old, new = (game.outlook.forecast(view, False) for view in (before, after))
    return {OPENING: new[0] - old[0], SAFETY: old[1] - new[1]}


def chief(found: Mapping[Motive, float]) -> Motive | None:
    best = max(found, key=found.__getitem__)
    return best if found[best] > WORTHWHILE else None


def wins(cases: Sequence[Case]) -> bool:
    return all(case.prospect.value == WIN for case in cases)


def expected(game: Game, me: int, cases: Sequence[Case]) -> str:
    """What a bot tells the other player that it foresees, or "" if it cannot know."""
    if wins(cases):
        return "This wins the game, unless you have an answer."
    blows = [e for e in cases[0].prospect.events if e.harmed is not None or e.is_test]
    if cases[0].odds < 0.5 or not (results := results_of(game, blows, 1 - me)):
        return ""
    harmed = {event.harmed for event in blows} - {None}
    opening = "It is the loss I mind least" if harmed == {me} else "I expect"
    return f"{opening}: {'; '.join(results[:3])}."
