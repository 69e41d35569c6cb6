"""The choices that a resolving effect asks for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tutor.engine.events import Refusal
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import option_refusals, options, step_of
from tutor.games.renshin.effects import choose, next_step
from tutor.games.renshin.field import shield_name
from tutor.games.renshin.spots import hand_spots, rider_spot, shield_spot
from tutor.games.renshin.state import State
from tutor.games.renshin.transition import Transition
from tutor.games.renshin.triggers import about, clause_of
from tutor.games.renshin.verbs.base import Move, group_of


class Choose(Move):
    word, usage, rules, called = "choose", "choose enemy Rider@2", ("RS-4.7",), "Choosing"
    sub_choice = True

    def candidates(self, state: State) -> Iterable[Action]:
        if not state.agenda or state.agenda[0].mode == "offer":
            return ()
        return [Action(self.word, ref) for ref in options(state, state.agenda[0])]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        pending = state.agenda[0]
        return option_refusals(state, pending, options(state, pending)[action.subject])

    def make(self, play: Transition, action: Action) -> None:
        pending = play.agenda[0]
        option = options(play, pending)[action.subject]
        if step_of(pending).op in ("push", "summon") and not isinstance(option, int):
            rules = (clause_of(pending.card, pending.skill),)
            play.tell("picked", rules, player=pending.player, card=action.subject.name)
        choose(play, option)

    def label(self, state: State, action: Action) -> Label:
        pending, ref = state.agenda[0], action.subject
        option, group = options(state, pending)[ref], pending.card.title_of(pending.skill)
        if isinstance(option, tuple):
            whose = "the enemy " if ref.enemy else ""
            return Label(f"Choose {whose}{group_of(ref)}", "", group, (rider_spot(option),))
        if isinstance(option, Card):
            spots = hand_spots(state, pending.player, option)
            return Label(f"Choose {option} (Level {option.level})", "", group, spots)
        if step_of(pending).op == "shatter":
            spot = shield_spot(1 - pending.player, option)
            return Label(f"Break {shield_name(state, option)}", "", group, (spot,))
        owner = pending.picked[0] if isinstance(pending.picked, tuple) else pending.player
        return Label(f"Choose lane {option}", "", group, (rider_spot((owner, option)),))


class Skip(Move):
    word, usage, rules, called = "skip", "skip", ("RS-4.7",), "Declining an effect"
    sub_choice = True

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        for pending in state.agenda[:1]:
            if pending.mode != "offer" and not (
                step_of(pending).optional and pending.picked is None
            ):
                yield Refusal(
                    "must-choose", (clause_of(pending.card, pending.skill),), about(pending)
                )

    def sensible(self, state: State, action: Action) -> bool:
        return False

    def make(self, play: Transition, action: Action) -> None:
        pending = play.agenda[0]
        play.tell("declined", (clause_of(pending.card, pending.skill),), **about(pending))
        play.revise(last=())
        next_step(play)

    def label(self, state: State, action: Action) -> Label:
        return Label("Do not use it")


VERBS = (Choose(), Skip())
