"""Using a skill outside an attack of its own: a Rider's, a Maiden's, or one from the hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from tutor.engine.cards import named
from tutor.engine.effects.model import Skill
from tutor.engine.events import Facts, Refusal, cite_if, wrong_moment
from tutor.engine.notation import Action, Ref
from tutor.engine.playmat import Label
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import idle_refusals
from tutor.games.renshin.declarations import declares_all
from tutor.games.renshin.field import adjacent, playing, riders
from tutor.games.renshin.flow import hand_over, summons_at_once
from tutor.games.renshin.hand import Hand, hand_of
from tutor.games.renshin.harm import count_of
from tutor.games.renshin.shortcuts import SimpleText, simple_text, would_work
from tutor.games.renshin.spots import hand_spots, maiden_spot, rider_spot
from tutor.games.renshin.state import SHIELDS, Mode, PendingEffect, Rider, State
from tutor.games.renshin.strikes import is_finisher
from tutor.games.renshin.survey import all_hold
from tutor.games.renshin.transition import Position, Transition, rider_at
from tutor.games.renshin.triggers import about, clause_of, passives_left
from tutor.games.renshin.verbs.attacks import action_refusals, finisher_refusals
from tutor.games.renshin.verbs.base import (
    HandMove,
    afford,
    group_of,
    limit_refusals,
    mover,
    pay_for,
    price_of,
    queue_costs,
    skill_fp,
    too_dear,
)
from tutor.games.renshin.verbs.responses import only_blocks
from tutor.games.renshin.vocabulary import STRIKES


@lru_cache(maxsize=256)
def _holders(maiden: Card, usable: tuple[Card, ...]) -> Mapping[Ref, Card]:
    """The cards that are not on the field and have a skill to use from where they are."""
    return named([maiden, *usable] if maiden.activated else usable)


@lru_cache(maxsize=256)
def _uses_off_field(maiden: Card, usable: tuple[Card, ...]) -> tuple[Action, ...]:
    holders = _holders(maiden, usable).items()
    return tuple(Action("use", at, (n,)) for at, c in holders for n in c.from_hand or c.activated)


@lru_cache(maxsize=1024)
def _unprompted_uses(
    player: int, maiden: Card, usable: tuple[Card, ...], spent: tuple[str, ...]
) -> tuple[tuple[Action, PendingEffect, SimpleText | None], ...]:
    """The uses from off the field, less the Maiden's Actives and the Passives that she has used."""
    holders, left = _holders(maiden, usable), passives_left(maiden, spent)
    return tuple(
        (
            action,
            PendingEffect(player, card, card.activated[action.using[0]]),
            simple_text(card) if card is maiden else None,
        )
        for action in _uses_off_field(maiden, usable)
        if (card := holders[action.subject]) is not maiden or action.using[0] in left
    )


def _pending(position: Position, action: Action) -> PendingEffect:
    player, lane = mover(position), action.subject.lane
    if not lane:
        side = position.sides[player]
        card = _holders(side.maiden, hand_of(side.hand).usable)[action.subject]
        return PendingEffect(player, card, card.activated[action.using[0]])
    rider = rider_at(position, (player, lane))
    attack = position.attack
    assists = attack and attack.on == "rider" and player != position.active and not rider.role
    skill = rider.card.activated[action.using[0]]
    if assists:
        mode: Mode = "strike" if skill.steps[0].op in STRIKES else "assist"
        return PendingEffect(player, rider.card, skill, lane, mode)
    return PendingEffect(player, rider.card, skill, lane, answerable=player == position.active)


def _offer(position: Position) -> PendingEffect | None:
    return position.agenda[0] if position.agenda and position.agenda[0].mode == "offer" else None


def _is_action_step(state: State) -> bool:
    return state.phase == "attack" and state.stage == "main"


def _aimed_past_riders(state: State) -> bool:
    return state.attack is not None and state.attack.on != "rider"


