"""Using a skill that is not an attack: a Rider's, a Maiden's, or one from the hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from tutor.engine.cards import named
from tutor.engine.events import Refusal, cite_if, wrong_moment
from tutor.engine.notation import Action, Ref
from tutor.engine.playmat import Label
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import idle_refusals
from tutor.games.renshin.field import riders
from tutor.games.renshin.flow import hand_over, summons_at_once
from tutor.games.renshin.spots import hand_spots, maiden_spot, rider_spot
from tutor.games.renshin.state import PendingEffect, State
from tutor.games.renshin.targets import all_hold
from tutor.games.renshin.transition import Position, Transition, rider_at
from tutor.games.renshin.triggers import about, clause_of, note_manual_text, passives_left, spend
from tutor.games.renshin.verbs.attacks import action_refusals, stun_refusals
from tutor.games.renshin.verbs.base import (
    Move,
    afford,
    by_name,
    group_of,
    in_hand,
    limit_refusals,
    mover,
    naming,
    paid,
    pay_for,
    price,
    skill_fp,
    too_dear,
)
from tutor.games.renshin.verbs.responses import only_blocks


@lru_cache(maxsize=256)
def _holders(maiden: Card, hand: tuple[Card, ...]) -> Mapping[Ref, Card]:
    """The cards that are not on the field and have a skill to use from where they are."""
    cards = [card for card in hand if card.from_hand]
    return named([maiden, *cards] if maiden.activated else cards)


@lru_cache(maxsize=256)
def _uses_off_field(maiden: Card, hand: tuple[Card, ...]) -> tuple[Action, ...]:
    holders = _holders(maiden, hand).items()
    return tuple(Action("use", at, (n,)) for at, c in holders for n in c.from_hand or c.activated)


@lru_cache(maxsize=1024)
def _unprompted_uses(
    player: int, maiden: Card, hand: tuple[Card, ...], spent: tuple[str, ...]
) -> tuple[tuple[Action, PendingEffect], ...]:
    """The uses from off the field, less the Maiden's Actives and the Passives that she has used."""
    if len(usable := tuple([card for card in hand if card.from_hand])) < len(hand):
        # Few cards can be used from the hand, so most hands share an answer.
        return _unprompted_uses(player, maiden, usable, spent)
    holders, left = _holders(maiden, hand), passives_left(maiden, spent)
    return tuple(
        (action, PendingEffect(player, card, card.activated[action.using[0]]))
        for action in _uses_off_field(maiden, hand)
        if (card := holders[action.subject]) is not maiden or action.using[0] in left
    )


def _pending(position: Position, action: Action) -> PendingEffect:
    player, lane = mover(position), action.subject.lane
    if not lane:
        side = position.sides[player]
        card = _holders(side.maiden, side.hand)[action.subject]
        return PendingEffect(player, card, card.activated[action.using[0]])
    rider = rider_at(position, (player, lane))
    attack = position.attack
    assists = attack and attack.on == "rider" and player != position.active and not rider.role
    skill = rider.card.activated[action.using[0]]
    return PendingEffect(player, rider.card, skill, lane, "assist" if assists else "")


def _offer(position: Position) -> PendingEffect | None:
    return position.agenda[0] if position.agenda and position.agenda[0].mode == "offer" else None


def _is_action_step(state: State) -> bool:
    return state.phase == "attack" and state.stage == "main"


def _aimed_past_riders(state: State) -> bool:
    return state.attack is not None and state.attack.on != "rider"


def _own_turn_refusals(
    state: State, pending: PendingEffect, facts: dict[str, object]
) -> Iterator[Refusal]:
    if pending.skill.timing("immediately") or pending.skill.timing("assist"):
        yield Refusal(
            "answers-only", ("RS-9.16" if pending.skill.timing("assist") else "RS-9.17",), facts
        )
    elif not _is_action_step(state):
        yield wrong_moment("mistimed-skill", ("RS-8.3", "R26"), facts)
    yield from action_refusals(rider_at(state, (pending.player, pending.lane)))


