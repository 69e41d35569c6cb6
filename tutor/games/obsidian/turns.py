"""The steps that need no choice: the deal, and the start and end of a turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from tutor.engine.cards import Deck
from tutor.engine.chance import Chance
from tutor.engine.errors import TutorError
from tutor.engine.events import Gist, Outcome, cite_if
from tutor.engine.game import Step
from tutor.engine.stalemate import HOUSE_RULE, QUIET_TURNS, count_quiet
from tutor.engine.switches import Switches
from tutor.games.obsidian.cards import GATE, Card
from tutor.games.obsidian.effects import run_next
from tutor.games.obsidian.state import GATES, HALTED, Esper, Place, Side, State, without
from tutor.games.obsidian.transition import Transition, names_of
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
    play = Transition(State((first, second), switches, 0, "setup"))
    for player in (0, 1):
        play.tell("gates-set", ("OC-1.3", "OC-1.1", "O1"), player=player, count=standing)
        play.confide("opening-hand", ("OC-1.2",), player, names_of(play.draw(player, OPENING_HAND)))
    _start_turn(play)
    return settle(play)


def _start_turn(play: Transition) -> None:
    play.go("done")
    play.next_turn()
    turn, player = play.turn, play.active
    play.tell("turn-starts", ("OC-2.1",), player=player, turn=turn)
    side = play.sides[player]
    if side.rested:
        play.change(player, ready=side.rested + side.ready, rested=())
        play.tell("sacrifices-ready", ("OC-2.4",), player=player, count=len(side.rested))
    if rested := tuple([esper.card.name for esper in side.field if esper.rested]):
        field = [Esper(e.card, e.slot, False, e.new, e.modifiers) for e in side.field]
        play.change(player, field=tuple(field))
        play.tell("espers-ready", ("OC-2.4", "O5"), player=player, cards=rested)
    drawn = play.draw(player, DRAW)
    if len(drawn) == DRAW:
        play.confide(
            "draws", ("OC-2.2", *cite_if(turn == 1, "O2")), player, names_of(drawn), Gist.RESULT
        )
    elif drawn:
        play.confide("draws-last", ("OC-2.2",), player, names_of(drawn))
    else:
        play.tell("deck-empty", ("OC-2.2", "O16"), player=player)
    for esper in side.field:
        if "turn-start" in esper.card.triggered:
            trigger(play, "turn-start", player, esper.card, Place(player, esper.slot))
    for number in side.gates:
        if (gate := side.gate_cards[number - 1]).triggered:
            trigger(play, "turn-start", player, gate)


def _aged(play: Transition, esper: Esper) -> Esper:
    for each in esper.modifiers:
        if each.turns == 1:
            kind = "halt-ends" if each.stat == HALTED else "wears-off"
            play.tell(
                kind, ("OC-2.1", "O23"), card=esper.card.name, amount=each.amount, stat=each.stat
            )
    left = [each._replace(turns=each.turns - 1) for each in esper.modifiers if each.turns > 1]
    return Esper(esper.card, esper.slot, esper.rested, False, tuple(left))


def end_turn(play: Transition) -> None:
    play.go("end")
    play.tell("turn-ends", ("OC-2.1",), player=play.active)
    for player, side in enumerate(play.sides):
        if any(esper.new or esper.modifiers for esper in side.field):
            play.change(player, field=tuple([_aged(play, esper) for esper in side.field]))
    empty = not (play.sides[0].deck or play.sides[1].deck)
    quiet = count_quiet(play.quiet_turns, decks_empty=empty, progress=play.gate_fell)
    play.quiet_turns = quiet
    if quiet >= QUIET_TURNS:
        play.tell("stalemate", ("OC-6.1", "O16", HOUSE_RULE), turns=QUIET_TURNS)
        play.finish(Outcome(None, "stalemate"))
    else:
        _start_turn(play)


def settle(play: Transition) -> Step[State]:
    """Runs on to the next decision."""
    battle = play.battle
    play.run_agenda(run_next)
    if battle and not play.battle:
        play.tell("attack-ends", ("OC-4.1", "O28"))
    if not play.agenda and (play.phase == "draw" or (play.phase == "battle" and not play.battle)):
        play.go("done")
    return play.freeze()
