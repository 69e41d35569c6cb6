"""Repositioning a Rider, and giving one up."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tutor.engine.events import Refusal, cite_if
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.games.renshin.cards import BENDS_RULES
from tutor.games.renshin.field import riders
from tutor.games.renshin.hooks import hooks_in_play, keep_hooks
from tutor.games.renshin.spots import rider_spot
from tutor.games.renshin.state import Rider, State
from tutor.games.renshin.stats import forbidden
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import fire_rider
from tutor.games.renshin.verbs.base import Move, group_of, held_fast, mover, own

LOWEST_SACRIFICE = 1


class Reposition(Move):
    word, usage, rules, called = "move", "move Rider@1 > @5", ("RS-7.2",), "Repositioning"

    def candidates(self, state: State) -> Iterable[Action]:
        field = state.sides[mover(state)].field
        actions: list[Action] = []
        for lane, rider in enumerate(field, 1):
            if rider:
                actions += rider.stack[0].repositions[lane][: len(field) - 1]
        return actions

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        field = state.sides[mover(state)].field
        yield from held_fast(rider_at(state, own(state, action.subject)), "move")
        yield from forbidden(state, own(state, action.subject), "RS-7.2", "move")
        if other := field[action.target.lane - 1]:
            yield from held_fast(other, "be swapped", "R6")
            yield from forbidden(state, own(state, action.target), "RS-7.2", "move")

    def sensible(self, state: State, action: Action) -> bool:
        rider = rider_at(state, own(state, action.subject))
        first = action.target.lane == (2 if action.subject.lane == 1 else 1)
        return first and bool(held_fast(rider, "move"))

    def make(self, play: Transition, action: Action) -> None:
        player, start, lane = play.active, action.subject.lane, action.target.lane
        field = [*play.sides[player].field]
        rider, other = field[start - 1], field[lane - 1]
        assert rider
        hooks, card = hooks_in_play(play), rider.stack[0]
        field[start - 1], field[lane - 1] = other, rider
        play.arrange(player, field)
        keep_hooks(play, hooks)
        rules, watched = ("RS-7.2", "R6"), "moves" in hooks
        if other:
            play.tell("swapped", rules, rider=card, start=start, lane=lane, other=other.stack[0])
        else:
            play.tell("moved", rules, rider=card, start=start, lane=lane)
        if watched or "moves" in card.triggered:
            fire_rider(play, "moves", (player, lane))
        if other and (watched or "moves" in other.stack[0].triggered):
            fire_rider(play, "moves", (player, start))

    def label(self, state: State, action: Action) -> Label:
        start, goal = own(state, action.subject), own(state, action.target)
        other = state.sides[goal[0]].field[goal[1] - 1]
        text = f"Swap with {other.card} in lane" if other else "Move to lane"
        spots = (rider_spot(start), rider_spot(goal))
        return Label(f"{text} {goal[1]}", "free", group_of(action.subject), spots)


class Sacrifice(Move):
    word, usage, rules, called = "sacrifice", "sacrifice Rider@1", ("RS-7.1",), "Giving up a Rider"

    def candidates(self, state: State) -> Iterable[Action]:
        own_riders = riders(state, mover(state))
        return [rider.card.sacrifices[lane] for lane, rider in own_riders]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        if (card := rider_at(state, own(state, action.subject)).card).level < LOWEST_SACRIFICE:
            yield Refusal("sacrifice-level", self.rules, {"rider": card})

    def make(self, play: Transition, action: Action) -> None:
        stack = play.lift((play.active, action.subject.lane)).stack
        play.bury(play.active, stack)
        total = play.gain(play.active, 1)
        rules: tuple[str, ...] = ("RS-7.1", "R17") if stack[1:] else self.rules
        rules += cite_if(total.kind == "fp-capped", "RS-6.2", "R13")
        play.tell("sacrificed", rules, player=play.active, cards=stack, total=total)
        if stack[0].responds_to("defeated"):
            play.tell("sacrifice-is-no-defeat", ("RS-7.1", "R58"), rider=stack[0])

    def label(self, state: State, action: Action) -> Label:
        spots = (rider_spot(own(state, action.subject)),)
        return Label("Sacrifice for a Fierce Point", "+1 FP", group_of(action.subject), spots)


VERBS = _REPOSITION, _SACRIFICE = Reposition(), Sacrifice()


def legal_on_field(state: State, field: tuple[Rider | None, ...]) -> list[Action]:
    """The `legal` moves of both verbs, from one look at each of the mover's Riders."""
    moves: list[Action] = []
    sacrifices, held, others = [], [], len(field) - 1
    for lane, rider in enumerate(field, 1):
        if rider is not None:
            card = rider.stack[0]
            moves += card.repositions[lane][:others]
            if card.level >= LOWEST_SACRIFICE:
                sacrifices.append(card.sacrifices[lane])
            if rider.effects and held_fast(rider, "move"):
                held.append(lane)
    if held:
        moves = [m for m in moves if m.subject.lane not in held and m.target.lane not in held]
    if moves and BENDS_RULES in hooks_in_play(state):
        moves = [move for move in moves if not any(_REPOSITION.refusals(state, move))]
    return moves + sacrifices
