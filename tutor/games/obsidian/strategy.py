"""How the bots weigh an Obsidian position."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from random import Random

from tutor.engine.notation import Action
from tutor.games.obsidian.cards import ESPER, GATE, Card
from tutor.games.obsidian.game import GAME
from tutor.games.obsidian.state import HALTED, Esper, State

REASONS = {
    "gates": ("It keeps my gates standing.", "Every gate must fall before I can win."),
    "espers": ("It gives me more to attack with.", "It thins out your attackers."),
    "hand": ("Cards in hand are my defenders.", "It drains your hand of defenders."),
    "sacrifices": ("I need more cards to pay with.", "It leaves you less to pay with."),
}
IDLE_REASONS = {
    "next": "I am done with this step.",
    "end": "Nothing else is worth the risk this turn.",
    "skip": "It would not help me now.",
}
CLEAR_GAP = 1.5

_GATES = (0, 9, 14, 17.5, 20, 22)
_SACRIFICES = (0, 4.5, 8.8, 12.6, 15.6, 17.8, 19.0, 19.8)
_GUESSES = 6


def _on_field(esper: Esper) -> float:
    card = esper.card
    halted = any(each.stat == HALTED and each.turns > 1 for each in esper.modifiers)
    lasting = sum(each.amount for each in esper.modifiers if each.stat == "AT" and each.turns > 1)
    return 2.6 + 0.75 * card.at + 0.3 * lasting + 0.3 * len(card.skills) - 1.5 * halted


def _in_hand(card: Card) -> float:
    if card.type != ESPER:
        return 2.0 if card.inert else 1.4
    return 1.2 + 0.4 * card.hp + 0.1 * card.at


def worth(view: State, player: int) -> Mapping[str, float]:
    side = view.sides[player]
    ready = len(side.ready) * 0.05 + sum(0.05 for esper in side.field if not esper.rested)
    paying = min(len(side.ready) + len(side.rested), len(_SACRIFICES) - 1)
    return {
        "gates": _GATES[len(side.gates)],
        "espers": sum(map(_on_field, side.field)),
        "hand": sum(map(_in_hand, side.hand)),
        "sacrifices": _SACRIFICES[paying] + ready,
    }


def shortlist(view: State, actions: Sequence[Action]) -> Sequence[Action]:
    # One gate is as good as another, except that one with an effect is best left for last.
    other = view.sides[1 - view.active]
    gate = min(other.gates, key=lambda at: bool(other.gate_cards[at - 1].skills))
    return [action for action in actions if action.verb != "attack" or action.target.lane == gate]


@cache
def _likely_cards() -> tuple[Card, ...]:
    cards = (card for deck in GAME.starter_decks for card in deck.cards)
    return tuple(card for card in cards if isinstance(card, Card) and card.type != GATE)


def guesses(view: State, chance: Random) -> Sequence[State]:
    """An attack turns on the defender's hand, so deal that hand from the published decks."""
    if view.phase != "attack" or view.mover != view.active:
        return (view,)
    rival = 1 - view.active
    side, views = view.sides[rival], []
    for _ in range(_GUESSES):
        dealt = side._replace(hand=tuple(chance.choices(_likely_cards(), k=len(side.hand))))
        sides = (view.sides[0], dealt) if rival else (dealt, view.sides[1])
        views.append(view._replace(sides=sides))
    return views
