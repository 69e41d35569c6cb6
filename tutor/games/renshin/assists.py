"""An Assist that deals damage. The attacker is busy, so it can only Block, alone (R54)."""

from __future__ import annotations

from tutor.engine.effects.model import Term
from tutor.engine.events import Event, Gist
from tutor.games.renshin.combat import deepened, level_damage, show_sums
from tutor.games.renshin.damage import blow_of, kinds_dealt
from tutor.games.renshin.force import value_of
from tutor.games.renshin.harm import wound
from tutor.games.renshin.state import PendingEffect, Place
from tutor.games.renshin.strikes import arm, attack_texts
from tutor.games.renshin.survey import source_of, stat_of
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import fire_rider


def _gets_through(play: Transition, pending: PendingEffect, attacker: Place) -> bool:
    assister = (pending.player, pending.lane)
    kinds, blow = kinds_dealt(play, [assister]), blow_of(rider_at(play, assister))
    assert blow
    if blow.op == "true-damage":
        play.tell("block-useless", ("RS-15.3", "R38"), Gist.TEST)
        why = Event("why-true", ("RS-15.3", "R38"), {"true": (blow.amount,)})
        wound(play, attacker, *deepened(play, [assister], blow.amount, why), kinds)
        return True
    show_sums(play, [attacker], "Defense")
    defense, value = stat_of(play, attacker, "Defense"), value_of(play, assister)
    facts = {"defenses": (defense,), "attacks": (value,)}
    if pierced := attack_texts(play, assister, "unanswerable", "Block"):
        play.tell("block-barred", ("RS-9.3", "R78"), Gist.TEST, source=pierced[0].source)
    elif defense >= value:
        play.tell("block-holds", ("RS-9.3", "RS-9.4", "R54"), Gist.VERDICT, **facts)
        return False
    else:
        play.tell("block-fails", ("RS-9.3", "RS-9.5", "R54"), Gist.TEST, **facts)
    level = rider_at(play, attacker).card.level
    amount, why = level_damage(play, pending.card.level, level, "RS-9.5", "R54")
    wound(play, attacker, *deepened(play, [assister], amount, why), kinds)
    return True


def strike(play: Transition, pending: PendingEffect, step: Term, attacker: Place) -> None:
    assister = (pending.player, pending.lane)
    facts = {"card": pending.card, "rider": rider_at(play, attacker).card}
    play.tell("assist-strikes", ("RS-9.16", "R54"), **facts)
    # Text such as “against Fire attacks” looks for the Rider that is striking.
    play.mark(assister, role="striker", skill=pending.skill)
    arm(play, assister, attacker)
    won = _gets_through(play, pending, attacker)
    play.mark(assister, role="", skill=None, blow=None)
    play.revise(aim=(attacker,), won=won)
    if won:
        fire_rider(play, "wins", assister)
    elif pending.advanced() and not pending.skill.timing("win-or-lose"):
        play.tell("side-effect-lost", ("RS-4.7", "R40"), source=source_of(pending))
        play.revise(skill=pending.skill._replace(steps=pending.skill.steps[:1]))
