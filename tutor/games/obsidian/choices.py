"""The short choices that finish an effect."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tutor.engine.events import Event, Refusal, cite_if
from tutor.engine.game import Step
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.engine.verbs import Verb
from tutor.games.obsidian.cards import Card
from tutor.games.obsidian.effects import Payment, carry_out, drop_step, options
from tutor.games.obsidian.spots import esper_spot, gate_spot, hand_spots, spots_of, title
from tutor.games.obsidian.state import PendingEffect, Place, State
from tutor.games.obsidian.transition import Transition
from tutor.games.obsidian.turns import settle

_DOING = {
    "boost": "Give {amount:+} {word} to",
    "surge": "Give {amount:+} {word} to",
    "halt": "Halt",
    "destroy": "Destroy",
    "smite": "Destroy",
    "bounce": "Send back",
    "ready": "Ready",
    "discard": "Discard",
    "raid": "Discard",
    "recover": "Take back",
    "revive": "Summon",
}


def question(pending: PendingEffect) -> Event:
    """What a waiting effect asks of its chooser."""
    step = pending.steps[0]
    if step.target:
        about = "esper" if step.target.pick == "one" else "whether"
    else:
        abouts = {"pay": "payment", "discard": "discard", "raid": "discard", "rebuild": "gate"}
        about = {**abouts, "recover": "grave", "revive": "grave"}.get(step.op, "whether")
    return Event(
        f"ask-{about}", pending.rules, {"player": pending.chooser, "card": pending.card.name}
    )


class Choose(Verb[State]):
    word = "choose"
    usage = "choose enemy Name@2"
    rules = ("OC-3.2", "OC-5.1", "OC-5.2")
    sub_choice = True

    def candidates(self, state: State) -> Iterable[Action]:
        refs = options(state, state.agenda[0]) if state.agenda else ()
        return [Action(self.word, ref) for ref in refs]

    def apply(self, state: State, action: Action) -> Step[State]:
        play = Transition(state)
        carry_out(play, options(state, state.agenda[0])[action.subject])
        if state.battle and not play.battle:
            play.tell("attack-ends", ("OC-4.1", "O28"))
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        pending = state.agenda[0]
        step, player, chosen = (
            pending.steps[0],
            pending.chooser,
            options(state, pending)[action.subject],
        )
        doing = _DOING.get(step.op, "").format(amount=step.amount, word=step.word)
        if isinstance(chosen, Place):
            whose = "your" if chosen.player == player else "the opponent's"
            return Label(f"{doing} {whose} {title(state, chosen)}", spots=(esper_spot(*chosen),))
        if isinstance(chosen, Payment):
            zone = "rested" if chosen.rested else "ready"
            spots = spots_of(player, zone, getattr(state.sides[player], zone), chosen.card)
            name = "a card" if chosen.card.inert else chosen.card.name
            return Label(f"Discard {name} ({zone})", spots=spots)
        if isinstance(chosen, Card):
            spots = hand_spots(state, player, chosen) if step.op in ("discard", "raid") else ()
            name = f"{chosen.name} (Ultimate used)" if chosen.spent else chosen.name
            return Label(f"{doing} {name}", spots=spots)
        if step.op == "rebuild":
            return Label(f"Rebuild gate {chosen}", spots=(gate_spot(player, chosen),))
        return Label(f"Use the effect of {pending.card.name}")


class Skip(Verb[State]):
    word = "skip"
    usage = "skip"
    rules = ("OC-3.2",)
    sub_choice = True

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        if not state.agenda or (pending := state.agenda[0]).steps[0].optional:
            return
        if pending.steps[0].op == "pay":
            yield Refusal("must-pay", pending.rules, {"card": pending.card.name})
        else:
            reading = cite_if("OC-3.2" in pending.rules, "O18")
            yield Refusal("mandatory", (*pending.rules, *reading), {"card": pending.card.name})

    def apply(self, state: State, action: Action) -> Step[State]:
        play, pending = Transition(state), state.agenda[0]
        rules = (*pending.rules, *cite_if(pending.steps[1:], "O22"))
        play.tell("skips", rules, player=pending.player, card=pending.card.name)
        drop_step(play)
        return settle(play)

    def label(self, state: State, action: Action) -> Label:
        return Label("Skip this effect")
