"""The steps that need no choice: the deal, and the start and end of a turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from tutor.engine.cards import Deck
from tutor.engine.chance import Chance
from tutor.engine.errors import TutorError
from tutor.engine.events import Outcome
from tutor.engine.game import Step
from tutor.engine.stalemate import HOUSE_RULE, QUIET_TURNS, count_quiet
from tutor.engine.switches import Switches
from tutor.games.obsidian.cards import GATE, Card
from tutor.games.obsidian.effects import run_next
from tutor.games.obsidian.flow import Flow
from tutor.games.obsidian.state import GATES, HALTED, Esper, Place, Side, State, without
from tutor.games.obsidian.triggers import trigger

OPENING_HAND = 7
DRAW = 2


def _lay_out(deck: Deck, chance: Chance, standing: int) -> tuple[Side, Chance]:
    cards = cast(tuple[Card, ...], deck.cards)
    gates = tuple(card for card in cards if card.type == GATE)[:GATES]
    if len(gates) < GATES or len(cards) < GATES + OPENING_HAND:
        raise TutorError(
            f"The deck “{deck.name}” cannot be set up (OC-1.2, OC-1.3, O1).",
            f"Give it {GATES} gates and at least {OPENING_HAND} other cards.",
        )
    for gate in gates:
        cards = without(cards, gate)
    cards, chance = chance.shuffle(cards)
    return Side(cards, (), gates, tuple(range(1, standing + 1))), chance


def deal(decks: Sequence[Deck], seed: int, switches: Switches, standing: int) -> Step[State]:
    if not 1 <= standing <= GATES:
        raise TutorError(f"A game cannot start with {standing} gates.", f"Choose 1 to {GATES}.")
    first, chance = _lay_out(decks[0], Chance(seed), standing)
    second, _ = _lay_out(decks[1], chance, standing)
    flow = Flow(State((first, second), switches, 0, "setup"))
    for player in (0, 1):
        flow.tell("gates-set", "OC-1.3", "OC-1.1", "O1", player=player, count=standing)
        flow.confide("opening-hand", player, flow.draw(player, OPENING_HAND), "OC-1.2")
    _start_turn(flow)
    return settle(flow)


def _start_turn(flow: Flow) -> None:
    flow.go("done")
    flow.set(turn=flow.state.turn + 1, sacrificed=False, summoned=False, gate_fell=False)
    turn, player = flow.state.turn, flow.state.active
    flow.tell("turn-starts", "OC-2.1", player=player, turn=turn)
    side = flow.state.sides[player]
    if side.rested:
        flow.change(player, ready=side.rested + side.ready, rested=())
        flow.tell("sacrifices-ready", "OC-2.4", player=player, count=len(side.rested))
    if rested := tuple([esper.card.name for esper in side.field if esper.rested]):
        field = [Esper(e.card, e.slot, False, e.new, e.modifiers) for e in side.field]
        flow.change(player, field=tuple(field))
        flow.tell("espers-ready", "OC-2.4", "O5", player=player, cards=rested)
    drawn = flow.draw(player, DRAW)
    if len(drawn) == DRAW:
        flow.confide("draws", player, drawn, "OC-2.2", "O2" if turn == 1 else "")
    elif drawn:
        flow.confide("draws-last", player, drawn, "OC-2.2")
    else:
        flow.tell("deck-empty", "OC-2.2", "O16", player=player)
    for esper in side.field:
        if "turn-start" in esper.card.triggered:
            trigger(flow, "turn-start", player, esper.card, Place(player, esper.slot))
    for number in side.gates:
        if (gate := side.gate_cards[number - 1]).triggered:
            trigger(flow, "turn-start", player, gate)


def _aged(flow: Flow, esper: Esper) -> Esper:
    for each in esper.modifiers:
        if each.turns == 1:
            kind = "halt-ends" if each.stat == HALTED else "wears-off"
            flow.tell(kind, "OC-2.1", card=esper.card.name, amount=each.amount, stat=each.stat)
    left = [each._replace(turns=each.turns - 1) for each in esper.modifiers if each.turns > 1]
    return Esper(esper.card, esper.slot, esper.rested, False, tuple(left))


def end_turn(flow: Flow) -> None:
    flow.go("end")
    state = flow.state
    flow.tell("turn-ends", "OC-2.1", player=state.active)
    for player, side in enumerate(state.sides):
        if any(esper.new or esper.modifiers for esper in side.field):
            flow.change(player, field=tuple([_aged(flow, esper) for esper in side.field]))
    empty = not (state.sides[0].deck or state.sides[1].deck)
    quiet = count_quiet(state.quiet_turns, decks_empty=empty, progress=state.gate_fell)
    if quiet != state.quiet_turns:
        flow.set(quiet_turns=quiet)
    if quiet >= QUIET_TURNS:
        flow.tell("stalemate", "OC-6.1", "O16", HOUSE_RULE, turns=QUIET_TURNS)
        flow.finish(Outcome(None, "stalemate"))
    else:
        _start_turn(flow)


def settle(flow: Flow) -> Step[State]:
    """Runs on to the next decision."""
    battle = flow.state.battle
    while flow.state.agenda and run_next(flow):
        pass
    state = flow.state
    if battle and not state.battle:
        flow.tell("attack-ends", "OC-4.1")
    if not state.agenda:
        if state.chain:
            flow.set(chain=0)
        if state.phase == "draw" or (state.phase == "battle" and not state.battle):
            flow.go("done")
    return flow.state, tuple(flow.events)