def _answer_refusals(
    state: State, pending: PendingEffect, facts: dict[str, object]
) -> Iterator[Refusal]:
    """What keeps a Rider from using a skill on the opponent's turn."""
    rider, attack, skill = (
        rider_at(state, (pending.player, pending.lane)),
        state.attack,
        pending.skill,
    )
    if _aimed_past_riders(state):
        if not summons_at_once(skill):
            yield Refusal("no-rider-attacked", ("RS-9.16", "R42"), facts)
    elif not attack or state.stage != "respond":
        yield wrong_moment("mistimed-answer", ("RS-9.16", "R37"), facts)
    elif pending.mode == "assist":
        if not any(step.target and step.target.pick != "self" for step in skill.steps[:1]) or any(
            step.op == "evade" for step in skill.steps
        ):
            yield Refusal("not-an-assist", ("RS-9.16",), facts)
        if rider.attacked:
            yield Refusal("assister-attacked", ("RS-9.16", "R34"), facts)
        if attack.changed_form:
            yield Refusal("assist-too-late", ("RS-9.16", "R37"), facts)
    else:
        yield from only_blocks(state)
        if not skill.timing("immediately"):
            yield Refusal("not-immediate", ("RS-9.17", "R37"), facts)
    if rider.reacted:
        yield Refusal("reacted", ("RS-9.16", "R37"), facts)


def _timing_refusals(state: State, pending: PendingEffect) -> Iterator[Refusal]:
    offer = _offer(state)
    if offer and (offer.card, offer.skill) != (pending.card, pending.skill):
        yield wrong_moment("mistimed-choice", ("RS-13.2", "R47"))
    elif pending.lane:
        own_turn = pending.player == state.active
        yield from (_own_turn_refusals if own_turn else _answer_refusals)(
            state, pending, about(pending)
        )
        if pending.skill.slot == "finisher":
            yield from stun_refusals(
                state, rider_at(state, (pending.player, pending.lane)), "use a Finisher"
            )
    elif not offer and pending.card.kind_of(pending.skill) == "Active":
        yield Refusal("active-waits", ("RS-13.2", "R47"), about(pending))


class Use(Move):
    word, usage, rules = "use", "use Rider@3 with Skill", ("RS-4.7",)
    called = "Using a skill"
    always_with = True

    def candidates(self, state: State) -> Iterable[Action]:
        side = state.sides[mover(state)]
        return [*self._on_field(state), *_uses_off_field(side.maiden, side.hand)]

    def _on_field(self, state: State) -> list[Action]:
        return [
            Action(self.word, rider.card.in_lane[lane], (name,))
            for lane, rider in riders(state, mover(state))
            for name in rider.card.supports
        ]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        pending = _pending(state, action)
        clause = clause_of(pending.card, pending.skill)
        yield from _timing_refusals(state, pending)
        yield from limit_refusals(state, pending)
        title = pending.card.title_of(pending.skill)
        yield from afford(state, title, skill_fp(state, pending.player, pending.skill), clause)
        yield from idle_refusals(state, pending, "RS-9.16" if pending.mode == "assist" else clause)

    def legal(self, state: State) -> Iterable[Action]:
        # Most moments offer nothing to a Rider on the field or to a Maiden who has acted, and
        # then their skills need no closer look.
        if state.agenda:
            return super().legal(state)
        side = state.sides[player := state.to_move or 0]
        if state.attack:
            stirs = state.stage == "respond" or _aimed_past_riders(state)
        else:
            stirs = _is_action_step(state)
        actions = self._on_field(state) if stirs else []
        for action, pending in _unprompted_uses(player, side.maiden, side.hand, side.spent):
            if all_hold(state, pending):
                actions.append(action)
        return actions and [action for action in actions if not any(self.refusals(state, action))]

    def sensible(self, state: State, action: Action) -> bool:
        pending = _pending(state, action)
        if pending.lane:
            return state.stage == "respond" or _is_action_step(state)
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
            play.tell("used", ("RS-8.3", clause, "RS-8.6", "R26", *first), **facts)
        else:
            play.mark(place, reacted=True)
            kind, rule = ("assisted", "RS-9.16") if pending.mode else ("used", "RS-9.17")
            play.tell(kind, (rule, clause, "R37"), **facts)
            if play.stage == "declared":
                hand_over(play, pending.player)
        if not offered:
            play.queue(pending)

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
            play.tell("revealed", ("RS-15.7", "RS-4.7"), **facts)
        else:
            play.take(pending.player, "hand", pending.card)
            play.bury(pending.player, (pending.card,))
            play.tell("revealed-and-spent", ("RS-15.7", "RS-4.7"), **facts)
        hand_over(play, pending.player)

    def label(self, state: State, action: Action) -> Label:
        pending = _pending(state, action)
        cost = price(skill_fp(state, pending.player, pending.skill), pending.skill.cost("stamina"))
        title, group = pending.card.title_of(pending.skill), group_of(action.subject)
        spots: tuple[str, ...] = (rider_spot((pending.player, pending.lane)),)
        if pending.card.type == "Maiden":
            group, spots = f"{pending.card} (Maiden)", (maiden_spot(pending.player),)
        elif not pending.lane:
            spots = hand_spots(state, pending.player, pending.card)
        return Label(f"{'Assist with' if pending.mode else 'Use'} {title}", cost, group, spots)


