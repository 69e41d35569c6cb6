"""The moves of a player's own turn, attacks apart."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence

from tutor.engine.effects.grants import Grant
from tutor.engine.effects.piles import searches, without
from tutor.engine.effects.text import say_term
from tutor.engine.events import Cause, Event, Refusal, cite_if, wrong_moment
from tutor.engine.game import Step
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.engine.verbs import Verb
from tutor.games.obsidian.cards import ESPER, EVENT, Card, SpentCard
from tutor.games.obsidian.options import options, unpaid, with_step
from tutor.games.obsidian.phases import PHASE
from tutor.games.obsidian.spots import (
    card_named,
    esper_spot,
    hand_spots,
    in_hand,
    move_with,
    moves_with,
    title,
)
from tutor.games.obsidian.state import PendingEffect, Place, State
from tutor.games.obsidian.stats import prices_may_change, summon_cost
from tutor.games.obsidian.survey import source_of
from tutor.games.obsidian.transition import Position, Transition, can_pay, shortfall
from tutor.games.obsidian.triggers import (
    activate,
    announce,
    effect_of,
    lines_in_use,
    used_up,
    welcome,
)
from tutor.games.obsidian.turns import end_turn, settle
from tutor.games.obsidian.vocabulary import VOCABULARY

_ONE_DISCARD = "discard 1 sacrifice"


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


class _FromHand(Verb[State]):
    # The type of card that the move is meant for; "" for any.
    takes = ""

    def candidates(self, state: State) -> Iterable[Action]:
        return [Action(self.word, ref) for ref in in_hand(state.sides[state.mover].hand)]

    def card(self, state: State, action: Action) -> Card:
        return card_named(state.sides[state.mover].hand, action.subject)

    def barred(self, state: State) -> Iterator[Refusal]:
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

    def payable(self, state: State, hand: tuple[Card, ...]) -> Sequence[Card]:
        """The cards of its type that `costs` has nothing against."""
        return hand

    def legal(self, state: State) -> Iterable[Action]:
        # The same tests as `refusals`, without wording each one that fails.
        hand = state.sides[state.mover].hand
        cards = self.payable(state, hand)
        return moves_with(self.word, hand, cards) if cards and not any(self.barred(state)) else ()

    def sensible(self, state: State, action: Action) -> bool:
        return self.card(state, action).type == self.takes

    def take(self, state: State, action: Action) -> tuple[Transition, int, Card]:
        play, player, card = Transition(state), state.mover, self.card(state, action)
        play.change(player, hand=without(state.sides[player].hand, card))
        return play, player, card

    def button(self, state: State, card: Card, cost: str, warning: Event | None = None) -> Label:
        name = f"{card.name} (Ultimate used)" if card.spent else card.name
        spots = hand_spots(state, state.mover, card)
        return Label(f"{self.word.capitalize()} {name}", cost, card.name, spots, warning)


class Sacrifice(_FromHand):
    word = "sacrifice"
    usage = "sacrifice Name"
    rules = ("OC-2.3",)

    def barred(self, state: State) -> Iterator[Refusal]:
        if state.sacrificed and state.mover == state.active and not allowance(state):
            yield Refusal("second-sacrifice", self.rules)

    def sensible(self, state: State, action: Action) -> bool:
        return self.card(state, action) is state.sides[state.mover].hand[0]

    def apply(self, state: State, action: Action) -> Step[State]:
        play, player, card = self.take(state, action)
        side = state.sides[player]
        play.confide("sacrifices", ("OC-2.3",), player, (card.name,))
        if state.switches["fresh-sacrifice"] == "pays":
            play.change(player, ready=(*side.ready, card))
        else:
            play.change(player, rested=(*side.rested, card))
            play.tell("sacrifice-waits", ("OC-2.4", "O3"), player=player)
        if state.phase == "sacrifice":
            play.sacrificed = True
            play.go("next")
        elif extra := allowance(state):
            _use_allowance(play, extra)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        return self.button(state, self.card(state, action), "")


class Summon(_FromHand):
    word = "summon"
    usage = "summon Name"
    rules = ("OC-3.1",)
    takes = ESPER

    def costs(self, state: State, card: Card) -> Iterator[Refusal]:
        if not can_pay(state.sides[state.mover], cost := summon_cost(state, state.mover, card)):
            yield shortfall(state, state.mover, card, cost, *cite_if(cost != card.cost, "O47"))

    def payable(self, state: State, hand: tuple[Card, ...]) -> Sequence[Card]:
        player, ready = state.active, len(state.sides[state.active].ready)
        changed = prices_may_change(state)
        return [
            card
            for card in hand
            if (summon_cost(state, player, card) if changed or card.mentions else card.cost)
            <= ready
            and card.type == ESPER
        ]

    def barred(self, state: State) -> Iterator[Refusal]:
        if state.summoned and state.switches["summons"] == "one":
            yield Refusal("second-summon", ("OC-3.1", "O6"))

    def apply(self, state: State, action: Action) -> Step[State]:
        play, player, card = self.take(state, action)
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
        play.pay(player, cost)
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


def _no_payment(state: State, clause: str) -> Iterator[Refusal]:
    side = state.sides[state.mover]
    if not (side.ready or side.rested):
        yield Refusal("nothing-to-discard", (clause,), {"player": state.mover}, Cause.COST)


def _once_played(state: State, card: Card) -> Position:
    play = Transition(state)
    play.change(state.mover, hand=without(state.sides[state.mover].hand, card))
    return play


def _further_costs(
    state: State, card: Card, clause: str, source: Place | None
) -> Iterator[Refusal]:
    """What the card's own text asks, beyond the one sacrifice card."""
    if not card.has_terms:
        return
    player = state.mover
    refusals = [next(used_up(state, player, card, skill), None) for skill in card.activated]
    if all(refusals):
        yield from filter(None, refusals[:1])
    position = state if source else _once_played(state, card)
    costs = tuple(cost for skill in lines_in_use(position, card, source) for cost in skill.costs)
    for cost in unpaid(position, PendingEffect(player, card, costs, (), source)):
        facts = {"card": card.name, "cost": say_term(VOCABULARY, "cost", cost)}
        yield Refusal("cost-unpaid", (clause, "O42"), facts, Cause.COST)


