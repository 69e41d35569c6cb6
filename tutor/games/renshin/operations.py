"""What each step of the effect vocabulary does."""

from __future__ import annotations

from collections.abc import Callable

from tutor.engine.cards import Card as AnyCard
from tutor.engine.effects.model import Term
from tutor.engine.effects.piles import AT_ONCE, Piles, Rules, owner_of
from tutor.engine.events import Event, Gist, cite_if
from tutor.games.renshin import lasting, movement
from tutor.games.renshin.assists import strike
from tutor.games.renshin.field import shield_name
from tutor.games.renshin.harm import defeat, wound
from tutor.games.renshin.hostile import slip_away
from tutor.games.renshin.state import Lasting, PendingEffect, Place, Rider
from tutor.games.renshin.strikes import AIM
from tutor.games.renshin.survey import source_of
from tutor.games.renshin.transition import Transition, rider_at
from tutor.games.renshin.triggers import cited, note_manual_text
from tutor.games.renshin.vocabulary import GRANTED, STRIKES


class _Piles(Piles[Transition]):
    discards, on_looking, on_discarding = "singularity", "R89", "R86"

    def draw(self, play: Transition, player: int, count: int, rules: Rules) -> None:
        play.draw(player, count, "drew", rules)

    def shuffled(self, play: Transition, cards: tuple[AnyCard, ...]) -> tuple[AnyCard, ...]:
        cards, play.chance = play.chance.shuffle(cards)
        return cards


PILES = _Piles()


def _heal(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    rider = rider_at(play, place)
    healed = rider.damage if step.op == "mend" else min(step.amount, rider.damage)
    play.mark(place, damage=rider.damage - healed)
    rules = cited(pending, "R41") if healed < step.amount else cited(pending)
    kind = "healed" if healed else "healed-nothing"
    play.tell(kind, rules, rider=rider.card, amount=healed, left=rider.stamina + healed)


def _hurt(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    why = Event("why-effect", cited(pending), {"source": source_of(pending)})
    wound(play, place, step.amount, why, [])


def without_statuses(rider: Rider) -> tuple[Lasting, ...]:
    return rider.effects and tuple([effect for effect in rider.effects if effect.op != "status"])


def _cleanse(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    rider = rider_at(play, place)
    play.mark(place, effects=without_statuses(rider))
    play.tell("cleansed", cited(pending, "RS-14.1"), rider=rider.card)


def _destroy(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    triggers = cite_if(rider_at(play, place).card.responds_to("defeated"), "R58")
    defeat(play, place, "destroyed", cited(pending, "RS-10.2", *triggers))


def _bounce(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    stack = play.lift(place).stack
    play.change(place[0], hand=play.sides[place[0]].hand + stack)
    play.tell(
        "returned",
        cited(pending, *cite_if(len(stack) > 1, "RS-7.5", "R61")),
        player=place[0],
        cards=stack,
    )


def _sacrifice(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    stack = play.lift(place).stack
    play.bury(place[0], stack)
    play.tell("given-up", cited(pending, "R86"), Gist.RESULT, player=place[0], cards=stack)


def _ready(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    play.mark(place, acted=False)
    play.tell("readied", cited(pending, "RS-8.6", "R90"), rider=rider_at(play, place).card)


ON_RIDER: dict[str, Callable[[Transition, PendingEffect, Term, Place], None]] = {
    **dict.fromkeys(STRIKES, strike),
    **dict.fromkeys(GRANTED, lasting.grant),
    **dict.fromkeys(("boost", "status", "protect"), lasting.attach),
    "dispel": lasting.dispel,
    "heal": _heal,
    "mend": _heal,
    "hurt": _hurt,
    "cleanse": _cleanse,
    "destroy": _destroy,
    "bounce": _bounce,
    "sacrifice": _sacrifice,
    "ready": _ready,
    "redirect": movement.turn_attack,
    AIM: movement.strike_next,
}


def _gain(play: Transition, pending: PendingEffect, step: Term) -> bool:
    player = owner_of(pending, step)
    total = play.gain(player, step.amount)
    rules = cited(pending, "RS-6.2", "R13") if total.kind == "fp-capped" else cited(pending)
    play.tell("gained", rules, player=player, amount=step.amount, total=total)
    return True


def _drain(play: Transition, pending: PendingEffect, step: Term) -> bool:
    player = pending.player if step.op == "lose" else 1 - pending.player
    lost = min(step.amount, play.sides[player].fp)
    play.pay(player, lost)
    play.tell("drained", cited(pending), player=player, amount=lost)
    return lost == step.amount


def _pay(play: Transition, pending: PendingEffect, step: Term) -> bool:
    if step.op == "pay":
        play.pay(pending.player, step.amount)
    else:
        place = (pending.player, pending.lane)
        play.mark(place, damage=rider_at(play, place).damage + step.amount)
    price = f"{step.amount} {'FP' if step.op == 'pay' else 'Stamina'}"
    play.tell(
        "paid-for", cited(pending), player=pending.player, paid=price, source=source_of(pending)
    )
    return True


def _peek_shields(play: Transition, pending: PendingEffect, step: Term) -> bool:
    owner = owner_of(pending, step)
    shields = tuple(filter(None, play.sides[owner].shields))
    PILES.look(play, pending.player, owner, step.op, shields, cited(pending))
    return bool(shields)


def rebuild(play: Transition, pending: PendingEffect, lane: int) -> None:
    side = play.sides[pending.player]
    shields = (*side.shields[: lane - 1], side.deck[0], *side.shields[lane:])
    play.change(pending.player, shields=shields, deck=side.deck[1:])
    facts = {"player": pending.player, "shield": shield_name(play, lane)}
    play.tell("shield-restored", cited(pending, "RS-5.5", "R91"), **facts)


def _evade(play: Transition, pending: PendingEffect, step: Term) -> bool:
    if play.attack:
        play.attack = play.attack._replace(response="evade")
    elif play.held and pending.lane:
        slip_away(play, (pending.player, pending.lane))
    return True


def _change_reality(play: Transition, pending: PendingEffect, step: Term) -> bool:
    if pile := play.sides[pending.player].realities:
        old, owner = play.reality, play.reality_owner
        play.change(pending.player, realities=pile[1:])
        play.change(owner, realities=(*play.sides[owner].realities, old))
        play.reality, play.reality_owner = pile[0], pending.player
        play.tell("reality-changed", cited(pending, "RS-13.3", "R9", "R62"), reality=pile[0])
        note_manual_text(play, pile[0])
    return bool(pile)


_ON_PLAYER: dict[str, Callable[[Transition, PendingEffect, Term], bool]] = {
    **dict.fromkeys(GRANTED, lasting.grant_to_player),
    "gain": _gain,
    "drain": _drain,
    "lose": _drain,
    "pay": _pay,
    "pay-stamina": _pay,
    "evade": _evade,
    "negate": movement.negate,
    "reality": _change_reality,
    "peek-shields": _peek_shields,
    "recover-self": lambda play, pending, step: PILES.recover_self(play, pending, cited(pending)),
}


def on_player(play: Transition, pending: PendingEffect, step: Term) -> bool:
    """Carries out a step that takes no pick, and says whether it was done in full."""
    if step.op in AT_ONCE:
        return PILES.at_once(play, pending, step, cited(pending))
    return _ON_PLAYER[step.op](play, pending, step)
