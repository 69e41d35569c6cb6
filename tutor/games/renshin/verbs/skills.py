"""Using a skill that is not an attack: a Rider's, a Maiden's, or one from the hand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from tutor.engine.cards import named
from tutor.engine.events import Refusal
from tutor.engine.notation import Action, Ref
from tutor.engine.playmat import Label
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import idle_refusals
from tutor.games.renshin.draft import Draft, Position, rider_at
from tutor.games.renshin.effects import start
from tutor.games.renshin.field import riders
from tutor.games.renshin.flow import hand_over, summons_at_once
from tutor.games.renshin.spots import hand_spots, maiden_spot, rider_spot
from tutor.games.renshin.state import Job, State
from tutor.games.renshin.targets import all_hold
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
) -> tuple[tuple[Action, Job], ...]:
    """The uses from off the field, less the Maiden's Actives and the Passives that she has used."""
    if len(usable := tuple([card for card in hand if card.from_hand])) < len(hand):
        # Few cards can be used from the hand, so most hands share an answer.
        return _unprompted_uses(player, maiden, usable, spent)
    holders, left = _holders(maiden, hand), passives_left(maiden, spent)
    return tuple(
        (action, Job(player, card, card.activated[action.using[0]]))
        for action in _uses_off_field(maiden, hand)
        if (card := holders[action.subject]) is not maiden or action.using[0] in left
    )


def _job(position: Position, action: Action) -> Job:
    player, lane = mover(position), action.subject.lane
    if not lane:
        side = position.sides[player]
        card = _holders(side.maiden, side.hand)[action.subject]
        return Job(player, card, card.activated[action.using[0]])
    rider = rider_at(position, (player, lane))
    attack = position.attack
    assists = attack and attack.on == "rider" and player != position.active and not rider.role
    skill = rider.card.activated[action.using[0]]
    return Job(player, rider.card, skill, lane, "assist" if assists else "")


def _offer(position: Position) -> Job | None:
    return position.agenda[0] if position.agenda and position.agenda[0].mode == "offer" else None


def _is_action_step(state: State) -> bool:
    return state.phase == "attack" and state.stage == "main"


def _aimed_past_riders(state: State) -> bool:
    return state.attack is not None and state.attack.on != "rider"


def _own_turn_refusals(state: State, job: Job, facts: dict[str, object]) -> Iterator[Refusal]:
    if job.skill.timing("immediately") or job.skill.timing("assist"):
        yield Refusal(
            "answers-only", ("RS-9.16" if job.skill.timing("assist") else "RS-9.17",), facts
        )
    elif not _is_action_step(state):
        yield Refusal("mistimed-skill", ("RS-8.3", "R26"), facts)
    yield from action_refusals(rider_at(state, (job.player, job.lane)))


def _answer_refusals(state: State, job: Job, facts: dict[str, object]) -> Iterator[Refusal]:
    """What keeps a Rider from using a skill on the opponent's turn."""
    rider, attack, skill = rider_at(state, (job.player, job.lane)), state.attack, job.skill
    if _aimed_past_riders(state):
        if not summons_at_once(skill):
            yield Refusal("no-rider-attacked", ("RS-9.16", "R42"), facts)
    elif not attack or state.stage != "respond":
        yield Refusal("mistimed-answer", ("RS-9.16", "R37"), facts)
    elif job.mode == "assist":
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


