"""Combination Attacks: leading one, joining it, and striking."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tutor.engine.effects.model import Skill
from tutor.engine.events import Refusal, cite_if
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.games.renshin.declarations import declare
from tutor.games.renshin.field import adjacent, playing, riders
from tutor.games.renshin.force import force_of, uses_finisher
from tutor.games.renshin.state import Place, State
from tutor.games.renshin.stats import prices_may_change
from tutor.games.renshin.strikes import (
    is_finisher,
    strikes_again,
    unreachable,
)
from tutor.games.renshin.survey import has_special_text
from tutor.games.renshin.transition import Position, Transition, rider_at
from tutor.games.renshin.verbs.attacks import (
    AttackRider,
    Way,
    attack_fp,
    attack_label,
    commit,
    hindrances,
    parts_of,
    strike_refusals,
    strike_rules,
    take_aim,
    ways_to_strike,
    ways_within_means,
)
from tutor.games.renshin.verbs.base import (
    Move,
    aim_refusals,
    further_costs,
    too_dear,
)


def _share_refusals(
    position: Position, place: Place, skill: Skill | None, target: Place
) -> Iterator[Refusal]:
    if not adjacent(place, target):
        facts = {"rider": rider_at(position, place).card, "target": rider_at(position, target).card}
        yield Refusal("not-adjacent", ("RS-8.8", "R3"), facts)
    yield from strike_refusals(position, place, skill, together=True)
    yield from aim_refusals(position, place, skill, target)
    yield from unreachable(position, target)
    if skill and (strikes_again(skill) or further_costs(skill) or skill.before):
        title = rider_at(position, place).card.title_of(skill)
        yield Refusal(
            "strikes-alone",
            ("RS-8.8", "R80" if strikes_again(skill) else "R76" if skill.before else "R86"),
            {"skill": title},
        )


def _join_refusals(position: Position, place: Place, skill: Skill | None) -> Iterator[Refusal]:
    yield from _share_refusals(position, place, skill, playing(position, "target")[0])
    finisher = is_finisher(skill)
    leader = rider_at(position, playing(position, "attacker")[0])
    if position.switches["mixed-finishers"] == "forbidden" and finisher != uses_finisher(leader):
        yield Refusal("mixed-finishers", ("RS-8.8", "R32"))


def _joiners(position: Position) -> Iterator[tuple[Refusal, ...]]:
    """For each way in which an adjacent ally could join, what stands against it."""
    target = playing(position, "target")[0]
    for place, _, _, skill in ways_to_strike(position):
        if adjacent(place, target):
            yield tuple(_join_refusals(position, place, skill))


def _can_be_joined(position: Position) -> bool:
    target = playing(position, "target")[0]
    return any(
        adjacent(place, target) and not any(_join_refusals(position, place, skill))
        for place, _, _, skill in ways_to_strike(position)
    )


def _has_a_plain_partner(state: State, place: Place, skill: Skill | None, target: Place) -> bool:
    """The usual reason why `_can_be_joined` would be true, found without trying the move out."""
    if has_special_text(state) or prices_may_change(state):
        return False
    if is_finisher(skill) and state.switches["mixed-finishers"] == "forbidden":
        return False
    able = [lane for lane, r in riders(state, place[0]) if not (r.acted or r.stunned)]
    both = attack_fp(state, skill) + attack_fp(state)
    return not too_dear(state, both) and _any_beside(able, place, target)


def _any_beside(lanes: list[int], leader: Place, target: Place) -> bool:
    """Whether an ally in one of these lanes, other than the leader, is next to the target."""
    return any(lane != leader[1] and adjacent((leader[0], lane), target) for lane in lanes)


def _joins_plainly(state: State, partners: list[Way], target: Place) -> bool:
    """Whether one of these is a Normal Attack that could join a Normal Attack on the target."""
    for place, _, _, skill, _ in partners:
        if not skill and adjacent(place, target) and not hindrances(state, place, None, True):
            return True
    return False


class Combine(AttackRider):
    word, usage, rules = "combine", "combine Rider@1 > Enemy@2", ("RS-8.8",)
    called = "A Combination Attack"

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        place, skill, target = parts_of(state, action)
        against = tuple(_share_refusals(state, place, skill, target))
        yield from against
        if against or state.attack or place[0] != state.active:
            return
        if _has_a_plain_partner(state, place, skill, target):
            return
        # It may only begin if, once the leader has paid, somebody can join.
        play = Transition(state)
        commit(play, place, skill, target)
        take_aim(play, target)
        if not _can_be_joined(play):
            yield Refusal("no-partner", ("RS-8.8", "R3"), {"target": rider_at(state, target).card})
            yield from min(_joiners(play), key=len, default=())

    def legal(self, state: State) -> Iterable[Action]:
        enemies = riders(state, enemy := 1 - (state.to_move or 0))
        if not enemies or not (ways := ways_within_means(state)):
            return ()
        # Where no price can change, a partner's way is one of these, and the leader leaves enough.
        fixed = not (has_special_text(state) or prices_may_change(state))
        player, actions = 1 - enemy, []
        for place, ref, using, skill, cost in ways:
            if fixed:
                left = state.sides[player].fp - cost
                partners = [way for way in ways if way.cost <= left and way.place != place]
                lanes = [way.place[1] for way in partners]
            else:
                partners = []
                lanes = [lane for lane, rider in riders(state, player) if not rider.acted]
            if not lanes or hindrances(state, place, skill, together=True):
                continue
            for lane, target in enemies:
                if adjacent(place, goal := (enemy, lane)) and _any_beside(lanes, place, goal):
                    action = Action(self.word, ref, using, target.stack[0].in_lane[lane])
                    plain = not skill and _joins_plainly(state, partners, goal)
                    if plain or not any(self.refusals(state, action)):
                        actions.append(action)
        return actions

    def sensible(self, state: State, action: Action) -> bool:
        place, skill, target = parts_of(state, action)
        ready = [lane for lane, rider in riders(state, place[0]) if not rider.acted]
        near = [lane for lane in ready if adjacent((place[0], lane), target)]
        return not skill and state.turn > 1 and len(ready) > 1 and near[:1] == [place[1]]

    def make(self, play: Transition, action: Action) -> None:
        place, skill, target = parts_of(play, action)
        rules = ("RS-8.8", *strike_rules(rider_at(play, place), skill))
        facts = commit(play, place, skill, target)
        take_aim(play, target)
        play.stage = "join"
        play.tell("combination-begun", rules, **facts, target=rider_at(play, target).card)

    def label(self, state: State, action: Action) -> Label:
        text = "Lead a Combination Attack on {target}" + (" with {how}" if action.using else "")
        return attack_label(state, action, text, parts_of(state, action)[2])


def _strike_together(play: Transition) -> None:
    force = force_of(play)
    mixed = 0 < force.finishers < len(force.places)
    play.tell(
        "combined",
        tuple(
            dict.fromkeys(("RS-8.9", *force.speed_rules, "RS-8.11", "R31", *cite_if(mixed, "R32")))
        ),
        riders=tuple(rider_at(play, place).card for place in force.places),
        target=rider_at(play, playing(play, "target")[0]).card,
        level=force.level,
        damage=force.damage,
        speeds=force.speeds,
    )
    declare(play)


class Join(Move):
    word, usage, rules = "join", "join Rider@3 with Skill", ("RS-8.8",)
    called = "Joining a Combination Attack"
    sub_choice = True

    def candidates(self, state: State) -> Iterable[Action]:
        if state.stage != "join":
            return ()
        return [Action(self.word, ref, using) for _, ref, using, _ in ways_to_strike(state)]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        return _join_refusals(state, *parts_of(state, action)[:2])

    def make(self, play: Transition, action: Action) -> None:
        place, skill, _ = parts_of(play, action)
        rules = ("RS-8.8", *strike_rules(rider_at(play, place), skill))
        play.tell("joined", rules, **commit(play, place, skill, playing(play, "target")[0]))
        if not _can_be_joined(play):
            _strike_together(play)

    def label(self, state: State, action: Action) -> Label:
        return attack_label(state, action, "Join with {how}", playing(state, "target")[0])


class Strike(Move):
    word, usage, rules, called = "strike", "strike", ("RS-8.8",), "Launching a Combination Attack"
    sub_choice = True

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        if state.stage == "join" and len(playing(state, "attacker")) < 2:
            yield Refusal("needs-two", self.rules)

    def make(self, play: Transition, action: Action) -> None:
        _strike_together(play)

    def label(self, state: State, action: Action) -> Label:
        return Label("Strike with those who have joined")


VERBS = (Combine(), Join(), Strike())
