"""Playing an Event, and using an Ultimate."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tutor.engine.effects.piles import searches, without
from tutor.engine.effects.text import say_term
from tutor.engine.events import Against, Cause, Event, Refusal, cite_if, wrong_moment
from tutor.engine.game import Step
from tutor.engine.notation import Action, Ref
from tutor.engine.playmat import Label
from tutor.engine.verbs import Verb
from tutor.games.obsidian.cards import EVENT, Card, SpentCard
from tutor.games.obsidian.options import options, unpaid, with_step
from tutor.games.obsidian.plays import FromHand
from tutor.games.obsidian.spots import (
    esper_spot,
    hand_spots,
    in_hand,
    moves_with,
    title,
)
from tutor.games.obsidian.state import PendingEffect, Place, State, place_at
from tutor.games.obsidian.survey import mentioned, source_of
from tutor.games.obsidian.transition import Position, Transition
from tutor.games.obsidian.triggers import (
    activate,
    announce,
    effect_of,
    lines_in_use,
    used_up,
)
from tutor.games.obsidian.turns import settle
from tutor.games.obsidian.vocabulary import VOCABULARY

_ONE_DISCARD = "discard 1 sacrifice"


def _no_payment(state: State, clause: str) -> Against:
    side = state.sides[state.mover]
    if side.ready or side.rested:
        return ()
    return (Refusal("nothing-to-discard", (clause,), {"player": state.mover}, Cause.COST),)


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


class Play(FromHand):
    word = "play"
    usage = "play Event Name"
    rules = ("OC-5.2",)
    takes = EVENT

    def barred(self, state: State) -> Against:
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

    def legal(self, state: State) -> Iterable[Action]:
        side = state.sides[state.mover]
        if not (side.ready or side.rested):
            return ()
        cards = []
        for card in side.hand:
            # Most Events ask for nothing but the one sacrifice card.
            if card.type == EVENT and not (
                (card.has_terms or state.battle) and any(self.costs(state, card))
            ):
                cards.append(card)
        return moves_with(self.word, side.hand, cards) if cards else ()

    def apply(self, state: State, action: Action) -> Step[State]:
        play, (player, card, hand) = Transition(state), self.take(state, action)
        play.change(player, hand=hand, grave=(card, *state.sides[player].grave))
        text = " ".join([f"“{skill.text}”" for skill in card.activated])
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


@lru_cache(maxsize=256)
def _spent(card: Card) -> Card:
    return SpentCard.make(card.definition)


@lru_cache(maxsize=1024)
def _use(card: Card, slot: int) -> Action:
    return Action("use", Ref(card.name, slot))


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
        side = state.sides[player := state.mover]
        facts = {"card": action.subject.name, "player": player}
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
        place = place_at(player, action.subject.lane)
        if source := source_of(state, place, "cannot", "use its Ultimate"):
            facts |= {"deed": "use its Ultimate", "source": source}
            yield Refusal("forbidden", ("OC-5.1", "O37"), facts)
        if card.has_terms:
            yield from _further_costs(state, card, "OC-5.1", place)

    def legal(self, state: State) -> Iterable[Action]:
        actions, side = [], state.sides[state.mover]
        for esper in side.field if side.ready or side.rested else ():
            card = esper.card
            if card.ultimate and not card.spent:
                action = _use(card, esper.slot)
                # A first Ultimate with no text about it has nothing more to pass.
                has_text = card.has_terms or esper.grants or mentioned(state, "cannot")
                if not ((side.used_ultimate or has_text) and any(self.refusals(state, action))):
                    actions.append(action)
        return actions

    def sensible(self, state: State, action: Action) -> bool:
        slot = action.subject.lane
        return not slot or bool(state.sides[state.mover].esper(slot).card.ultimate)

    def apply(self, state: State, action: Action) -> Step[State]:
        play, place = Transition(state), Place(state.active, action.subject.lane)
        card = state.at(place).card
        play.alter(place, card=_spent(card))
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
