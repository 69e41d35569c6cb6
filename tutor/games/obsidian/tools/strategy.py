"""How the bots weigh an Obsidian position."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from tutor.engine.notation import Action
from tutor.games.obsidian.cards import ESPER, GATE, Card
from tutor.games.obsidian.ruleset import RULES
from tutor.games.obsidian.state import HALTED, Esper, Side, State

REASONS = {
    "gates": ("It keeps my gates standing.", "Every gate must fall before I can win."),
    "espers": ("It gives me more to attack with.", "It thins out your attackers."),
    "hand": ("Cards in hand are my defenders.", "It drains your hand of defenders."),
    "sacrifices": ("I need more cards to pay with.", "It leaves you less to pay with."),
}
ADVICE = {
    "gates": ("It keeps your gates standing.", "Every gate must fall before you can win."),
    "espers": ("It leaves you more to attack with.", "It leaves the opponent less to attack with."),
    "hand": (
        "It leaves you more defenders in hand.",
        "It drains the opponent's hand of defenders.",
    ),
    "sacrifices": (
        "It gives you more cards to pay with.",
        "It leaves the opponent less to pay with.",
    ),
}
IDLE_ADVICE = {
    "next": "Nothing more is worth doing in this step.",
    "end": "Nothing else is worth the risk this turn.",
    "skip": "It would not help you now.",
}
IDLE_REASONS = {
    "next": "I am done with this step.",
    "end": "Nothing else is worth the risk this turn.",
    "skip": "It would not help me now.",
}
ATTACKS = ("attack",)
CLEAR_GAP = 1.5

_GATES = (0, 14, 24, 31, 36, 40)
_SACRIFICES = (0, 4.5, 8.8, 12.6, 15.6, 17.8, 19.0, 19.8)
_GUESSES = 4
# What text that a player has gained, such as a discount, is worth until it is used.
_WAITING_TEXT = 0.8


def _on_field(esper: Esper) -> float:
    card = esper.card
    value = 2.6 + 0.75 * card.at + 0.3 * len(card.skills) + 0.05 * (not esper.rested)
    for each in esper.modifiers:
        if each.turns > 1 or each.until:
            value += -1.5 if each.stat == HALTED else 0.3 * each.amount * (each.stat == "AT")
    for grant in esper.grants:
        if grant.rounds > 1 or grant.until:
            value += -1.5 if grant.step.word in ("ready", "use its Ultimate") else 0.8
    return value


@lru_cache(maxsize=1024)
def _in_hand(card: Card) -> float:
    if card.type != ESPER:
        return 2.0 if card.inert else 1.4
    return 1.2 + 0.4 * card.hp + 0.1 * card.at


def worth(view: State, player: int) -> Mapping[str, float]:
    side = view.sides[player]
    paying = min(len(side.ready) + len(side.rested), len(_SACRIFICES) - 1)
    # Gates fall only once the hand runs dry. Without this prize for draining it, which grows as
    # the game goes on, no single attack looks worth its risk and both players wait for ever.
    drain = min(0.5 * view.turn, 6) * len(side.hand) * (player != view.active)
    return {
        "gates": _GATES[len(side.gates)],
        "espers": sum(map(_on_field, side.field)) + _WAITING_TEXT * len(side.grants),
        "hand": sum(map(_in_hand, side.hand)) + drain,
        "sacrifices": _SACRIFICES[paying] + 0.05 * len(side.ready),
    }


def shortlist(view: State, actions: Sequence[Action]) -> Sequence[Action]:
    own, other = view.sides[view.active], view.sides[1 - view.active]
    # One gate is as good as another, except that one with an effect is best left for last.
    gate = min(other.gates, key=lambda at: bool(other.gate_cards[at - 1].skills))
    attacks = [a for a in actions if a.verb == "attack" and a.target.lane == gate]
    attacks.sort(key=lambda attack: own.esper(attack.subject.lane).card.at)
    # The strongest is likeliest to win, and the weakest is cheapest to lose.
    ends = dict.fromkeys(attacks[:1] + attacks[-1:])
    return [*ends, *(action for action in actions if action.verb != "attack")]


def _likely_cards(side: Side) -> list[Card]:
    """The published deck that best fits the cards that the player has shown."""
    shown = {*side.grave, *side.gate_cards, *(esper.card for esper in side.field)}
    deck = max(RULES.demo_decks, key=lambda deck: len(shown.intersection(deck.cards)))
    return [card for card in deck.cards if isinstance(card, Card) and card.type != GATE]


def guesses(view: State, chance: Random) -> Sequence[State]:
    """An attack turns on the defender's hand, so deal a few hands that it might be."""
    if view.phase != "attack" or view.mover != view.active:
        return (view,)
    rival = 1 - view.active
    side, views = view.sides[rival], []
    likely = _likely_cards(side)
    for _ in range(_GUESSES):
        dealt = side._replace(hand=tuple(chance.choices(likely, k=len(side.hand))))
        sides = (view.sides[0], dealt) if rival else (dealt, view.sides[1])
        views.append(view._replace(sides=sides))
    return views
