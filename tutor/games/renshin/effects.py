"""Runs the agenda of card effects, one step at a time, until a player must choose."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.engine.effects.model import LONGEST_CHAIN
from tutor.games.renshin import operations
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import (
    Option,
    enhances,
    is_choice,
    option_refusals,
    options,
    step_of,
    zone_of,
)
from tutor.games.renshin.harm import break_shield, clear_fallen
from tutor.games.renshin.hostile import await_answer
from tutor.games.renshin.state import Place
from tutor.games.renshin.stats import source_of
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import used_up


def next_step(play: Transition) -> None:
    done = play.agenda[0]
    play.advance()
    # A Utility with several lines of text is still one enhancement.
    if done.counted and play.agenda and play.agenda[0].card is done.card:
        play.revise(counted=done.counted)


def _affect(play: Transition, places: Sequence[Place]) -> None:
    play.revise(last=tuple(places))
    for place in places:
        pending = play.agenda[0]
        step = step_of(pending)
        if enhances(pending, step) and place not in pending.counted:
            play.mark(place, enhanced=rider_at(play, place).enhanced + 1)
            play.revise(counted=(*pending.counted, place))
        operations.ON_RIDER[step.op](play, pending, step, place)
    clear_fallen(play)


def choose(play: Transition, option: Option) -> None:
    """Carries out the present step with the player's pick."""
    pending = play.agenda[0]
    step = step_of(pending)
    if isinstance(option, tuple) and await_answer(play, [option]):
        return
    if step.op in ("push", "summon") and not isinstance(option, int):
        play.revise(picked=option)
        return
    if isinstance(option, tuple):
        _affect(play, [option])
    elif isinstance(option, Card):
        operations.recover(play, pending, option)
    elif step.op == "shatter":
        break_shield(
            play, 1 - pending.player, option, source_of(pending), operations.cited(pending, "R42")
        )
    elif isinstance(pending.picked, tuple):
        play.revise(last=(pending.picked,))
        operations.push(play, pending, pending.picked, option)
    else:
        play.revise(last=((pending.player, option),))
        operations.special_summon(play, pending, step, pending.picked or pending.card, option)
    next_step(play)


def _land(play: Transition, places: Sequence[Place]) -> None:
    """Carries out a step that was held for its targets' answer."""
    play.revise(landing=None)
    if places and step_of(play.agenda[0]).op == "push":
        choose(play, places[0])
    else:
        _affect(play, places)
        next_step(play)


def _run_step(play: Transition) -> bool:
    """Carries out the present step if it needs no choice, and says whether it did."""
    pending = play.agenda[0]
    step = step_of(pending)
    if pending.landing is not None:
        _land(play, pending.landing)
        return True
    if step.op in operations.ON_PLAYER:
        operations.ON_PLAYER[step.op](play, pending, step)
        next_step(play)
        return True
    gone = step.op == "summon-self" and pending.card not in play.sides[pending.player].hand
    picks = [] if gone else list(options(play, pending).values())
    against = [next(option_refusals(play, pending, pick), None) for pick in picks]
    allowed = [pick for pick, refusal in zip(picks, against, strict=True) if refusal is None]
    if allowed and is_choice(step):
        # Picking from the hand always waits, or the pause would tell what the hand holds.
        secret = step.op == "summon" and zone_of(step) == "hand" and pending.picked is None
        if len(picks) > 1 or secret or (step.optional and pending.picked is None):
            return False
        choose(play, allowed[0])
        return True
    if pending.mode != "assist" and step.target:
        play.events += [refusal.as_event() for refusal in against if refusal]
    if allowed:
        places = [pick for pick in allowed if isinstance(pick, tuple)]
        if await_answer(play, places):
            return True
        _affect(play, places)
    else:
        play.tell("no-effect", operations.cited(pending, "R56"), source=source_of(pending))
        play.revise(last=())
    next_step(play)
    return True


def run_next(play: Transition) -> bool:
    """Carries out the agenda's first step. False when it has to wait for a choice."""
    if play.chain > LONGEST_CHAIN:
        names = tuple(dict.fromkeys(pending.card.name for pending in play.agenda))
        play.tell("endless", ("RS-4.6", "R41", "R67"), cards=names, count=LONGEST_CHAIN)
        play.agenda = ()
        return True
    if play.agenda[0].mode != "offer":
        return _run_step(play)
    # Two shields can fall before the first offer is taken up.
    if spent := any(used_up(play, play.agenda[0])):
        play.advance()
    return spent
