"""What each step of the effect vocabulary does."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from zlib import crc32

from tutor.engine.cards import Card as AnyCard
from tutor.engine.chance import Chance
from tutor.engine.effects.grants import Grant, ending, grant_of, text_of
from tutor.engine.effects.model import Term
from tutor.engine.effects.piles import Piles, Rules, owner_of, without
from tutor.engine.events import Gist, cite_if
from tutor.games.obsidian.cards import Card
from tutor.games.obsidian.combat import call_off
from tutor.games.obsidian.state import DEFENDING, HALTED, Modifier, PendingEffect, Place
from tutor.games.obsidian.stats import stat, sum_rules
from tutor.games.obsidian.transition import Transition, lasting, names_of
from tutor.games.obsidian.triggers import alert, trigger, watchers, welcome
from tutor.games.obsidian.vocabulary import VOCABULARY


class _Piles(Piles[Transition]):
    discards, on_looking, on_discarding = "grave", "O40", "O41"

    def draw(self, play: Transition, player: int, count: int, rules: Rules) -> None:
        if drawn := play.draw(player, count):
            play.confide("draws", rules, player, names_of(drawn), Gist.RESULT)
        else:
            play.tell("nothing-to-draw", rules, player=player)

    def shuffled(self, play: Transition, cards: tuple[AnyCard, ...]) -> tuple[AnyCard, ...]:
        # A position holds no seed. The order of the decks, which the deal decided, serves as one.
        order = "".join(card.fingerprint for side in play.sides for card in side.deck)
        return Chance(crc32(order.encode()), play.turn).shuffle(cards)[0]


PILES = _Piles()


def _tell(
    play: Transition,
    kind: str,
    pending: PendingEffect,
    player: int,
    card: Card,
    gist: Gist = Gist.DETAIL,
    also: tuple[str, ...] = (),
    **facts: object,
) -> None:
    rules = (*pending.rules, *also)
    play.tell(kind, rules, gist, source=pending.card.name, player=player, card=card.name, **facts)


def _duration_rules(step: Term) -> tuple[str, ...]:
    unusual = step.until not in ("", "turn") or step.scope == "next"
    return (*cite_if(step.rounds > 1, "O23"), *cite_if(unusual, "O39"))


def _note_duration(play: Transition, pending: PendingEffect, step: Term) -> None:
    if not (step.rounds or step.until or step.scope in ("this", "next") or step.op == "allow"):
        play.tell("no-duration", (pending.rules[0], "O23"), card=pending.card.name)


def _modify(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    esper, until = play.at(place), ending(step, pending.player == play.active)
    turns, until = (2, "") if until == "next-turn" else (step.rounds or 1, until)
    modifier = Modifier(step.word or HALTED, step.amount, turns, pending.card.name, until)
    play.alter(place, modifiers=(*esper.modifiers, modifier))
    also, time = _duration_rules(step), lasting(turns, until)
    if step.op == "halt":
        _tell(play, "halted", pending, place.player, esper.card, also=also, time=time)
    else:
        number = stat(play, place, step.word)
        facts = {"amount": step.amount, "stat": step.word, "now": number.value, "time": time}
        also += sum_rules(number)
        _tell(play, "boosted", pending, place.player, esper.card, Gist.DETAIL, also, **facts)
    _note_duration(play, pending, step)


def _tell_grant(
    play: Transition, pending: PendingEffect, step: Term, grant: Grant, kind: str, owner: object
) -> None:
    time = lasting(grant.rounds, grant.until, grant.waits)
    rules = (*pending.rules, *_duration_rules(step))
    play.tell(kind, rules, owner=owner, text=text_of(VOCABULARY, grant), time=time)
    _note_duration(play, pending, step)


def _grant(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    esper, grant = play.at(place), grant_of(step, pending.card.name, pending.player == play.active)
    play.alter(place, grants=(*esper.grants, grant))
    _tell_grant(play, pending, step, grant, "granted", esper.card.name)


def _after_leaving(play: Transition, place: Place) -> None:
    if play.battle and place == (play.active, play.battle.slot):
        call_off(play, "attack-ends", "O28")
    elif place.slot == DEFENDING:
        call_off(play, "defender-gone")


def _destroy(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    waiting = watchers(play, "destroyed", place)
    card = play.leave(place)
    play.bury(place.player, card)
    _tell(play, "destroyed", pending, place.player, card, Gist.RESULT, harm=place.player)
    _after_leaving(play, place)
    trigger(play, "destroyed", place.player, card, clause=pending.rules[0])
    alert(play, waiting, None, ((place, None),))


def _sacrifice(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    play.bury(place.player, card := play.leave(place))
    _tell(play, "given-up", pending, place.player, card, Gist.RESULT, ("O41",))
    _after_leaving(play, place)


def _bounce(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    play.take_back(place.player, card := play.leave(place))
    _tell(play, "returned", pending, place.player, card, Gist.RESULT)
    _after_leaving(play, place)


def _turn(play: Transition, pending: PendingEffect, step: Term, place: Place) -> None:
    play.alter(place, rested=step.op == "rest")
    kind, also = ("rested", ("O43",)) if step.op == "rest" else ("readied", ())
    _tell(play, kind, pending, place.player, play.at(place).card, Gist.RESULT, also)


ON_ESPER: Mapping[str, Callable[[Transition, PendingEffect, Term, Place], None]] = {
    "boost": _modify,
    "halt": _modify,
    "cannot": _grant,
    "immune": _grant,
    "undefended": _grant,
    "destroy": _destroy,
    "sacrifice": _sacrifice,
    "bounce": _bounce,
    "ready": _turn,
    "rest": _turn,
}


def _grant_to_player(play: Transition, pending: PendingEffect, step: Term) -> bool:
    if step.scope == "this":
        if play.battle:
            _grant(play, pending, step, Place(play.active, play.battle.slot))
        return play.battle is not None
    grant = grant_of(step, pending.card.name, pending.player == play.active)
    play.change(pending.player, grants=(*play.sides[pending.player].grants, grant))
    _tell_grant(play, pending, step, grant, "granted-player", pending.player)
    return True


def _refresh(play: Transition, pending: PendingEffect, step: Term) -> bool:
    side = play.sides[pending.player]
    count = len(side.rested) if step.op == "refresh-all" else step.amount
    woken = side.rested[:count]
    play.change(pending.player, ready=side.ready + woken, rested=side.rested[count:])
    play.tell("refreshed", pending.rules, player=pending.player, count=len(woken))
    return len(woken) == count


def _tap(play: Transition, pending: PendingEffect, step: Term) -> bool:
    player = owner_of(pending, step)
    count = min(step.amount, len(play.sides[player].ready))
    play.pay(player, count)
    play.tell("tapped", (*pending.rules, "O43"), player=player, count=count)
    return count == step.amount


def _offer(play: Transition, pending: PendingEffect, step: Term) -> bool:
    side = play.sides[pending.player]
    if offered := side.deck[: step.amount]:
        play.change(pending.player, deck=side.deck[step.amount :], rested=side.rested + offered)
        play.confide("offered", pending.rules, pending.player, names_of(offered))
    else:
        play.tell("no-effect", pending.rules, card=pending.card.name)
    return len(offered) == step.amount


def _negate(play: Transition, pending: PendingEffect, step: Term) -> bool:
    call_off(play, "negated")
    return True


def summon(play: Transition, pending: PendingEffect, zone: str, card: Card) -> None:
    player = pending.player
    play.change(player, **{zone: without(getattr(play.sides[player], zone), card)})
    place = play.enter(player, card)
    play.revise(last=(*(pending.last if pending.progress.started else ()), place))
    kind, rule = ("revived", "O26") if zone == "grave" else ("called", "O44")
    _tell(play, kind, pending, player, card, also=(rule,), zone=zone)
    welcome(play, place, card)


def _revive_self(play: Transition, pending: PendingEffect, step: Term) -> bool:
    summon(play, pending, "grave", pending.card)
    return True


# Each says whether it was done in full.
ON_PLAYER: Mapping[str, Callable[[Transition, PendingEffect, Term], bool]] = {
    **dict.fromkeys(
        ("guard", "charge", "undefended", "discount", "surcharge", "allow"), _grant_to_player
    ),
    "refresh": _refresh,
    "refresh-all": _refresh,
    "tap": _tap,
    "offer": _offer,
    "negate": _negate,
    "revive-self": _revive_self,
    "recover-self": lambda play, pending, step: PILES.recover_self(play, pending, pending.rules),
}


def rebuild(play: Transition, pending: PendingEffect, gate: int) -> None:
    player = pending.player
    play.change(player, gates=tuple(sorted((*play.sides[player].gates, gate))))
    _tell(play, "rebuilt", pending, player, pending.card, also=("O17",), gate=gate)
