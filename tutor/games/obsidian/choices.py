"""The short choices that finish an effect."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tutor.engine.cards import Card
from tutor.engine.effects.piles import needs_consent
from tutor.engine.effects.text import say_term
from tutor.engine.events import Event, Refusal, cite_if
from tutor.engine.game import Step
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.engine.verbs import Verb
from tutor.games.obsidian.cards import SpentCard
from tutor.games.obsidian.effects import carry_out, close_step
from tutor.games.obsidian.options import (
    Payment,
    may_skip,
    offered,
    options,
    shields_of,
    step_of,
)
from tutor.games.obsidian.spots import esper_spot, gate_spot, hand_spots, move_with, spots_of, title
from tutor.games.obsidian.state import PendingEffect, Place, State
from tutor.games.obsidian.transition import Transition
from tutor.games.obsidian.turns import settle
from tutor.games.obsidian.vocabulary import VOCABULARY

_DOING = {
    "boost": "Give {amount:+} {word} to",
    "halt": "Halt",
    "destroy": "Destroy",
    "sacrifice": "Sacrifice",
    "bounce": "Send back",
    "ready": "Ready",
    "rest": "Rest",
    "discard": "Discard",
    "recover": "Take back",
    "search": "Take",
    "dig": "Take",
    "reorder": "Put back next:",
    "tuck": "Put on the bottom:",
    "scry": "Put on the bottom:",
    "summon": "Summon",
    "rebuild": "Rebuild",
    "shatter": "Destroy",
}
_ABOUT = {"pay": "payment", "discard": "discard", "rebuild": "gate"}


def question(pending: PendingEffect) -> Event:
    """What a waiting effect asks of its chooser."""
    step = step_of(pending)
    facts = {"player": pending.chooser, "card": pending.card.name}
    if step.op == "pay":
        return Event("ask-payment", pending.rules, facts)
    if step.target:
        about = "esper" if step.target.pick == "one" else "whether"
    elif step.word == "grave" or (
        step.op == "recover" and step.second and step.second.noun == "esper"
    ):
        about = "grave"
    elif step.op in _DOING and not needs_consent(step):
        about = _ABOUT.get(step.op, "pick")
    else:
        about = "whether"
    text = say_term(VOCABULARY, "step", step)
    return Event(f"ask-{about}", pending.rules, {**facts, "text": text})


class Choose(Verb[State]):
    word = "choose"
    usage = "choose enemy Name@2"
    rules = ("OC-3.2", "OC-5.1", "OC-5.2")
    sub_choice = True

    def candidates(self, state: State) -> Iterable[Action]:
        refs = options(state, state.agenda[0]) if state.agenda else ()
        return [Action(self.word, ref) for ref in refs]

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        pending = state.agenda[0]
        if step_of(pending).target and isinstance(
            at := options(state, pending)[action.subject], Place
        ):
            yield from shields_of(state, pending, at)

    def legal(self, state: State) -> Iterable[Action]:
        # The same test as `refusals`, with the options found once.
        pending = state.agenda[0]
        actions = []
        for ref, option in offered(state).items():
            if not (isinstance(option, Place) and any(shields_of(state, pending, option))):
                actions.append(move_with("choose", ref))
        return actions

    def apply(self, state: State, action: Action) -> Step[State]:
        play = Transition(state)
        carry_out(play, offered(state)[action.subject])
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        pending = state.agenda[0]
        step, player = step_of(pending), pending.chooser
        chosen = options(state, pending)[action.subject]
        doing = _DOING.get(step.op, "Choose").format(amount=step.amount, word=step.word)
        if isinstance(chosen, Place):
            whose = "your" if chosen.player == player else "the opponent's"
            doing = "Choose" if step.per else doing
            return Label(f"{doing} {whose} {title(state, chosen)}", spots=(esper_spot(*chosen),))
        if isinstance(chosen, Payment):
            zone = "rested" if chosen.rested else "ready"
            spots = spots_of(player, zone, getattr(state.sides[player], zone), chosen.card)
            name = "a card" if chosen.card.inert else chosen.card.name
            return Label(f"Discard {name} ({zone})", spots=spots)
        if isinstance(chosen, Card):
            held = step.op == "discard" or step.word == "hand"
            name = (
                f"{chosen.name} (Ultimate used)" if isinstance(chosen, SpentCard) else chosen.name
            )
            return Label(f"{doing} {name}", spots=hand_spots(state, player, chosen) if held else ())
        if chosen:
            owner = player if step.op == "rebuild" else 1 - player
            return Label(f"{doing} gate {chosen}", spots=(gate_spot(owner, chosen),))
        return Label(f"Use the effect of {pending.card.name}")


class Skip(Verb[State]):
    word = "skip"
    usage = "skip"
    rules = ("OC-3.2",)
    sub_choice = True

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        if not state.agenda or may_skip(pending := state.agenda[0]):
            return
        if step_of(pending).op == "pay":
            yield Refusal("must-pay", pending.rules, {"card": pending.card.name})
        else:
            reading = cite_if("OC-3.2" in pending.rules, "O18")
            yield Refusal("mandatory", (*pending.rules, *reading), {"card": pending.card.name})

    def legal(self, state: State) -> Iterable[Action]:
        return self._bare if not state.agenda or may_skip(state.agenda[0]) else ()

    def apply(self, state: State, action: Action) -> Step[State]:
        play, pending = Transition(state), state.agenda[0]
        rules = (*pending.rules, *cite_if(pending.steps[1:], "O22"))
        declined = step_of(pending).optional and not pending.progress.started
        kind = "skips" if declined else "stops"
        play.tell(kind, rules, player=pending.player, card=pending.card.name)
        close_step(play)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        declining = not state.agenda or (
            step_of(state.agenda[0]).optional and not state.agenda[0].progress.started
        )
        return Label("Skip this effect" if declining else "Choose no more")
