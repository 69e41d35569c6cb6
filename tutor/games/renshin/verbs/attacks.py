"""One Rider's attack on another."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import ClassVar, NamedTuple

from tutor.engine.effects.model import Skill
from tutor.engine.events import Against, Refusal, cite_if
from tutor.engine.notation import Action, Ref
from tutor.engine.playmat import Label
from tutor.engine.transition import made
from tutor.games.renshin.cards import BENDS_RULES
from tutor.games.renshin.damage import blow_of, kind_of_damage
from tutor.games.renshin.declarations import declare
from tutor.games.renshin.field import adjacent, ref_of, riders
from tutor.games.renshin.force import force_of
from tutor.games.renshin.hooks import hooks_in_play
from tutor.games.renshin.spots import rider_spot
from tutor.games.renshin.state import Attack, PendingEffect, Place, Rider, State
from tutor.games.renshin.stats import discount, forbidden, use_discounts
from tutor.games.renshin.strikes import (
    arm,
    blow_for,
    is_finisher,
    saving,
    take_up_waiting,
    unreachable,
)
from tutor.games.renshin.survey import has_special_text
from tutor.games.renshin.transition import Position, Transition, rider_at
from tutor.games.renshin.verbs.base import (
    Move,
    afford,
    aim_refusals,
    assist_only_refusals,
    group_of,
    limit_refusals,
    mover,
    own,
    paid,
    pay_for,
    price_of,
    queue_costs,
    skill_fp,
)

ATTACK_COST = 1
_ON_A_RIDER = Attack("rider")


def attack_fp(position: Position, skill: Skill | None = None, place: Place | None = None) -> int:
    """`place` is that of a Rider which attacks another."""
    player = position.to_move or 0
    if skill:
        cost = skill_fp(position, player, skill)
    else:
        cost = ATTACK_COST - discount(position, player, "attacks")
    if place and BENDS_RULES in hooks_in_play(position):
        cost -= saving(position, place, skill)
    return cost if cost > 0 else 0


def action_refusals(rider: Rider) -> Against:
    return (Refusal("acted", ("RS-8.6",), {"rider": rider.card}),) if rider.acted else ()


def stun_refusals(position: Position, rider: Rider, doing: str) -> Against:
    if rider.effects and rider.stunned and position.switches["stunned-attack"] != "allowed":
        facts = {"rider": rider.card, "status": rider.stunned, "doing": doing}
        return (Refusal("held", ("RS-14.3", "R50"), facts),)
    return ()


def finisher_refusals(position: Position, rider: Rider, skill: Skill) -> Against:
    """A stun leaves a Rider its skills, and only one reading counts a Finisher among them."""
    if is_finisher(skill) and position.switches["stunned-attack"] != "any-skill":
        return stun_refusals(position, rider, "use a Finisher")
    return ()


def ready_refusals(position: Position, rider: Rider) -> Against:
    """What keeps a Rider from every kind of attack."""
    if position.turn == 1:
        return (Refusal("first-turn", ("RS-5.8",)), *action_refusals(rider))
    return action_refusals(rider)


def hindrances(
    position: Position, place: Place, skill: Skill | None, together: bool = False
) -> Against:
    """What keeps a Rider from striking in this way, the price apart."""
    rider = rider_at(position, place)
    against = ready_refusals(position, rider) + forbidden(position, place, "RS-8.1", "attack")
    # A stunned Rider keeps only its skills, and only by itself (R50).
    if together:
        against += stun_refusals(position, rider, "join an attack")
    elif skill is None:
        against += stun_refusals(position, rider, "make a Normal Attack")
    else:
        against += finisher_refusals(position, rider, skill)
    if skill:
        pending = PendingEffect(place[0], rider.stack[0], skill, place[1])
        against += (*assist_only_refusals(rider, skill), *limit_refusals(position, pending))
    return against


def strike_refusals(
    position: Position, place: Place, skill: Skill | None, together: bool = False
) -> Iterator[Refusal]:
    yield from hindrances(position, place, skill, together)
    cost = attack_fp(position, skill, place)
    if skill:
        title = rider_at(position, place).card.title_of(skill)
        yield from afford(position, title, cost, "RS-4.7", "R27")
    else:
        rules = ("RS-8.2", "R31") if together else ("RS-8.2",)
        yield from afford(position, "A Normal Attack", cost, *rules)


class Way(NamedTuple):
    """A way in which a Rider could attack another, and its price."""

    place: Place
    ref: Ref
    using: tuple[Ref, ...]
    skill: Skill | None
    cost: int


# Two verbs ask of each position.
_latest: tuple[State | None, list[Way]] = (None, [])


def ways_within_means(state: State) -> list[Way]:
    """The ways that the mover can pay for, of the Riders that have not acted."""
    global _latest
    seen, ways = _latest
    if seen is state:
        return ways
    player, ways = state.to_move or 0, []
    fp, normal = state.sides[player].fp, None if has_special_text(state) else attack_fp(state)
    for lane, rider in riders(state, player):
        if rider.acted or rider.role:
            continue
        card, place = rider.stack[0], (player, lane)
        for using, skill in card.strikes.items():
            cost = attack_fp(state, skill, place) if skill or normal is None else normal
            if cost <= fp:
                ways.append(made(Way, (place, card.in_lane[lane], using, skill, cost)))
    _latest = (state, ways)
    return ways


def _reach_refusals(
    position: Position, place: Place, skill: Skill | None, target: Place
) -> Against:
    aimed = skill and (skill.conditions or skill.steps[0].target)
    against = tuple(aim_refusals(position, place, skill, target)) if aimed else ()
    reach = position.switches["reach"]
    if reach != "any" and not adjacent(place, target):
        rider = rider_at(position, place)
        facts = {"rider": rider.card, "target": rider_at(position, target).card}
        if reach == "adjacent":
            against += (Refusal("out-of-reach", ("RS-8.1", "R4"), facts),)
        elif kind_of_damage(rider, blow_for(position, place, skill, target))[1] == "AD":
            against += (Refusal("direct-out-of-reach", ("RS-4.8", "R4"), facts),)
    return against


def ways_to_strike(
    position: Position,
) -> Iterator[tuple[Place, Ref, tuple[Ref, ...], Skill | None]]:
    """Each way in which each of the mover's Riders could attack."""
    player = mover(position)
    for lane, rider in riders(position, player):
        if not rider.role:
            for using, skill in rider.card.strikes.items():
                yield (player, lane), rider.card.in_lane[lane], using, skill