def _price(card: Card) -> str:
    costs = (say_term(VOCABULARY, "cost", cost) for skill in card.activated for cost in skill.costs)
    return " + ".join((_ONE_DISCARD, *costs))


def _wasted(state: State, card: Card, clause: str, source: Place | None = None) -> Event | None:
    """A warning when the card's text has nothing to work on."""
    position = state if source else _once_played(state, card)
    for skill in lines_in_use(position, card, source):
        if not skill.steps:
            return Event("not-automated", (clause,), {"card": card.name, "text": skill.text})
        effect = effect_of(state.mover, card, skill, clause, source)
        for step in skill.steps:
            # The payment itself may put an esper in the Grave, and nobody may know the deck.
            unforeseen = step.op in ("recover", "dig") or searches(step) or step.word == "grave"
            if unforeseen or options(position, with_step(position, effect, step)):
                return None
    return Event("would-do-nothing", (clause,), {"card": card.name})


class Play(_FromHand):
    word = "play"
    usage = "play Event Name"
    rules = ("OC-5.2",)
    takes = EVENT

    def barred(self, state: State) -> Iterator[Refusal]:
        return _no_payment(state, "OC-5.2")

    def costs(self, state: State, card: Card) -> Iterator[Refusal]:
        if state.battle and not card.answers_attacks:
            yield wrong_moment("mistimed-own-turn", ("OC-5.2", "O15"))
        elif (
            not state.battle
            and card.answers_attacks
            and all(s.timing("attacked") for s in card.activated)
        ):
            yield wrong_moment("mistimed-not-attacked", ("OC-5.2", "O48"), {"card": card.name})
        yield from _further_costs(state, card, "OC-5.2", None)

    def payable(self, state: State, hand: tuple[Card, ...]) -> Sequence[Card]:
        return [
            card
            for card in hand
            if card.type == EVENT
            and not ((card.has_terms or state.battle) and any(self.costs(state, card)))
        ]

    def apply(self, state: State, action: Action) -> Step[State]:
        play, player, card = self.take(state, action)
        play.bury(player, card)
        text = " ".join([skill.text for skill in card.activated])
        play.tell(
            "plays",
            ("OC-5.2", *cite_if(state.battle, "O48")),
            player=player,
            card=card.name,
            text=text,
        )
        activate(play, player, card)
        announce(play, "plays", player)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        card = self.card(state, action)
        return self.button(state, card, _price(card), _wasted(state, card, "OC-5.2"))


