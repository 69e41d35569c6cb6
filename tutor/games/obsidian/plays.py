"""Sacrificing, summoning, and moving the turn along."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from tutor.engine.cards import card_named
from tutor.engine.effects.grants import Grant
from tutor.engine.effects.piles import without
from tutor.engine.events import Against, Event, Refusal, cite_if
from tutor.engine.game import Step
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.engine.verbs import Verb
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.phases import PHASE
from tutor.games.obsidian.spots import (
    hand_spots,
    in_hand,
    moves_with,
)
from tutor.games.obsidian.state import Side, State
from tutor.games.obsidian.stats import prices_may_change, summon_cost
from tutor.games.obsidian.transition import Transition, can_pay, shortfall
from tutor.games.obsidian.triggers import (
    welcome,
)
from tutor.games.obsidian.turns import end_turn, settle


def allowance(state: State) -> Grant | None:
    """The effect, if any, that lets the turn's player sacrifice once more."""
    grants = state.sides[state.active].grants
    return next((each for each in grants if each.step.op == "allow" and each.step.amount), None)


def _use_allowance(play: Transition, extra: Grant) -> None:
    grants = list(play.sides[play.active].grants)
    grants.remove(extra)
    if left := extra.step.amount - 1:
        grants.append(extra._replace(step=extra.step._replace(amount=left)))
    play.change(play.active, grants=tuple(grants))
    play.tell("extra-sacrifice", ("OC-2.3", "O46"), source=extra.source)


class FromHand(Verb[State]):
    # The type of card that the move is meant for; "" for any.
    takes = ""

    def candidates(self, state: State) -> Iterable[Action]:
        return [Action(self.word, ref) for ref in in_hand(state.sides[state.mover].hand)]

    def card(self, state: State, action: Action) -> Card:
        return card_named(state.sides[state.mover].hand, action.subject)

    def barred(self, state: State) -> Against:
        """Every reason against the move that holds whatever the card."""
        raise NotImplementedError

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        card = self.card(state, action)
        if self.takes not in ("", card.type):
            yield Refusal(f"{self.word}-wrong-type", self.rules, {"card": card.name})
            return
        yield from self.barred(state)
        yield from self.costs(state, card)

    def costs(self, state: State, card: Card) -> Iterable[Refusal]:
        return ()

    def payable(self, state: State, side: Side) -> Sequence[Card]:
        """The cards of its type that `costs` has nothing against."""
        return side.hand

    def legal(self, state: State) -> Iterable[Action]:
        # The same tests as `refusals`, without wording each one that fails.
        side = state.sides[state.mover]
        cards = self.payable(state, side)
        return moves_with(self.word, side.hand, cards) if cards and not self.barred(state) else ()

    def sensible(self, state: State, action: Action) -> bool:
        return self.card(state, action).type == self.takes

    def take(self, state: State, action: Action) -> tuple[int, Card, tuple[Card, ...]]:
        """The move's card, with the hand as it is without it."""
        hand = state.sides[player := state.mover].hand
        card = card_named(hand, action.subject)
        return player, card, without(hand, card)

    def button(self, state: State, card: Card, cost: str, warning: Event | None = None) -> Label:
        name = f"{card.name} (Ultimate used)" if card.spent else card.name
        spots = hand_spots(state, state.mover, card)
        return Label(f"{self.word.capitalize()} {name}", cost, card.name, spots, warning)


class Sacrifice(FromHand):
    word = "sacrifice"
    usage = "sacrifice Name"
    rules = ("OC-2.3",)

    def barred(self, state: State) -> Against:
        if state.sacrificed and state.mover == state.active and not allowance(state):
            return (Refusal("second-sacrifice", self.rules),)
        return ()

    def sensible(self, state: State, action: Action) -> bool:
        return self.card(state, action) is state.sides[state.mover].hand[0]

    def apply(self, state: State, action: Action) -> Step[State]:
        play, (player, card, hand) = Transition(state), self.take(state, action)
        side = state.sides[player]
        play.confide("sacrifices", ("OC-2.3",), player, (card.name,))
        if state.switches["fresh-sacrifice"] == "pays":
            play.change(player, hand=hand, ready=(*side.ready, card))
        else:
            play.change(player, hand=hand, rested=(*side.rested, card))
            play.tell("sacrifice-waits", ("OC-2.4", "O3"), player=player)
        if state.phase == "sacrifice":
            play.sacrificed = True
            play.go("next")
        elif extra := allowance(state):
            _use_allowance(play, extra)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        return self.button(state, self.card(state, action), "")


class Summon(FromHand):
    word = "summon"
    usage = "summon Name"
    rules = ("OC-3.1",)
    takes = ESPER

    def costs(self, state: State, card: Card) -> Iterator[Refusal]:
        if not can_pay(state.sides[state.mover], cost := summon_cost(state, state.mover, card)):
            yield shortfall(state, state.mover, card, cost, *cite_if(cost != card.cost, "O47"))

    def payable(self, state: State, side: Side) -> Sequence[Card]:
        ready, changed, cards = len(side.ready), prices_may_change(state), []
        for card in side.hand:
            if card.type == ESPER:
                repriced = changed or "cheaper" in card.mentions
                if (summon_cost(state, state.active, card) if repriced else card.cost) <= ready:
                    cards.append(card)
        return cards

    def barred(self, state: State) -> Against:
        if state.summoned and state.switches["summons"] == "one":
            return (Refusal("second-summon", ("OC-3.1", "O6")),)
        return ()

    def apply(self, state: State, action: Action) -> Step[State]:
        play, (player, card, hand) = Transition(state), self.take(state, action)
        side, cost = state.sides[player], summon_cost(state, player, card)
        left = len(side.ready) - cost
        if cost != card.cost:
            play.tell("repriced", ("OC-3.1", "O47"), card=card.name, printed=card.cost, cost=cost)
        if side.grants:
            kept = (
                g
                for g in side.grants
                if not (g.waits and g.step.op == "discount" and card.has(g.step.traits))
            )
            play.change(player, grants=tuple(kept))
        pays_at_once = state.sacrificed and state.switches["fresh-sacrifice"] == "pays"
        play.pay(player, cost, hand=hand)
        place = play.enter(player, card)
        play.summoned = True
        facts = {"player": player, "card": card.name, "cost": cost, "left": left}
        again = cite_if(state.summoned, "O6")
        if cost:
            fresh = cite_if(pays_at_once and not left, "O3")
            play.tell("summons", ("OC-3.1", "OC-2.4", *fresh, "O4", *again), **facts)
        else:
            play.tell("summons-free", ("OC-3.1", *again), **facts)
        welcome(play, place, card)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        card = self.card(state, action)
        cost = summon_cost(state, state.mover, card)
        return self.button(state, card, f"rest {cost}" if cost else "free")


class _Onward(Verb[State]):
    """A move that names nothing, and is always allowed when its moment has come."""

    rules = ("OC-2.1",)


class Next(_Onward):
    word = "next"
    usage = "next"

    def apply(self, state: State, action: Action) -> Step[State]:
        play = Transition(state)
        play.go("next")
        play.tell("moves-on", ("OC-2.1",), player=play.active, phase=PHASE[play.phase].name)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        texts = {"sacrifice": "Sacrifice nothing, go on to summon", "summon": "Go on to attack"}
        return Label(texts.get(state.phase, "Go on"))


class End(_Onward):
    word = "end"
    usage = "end"

    def apply(self, state: State, action: Action) -> Step[State]:
        play = Transition(state)
        end_turn(play)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        return Label("End the turn")