def _own_turn_refusals(state: State, pending: PendingEffect, facts: Facts) -> Iterator[Refusal]:
    if pending.skill.timing("immediately") or pending.skill.timing("assist"):
        yield Refusal(
            "answers-only", ("RS-9.16" if pending.skill.timing("assist") else "RS-9.17",), facts
        )
    elif pending.skill.steps[0].op in STRIKES:
        yield Refusal("strike-is-an-attack", ("RS-8.3", "RS-4.7"), facts)
    elif state.phase == "counter" and state.stage == "main":
        yield wrong_moment("mistimed-declared", ("RS-8.3", "R25"))
    elif not _is_action_step(state):
        yield wrong_moment("mistimed-skill", ("RS-8.3", "R26"), facts)
    yield from action_refusals(rider_at(state, (pending.player, pending.lane)))


def _is_for_the_attack(skill: Skill) -> bool:
    """Whether a skill that is aimed at no other Rider is still meant to Assist."""
    first = skill.steps[0]
    return (
        bool(skill.timing("assist")) or first.op in ("negate", "redirect") or first.scope == "this"
    )


def _assist_refusals(state: State, pending: PendingEffect, facts: Facts) -> Iterator[Refusal]:
    steps = pending.skill.steps
    aimed = steps[0].target and steps[0].target.pick != "self"
    if pending.mode == "strike":
        if state.switches["damaging-assist"] == "forbidden":
            yield Refusal("no-damaging-assist", ("RS-9.16", "R54"), facts)
    elif not (aimed or _is_for_the_attack(pending.skill)) or any(s.op == "evade" for s in steps):
        yield Refusal("not-an-assist", ("RS-9.16", "R59"), facts)
    elif not aimed:
        fighting = (*playing(state, "target"), *playing(state, "attacker"))
        if not any(adjacent((pending.player, pending.lane), place) for place in fighting):
            rider = rider_at(state, fighting[0]).card
            yield Refusal("assist-too-far", ("RS-9.16", "R3"), {"rider": rider})
    if rider_at(state, (pending.player, pending.lane)).attacked:
        yield Refusal("assister-attacked", ("RS-9.16", "R34"), facts)
    if state.attack and state.attack.changed_form:
        yield Refusal("assist-too-late", ("RS-9.16", "R37"), facts)


def _hostile_skill_refusals(
    state: State, pending: PendingEffect, facts: Facts
) -> Iterator[Refusal]:
    """What keeps a Rider's skill from answering a skill that is about to land (R53)."""
    if state.switches["hostile-skill"] == "utilities-only":
        yield Refusal("utilities-only", ("RS-13.5", "R53"), facts)
    elif not pending.lane:
        return
    elif rider_at(state, (pending.player, pending.lane)).role != "target":
        yield Refusal("not-aimed-at", ("RS-9.16", "R53"), facts)
    elif not pending.skill.timing("immediately"):
        yield Refusal("not-immediate-answer", ("RS-9.17", "R53"), facts)


def _answer_refusals(state: State, pending: PendingEffect, facts: Facts) -> Iterator[Refusal]:
    """What keeps a Rider from using a skill on the opponent's turn."""
    skill = pending.skill
    if state.held:
        yield from _hostile_skill_refusals(state, pending, facts)
    elif _aimed_past_riders(state):
        if not summons_at_once(skill):
            yield Refusal("no-rider-attacked", ("RS-9.16", "R42"), facts)
    elif not state.attack or state.stage != "respond":
        yield wrong_moment("mistimed-answer", ("RS-9.16", "R37"), facts)
    elif pending.mode:
        yield from _assist_refusals(state, pending, facts)
    else:
        yield from only_blocks(state)
        if skill.steps[0].op in STRIKES:
            yield Refusal("strike-is-a-counter", ("RS-9.12", "RS-4.7", "R36"), facts)
        elif not skill.timing("immediately"):
            yield Refusal("not-immediate", ("RS-9.17", "R37"), facts)
    if rider_at(state, (pending.player, pending.lane)).reacted:
        yield Refusal("reacted", ("RS-9.16", "R37"), facts)