class Use(Verb[State]):
    word = "use"
    usage = "use Name@1"
    rules = ("OC-5.1",)

    def candidates(self, state: State) -> Iterable[Action]:
        side = state.sides[state.mover]
        held = [ref for ref, card in in_hand(side.hand).items() if card.ultimate]
        fielded = {esper.card.folded for esper in side.field}
        refs = [esper.ref() for esper in side.field]
        refs += [ref for ref in held if in_hand(side.hand)[ref].folded not in fielded]
        return [Action(self.word, ref) for ref in refs]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        side, facts = state.sides[state.mover], {"card": action.subject.name, "player": state.mover}
        if not action.subject.lane:
            yield Refusal("ultimate-in-hand", ("OC-5.1", "O14"), facts)
            return
        card = side.esper(action.subject.lane).card
        if not card.ultimate:
            yield Refusal("no-ultimate", self.rules, facts)
            return
        if card.spent:
            yield Refusal("ultimate-spent", ("OC-5.1", "O14"), facts)
        elif side.used_ultimate and state.switches["ultimate-limit"] == "per-player":
            yield Refusal("second-ultimate", ("OC-5.1", "O14"), facts)
        yield from _no_payment(state, "OC-5.1")
        place = Place(state.mover, action.subject.lane)
        if source := source_of(state, place, "cannot", "use its Ultimate"):
            facts |= {"deed": "use its Ultimate", "source": source}
            yield Refusal("forbidden", ("OC-5.1", "O37"), facts)
        if card.has_terms:
            yield from _further_costs(state, card, "OC-5.1", place)

    def legal(self, state: State) -> Iterable[Action]:
        actions = []
        for esper in state.sides[state.active].field:
            if esper.card.ultimate and not esper.card.spent:
                action = move_with(self.word, esper.ref())
                if not any(self.refusals(state, action)):
                    actions.append(action)
        return actions

    def sensible(self, state: State, action: Action) -> bool:
        slot = action.subject.lane
        return not slot or bool(state.sides[state.mover].esper(slot).card.ultimate)

    def apply(self, state: State, action: Action) -> Step[State]:
        play, place = Transition(state), Place(state.active, action.subject.lane)
        card = state.at(place).card
        play.alter(place, card=SpentCard.make(card.definition))
        play.change(place.player, used_ultimate=True)
        again = cite_if(state.sides[place.player].used_ultimate, "O14")
        text = " ".join([skill.text for skill in card.activated])
        play.tell("uses", ("OC-5.1", *again), player=place.player, card=card.name, text=text)
        activate(play, place.player, card, place)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        player, ref = state.mover, action.subject
        if not ref.lane:
            spots = hand_spots(state, player, in_hand(state.sides[player].hand)[ref])
            return Label(f"Use the Ultimate of {ref.name} from hand", _ONE_DISCARD, ref.name, spots)
        place = Place(player, ref.lane)
        name, warning = title(state, place), _wasted(state, state.at(place).card, "OC-5.1", place)
        spots = (esper_spot(*place),)
        return Label(
            f"Use the Ultimate of {name}", _price(state.at(place).card), name, spots, warning
        )


class _Onward(Verb[State]):
    """A move that names nothing, and is always allowed when its moment has come."""

    rules = ("OC-2.1",)


class Next(_Onward):
    word = "next"
    usage = "next"

    def apply(self, state: State, action: Action) -> Step[State]:
        play = Transition(state)
        play.go("next")
        play.tell("moves-on", ("OC-2.1",), player=state.active, phase=PHASE[play.phase].name)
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