def _timing_refusals(state: State, job: Job) -> Iterator[Refusal]:
    offer = _offer(state)
    if offer and (offer.card, offer.skill) != (job.card, job.skill):
        yield Refusal("mistimed-choice", ("RS-13.2", "R47"))
    elif job.lane:
        own_turn = job.player == state.active
        yield from (_own_turn_refusals if own_turn else _answer_refusals)(state, job, about(job))
        if job.skill.slot == "finisher":
            yield from stun_refusals(
                state, rider_at(state, (job.player, job.lane)), "use a Finisher"
            )
    elif not offer and job.card.kind_of(job.skill) == "Active":
        yield Refusal("active-waits", ("RS-13.2", "R47"), about(job))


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
        job = _job(state, action)
        clause = clause_of(job.card, job.skill)
        yield from _timing_refusals(state, job)
        yield from limit_refusals(state, job)
        title = job.card.title_of(job.skill)
        yield from afford(state, title, skill_fp(state, job.player, job.skill), clause)
        yield from idle_refusals(state, job, "RS-9.16" if job.mode == "assist" else clause)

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
        for action, job in _unprompted_uses(player, side.maiden, side.hand, side.spent):
            if all_hold(state, job):
                actions.append(action)
        return actions and [action for action in actions if not any(self.refusals(state, action))]

    def sensible(self, state: State, action: Action) -> bool:
        job = _job(state, action)
        if job.lane:
            return state.stage == "respond" or _is_action_step(state)
        return job.card.kind_of(job.skill) != "Active" and bool(state.attack)

    def make(self, draft: Draft, action: Action) -> None:
        job, offered = _job(draft, action), _offer(draft)
        place, clause = (job.player, job.lane), clause_of(job.card, job.skill)
        facts = {**about(job), "paid": pay_for(draft, job)}
        if offered:
            self._accept(draft, job, facts)
        elif not job.lane:
            self._use_from_outside(draft, job, facts)
        elif job.player == draft.active:
            draft.mark(place, acted=True)
            first = ("R10",) * (draft.turn == 1)
            draft.tell("used", ("RS-8.3", clause, "RS-8.6", "R26", *first), **facts)
        else:
            draft.mark(place, reacted=True)
            kind, rule = ("assisted", "RS-9.16") if job.mode else ("used", "RS-9.17")
            draft.tell(kind, (rule, clause, "R37"), **facts)
            if draft.stage == "declared":
                hand_over(draft, job.player)
        if not offered:
            start(draft, job)

    def _accept(self, draft: Draft, job: Job, facts: dict[str, object]) -> None:
        draft.agenda = (job, *draft.agenda[1:])
        last = not draft.sides[job.player].shields_left
        draft.tell("maiden-used", ("RS-13.2", *("RS-12.2",) * last, "R47"), **facts)
        draft.ending |= last

    def _use_from_outside(self, draft: Draft, job: Job, facts: dict[str, object]) -> None:
        if job.card.type == "Maiden":
            draft.tell("maiden-used", ("RS-13.1", "R47"), **facts)
        elif any(step.op == "summon-self" for step in job.skill.steps):
            draft.tell("revealed", ("RS-15.7", "RS-4.7"), **facts)
        else:
            draft.take(job.player, "hand", job.card)
            draft.bury(job.player, (job.card,))
            draft.tell("revealed-and-spent", ("RS-15.7", "RS-4.7"), **facts)
        hand_over(draft, job.player)

    def label(self, state: State, action: Action) -> Label:
        job = _job(state, action)
        cost = price(skill_fp(state, job.player, job.skill), job.skill.cost("stamina"))
        title, group = job.card.title_of(job.skill), group_of(action.subject)
        spots: tuple[str, ...] = (rider_spot((job.player, job.lane)),)
        if job.card.type == "Maiden":
            group, spots = f"{job.card} (Maiden)", (maiden_spot(job.player),)
        elif not job.lane:
            spots = hand_spots(state, job.player, job.card)
        return Label(f"{'Assist with' if job.mode else 'Use'} {title}", cost, group, spots)


@lru_cache(maxsize=1024)
def _lines_of(player: int, card: Card) -> tuple[Job, ...]:
    return tuple(Job(player, card, skill) for skill in card.activated.values())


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
    for job in _lines_of(mover(position), card):
        against = (*limit_refusals(position, job), *idle_refusals(position, job, "RS-13.5"))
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

    def make(self, draft: Draft, action: Action) -> None:
        player, card = mover(draft), in_hand(draft)[action.subject]
        jobs = [job for job in _lines_of(player, card) if not any(limit_refusals(draft, job))]
        draft.take(player, "hand", card)
        draft.bury(player, (card,))
        draft.pay(player, cost := _cost_of(card))
        text = " ".join(job.skill.text for job in jobs)
        rules = ("RS-13.5", "RS-15.7", "R48")
        draft.tell("played", rules, player=player, card=card, paid=paid(cost), text=text)
        note_manual_text(draft, card)
        for job in jobs:
            spend(draft, job)
            start(draft, job)
        hand_over(draft, player)

    def label(self, state: State, action: Action) -> Label:
        card = in_hand(state)[action.subject]
        spots = hand_spots(state, mover(state), card)
        return Label(f"Play {card}", price(_cost_of(card)), group_of(action.subject), spots)


VERBS = (Use(), Play())