def _timing_refusals(state: State, pending: PendingEffect) -> Iterator[Refusal]:
    offer, card = _offer(state), pending.card
    if offer and (offer.card, offer.skill) != (card, pending.skill):
        yield wrong_moment("mistimed-choice", ("RS-13.2", "R47"))
    elif pending.lane:
        own_turn = pending.player == state.active
        yield from (_own_turn_refusals if own_turn else _answer_refusals)(
            state, pending, about(pending)
        )
        rider = rider_at(state, (pending.player, pending.lane))
        yield from finisher_refusals(state, rider, pending.skill)
    elif not offer and card.kind_of(pending.skill) == "Active":
        facts = {**about(pending), "count": count_of(pending.skill)}
        kind = "active-waits-last" if facts["count"] == SHIELDS else "active-waits"
        yield Refusal(kind, ("RS-13.2", "RS-12.2", "R47"), facts)
    elif state.held and card.fights:
        yield from _hostile_skill_refusals(state, pending, about(pending))


def _stun_rules(position: Position, pending: PendingEffect) -> tuple[str, ...]:
    stunned = rider_at(position, (pending.player, pending.lane)).stunned
    return cite_if(stunned and is_finisher(pending.skill), "R50")


def _worth_a_look(state: State, player: int, rider: Rider) -> list[Ref]:
    """A Rider's skills, less those that the moment or the price plainly rules out."""
    card, own_turn = rider.stack[0], player == state.active
    assists = state.stage == "respond" and not rider.role
    # A damaging skill is used as an Assist or not at all.
    strikes = assists and state.switches["damaging-assist"] != "forbidden"
    names = []
    for name in card.activated if strikes else card.supports:
        skill = card.activated[name]
        if own_turn:
            timely = _is_action_step(state) and not (rider.acted or skill.timing("immediately"))
        elif _aimed_past_riders(state) and not state.held:
            timely = summons_at_once(skill)
        else:
            timely = assists or bool(skill.timing("immediately"))
        if timely and name not in card.from_hand:
            names += [] if too_dear(state, skill_fp(state, player, skill)) else [name]
    return names


