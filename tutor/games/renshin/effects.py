"""Runs the agenda of card effects, one step at a time, until a player must choose."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.engine.cards import Card as AnyCard
from tutor.engine.effects import piles
from tutor.engine.effects.model import LONGEST_CHAIN, Term
from tutor.engine.effects.progress import group_at
from tutor.games.renshin import movement, operations
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import (
    Option,
    asks_consent,
    enhances,
    is_choice,
    may_skip,
    next_step_of,
    option_refusals,
    picks_for,
    step_of,
    with_step,
    zone_of,
)
from tutor.games.renshin.harm import break_shield, clear_fallen, credit
from tutor.games.renshin.hostile import await_answer
from tutor.games.renshin.operations import PILES
from tutor.games.renshin.state import PendingEffect, Place
from tutor.games.renshin.strikes import AIM
from tutor.games.renshin.survey import SURVEY, meant, source_of
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import cited, used_up
from tutor.games.renshin.vocabulary import MOVES, STRIKES, SUMMONS

_HARMFUL = (*STRIKES, "hurt", "destroy")


def next_step(play: Transition, did: bool = True, fell: bool = False) -> None:
    done = play.agenda[0]
    if done.step + 1 < len(done.skill.steps):
        play.revise(progress=done.progress.finished(step_of(done), did, fell))
    play.advance()
    # A Utility with several lines of text is still one enhancement.
    if done.counted and play.agenda and play.agenda[0].card is done.card:
        play.revise(counted=done.counted)


def _tell_unmet(play: Transition, pending: PendingEffect) -> None:
    play.tell("step-unmet", cited(pending, "R76"), source=source_of(pending))


def _for_each(play: Transition, places: Sequence[Place]) -> dict[Place, Term]:
    """What the present step comes to for each Rider. All is counted before any is carried out."""
    pending = play.agenda[0]
    step, group = step_of(pending), group_at(pending.skill.steps, pending.step)
    if step.op in STRIKES or step.scope == "this":
        return dict.fromkeys(places, step)
    steps = {at: SURVEY.for_piece(play, pending, step, group, at) for at in places}
    if None in steps.values():
        _tell_unmet(play, pending)
    return {place: each for place, each in steps.items() if each}


def _affect(play: Transition, places: Sequence[Place]) -> None:
    steps = _for_each(play, places)
    before = {at: rider_at(play, at).damage for at, step in steps.items() if step.op in _HARMFUL}
    play.revise(last=tuple(places), spots=tuple(places))
    for place, step in steps.items():
        pending = play.agenda[0]
        if enhances(pending, step) and place not in pending.counted:
            play.mark(place, enhanced=rider_at(play, place).enhanced + 1)
            play.revise(counted=(*pending.counted, place))
        operations.ON_RIDER[step.op](play, pending, step, place)
    last = play.agenda[0].last
    hurt = [at for at in before if at in last and rider_at(play, at).damage > before[at]]
    clear_fallen(play)
    pending = play.agenda[0]
    fallen = [place for place in before if place not in pending.last]
    if (hurt or fallen) and pending.lane and not pending.skill.trigger:
        credit(play, (pending.player, pending.lane), hurt, fallen)
    target = step_of(pending).target
    needed = 1 if not target or target.up_to else target.number
    next_step(play, len(steps) >= needed, bool(fallen))


def _move_next(play: Transition, places: Sequence[Place]) -> None:
    """Riders are moved one at a time, each with a further pick."""
    pending = play.agenda[0]
    if places:
        progress = pending.progress._replace(chosen=tuple(places[1:]), started=True)
        play.revise(picked=places[0], progress=progress)
    else:
        next_step(play, bool(pending.last))


def _land(play: Transition, places: Sequence[Place]) -> None:
    if step_of(play.agenda[0]).op in MOVES:
        moving = list(_for_each(play, places))
        play.revise(landing=None, last=())
        _move_next(play, moving)
    else:
        _affect(play, places)


def _deliver(play: Transition, places: Sequence[Place]) -> None:
    if not await_answer(play, places):
        _land(play, places)


def close_step(play: Transition) -> None:
    """The present step takes no more picks."""
    pending = play.agenda[0]
    step, chosen = step_of(pending), pending.progress.chosen
    if pending.picked is not None and step.op in MOVES:
        _move_next(play, chosen)
    elif chosen:
        _deliver(play, chosen)
    else:
        if step.target or step.op in SUMMONS:
            # A Rider that the text names is still "it", though nothing could be done to it.
            named = (
                tuple(meant(play, pending, step.target))
                if step.target and not is_choice(step)
                else ()
            )
            play.revise(last=named, spots=named)
        picks = (step.op in piles.PICKING or piles.searches(step)) and not piles.needs_consent(step)
        next_step(play, picks and PILES.finish(play, pending, step, cited(pending)))


def _finish_move(play: Transition, pending: PendingEffect, start: Place, to: Place | int) -> None:
    if isinstance(to, int):
        play.revise(last=(*pending.last, start))
        movement.push(play, pending, start, to)
    else:
        play.revise(last=(to,))
        movement.swap(play, pending, start, to)
    _move_next(play, pending.progress.chosen)


def _in_lane(play: Transition, pending: PendingEffect, step: Term, lane: int) -> None:
    if step.op == "shatter":
        break_shield(play, 1 - pending.player, lane, source_of(pending), cited(pending, "R42"))
    elif step.op == "rebuild":
        operations.rebuild(play, pending, lane)
    else:
        card = pending.picked if isinstance(pending.picked, Card) else pending.card
        play.revise(last=((pending.player, lane),))
        movement.special_summon(play, pending, zone_of(pending, step), card, lane)
        if piles.searches(step):
            PILES.finish(play, pending, step, cited(pending))
    next_step(play)


def _begin(play: Transition, step: Term) -> None:
    pending = with_step(play, play.agenda[0], step)
    play.agenda = (pending, *play.agenda[1:])
    if pending.progress.seen:
        PILES.begin(play, pending, cited(pending))


def choose(play: Transition, option: Option) -> None:
    """Carries out the present step with the player's pick."""
    pending = play.agenda[0]
    step, progress = step_of(pending), pending.progress
    if option is None:
        _begin(play, step._replace(optional=False))
    elif isinstance(pending.picked, tuple) and not isinstance(option, AnyCard):
        _finish_move(play, pending, pending.picked, option)
    elif isinstance(option, int):
        _in_lane(play, pending, step, option)
    elif isinstance(option, tuple):
        chosen = (*progress.chosen, option)
        if progress.left > 1:
            play.revise(
                progress=progress._replace(chosen=chosen, left=progress.left - 1, started=True)
            )
        else:
            _deliver(play, chosen)
    elif step.op in SUMMONS:
        play.revise(picked=option)
    else:
        PILES.take(play, pending, step, option, cited(pending))
        if progress.left == 1:
            close_step(play)


