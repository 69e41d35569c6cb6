"""The short choices that finish an effect."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from tutor.engine.events import Event, Refusal
from tutor.engine.game import Step
from tutor.engine.notation import Action
from tutor.engine.playmat import Label
from tutor.engine.verbs import Verb
from tutor.games.obsidian.cards import Card
from tutor.games.obsidian.effects import Payment, carry_out, drop_step, options
from tutor.games.obsidian.flow import Flow, event
from tutor.games.obsidian.spots import esper_spot, gate_spot, hand_spots, spots_of, title
from tutor.games.obsidian.state import Place, State, Task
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


def question(task: Task) -> Event:
    """What a waiting task asks of its chooser."""
    step = task.steps[0]
    if step.target:
        about = "esper" if step.target.pick == "one" else "whether"
    else:
        abouts = {"pay": "payment", "discard": "discard", "raid": "discard", "rebuild": "gate"}
        about = {**abouts, "recover": "grave", "revive": "grave"}.get(step.op, "whether")
    return event(f"ask-{about}", *task.rules, player=task.chooser, card=task.card.name)


class Choose(Verb[State]):
    word = "choose"
    usage = "choose enemy Name@2"
    rules = ("OC-3.2", "OC-5.1", "OC-5.2")
    sub_choice = True

    def candidates(self, state: State) -> Iterable[Action]:
        refs = options(state, state.agenda[0]) if state.agenda else ()
        return [Action(self.word, ref) for ref in refs]

    def apply(self, state: State, action: Action) -> Step[State]:
        flow = Flow(state)
        carry_out(flow, options(state, state.agenda[0])[action.subject])
        if state.battle and not flow.state.battle:
            flow.tell("attack-ends", "OC-4.1")
        return settle(flow)

    def label(self, state: State, action: Action) -> Label:
        task = state.agenda[0]
        step, player, chosen = task.steps[0], task.chooser, options(state, task)[action.subject]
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
            return Label(f"{doing} {chosen.name}{' (Ultimate used)' * chosen.spent}", spots=spots)
        if step.op == "rebuild":
            return Label(f"Rebuild gate {chosen}", spots=(gate_spot(player, chosen),))
        return Label(f"Use the effect of {task.card.name}")


class Skip(Verb[State]):
    word = "skip"
    usage = "skip"
    rules = ("OC-3.2",)
    sub_choice = True

    def refusals(self, state: State, action: Action) -> Iterator[Refusal]:
        if not state.agenda or (task := state.agenda[0]).steps[0].optional:
            return
        if task.steps[0].op == "pay":
            yield event("must-pay", *task.rules, card=task.card.name)
        else:
            reading = "O18" if "OC-3.2" in task.rules else ""
            yield event("mandatory", *task.rules, reading, card=task.card.name)

    def apply(self, state: State, action: Action) -> Step[State]:
        flow, task = Flow(state), state.agenda[0]
        flow.tell("skips", *task.rules, player=task.player, card=task.card.name)
        drop_step(flow)
        return settle(flow)

    def label(self, state: State, action: Action) -> Label:
        return Label("Skip this effect")
