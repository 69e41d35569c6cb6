"""An Assist that deals damage. The attacker is busy, so it can only Block, alone (R54)."""

from __future__ import annotations

from tutor.engine.effects.model import Term
from tutor.engine.events import Event, Gist
from tutor.games.renshin.combat import level_damage, show_sums
from tutor.games.renshin.harm import wound
from tutor.games.renshin.state import PendingEffect, Place
from tutor.games.renshin.stats import source_of, stat_of
from tutor.games.renshin.targets import kind_of_damage
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import fire_rider


def _gets_through(play: Transition, pending: PendingEffect, step: Term, attacker: Place) -> bool:
    assister = (pending.player, pending.lane)
    kinds = [kind_of_damage(rider_at(play, assister), pending.skill)]
    if step.op == "true-damage":
        play.tell("block-useless", ("RS-15.3", "R38"), Gist.TEST)
        why = Event("why-true", ("RS-15.3", "R38"), {"true": (step.amount,)})
        wound(play, attacker, step.amount, why, kinds)
        return True
    show_sums(play, [attacker], "Defense")
    defense = stat_of(play, attacker, "Defense")
    facts = {"defenses": (defense,), "attacks": (step.amount,)}
    if defense >= step.amount:
        play.tell("block-holds", ("RS-9.3", "RS-9.4", "R54"), Gist.VERDICT, **facts)
        return False
    play.tell("block-fails", ("RS-9.3", "RS-9.5", "R54"), Gist.TEST, **facts)
    level = rider_at(play, attacker).card.level
    amount, why = level_damage(play, pending.card.level, level, "RS-9.5", "R54")
    wound(play, attacker, amount, why, kinds)
    return True


def strike(play: Transition, pending: PendingEffect, step: Term, attacker: Place) -> None:
    assister = (pending.player, pending.lane)
    facts = {"card": pending.card, "rider": rider_at(play, attacker).card}
    play.tell("assist-strikes", ("RS-9.16", "R54"), **facts)
    # Text such as “against Fire attacks” looks for the Rider that is striking.
    play.mark(assister, role="striker", skill=pending.skill)
    won = _gets_through(play, pending, step, attacker)
    play.mark(assister, role="", skill=None)
    play.revise(aim=(attacker,))
    if won:
        fire_rider(play, "wins", assister)
    elif pending.skill.steps[1:] and not pending.skill.timing("win-or-lose"):
        play.tell("side-effect-lost", ("RS-4.7", "R40"), source=source_of(pending))
        play.revise(step=len(pending.skill.steps) - 1)
