"""Attacking a gate, and the two answers to it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache

from tutor.engine.events import Event, Gist, Outcome, Refusal, cite_if
from tutor.engine.game import Step
from tutor.engine.notation import Action, Ref
from tutor.engine.playmat import Label
from tutor.engine.verbs import Verb
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.spots import esper_spot, gate_spot, hand_spots, in_hand, move_with, title
from tutor.games.obsidian.state import GATES, HALTED, Battle, Esper, Place, State, without
from tutor.games.obsidian.stats import defender_hp, misses_a_bonus, stat, sum_rules, worked
from tutor.games.obsidian.transition import Transition, can_pay, lasting, shortfall
from tutor.games.obsidian.triggers import mention_unautomated, trigger
from tutor.games.obsidian.turns import settle

_EVERY_GATE = tuple(range(1, GATES + 1))


@lru_cache(maxsize=4096)
def _attacks(name: str, slot: int, gates: tuple[int, ...]) -> tuple[Action, ...]:
    return tuple(Action("attack", Ref(name, slot), (), Ref("gate", gate)) for gate in gates)


def _unfit(state: State, esper: Esper) -> Iterator[Refusal]:
    name = esper.card.name
    if esper.rested:
        yield Refusal("attacker-rested", ("OC-4.1", "O5", "O8"), {"card": name})
    if esper.new and state.switches["summoning-sickness"] == "one-turn":
        yield Refusal("attacker-new", ("OC-4.1", "O7"), {"card": name})
    for modifier in esper.modifiers:
        if modifier.stat == HALTED:
            facts = {"card": name, "source": modifier.source, "time": lasting(modifier.turns)}
            yield Refusal("attacker-halted", ("OC-4.1", "O23"), facts)


class Attack(Verb[State]):
    word = "attack"
    usage = "attack Name@1 > gate@3"
    rules = ("OC-4.1",)

    def candidates(self, state: State) -> Iterator[Action]:
        for esper in state.sides[state.mover].field:
            yield from _attacks(esper.card.name, esper.slot, _EVERY_GATE)
            for enemy in state.sides[1 - state.mover].field:
                yield Action(self.word, esper.ref(), (), enemy.ref(enemy=True))

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        yield from _unfit(state, state.sides[state.mover].esper(action.subject.lane))
        if action.target.enemy:
            yield Refusal("target-esper", ("OC-4.1", "O8"), {"card": action.target.name})
        elif action.target.lane not in state.sides[1 - state.mover].gates:
            yield Refusal(
                "target-destroyed", ("OC-4.1", "OC-4.4", "O8"), {"gate": action.target.lane}
            )

    def legal(self, state: State) -> Iterable[Action]:
        # The same two tests as `refusals`, without building every pair that fails them.
        gates = state.sides[1 - state.active].gates
        actions: list[Action] = []
        for esper in state.sides[state.active].field:
            if not any(_unfit(state, esper)):
                actions += _attacks(esper.card.name, esper.slot, gates)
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
        play, place = Transition(state), Place(state.active, action.subject.lane)
        esper, gate = state.at(place), action.target.lane
        again = any(other.rested for other in state.sides[place.player].field)
        play.alter(place, rested=True)
        play.battle = Battle(place.slot, gate)
        play.go("attack")
        readings = (*cite_if(esper.new, "O7"), *cite_if(again, "O8"))
        facts = {"player": place.player, "card": esper.card.name, "gate": gate}
        play.tell("attacks", ("OC-4.1", *readings), **facts)
        trigger(play, "attacks", place.player, esper.card, place, place)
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
    place = Place(state.active, state.battle.slot)
    at = stat(state, place, "AT")
    facts = {"card": state.at(place).card.name, "gate": state.battle.gate, "sum": worked(at)}
    return Event(
        "attack", ("OC-4.1", "OC-4.2"), {"player": place.player, "safe": at.value + 1, **facts}
    )


def _destroy_gate(
    play: Transition, battle: Battle, kind: str, rules: tuple[str, ...], gist: Gist
) -> None:
    attacker, player = Place(play.active, battle.slot), 1 - play.active
    side = play.sides[player]
    gates = tuple([gate for gate in side.gates if gate != battle.gate])
    play.change(player, gates=gates)
    play.gate_fell = True
    play.tell(kind, rules, gist, player=player, gate=battle.gate, left=len(gates), harm=player)
    if not gates:
        play.tell("wins", ("OC-6.1",), Gist.RESULT, player=attacker.player, harm=player)
        play.finish(Outcome(attacker.player, "gates"))
        return
    trigger(play, "breaks", attacker.player, play.at(attacker).card, attacker, attacker)
    gate = side.gate_cards[battle.gate - 1]
    mention_unautomated(play, gate, "effect", "OC-4.4")
    trigger(play, "destroyed", player, gate, None, attacker, "OC-4.4")


def _defender_loses(play: Transition, battle: Battle, card: Card) -> None:
    attacker, player = Place(play.active, battle.slot), 1 - play.active
    play.bury(player, card)
    play.tell("defender-dies", ("OC-4.3",), Gist.RESULT, card=card.name, player=player, harm=player)
    if play.switches["lost-defence"] == "gate-falls":
        _destroy_gate(play, battle, "gate-falls-too", ("OC-4.4", "O13"), Gist.RESULT)
    else:
        play.tell("gate-safe", ("OC-4.4", "O13"), Gist.RESULT, gate=battle.gate)
    if not play.outcome:
        trigger(play, "wins", attacker.player, play.at(attacker).card, attacker, attacker)
        trigger(play, "destroyed", player, card, None, attacker)


def _defender_wins(play: Transition, battle: Battle, card: Card) -> None:
    attacker, player = Place(play.active, battle.slot), 1 - play.active
    loser = play.at(attacker).card
    dies = play.switches["failed-attacker"] == "dies"
    facts = {"card": loser.name, "player": attacker.player}
    if dies:
        play.bury(attacker.player, play.leave(attacker))
        play.tell("attacker-dies", ("OC-4.3", "O11"), Gist.RESULT, harm=attacker.player, **facts)
    else:
        play.tell("attacker-survives", ("OC-4.3", "O11"), Gist.RESULT, **facts)
    zone, place = play.switches["winning-defender"], None
    if zone == "battlefield":
        place = play.enter(player, card)
    elif zone == "hand":
        play.take_back(player, card)
    else:
        play.bury(player, card)
    play.tell(f"defender-to-{zone}", ("OC-4.3", "O12"), Gist.RESULT, card=card.name, player=player)
    if place and "summoned" in card.triggered:
        play.tell("not-a-summon", ("OC-4.2", "O10"), card=card.name)
    play.tell("gate-held", ("OC-4.4",), Gist.RESULT, gate=battle.gate)
    if dies:
        trigger(play, "destroyed", attacker.player, loser)
    trigger(play, "wins", player, card, place, None if dies else attacker)


def _affordable(state: State, player: int, card: Card) -> bool:
    return state.switches["defence-cost"] == "free" or can_pay(state.sides[player], card)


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
        elif not _affordable(state, player, card):
            yield shortfall(state, player, card, "OC-4.2", "O10")

    def legal(self, state: State) -> Iterable[Action]:
        # The same tests as `refusals`, without wording each one that fails.
        player = state.mover
        return [
            move_with(self.word, ref)
            for ref, card in in_hand(state.sides[player].hand).items()
            if card.type == ESPER and _affordable(state, player, card)
        ]

    def sensible(self, state: State, action: Action) -> bool:
        ref = action.using[0]
        return bool(ref.lane) or not in_hand(state.sides[state.mover].hand)[ref].inert

    def apply(self, state: State, action: Action) -> Step[State]:
        assert state.battle
        play, player, battle = Transition(state), state.mover, state.battle
        hand = state.sides[player].hand
        card = in_hand(hand)[action.using[0]]
        play.change(player, hand=without(hand, card))
        facts = {"player": player, "card": card.name, "gate": battle.gate, "cost": card.cost}
        if state.switches["defence-cost"] == "paid":
            play.pay(player, card.cost)
            play.tell("defends-paid", ("OC-4.2", "O10"), **facts)
        else:
            play.tell("defends", ("OC-4.2", *cite_if(card.cost, "O10")), **facts)
        mention_unautomated(play, card, "effect", "OC-4.2")
        attacker = Place(state.active, battle.slot)
        at, hp = stat(play, attacker, "AT"), defender_hp(play, player, card)
        beaten = at.value >= hp.value
        off_field = cite_if(hp.modifiers or misses_a_bonus(play, player, card), "O25")
        play.tell(
            "attacker-wins" if beaten else "defender-wins",
            ("OC-4.3", *cite_if(not beaten, "O11"), *sum_rules(at, hp), *off_field),
            Gist.VERDICT,
            attacker=state.at(attacker).card.name,
            defender=card.name,
            at=at.value,
            hp=hp.value,
            at_sum=worked(at),
            hp_sum=worked(hp),
            harm=player if beaten else attacker.player,
        )
        play.battle = None
        (_defender_loses if beaten else _defender_wins)(play, battle, card)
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
        harmless = not stat(state, Place(state.active, state.battle.slot), "AT").value
        rules = ("OC-4.4", *cite_if(harmless, "O17"))
        _destroy_gate(play, state.battle, "gate-destroyed", rules, Gist.VERDICT)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        last = state.battle and len(state.sides[state.mover].gates) == 1
        warning = Event("last-gate", ("OC-4.4", "OC-6.1")) if last else None
        return Label("Let the attack through", warning=warning)