@lru_cache(maxsize=1024)
def _lines_of(player: int, card: Card) -> tuple[PendingEffect, ...]:
    return tuple(PendingEffect(player, card, skill) for skill in card.activated.values())


@lru_cache(maxsize=1024)
def _cost_of(card: Card) -> int:
    return card.cost + sum(skill.cost("fp") for skill in card.activated.values())


@lru_cache(maxsize=256)
def _utilities(hand: tuple[Card, ...]) -> Mapping[Action, Card]:
    held = by_name(hand).items()
    return {naming("play", ref): card for ref, card in held if card.type == "Utility"}


def _text_refusals(position: Position, card: Card) -> tuple[Refusal, ...]:
    """A Utility may be played if any one line of its text can work."""
    first: tuple[Refusal, ...] = ()
    for pending in _lines_of(mover(position), card):
        against = (*limit_refusals(position, pending), *idle_refusals(position, pending, "RS-13.5"))
        if not against:
            return ()
        first = first or against
    return first


class Play(Move):
    word, usage, rules, called = "play", "play Utility", ("RS-13.5",), "Playing a Utility"

    def candidates(self, state: State) -> Iterable[Action]:
        return _utilities(state.sides[mover(state)].hand).keys()

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        card = in_hand(state)[action.subject]
        yield from afford(state, card, _cost_of(card), "RS-13.5", "R48")
        yield from _text_refusals(state, card)

    def legal(self, state: State) -> Iterable[Action]:
        actions = []
        for action, card in _utilities(state.sides[state.to_move or 0].hand).items():
            if not (too_dear(state, _cost_of(card)) or _text_refusals(state, card)):
                actions.append(action)
        return actions

    def make(self, play: Transition, action: Action) -> None:
        player, card = mover(play), in_hand(play)[action.subject]
        lines = [
            pending for pending in _lines_of(player, card) if not any(limit_refusals(play, pending))
        ]
        play.take(player, "hand", card)
        play.bury(player, (card,))
        play.pay(player, cost := _cost_of(card))
        text = " ".join(pending.skill.text for pending in lines)
        rules = ("RS-13.5", "RS-15.7", "R48")
        play.tell("played", rules, player=player, card=card, paid=paid(cost), text=text)
        note_manual_text(play, card)
        for pending in lines:
            spend(play, pending)
            play.queue(pending)
        hand_over(play, player)

    def label(self, state: State, action: Action) -> Label:
        card = in_hand(state)[action.subject]
        spots = hand_spots(state, mover(state), card)
        return Label(f"Play {card}", price(_cost_of(card)), group_of(action.subject), spots)


VERBS = (Use(), Play())
