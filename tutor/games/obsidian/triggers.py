"""Puts effects on the agenda, where they resolve in the order in which they arose."""

from __future__ import annotations

from tutor.engine.effects.model import LONGEST_CHAIN, Term
from tutor.games.obsidian.cards import EVENT, GATE, Card
from tutor.games.obsidian.flow import Flow
from tutor.games.obsidian.state import Place, Task
from tutor.games.obsidian.stats import holds

# The discard that an Event or an Ultimate costs is chosen like a step of its effect.
PAYMENT = Term("pay", amount=1)
_CLAUSES = {
    "summoned": "OC-3.2",
    "turn-start": "OC-2.1",
    "attacks": "OC-4.1",
    "wins": "OC-4.3",
    "breaks": "OC-4.4",
    "destroyed": "OC-4.3",
}


def trigger(
    flow: Flow,
    moment: str,
    player: int,
    card: Card,
    source: Place | None = None,
    attacker: Place | None = None,
    clause: str = "",
) -> None:
    """Queues what the card does at this moment. Conditions are tested now."""
    for skill in card.triggered.get(moment, ()):
        state, cited = flow.state, clause or _CLAUSES[moment]
        facts = {"player": player, "card": card.name, "text": skill.text}
        if not holds(state, player, skill, source):
            flow.tell("condition-unmet", cited, **facts)
        elif state.chain >= LONGEST_CHAIN:
            flow.tell("endless", cited, limit=LONGEST_CHAIN, **facts)
        else:
            forced = moment == "summoned" and not all(step.optional for step in skill.steps)
            reading = "O17" if card.type == GATE else "O18" if forced else ""
            flow.tell("triggers", cited, reading, **facts)
            task = Task(player, card, skill.steps, (cited,), source, source, attacker)
            flow.set(agenda=(*state.agenda, task), chain=state.chain + 1)


def mention_unautomated(flow: Flow, card: Card, slot: str, clause: str) -> None:
    for skill in card.skills:
        if skill.slot == slot and not skill.steps:
            flow.tell("not-automated", clause, card=card.name, text=skill.text)


def welcome(flow: Flow, place: Place, card: Card) -> None:
    """What follows any summon."""
    mention_unautomated(flow, card, "effect", "OC-3.2")
    trigger(flow, "summoned", place.player, card, place)


def activate(flow: Flow, card: Card, source: Place | None = None) -> None:
    """Queues the payment for an Event or an Ultimate, and then its text."""
    state, player = flow.state, flow.state.active
    clause, slot = ("OC-5.2", "effect") if card.type == EVENT else ("OC-5.1", "ultimate")
    tasks = [Task(player, card, (PAYMENT,), (clause,))]
    mention_unautomated(flow, card, slot, clause)
    for skill in card.activated:
        if not holds(state, player, skill, source):
            flow.tell("condition-unmet", clause, player=player, card=card.name, text=skill.text)
        elif skill.steps:
            tasks.append(Task(player, card, skill.steps, (clause,), source, source))
    flow.set(agenda=tuple(tasks))
