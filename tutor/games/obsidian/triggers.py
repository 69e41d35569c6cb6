"""Puts effects on the agenda, where they resolve in the order in which they arose."""

from __future__ import annotations

from tutor.engine.effects.model import LONGEST_CHAIN, Term
from tutor.engine.events import cite_if
from tutor.games.obsidian.cards import EVENT, GATE, Card
from tutor.games.obsidian.state import PendingEffect, Place
from tutor.games.obsidian.stats import holds
from tutor.games.obsidian.transition import Transition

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
    play: Transition,
    moment: str,
    player: int,
    card: Card,
    source: Place | None = None,
    attacker: Place | None = None,
    clause: str = "",
) -> None:
    """Queues what the card does at this moment. Conditions are tested now."""
    for skill in card.triggered.get(moment, ()):
        cited = clause or _CLAUSES[moment]
        facts = {"player": player, "card": card.name, "text": skill.text}
        if not holds(play, player, skill, source):
            play.tell("condition-unmet", (cited, "O21"), **facts)
        elif play.chain >= LONGEST_CHAIN:
            play.tell("endless", (cited, "O27"), limit=LONGEST_CHAIN, **facts)
        else:
            forced = moment == "summoned" and not all(step.optional for step in skill.steps)
            reading = ("O17",) if card.type == GATE else cite_if(forced, "O18")
            waits = cite_if(play.agenda or play.fired, "O21")
            play.tell("triggers", (cited, *reading, *waits), **facts)
            play.set_off(
                PendingEffect(player, card, skill.steps, (cited,), source, source, attacker)
            )


def mention_unautomated(play: Transition, card: Card, slot: str, clause: str) -> None:
    for skill in card.skills:
        if skill.slot == slot and not skill.steps:
            play.tell("not-automated", (clause,), card=card.name, text=skill.text)


def welcome(play: Transition, place: Place, card: Card) -> None:
    """What follows any summon."""
    mention_unautomated(play, card, "effect", "OC-3.2")
    trigger(play, "summoned", place.player, card, place)


def activate(play: Transition, card: Card, source: Place | None = None) -> None:
    """Queues the payment for an Event or an Ultimate, and then its text."""
    player = play.active
    clause, slot = ("OC-5.2", "effect") if card.type == EVENT else ("OC-5.1", "ultimate")
    play.queue(PendingEffect(player, card, (PAYMENT,), (clause,)))
    mention_unautomated(play, card, slot, clause)
    for skill in card.activated:
        if not holds(play, player, skill, source):
            play.tell("condition-unmet", (clause,), player=player, card=card.name, text=skill.text)
        elif skill.steps:
            play.queue(PendingEffect(player, card, skill.steps, (clause,), source, source))