def parts_of(position: Position, action: Action) -> tuple[Place, Skill | None, Place]:
    place = own(position, action.subject)
    skill = rider_at(position, place).card.strikes[action.using]
    return place, skill, (1 - place[0], action.target.lane)


def commit(play: Transition, place: Place, skill: Skill | None, target: Place) -> dict[str, object]:
    """Pays for one Rider's attack, and returns the facts that describe it."""
    card = rider_at(play, place).card
    if skill:
        pending = PendingEffect(place[0], card, skill, place[1], aim=(target,))
        saved = min(saving(play, place, skill), skill_fp(play, place[0], skill))
        cost = pay_for(play, pending, -saved)
        queue_costs(play, pending)
    else:
        cost = paid(fp := attack_fp(play, None, place))
        play.pay(place[0], fp)
        use_discounts(play, place[0], "attacks")
    play.mark(place, acted=True, role="attacker", skill=skill)
    take_up_waiting(play, place)
    arm(play, place, target)
    blow = blow_of(rider := rider_at(play, place))
    symbol, kind = kind_of_damage(rider, blow)
    how = (skill.name or f"its {card.title_of(skill)}") if skill else "a Normal Attack"
    return {
        "player": place[0],
        "rider": card,
        "paid": cost,
        "how": how,
        "kind": (named := f"{symbol} {kind or 'True Damage'}".strip()),
        # Normal Attacks are all of one kind, so only another is worth saying.
        "aside": f" ({named})" if blow else "",
    }


def strike_rules(rider: Rider, skill: Skill | None) -> tuple[str, ...]:
    stunned = cite_if(rider.stunned or rider.rooted, "R50")
    if skill is None:
        return ("RS-8.2", "RS-15.1", *stunned)
    return ("RS-8.4" if is_finisher(skill) else "RS-8.3", "RS-4.7", "RS-4.8", *stunned)


def take_aim(play: Transition, target: Place) -> None:
    play.mark(target, role="target", attacked=True)
    play.attack = _ON_A_RIDER


def attack_label(state: State, action: Action, text: str, target: Place) -> Label:
    place, skill, _ = parts_of(state, action)
    how = rider_at(state, place).card.title_of(skill) if skill else "Normal Attack"
    cost = price_of(attack_fp(state, skill, place), skill)
    spots = (rider_spot(place), rider_spot(target))
    text = text.format(how=how, target=group_of(ref_of(state, target)))
    return Label(text, cost, group_of(action.subject), spots)


class AttackRider(Move):
    word, usage, called = "attack", "attack Rider@3 with Skill > Enemy@2", "Attacking"
    rules: ClassVar[tuple[str, ...]] = ("RS-8.1",)

    def candidates(self, state: State) -> Iterable[Action]:
        enemies = [r.card.in_lane[lane] for lane, r in riders(state, 1 - mover(state))]
        ways = ways_to_strike(state)
        return [Action(self.word, ref, using, to) for _, ref, using, _ in ways for to in enemies]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        place, skill, target = parts_of(state, action)
        yield from strike_refusals(state, place, skill)
        yield from _reach_refusals(state, place, skill, target)
        yield from unreachable(state, target)

    def legal(self, state: State) -> Iterable[Action]:
        enemy, actions = 1 - (state.to_move or 0), []
        enemies = riders(state, enemy)
        if enemies and has_special_text(state):
            enemies = [each for each in enemies if not unreachable(state, (enemy, each[0]))]
        for place, ref, using, skill, _ in ways_within_means(state) if enemies else ():
            if not hindrances(state, place, skill):
                for lane, target in enemies:
                    if not _reach_refusals(state, place, skill, (enemy, lane)):
                        to = target.stack[0].in_lane[lane]
                        actions.append(made(Action, (self.word, ref, using, to)))
        return actions

    def sensible(self, state: State, action: Action) -> bool:
        place, skill, target = parts_of(state, action)
        if not any(strike_refusals(state, place, skill)):
            return True
        # The Rider is the trouble, whoever the target is, so one example does.
        nearest = min(riders(state, target[0]), key=lambda enemy: abs(enemy[0] - place[1]))
        spent = ready_refusals(state, rider_at(state, place))
        return target[1] == nearest[0] and not (skill and spent)

    def make(self, play: Transition, action: Action) -> None:
        place, skill, target = parts_of(play, action)
        again = cite_if(rider_at(play, target).attacked, "R26")
        rules = ("RS-8.1", *strike_rules(rider_at(play, place), skill), *again)
        facts = commit(play, place, skill, target)
        take_aim(play, target)
        force = force_of(play)
        play.tell(
            "attacked",
            rules if adjacent(place, target) else (*rules, "R4"),
            **facts,
            target=rider_at(play, target).card,
            level=force.level,
            damage=force.damage,
            speeds=force.speeds,
        )
        declare(play)

    def label(self, state: State, action: Action) -> Label:
        return attack_label(state, action, "{how} on {target}", parts_of(state, action)[2])


VERBS = (AttackRider(),)
