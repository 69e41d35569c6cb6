"""The choices that a resolving effect asks for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tutor.engine.events import Refusal
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import option_refusals, options, step_of
from tutor.games.renshin.draft import Draft
from tutor.games.renshin.effects import choose, next_step
from tutor.games.renshin.spots import hand_spots, rider_spot, shield_spot
from tutor.games.renshin.state import State
from tutor.games.renshin.triggers import about, clause_of
from tutor.games.renshin.verbs.base import Move, group_of
from tutor.games.renshin.verbs.shields import shield_name


class Choose(Move):
    word, usage, rules, called = "choose", "choose enemy Rider@2", ("RS-4.7",), "Choosing"
    sub_choice = True

    def candidates(self, state: State) -> Iterable[Action]:
        if not state.agenda or state.agenda[0].mode == "offer":
            return ()
        return [Action(self.word, ref) for ref in options(state, state.agenda[0])]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        job = state.agenda[0]
        return option_refusals(state, job, options(state, job)[action.subject])

    def make(self, draft: Draft, action: Action) -> None:
        job = draft.agenda[0]
        option = options(draft, job)[action.subject]
        if step_of(job).op in ("push", "summon") and not isinstance(option, int):
            rules = (clause_of(job.card, job.skill),)
            draft.tell("picked", rules, player=job.player, card=action.subject.name)
        choose(draft, option)

    def label(self, state: State, action: Action) -> Label:
        job, ref = state.agenda[0], action.subject
        option, group = options(state, job)[ref], job.card.title_of(job.skill)
        if isinstance(option, tuple):
            whose = "the enemy " if ref.enemy else ""
            return Label(f"Choose {whose}{group_of(ref)}", "", group, (rider_spot(option),))
        if isinstance(option, Card):
            spots = hand_spots(state, job.player, option)
            return Label(f"Choose {option} (Level {option.level})", "", group, spots)
        if step_of(job).op == "shatter":
            spot = shield_spot(1 - job.player, option)
            return Label(f"Break {shield_name(state, option)}", "", group, (spot,))
        owner = job.picked[0] if isinstance(job.picked, tuple) else job.player
        return Label(f"Choose lane {option}", "", group, (rider_spot((owner, option)),))


class Skip(Move):
    word, usage, rules, called = "skip", "skip", ("RS-4.7",), "Declining an effect"
    sub_choice = True

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        for job in state.agenda[:1]:
            if job.mode != "offer" and not (step_of(job).optional and job.picked is None):
                yield Refusal("must-choose", (clause_of(job.card, job.skill),), about(job))

    def sensible(self, state: State, action: Action) -> bool:
        return False

    def make(self, draft: Draft, action: Action) -> None:
        job = draft.agenda[0]
        draft.tell("declined", (clause_of(job.card, job.skill),), **about(job))
        draft.agenda = (job._replace(last=()), *draft.agenda[1:])
        next_step(draft)

    def label(self, state: State, action: Action) -> Label:
        return Label("Do not use it")


VERBS = (Choose(), Skip())