def _waits(play: Transition, pending: PendingEffect, picks: int, allowed: bool) -> bool:
    step = step_of(pending)
    if asks_consent(pending, step):
        return allowed
    hidden = pending.picked is None and (step.op in piles.PICKING or piles.searches(step))
    if (
        hidden
        and (allowed or step.op not in ("discard", "tuck"))
        and PILES.must_wait(play, pending, step)
    ):
        return True
    if not allowed or not (is_choice(step) or pending.picked is not None or may_skip(pending)):
        return False
    # Picking from the hand always waits, or the pause would tell what the hand holds.
    secret = step.word == "hand" and pending.picked is None
    several = picks > (pending.progress.left if step.target and pending.picked is None else 1)
    # Each further target gets a position of its own, and so a diagram of its own.
    return several or secret or may_skip(pending) or step.op == AIM


def _is_about_target(step: Term) -> bool:
    return any(
        part.op in ("fell", "won")
        or (part.target and (part.target.pick in ("target", "it") or part.target.near))
        for part in step.with_parts()
    )


def _start(play: Transition, pending: PendingEffect) -> bool:
    """Begins the next step, or passes it over."""
    if pending.repeat and not _is_about_target(pending.skill.steps[pending.step]):
        play.advance()
        return False
    if not (step := next_step_of(play, pending)):
        _tell_unmet(play, pending)
        next_step(play, False)
        return False
    if step.instead:
        play.tell("instead", cited(pending, "R76"), source=source_of(pending))
    _begin(play, step)
    return True


def _run_step(play: Transition) -> bool:
    """Carries the present step forward if that needs no choice, and says whether it did."""
    if play.agenda[0].progress.step is None and not _start(play, play.agenda[0]):
        return True
    pending = play.agenda[0]
    step = step_of(pending)
    if pending.landing is not None:
        _land(play, pending.landing)
        return True
    picks, allowed, against = list(picks_for(play, pending, step)), [], []
    for pick in picks:
        if refusal := next(option_refusals(play, pending, step, pick), None):
            against.append(refusal)
        else:
            allowed.append(pick)
    if _waits(play, pending, len(picks), bool(allowed)):
        return False
    if allowed == [None]:
        next_step(play, operations.on_player(play, pending, step))
    elif allowed and (is_choice(step) or pending.picked is not None):
        choose(play, allowed[0])
    else:
        if pending.mode != "assist" and step.target:
            play.events += [refusal.as_event() for refusal in against]
        if allowed:
            _deliver(play, [pick for pick in allowed if isinstance(pick, tuple)])
            return True
        if not pending.progress.started:
            play.tell("no-effect", cited(pending, "R56"), source=source_of(pending))
        close_step(play)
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
