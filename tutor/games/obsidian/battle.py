"""Attacking a gate, and the two answers to it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from tutor.engine.cards import card_named
from tutor.engine.effects.model import Target
from tutor.engine.effects.piles import without
from tutor.engine.effects.survey import COMPARE
from tutor.engine.events import Event, Gist, Refusal, cite_if
from tutor.engine.game import Step
from tutor.engine.notation import Action, Ref
from tutor.engine.playmat import Label
from tutor.engine.transition import made
from tutor.engine.verbs import Verb
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.combat import destroy_gate, take_up_next
from tutor.games.obsidian.spots import (
    esper_spot,
    gate_spot,
    hand_spots,
    in_hand,
    move_with,
    moves_with,
    title,
)
from tutor.games.obsidian.state import (
    DEFENDING,
    GATES,
    HALTED,
    Battle,
    Esper,
    Place,
    State,
    place_at,
)
from tutor.games.obsidian.stats import stat, worked
from tutor.games.obsidian.survey import SURVEY, mentioned, own_text, source_of, texts_on
from tutor.games.obsidian.transition import Transition, can_pay, lasting, shortfall
from tutor.games.obsidian.triggers import happen, mention_unautomated, trigger
from tutor.games.obsidian.turns import settle

_EVERY_GATE = tuple(range(1, GATES + 1))
_battle = lru_cache(maxsize=256)(Battle)


@lru_cache(maxsize=1024)
def _attacks(card: Card, slot: int) -> Mapping[int, Action]:
    """By the gate attacked."""
    return {n: Action("attack", Ref(card.name, slot), (), Ref("gate", n)) for n in _EVERY_GATE}


def _unfit(state: State, esper: Esper) -> Iterator[Refusal]:
    name = esper.card.name
    if esper.rested:
        yield Refusal("attacker-rested", ("OC-4.1", "O5", "O8"), {"card": name})
    if esper.new and state.switches["summoning-sickness"] == "one-turn":
        yield Refusal("attacker-new", ("OC-4.1", "O7"), {"card": name})
    for modifier in esper.modifiers:
        if modifier.stat == HALTED:
            facts = {
                "card": name,
                "source": modifier.source,
                "time": lasting(modifier.turns, modifier.until),
            }
            yield Refusal("attacker-halted", ("OC-4.1", "O23"), facts)


def _held_back(state: State, esper: Esper) -> Iterator[Refusal]:
    if source := source_of(state, place_at(state.mover, esper.slot), "halt"):
        facts = {"card": esper.card.name, "deed": "attack", "source": source}
        yield Refusal("forbidden", ("OC-4.1", "O37"), facts)


class Attack(Verb[State]):
    word = "attack"
    usage = "attack Name@1 > gate@3"
    rules = ("OC-4.1",)

    def candidates(self, state: State) -> Iterator[Action]:
        for esper in state.sides[state.mover].field:
            yield from _attacks(esper.card, esper.slot).values()
            for enemy in state.sides[1 - state.mover].field:
                yield Action(self.word, esper.ref(), (), enemy.ref(enemy=True))

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        esper = state.sides[state.mover].esper(action.subject.lane)
        yield from _unfit(state, esper)
        yield from _held_back(state, esper)
        if action.target.enemy:
            yield Refusal("target-esper", ("OC-4.1", "O8"), {"card": action.target.name})
        elif action.target.lane not in state.sides[1 - state.mover].gates:
            yield Refusal(
                "target-destroyed", ("OC-4.1", "OC-4.4", "O8"), {"gate": action.target.lane}
            )

    def legal(self, state: State) -> Iterable[Action]:
        # The same tests as `refusals`, without building every pair that fails them.
        player = state.active
        actions: list[Action] = []
        gates, halts = state.sides[1 - player].gates, mentioned(state, "halt")
        for esper in state.sides[player].field:
            if esper.rested or ((esper.new or esper.modifiers) and any(_unfit(state, esper))):
                continue
            if not (halts and any(_held_back(state, esper))):
                attacks = _attacks(esper.card, esper.slot)
                for gate in gates:
                    actions.append(attacks[gate])
        return actions

    def sensible(self, state: State, action: Action) -> bool:
        """One example of each mistake, not one for every gate."""
        own, other = state.sides[state.mover], state.sides[1 - state.mover]
        able = [e.slot for e in own.field if state.phase == "attack" and not any(_unfit(state, e))]
        if action.subject.lane not in able:
            return action.target == Ref("gate", other.gates[0])
        fallen = [Ref("gate", gate) for gate in _EVERY_GATE if gate not in other.gates]
        examples = fallen[:1] + [esper.ref(enemy=True) for esper in other.field[:1]]
        return action.subject.lane == able[0] and action.target in examples

    def apply(self, state: State, action: Action) -> Step[State]:
        play = Transition(state)
        player, slot, gate = play.active, action.subject.lane, action.target.lane
        side, place = play.sides[player], place_at(player, slot)
        esper, rules = side.esper(slot), ["OC-4.1"]
        if esper.new:
            rules.append("O7")
        for other in side.field:
            if other.rested:
                rules.append("O8")
                break
        play.alter(place, rested=True)
        play.battle = _battle(slot, gate)
        play.go("attack")
        play.tell("attacks", tuple(rules), player=player, card=esper.card.name, gate=gate)
        if esper.grants or side.grants:
            take_up_next(play, place)
        happen(play, "attacks", place, place)
        aimed_at = state.sides[1 - player].gate_cards[gate - 1]
        if aimed_at.triggered:
            trigger(play, "targeted", 1 - player, aimed_at, None, place)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        player, slot, target = state.mover, action.subject.lane, action.target
        if target.enemy:
            aim, spot = target.name, esper_spot(1 - player, target.lane)
        else:
            aim, spot = f"gate {target.lane}", gate_spot(1 - player, target.lane)
        name = title(state, Place(player, slot))
        return Label(f"Attack {aim} with {name}", "", name, (esper_spot(player, slot), spot))


def attack_under_way(state: State) -> Event | None:
    if not state.battle:
        return None
    place = place_at(state.active, state.battle.slot)
    at = stat(state, place, "AT")
    facts = {"card": state.at(place).card.name, "gate": state.battle.gate, "sum": worked(at)}
    return Event(
        "attack", ("OC-4.1", "OC-4.2"), {"player": place.player, "safe": at.value + 1, **facts}
    )


def _affordable(state: State, player: int, card: Card) -> bool:
    return state.switches["defence-cost"] == "free" or can_pay(state.sides[player], card.cost)


def _is_such(state: State, attacker: Place, card: Card, such: Target | None) -> bool:
    """Whether a card in the hand fits a description, by what is printed on it."""
    if such is None or not (limit := such.limit):
        return such is None or card.has(such.traits)
    bar = SURVEY.number(state, attacker, limit.stat) if limit.bound in ("<", ">") else limit.amount
    return card.has(such.traits) and COMPARE[limit.bound](getattr(card, limit.stat.lower()), bar)


def _shut_out(state: State, cards: Iterable[Card]) -> dict[Card, str]:
    """The cards that may not defend against this attack, each with the source of that."""
    if not state.battle:
        return {}
    attacker = place_at(state.active, state.battle.slot)
    unwilling = {
        card: card.name
        for card in cards
        if card.mentions and own_text(state, 1 - attacker.player, card, "cannot", "defend")
    }
    if not (texts := texts_on(state, attacker, "undefended")):
        return unwilling
    return unwilling | {
        card: source
        for source, step in texts
        for card in cards
        if _is_such(state, attacker, card, step.second)
    }


def _may_shut_out(state: State) -> bool:
    attacker = state.battle and state.sides[state.active].esper(state.battle.slot)
    return bool(attacker and attacker.grants) or mentioned(state, "undefended")


@lru_cache(maxsize=1024)
def _defender(card: Card) -> Esper:
    return Esper(card, DEFENDING)


class Defend(Verb[State]):
    word = "defend"
    usage = "defend with Name"
    rules = ("OC-4.2",)
    always_with = True

    def candidates(self, state: State) -> Iterable[Action]:
        side = state.sides[state.mover]
        refs = [*in_hand(side.hand), *[esper.ref() for esper in side.field]]
        return [move_with(self.word, ref) for ref in refs]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        ref, player = action.using[0], state.mover
        if ref.lane:
            yield Refusal("defender-on-field", ("OC-4.2", "O9"), {"card": ref.name})
        elif (card := in_hand(state.sides[player].hand)[ref]).type != ESPER:
            yield Refusal("defender-not-esper", ("OC-4.2",), {"card": card.name})
        elif source := _shut_out(state, [card]).get(card):
            yield Refusal("undefendable", ("OC-4.2", "O37"), {"card": card.name, "source": source})
        elif not _affordable(state, player, card):
            yield shortfall(state, player, card, card.cost, "OC-4.2", "O10")

    def legal(self, state: State) -> Iterable[Action]:
        # The same tests as `refusals`, without wording each one that fails.
        player = state.mover
        hand = state.sides[player].hand
        cards, choosy = [], False
        for card in hand:
            if card.type == ESPER:
                cards.append(card)
                choosy = choosy or "cannot" in card.mentions
        shut_out = _shut_out(state, cards) if choosy or _may_shut_out(state) else {}
        if shut_out or state.switches["defence-cost"] != "free":
            cards = [c for c in cards if c not in shut_out and _affordable(state, player, c)]
        return moves_with(self.word, hand, cards)

    def sensible(self, state: State, action: Action) -> bool:
        ref = action.using[0]
        return bool(ref.lane) or not in_hand(state.sides[state.mover].hand)[ref].inert

    def apply(self, state: State, action: Action) -> Step[State]:
        assert state.battle
        play, player, battle = Transition(state), state.mover, state.battle
        hand = state.sides[player].hand
        card = card_named(hand, action.using[0])
        play.change(player, hand=without(hand, card))
        facts = {"player": player, "card": card.name, "gate": battle.gate, "cost": card.cost}
        if state.switches["defence-cost"] == "paid":
            play.pay(player, card.cost)
            play.tell("defends-paid", ("OC-4.2", "O10"), **facts)
        else:
            play.tell("defends", ("OC-4.2", *cite_if(card.cost, "O10")), **facts)
        mention_unautomated(play, card, "effect", "OC-4.2")
        play.battle = made(Battle, (battle.slot, battle.gate, _defender(card)))
        attacker = place_at(play.active, battle.slot)
        if card.triggered or mentioned(play, "defends"):
            happen(play, "defends", place_at(player, DEFENDING), attacker)
        happen(play, "defended", attacker, attacker)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        ref, player = action.using[0], state.mover
        if ref.lane:
            name = title(state, Place(player, ref.lane))
            text = f"Defend with {name} from the battlefield"
            return Label(text, "", name, (esper_spot(player, ref.lane),))
        card = in_hand(state.sides[player].hand)[ref]
        paid = state.switches["defence-cost"] == "paid" and card.cost
        cost = f"rest {card.cost}" if paid else "free"
        return Label(f"Defend with {card.name}", cost, card.name, hand_spots(state, player, card))


class Decline(Verb[State]):
    word = "decline"
    usage = "decline"
    rules = ("OC-4.2",)

    def apply(self, state: State, action: Action) -> Step[State]:
        assert state.battle
        play = Transition(state)
        play.tell("declines", ("OC-4.2",), player=state.mover)
        play.battle = None
        attacker, gate = (
            place_at(state.active, state.battle.slot),
            place_at(state.mover, state.battle.gate),
        )
        harmless = not stat(state, attacker, "AT").value
        rules = ("OC-4.4", *cite_if(harmless, "O17"))
        destroy_gate(play, gate, attacker, "gate-destroyed", rules, Gist.VERDICT)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        last = state.battle and len(state.sides[state.mover].gates) == 1
        warning = Event("last-gate", ("OC-4.4", "OC-6.1")) if last else None
        return Label("Let the attack through", warning=warning)
