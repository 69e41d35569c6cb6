"""A skill aimed at an enemy waits for that player's answer before it lands (R53)."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.engine.events import Gist
from tutor.games.renshin.field import everyone, playing
from tutor.games.renshin.state import Place
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import about


def await_answer(play: Transition, places: Sequence[Place]) -> bool:
    """Holds the agenda, if its present step is about to touch an enemy that has had no say."""
    pending = play.agenda[0]
    if not pending.answerable:
        return False
    victim = 1 - pending.player
    targets = [at for at in places if at[0] == victim and at not in pending.answered]
    if not (targets and pending.lane):
        return False
    play.revise(landing=tuple(places), answered=(*pending.answered, *targets))
    play.held, play.agenda = play.agenda, ()
    play.mark((pending.player, pending.lane), role="attacker")
    for place in targets:
        play.mark(place, role="target")
    names = tuple(rider_at(play, place).card for place in targets)
    play.tell("skill-aimed", ("RS-8.3", "RS-13.5", "R53"), **about(pending), targets=names)
    # The turn player has just acted, so one pass by the other closes the window.
    play.open_window("aimed", victim, passes=1)
    return True


def slip_away(play: Transition, place: Place) -> None:
    """The Rider has evaded, so no step of the held skill touches it."""
    pending, *rest = play.held
    play.held = (pending._replace(evaded=(*pending.evaded, place)), *rest)
    facts = {"rider": rider_at(play, place).card, "skill": pending.card.title_of(pending.skill)}
    play.tell("skill-evaded", ("RS-9.17", "R53"), Gist.RESULT, **facts)


def clear_roles(play: Transition) -> None:
    for place, rider in everyone(play):
        if rider.role:
            play.mark(place, role="", skill=None, blow=None, reacted=False, in_line=False)
        elif rider.reacted or rider.in_line:
            play.mark(place, reacted=False, in_line=False)


def let_land(play: Transition) -> None:
    """The window has closed, and the agenda goes on."""
    pending, *rest = play.held
    play.held, play.stage = (), "main"
    if playing(play, "attacker"):
        # A judge may have taken a Rider off the board meanwhile.
        there = dict(everyone(play))
        left = (at for at in pending.landing or () if at in there and at not in pending.evaded)
        play.agenda = (pending._replace(landing=tuple(left)), *rest)
    else:
        play.tell("skill-fizzled", ("RS-8.3", "R69"), Gist.RESULT, **about(pending))
        play.agenda = tuple(rest)
    clear_roles(play)