class Use(HandMove):
    word, usage, rules = "use", "use Rider@3 with Skill", ("RS-4.7",)
    called = "Using a skill"
    always_with = True

    def candidates(self, state: State) -> Iterable[Action]:
        side = state.sides[mover(state)]
        return [*self._on_field(state), *_uses_off_field(side.maiden, hand_of(side.hand).usable)]

    def _on_field(self, state: State) -> list[Action]:
        return [
            Action(self.word, rider.card.in_lane[lane], (name,))
            for lane, rider in riders(state, mover(state))
            for name in rider.card.activated
            if name not in rider.card.from_hand
        ]

    def plainest(self, state: State, fits: Sequence[Action]) -> Sequence[Action]:
        """With no skill named, a Rider uses the one that deals no damage."""
        return [action for action in fits if _pending(state, action).mode != "strike"] or fits

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        pending = _pending(state, action)
        clause = clause_of(pending.card, pending.skill)
        yield from _timing_refusals(state, pending)
        yield from limit_refusals(state, pending)
        title = pending.card.title_of(pending.skill)
        yield from afford(state, title, skill_fp(state, pending.player, pending.skill), clause)
        yield from idle_refusals(state, pending, "RS-9.16" if pending.mode else clause)

    def legal_from(self, state: State, player: int, hand: Hand) -> Iterable[Action]:
        # Most moments offer nothing to a Rider on the field or to a Maiden who has acted, and
        # then their skills need no closer look.
        if state.agenda:
            return self.sifted(state)
        if state.attack:
            stirs = state.stage == "respond" or _aimed_past_riders(state)
        else:
            stirs = state.phase == "attack" or state.held != ()
        actions = self._legal_on_field(state, player) if stirs else []
        side = state.sides[player]
        uses = _unprompted_uses(player, side.maiden, hand.usable, side.spent)
        for action, pending, simple in uses:
            works = simple and would_work(state, player, simple)
            if works is None:
                works = all_hold(state, pending) and not any(self.refusals(state, action))
            if works:
                actions.append(action)
        return actions

    def _legal_on_field(self, state: State, player: int) -> list[Action]:
        actions = []
        for lane, rider in riders(state, player):
            for name in _worth_a_look(state, player, rider) if rider.stack[0].skills else ():
                action = Action(self.word, rider.stack[0].in_lane[lane], (name,))
                if not any(self.refusals(state, action)):
                    actions.append(action)
        return actions

    def sensible(self, state: State, action: Action) -> bool:
        pending = _pending(state, action)
        if pending.lane and pending.skill.steps[0].op in STRIKES:
            return state.stage == "respond" and pending.mode == "strike"
        if pending.lane:
            return state.stage in ("respond", "aimed") or _is_action_step(state)
        return pending.card.kind_of(pending.skill) != "Active" and bool(state.attack)

    def make(self, play: Transition, action: Action) -> None:
        pending, offered = _pending(play, action), _offer(play)
        place, clause = (pending.player, pending.lane), clause_of(pending.card, pending.skill)
        facts = {**about(pending), "paid": pay_for(play, pending)}
        if offered:
            self._accept(play, pending, facts)
        elif not pending.lane:
            self._use_from_outside(play, pending, facts)
        elif pending.player == play.active:
            play.mark(place, acted=True)
            first = cite_if(play.turn == 1, "R10")
            at_once = cite_if(declares_all(play), "R68")
            rules = ("RS-8.3", clause, "RS-8.6", "R26", *first, *at_once)
            play.tell("used", rules + _stun_rules(play, pending), **facts)
        else:
            self._answer(play, pending, facts)
        if not offered:
            play.queue(pending)
        queue_costs(play, pending)

    def _answer(self, play: Transition, pending: PendingEffect, facts: Facts) -> None:
        place, clause = (pending.player, pending.lane), clause_of(pending.card, pending.skill)
        play.mark(place, reacted=True)
        rules: tuple[str, ...] = (clause, "R53" if play.held else "R37")
        rules += _stun_rules(play, pending)
        if pending.mode:
            unmarked = pending.mode == "assist" and not pending.skill.timing("assist")
            rules += cite_if(unmarked or (play.attack and play.attack.redirected), "R59")
            play.tell("assisted", ("RS-9.16", *rules), **facts)
        else:
            play.tell("used", ("RS-9.17", *rules), **facts)
        if play.stage in ("declared", "aimed"):
            hand_over(play, pending.player)

    def _accept(self, play: Transition, pending: PendingEffect, facts: dict[str, object]) -> None:
        play.agenda = (pending, *play.agenda[1:])
        last = not play.sides[pending.player].shields_left
        play.tell("maiden-used", ("RS-13.2", *cite_if(last, "RS-12.2"), "R47"), **facts)
        play.ending |= last

    def _use_from_outside(
        self, play: Transition, pending: PendingEffect, facts: dict[str, object]
    ) -> None:
        if pending.card.type == "Maiden":
            play.tell("maiden-used", ("RS-13.1", "R47"), **facts)
        elif any(step.op == "summon-self" for step in pending.skill.steps):
            play.tell("revealed", ("RS-15.7", "RS-4.7", "R64"), **facts)
        else:
            play.discard(pending.player, pending.card)
            play.tell("revealed-and-spent", ("RS-15.7", "RS-4.7", "R64"), **facts)
        hand_over(play, pending.player)

    def label(self, state: State, action: Action) -> Label:
        pending = _pending(state, action)
        cost = price_of(skill_fp(state, pending.player, pending.skill), pending.skill)
        title, group = pending.card.title_of(pending.skill), group_of(action.subject)
        spots: tuple[str, ...] = (rider_spot((pending.player, pending.lane)),)
        if pending.card.type == "Maiden":
            group, spots = f"{pending.card} (Maiden)", (maiden_spot(pending.player),)
        elif not pending.lane:
            spots = hand_spots(state, pending.player, pending.card)
        return Label(f"{'Assist with' if pending.mode else 'Use'} {title}", cost, group, spots)


USE = Use()
VERBS = (USE,)
