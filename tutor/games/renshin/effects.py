"""Runs the agenda of card effects, one step at a time, until a player must choose."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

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
from tutor.games.renshin.draft import Draft, rider_at
from tutor.games.renshin.harm import break_shield, clear_fallen
from tutor.games.renshin.state import Job, Place
from tutor.games.renshin.stats import source_of


def _update(draft: Draft, **fields: Any) -> None:
    draft.agenda = (draft.agenda[0]._replace(**fields), *draft.agenda[1:])


def next_step(draft: Draft) -> None:
    job, *rest = draft.agenda
    if job.step + 1 < len(job.skill.steps) and job.mode != "offer":
        _update(draft, step=job.step + 1, picked=None)
        return
    # A Utility with several lines of text is still one enhancement.
    if rest and rest[0].card is job.card:
        rest[0] = rest[0]._replace(counted=job.counted)
    draft.agenda = tuple(rest)


def _affect(draft: Draft, places: Sequence[Place]) -> None:
    _update(draft, last=tuple(places))
    for place in places:
        job = draft.agenda[0]
        step = step_of(job)
        if enhances(job, step) and place not in job.counted:
            draft.mark(place, enhanced=rider_at(draft, place).enhanced + 1)
            _update(draft, counted=(*job.counted, place))
        operations.ON_RIDER[step.op](draft, job, step, place)
    clear_fallen(draft)


def choose(draft: Draft, option: Option) -> None:
    """Carries out the present step with the player's pick."""
    job = draft.agenda[0]
    step = step_of(job)
    if step.op in ("push", "summon") and not isinstance(option, int):
        _update(draft, picked=option)
        return
    if isinstance(option, tuple):
        _affect(draft, [option])
    elif isinstance(option, Card):
        operations.recover(draft, job, option)
    elif step.op == "shatter":
        break_shield(draft, 1 - job.player, option, source_of(job), operations.cited(job, "R42"))
    elif isinstance(job.picked, tuple):
        _update(draft, last=(job.picked,))
        operations.push(draft, job, job.picked, option)
    else:
        _update(draft, last=((job.player, option),))
        operations.special_summon(draft, job, step, job.picked or job.card, option)
    next_step(draft)


def _run_step(draft: Draft) -> bool:
    """Carries out the present step if it needs no choice, and says whether it did."""
    job = draft.agenda[0]
    step = step_of(job)
    if step.op in operations.ON_PLAYER:
        operations.ON_PLAYER[step.op](draft, job, step)
        next_step(draft)
        return True
    gone = step.op == "summon-self" and job.card not in draft.sides[job.player].hand
    picks = [] if gone else list(options(draft, job).values())
    against = [next(option_refusals(draft, job, pick), None) for pick in picks]
    allowed = [pick for pick, refusal in zip(picks, against, strict=True) if refusal is None]
    if allowed and is_choice(step):
        # Picking from the hand always waits, or the pause would tell what the hand holds.
        secret = step.op == "summon" and zone_of(step) == "hand" and job.picked is None
        if len(picks) > 1 or secret or (step.optional and job.picked is None):
            return False
        choose(draft, allowed[0])
        return True
    if job.mode != "assist" and step.target:
        draft.events += filter(None, against)
    if allowed:
        _affect(draft, [pick for pick in allowed if isinstance(pick, tuple)])
    else:
        draft.tell("no-effect", operations.cited(job), source=source_of(job))
        _update(draft, last=())
    next_step(draft)
    return True


def start(draft: Draft, job: Job) -> None:
    draft.agenda += (job,)


def run_agenda(draft: Draft) -> int | None:
    """Resolves effects until none is left. Returns the player who must choose first, if any."""
    while (draft.agenda or draft.fired) and draft.outcome is None:
        if draft.fired:
            draft.chain += len(draft.fired)
            # The turn player's triggers go first (R41).
            draft.agenda += tuple(sorted(draft.fired, key=lambda job: job.player != draft.active))
            draft.fired = []
        if draft.chain > LONGEST_CHAIN:
            names = tuple(dict.fromkeys(job.card.name for job in draft.agenda))
            draft.tell("endless", ("RS-4.6", "R41"), cards=names, count=LONGEST_CHAIN)
            draft.agenda = ()
        elif draft.agenda[0].mode == "offer" or not _run_step(draft):
            return draft.agenda[0].player
    return None
