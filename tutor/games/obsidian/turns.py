"""The steps that need no choice: the deal, and the start and end of a turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import cast

from tutor.engine.cards import Deck
from tutor.engine.chance import Chance
from tutor.engine.effects.grants import Grant, aged
from tutor.engine.effects.piles import without
from tutor.engine.errors import TutorError
from tutor.engine.events import Gist, Outcome
from tutor.engine.game import Step
from tutor.engine.stalemate import HOUSE_RULE, QUIET_TURNS, count_quiet
from tutor.engine.switches import Switches
from tutor.engine.transition import changed
from tutor.games.obsidian.cards import GATE, Card
from tutor.games.obsidian.combat import compare, leave_battle
from tutor.games.obsidian.effects import run_next
from tutor.games.obsidian.state import GATES, HALTED, Esper, Side, State, place_at
from tutor.games.obsidian.survey import mentioned, source_of
from tutor.games.obsidian.transition import Transition, names_of
from tutor.games.obsidian.triggers import announce

OPENING_HAND = 7
DRAW = 2


def _lay_out(deck: Deck, chance: Chance, face_up: int) -> tuple[Side, Chance]:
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
    return Side(cards, (), gates, tuple(range(1, face_up + 1))).indexed(), chance


def deal(decks: Sequence[Deck], seed: int, switches: Switches, face_up: int) -> Step[State]:
    if not 1 <= face_up <= GATES:
        raise TutorError(f"A game cannot start with {face_up} gates.", f"Choose 1 to {GATES}.")
    first, chance = _lay_out(decks[0], Chance(seed), face_up)
    second, _ = _lay_out(decks[1], chance, face_up)
    play = Transition(State((first, second), switches, 0, "setup"))
    for player in (0, 1):
        play.tell("gates-set", ("OC-1.3", "OC-1.1", "O1"), player=player, count=face_up)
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
    for esper in side.field:
        if esper.rested:
            _ready_espers(play)
            break
    drawn = play.draw(player, DRAW)
    if len(drawn) == DRAW:
        rules = ("OC-2.2", "O2") if turn == 1 else ("OC-2.2",)
        play.confide("draws", rules, player, names_of(drawn), Gist.RESULT)
    elif drawn:
        play.confide("draws-last", ("OC-2.2",), player, names_of(drawn))
    else:
        play.tell("deck-empty", ("OC-2.2", "O16"), player=player)
    announce(play, "turn-start", player)


def _ready_espers(play: Transition) -> None:
    player, anyone, field, names = play.active, mentioned(play, "cannot"), [], []
    for esper in play.sides[player].field:
        if esper.rested:
            place, name = place_at(player, esper.slot), esper.card.name
            if source := (anyone or esper.grants) and source_of(play, place, "cannot", "ready"):
                play.tell("forbidden", ("OC-2.4", "O37"), card=name, deed="ready", source=source)
            else:
                esper = changed(esper, {"rested": False})
                names.append(name)
        field.append(esper)
    play.change(player, field=tuple(field))
    if names:
        play.tell("espers-ready", ("OC-2.4", "O5"), player=player, cards=tuple(names))


def _aged_grants(
    play: Transition, grants: tuple[Grant, ...], kind: str, owner: object
) -> tuple[Grant, ...]:
    kept = []
    for each in grants:
        if left := aged(each.rounds, each.until):
            kept.append(Grant(each.step, each.source, *left))
        else:
            play.tell(kind, ("OC-2.1", "O23"), owner=owner, source=each.source)
    return tuple(kept)


def _aged(play: Transition, esper: Esper) -> Esper:
    if not (esper.modifiers or esper.grants):
        return changed(esper, {"new": False}) if esper.new else esper
    kept, name = [], esper.card.name
    for each in esper.modifiers:
        if left := aged(each.turns, each.until):
            kept.append(each._replace(turns=left[0], until=left[1]))
        else:
            kind = "halt-ends" if each.stat == HALTED else "wears-off"
            play.tell(kind, ("OC-2.1", "O23"), card=name, amount=each.amount, stat=each.stat)
    grants = _aged_grants(play, esper.grants, "grant-ends", name)
    return Esper(esper.card, esper.slot, esper.rested, False, tuple(kept), grants)


def end_turn(play: Transition) -> None:
    play.go("end")
    play.tell("turn-ends", ("OC-2.1",), player=play.active)
    announce(play, "turn-end", play.active)


def _pass_turn(play: Transition) -> None:
    for player, side in enumerate(play.sides):
        for esper in side.field:
            if esper.new or esper.modifiers or esper.grants:
                play.change(player, field=tuple([_aged(play, each) for each in side.field]))
                break
        if side.grants or side.used_this_turn:
            grants = _aged_grants(play, side.grants, "player-grant-ends", player)
            play.change(player, grants=grants, used_this_turn=())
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
    while True:
        if play.agenda or play.fired:
            play.run_agenda(run_next)
            if play.agenda:
                break
        if play.phase == "end":
            _pass_turn(play)
        elif play.battle and play.battle.defender:
            compare(play)
        else:
            if play.phase == "draw":
                play.go("done")
            elif play.phase == "battle" and not play.battle:
                leave_battle(play)
            break
    return play.freeze()
