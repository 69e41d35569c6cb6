"""The choices that a resolving effect asks for."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import cast

from tutor.engine.effects.model import Term
from tutor.engine.effects.text import say_term
from tutor.engine.events import Refusal
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.games.renshin.cards import Card
from tutor.games.renshin.choices import may_skip, option_refusals, options, step_of
from tutor.games.renshin.effects import choose, close_step
from tutor.games.renshin.field import shield_name
from tutor.games.renshin.spots import hand_spots, rider_spot, shield_spot
from tutor.games.renshin.state import PendingEffect, State
from tutor.games.renshin.strikes import AIM
from tutor.games.renshin.transition import Transition
from tutor.games.renshin.triggers import about, cited
from tutor.games.renshin.verbs.base import Move, group_of
from tutor.games.renshin.vocabulary import SUMMONS, VOCABULARY

_DOING = {
    AIM: "Strike next:",
    "discard": "Discard",
    "sacrifice": "Sacrifice",
    "search": "Take",
    "dig": "Take",
    "reorder": "Put back next:",
    "tuck": "Put on the bottom:",
    "scry": "Put on the bottom:",
    "shatter": "Break",
    "rebuild": "Restore",
}


class Choose(Move):
    word, usage, rules, called = "choose", "choose enemy Rider@2", ("RS-4.7",), "Choosing"
    sub_choice = True

    def candidates(self, state: State) -> Iterable[Action]:
        if not state.agenda or state.agenda[0].mode == "offer":
            return ()
        return [Action(self.word, ref) for ref in options(state, state.agenda[0])]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        pending = state.agenda[0]
        option = options(state, pending)[action.subject]
        return option_refusals(state, pending, step_of(pending), option)

    def legal(self, state: State) -> Iterable[Action]:
        # The same test as `refusals`, with the options found once.
        step = step_of(pending := state.agenda[0])
        return [
            Action(self.word, ref)
            for ref, option in options(state, pending).items()
            if not any(option_refusals(state, pending, step, option))
        ]

    def make(self, play: Transition, action: Action) -> None:
        pending = play.agenda[0]
        option = options(play, pending)[action.subject]
        if step_of(pending).op in ("push", *SUMMONS) and isinstance(option, tuple | Card):
            play.tell("picked", cited(pending), player=pending.player, card=action.subject.name)
        choose(play, option)

    def label(self, state: State, action: Action) -> Label:
        pending, ref = state.agenda[0], action.subject
        option, group = options(state, pending)[ref], pending.card.title_of(pending.skill)
        step, player = step_of(pending), pending.chooser
        if option is None:
            return Label(f"Yes: {say_term(VOCABULARY, 'step', _as_printed(step))}", "", group)
        doing = _DOING.get(step.op, "Choose")
        if isinstance(option, tuple):
            whose = "the enemy " if ref.enemy else ""
            return Label(f"{doing} {whose}{group_of(ref)}", "", group, (rider_spot(option),))
        if not isinstance(option, int):
            card = cast(Card, option)
            held = step.op == "discard" or step.word == "hand"
            name = f"{card} (Level {card.level})" if card.fights else card.name
            return Label(
                f"{doing} {name}", "", group, hand_spots(state, player, card) if held else ()
            )
        if step.op in ("shatter", "rebuild"):
            spot = shield_spot(1 - player if step.op == "shatter" else player, option)
            return Label(f"{doing} {shield_name(state, option)}", "", group, (spot,))
        owner = pending.picked[0] if isinstance(pending.picked, tuple) else player
        return Label(f"Choose lane {option}", "", group, (rider_spot((owner, option)),))


def _as_printed(step: Term) -> Term:
    return step._replace(optional=False, target=None if step.scope == "this" else step.target)


def _declines(pending: PendingEffect) -> bool:
    """Whether stopping now leaves the step wholly undone by its player's choice."""
    return pending.mode == "offer" or (step_of(pending).optional and not pending.progress.started)


def _is_forced(state: State) -> bool:
    return bool(state.agenda) and state.agenda[0].mode != "offer" and not may_skip(state.agenda[0])


class Skip(Move):
    word, usage, rules, called = "skip", "skip", ("RS-4.7",), "Declining an effect"
    sub_choice = True

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        if _is_forced(state):
            yield Refusal("must-choose", cited(state.agenda[0]), about(state.agenda[0]))

    def legal(self, state: State) -> Iterable[Action]:
        return () if _is_forced(state) else self._bare

    def sensible(self, state: State, action: Action) -> bool:
        return False

    def make(self, play: Transition, action: Action) -> None:
        pending = play.agenda[0]
        play.tell("declined" if _declines(pending) else "stopped", cited(pending), **about(pending))
        if pending.mode == "offer":
            play.advance()
        else:
            close_step(play)

    def label(self, state: State, action: Action) -> Label:
        declines = not state.agenda or _declines(state.agenda[0])
        return Label("Do not use it" if declines else "Choose no more")


VERBS = (Choose(), Skip())
