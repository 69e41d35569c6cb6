"""The steps of a turn that need no choice: the draw, income, and the End Phase."""

from __future__ import annotations

from functools import lru_cache
from typing import TypeVar

from tutor.engine import stalemate
from tutor.engine.effects.grants import Grant, aged
from tutor.engine.events import Event, Outcome
from tutor.engine.transition import changed
from tutor.games.renshin.field import riders
from tutor.games.renshin.harm import clear_fallen
from tutor.games.renshin.phases import EXITS
from tutor.games.renshin.state import HAND, Lasting, Place, Rider
from tutor.games.renshin.transition import Transition
from tutor.games.renshin.triggers import announce

T = TypeVar("T", Lasting, Grant)


@lru_cache(maxsize=256)
def _turn_begins(turn: int) -> Event:
    return Event("turn", ("RS-6.1",), {"player": (turn - 1) % 2, "turn": turn})


def begin_turn(play: Transition) -> None:
    play.turn += 1
    player = play.active = (play.turn - 1) % 2
    play.phase, play.stage = EXITS[play.phase, "next"], "main"
    play.discarded = play.shield_fell = False
    first = play.turn == 1
    play.events.append(_turn_begins(play.turn))
    play.draw(player, 1, "drew", ("RS-6.1", "R10") if first else ("RS-6.1",))
    if play.outcome:
        return
    earners, others, rivals = 0, False, False
    for rider in play.sides[player].field:
        if rider and (card := rider.stack[0]).level >= 1:
            earners, others = earners + 1, others or card.type != "Rider"
    # Counting the opponent's Riders too is the reading that R13 turns down.
    for rider in play.sides[1 - player].field:
        if rider and rider.stack[0].level >= 1:
            rivals = True
    total = play.gain(player, 1 + earners)
    rules: tuple[str, ...] = ("RS-6.2", "R10") if first else ("RS-6.2",)
    if rivals or total.kind == "fp-capped":
        rules += ("R13",)
    if others:
        rules += ("R52",)
    kind = "income" if earners else "income-alone"
    play.tell(kind, rules, player=player, amount=1 + earners, riders=earners, total=total)
    announce(play, "turn-start", player)


def _tick(
    play: Transition, effects: tuple[T, ...], round_ends: bool, holder: str, owner: object
) -> tuple[T, ...]:
    kept = []
    for effect in effects:
        if left := aged(effect.rounds, effect.until, round_ends):
            kept.append(changed(effect, {"rounds": left[0], "until": left[1]}))
            continue
        rules = ("RS-15.2", "R12") if effect.rounds else ("RS-15.2", "R41")
        if isinstance(effect, Grant):
            play.tell(f"{holder}-grant-ended", rules, owner=owner, source=effect.source)
        else:
            kind = "status-ended" if effect.op == "status" else f"{holder}-effect-ended"
            play.tell(kind, rules, owner=owner, word=effect.word, source=effect.source)
    return tuple(kept)


def _after_attack(effects: tuple[T, ...]) -> tuple[T, ...]:
    return tuple([effect for effect in effects if effect.until != "attack"])


def end_attack_effects(play: Transition) -> None:
    """What lasted for one attack ends, except on a Rider whose own is still waiting."""
    for player, side in enumerate(play.sides):
        if side.effects or side.grants:
            play.change(
                player, effects=_after_attack(side.effects), grants=_after_attack(side.grants)
            )
        for lane, rider in riders(play, player):
            held = () if rider.declared else rider.effects + rider.grants
            if held and any(each.until == "attack" for each in held):
                effects, grants = _after_attack(rider.effects), _after_attack(rider.grants)
                play.mark((player, lane), effects=effects, grants=grants)


def _refresh(play: Transition, place: Place, rider: Rider, round_ends: bool) -> None:
    play.mark(
        place,
        effects=rider.effects and _tick(play, rider.effects, round_ends, "rider", rider.card),
        acted=False,
        attacked=False,
        enhanced=0,
        broke_shield=rider.broke_shield and not round_ends,
    )


def _count_round(play: Transition) -> None:
    round_ends = play.switches["round"] == "one-turn" or play.active == 1
    for player in (play.active, 1 - play.active):
        for lane, rider in enumerate(play.sides[player].field, 1):
            if rider is None:
                continue
            fought = rider.acted or rider.attacked or rider.broke_shield
            if fought or rider.effects or rider.enhanced:
                _refresh(play, (player, lane), rider, round_ends)
            if rider.grants:
                grants = _tick(play, rider.grants, round_ends, "rider", rider.card)
                play.mark((player, lane), grants=grants)
    for player, side in enumerate(play.sides):
        if side.effects or side.grants or side.spent_this_turn:
            effects = _tick(play, side.effects, round_ends, "player", player)
            grants = _tick(play, side.grants, round_ends, "player", player)
            play.change(player, effects=effects, grants=grants, spent_this_turn=())


def begin_end_phase(play: Transition) -> None:
    play.phase = EXITS[play.phase, "end"]
    play.stage, play.priority, play.passes = "end", play.active, 0
    announce(play, "turn-end", play.active)


def finish_turn(play: Transition) -> None:
    """The End Phase's own work, once its window has closed."""
    clear_fallen(play, even_outlasting=True)
    if play.fired:
        return
    for player in (play.active, 1 - play.active):
        if (missing := HAND - len(play.sides[player].hand)) > 0 and not play.outcome:
            # Refilling on the other player's turn too is a reading of "both players".
            rules = ("RS-11.1",) if player == play.active else ("RS-11.1", "R15")
            play.draw(player, missing, "refilled", rules)
    if play.outcome:
        return
    _count_round(play)
    empty = not (play.sides[0].deck or play.sides[1].deck)
    play.quiet = stalemate.count_quiet(play.quiet, decks_empty=empty, progress=play.shield_fell)
    if play.quiet >= stalemate.QUIET_TURNS:
        play.tell("stalemate", ("RS-12.1", stalemate.HOUSE_RULE), turns=play.quiet)
        play.outcome = Outcome(None, "stalemate")
    else:
        begin_turn(play)
