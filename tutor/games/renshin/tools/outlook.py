"""How the expert reckons a Renshin position: the attacks left to make, then those that answer."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from tutor.engine.cards import HIDDEN
from tutor.engine.notation import Action
from tutor.games.renshin.cards import Card
from tutor.games.renshin.ruleset import RULES
from tutor.games.renshin.state import MOST_FP, Side, State
from tutor.games.renshin.tools import strategy
from tutor.games.renshin.tools.raids import SHIELDS, Army, army_of, blows, raid

PLANNED_WITH_NEXT = ()

# How far this turn's attacks and the answering ones are to be relied on.
_NOW, _NEXT = 0.85, 0.55
_ATTACKS_TRIED = 4
_COMBINATIONS_TRIED = 2


def _side(view: State, player: int) -> float:
    side, terms = view.sides[player], strategy.worth(view, player)
    tricks = sum(card.type == "Utility" for card in side.hand)
    return (
        terms["riders"]
        + SHIELDS[side.shields_left]
        + 2 * side.shields_left * (not side.deck)
        + 0.5 * terms["guard"]
        + terms["maiden"]
        + terms["fp"]
        + terms["hand"]
        + 0.7 * terms["control"]
        + 0.6 * (tricks - len(side.spent))
    )


def standing(view: State) -> float:
    return _side(view, view.active) - _side(view, 1 - view.active)


def _income(army: Army) -> int:
    return 1 + sum(each.level > 0 for each in army.riders)


def forecast(view: State, done: bool) -> tuple[float, float]:
    me, rival = view.active, 1 - view.active
    fp, rival_fp = view.sides[me].fp, view.sides[rival].fp
    own_later, other_later = army_of(view, me, later=True), army_of(view, rival, later=True)

    def stop(gain: float, spent: int, cleared: tuple[int, ...]) -> tuple[float, float]:
        left = Army(tuple(r for r in other_later.riders if r.lane not in cleared), ())
        # Some of it will go on Henshins.
        next_fp = min(rival_fp + _income(left), MOST_FP) - 1
        return _NOW * gain, _NEXT * raid(left, own_later, next_fp, fp > spent)[0]

    if done or view.turn == 1:
        return stop(0, 0, ())
    own, other = army_of(view, me), army_of(view, rival)
    gain, spent, cleared = raid(own, other, fp, rival_fp > 0)
    stops = [stop(gain, spent, cleared)]
    if fp and spent == fp:
        # The last Fierce Point may be worth more kept for a Dodge or a Counter.
        stops.append(stop(*raid(own, other, fp - 1, rival_fp > 0)))
    return max(stops, key=lambda each: each[0] - each[1])


def _best_attacks(view: State, actions: Sequence[Action]) -> list[Action]:
    me, rival = view.sides[view.active], view.sides[1 - view.active]
    own, other = army_of(view, view.active), army_of(view, 1 - view.active)
    alone: dict[tuple[int, int], float] = {}
    together: dict[int, float] = {}
    for blow in reversed(blows(own, other, rival.fp > 0)):
        if blow.lanes[1:]:
            together[blow.target.lane] = blow.gain
        else:
            alone[blow.lanes[0], blow.target.lane] = blow.gain

    def promise(action: Action) -> float:
        rider = me.field[action.subject.lane - 1]
        assert rider
        # What a skill does besides its damage is left for the engine to show.
        skill = rider.card.strikes[action.using]
        more = 0.5 * len(skill.steps) - 0.6 if skill else 0
        return alone.get((action.subject.lane, action.target.lane), -1) + more

    attacks = sorted((a for a in actions if a.verb == "attack"), key=promise, reverse=True)
    # Each Rider's best first, so that one strong Rider does not fill the list.
    firsts = list({a.subject: a for a in reversed(attacks) if promise(a) > -1}.values())
    tried = dict.fromkeys([*attacks[:_ATTACKS_TRIED], *firsts])
    combinations = [a for a in actions if a.verb == "combine" and a.target.lane in together]
    combinations.sort(key=lambda action: -together[action.target.lane])
    breaks = {a.using or a.subject: a for a in actions if a.verb == "break"}
    return [*tried, *combinations[:_COMBINATIONS_TRIED], *breaks.values()]


def promising(view: State, actions: Sequence[Action]) -> Sequence[Action]:
    if view.phase == "jingle":
        # A swap is the same move from either end.
        field = view.sides[view.active].field
        return [
            a
            for a in actions
            if a.verb != "move" or a.subject.lane < a.target.lane or not field[a.target.lane - 1]
        ]
    actions = strategy.shortlist(view, actions)
    others = [a for a in actions if a.verb not in ("attack", "combine", "break")]
    return [*_best_attacks(view, actions), *others] if len(others) < len(actions) else others


@lru_cache(maxsize=64)
def _tricks(shown: tuple[Card, ...]) -> tuple[tuple[Card, ...], float]:
    """The unseen Utilities that could sway an attack, and their share of the unseen cards."""
    seen = Counter(shown)
    deck = max(RULES.demo_decks, key=lambda deck: len(seen.keys() & set(deck.cards)))
    cards = Counter(card for card in deck.cards if isinstance(card, Card))
    # Of a card that is in no published deck, expect another copy.
    unseen = [*(cards - seen).elements(), *(card for card in seen if card not in cards)]
    tricks = [
        card
        for card in unseen
        if card.type == "Utility"
        and any(s.op in ("boost", "protect", "negate") for k in card.skills for s in k.steps)
    ]
    return tuple(dict.fromkeys(tricks)), len(tricks) / max(len(unseen), 1)


def _shown(side: Side) -> tuple[Card, ...]:
    stacked = (card for rider in side.field if rider for card in rider.stack)
    return (side.maiden, *side.singularity, *stacked)


def deals(view: State) -> Sequence[tuple[float, State]]:
    rival = 1 - view.active
    side = view.sides[rival]
    tricks, share = _tricks(_shown(side))
    if not (tricks := tricks[: sum(card.type == HIDDEN for card in side.hand)]) or not side.fp:
        return [(1.0, view)]
    # One deal holds them all, so it has the odds of holding just the one that would matter.
    odds = min(1 - (1 - share / len(tricks)) ** len(side.hand), 0.45)
    armed = side._replace(hand=(*side.hand[: -len(tricks)], *tricks))
    sides = (view.sides[0], armed) if rival else (armed, view.sides[1])
    return [(1 - odds, view), (odds, view._replace(sides=sides))]


def is_near_win(view: State) -> bool:
    own, other = view.sides[view.active], view.sides[1 - view.active]
    if other.shields_left > (view.switches["last-shield"] != "ends-turn"):
        return False
    guards = sum(map(bool, other.field)) if view.switches["maiden-guard"] == "any-rider" else 0
    if view.waiting:
        return True
    attackers = sum(not rider.acted for rider in own.field if rider)
    if view.phase in ("draw", "jingle"):
        attackers = min(len(own.field), attackers + sum(card.fights for card in own.hand))
    # One must be left to capture, but card text may clear a Rider away.
    return attackers >= max(guards, 1)
