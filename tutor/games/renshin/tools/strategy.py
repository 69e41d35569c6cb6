"""How the bots weigh a Renshin position."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

from tutor.engine.cards import BLANK
from tutor.engine.notation import Action
from tutor.games.renshin.cards import Card
from tutor.games.renshin.lasting import helps
from tutor.games.renshin.stacking import needs_base
from tutor.games.renshin.state import Rider, Side, State

REASONS = {
    "riders": ("It makes my field stronger.", "It weakens your field."),
    "shields": ("It keeps my shields up.", "Every shield must fall before I can win."),
    "guard": ("It puts a Rider in front of a shield.", "It opens the way to a shield."),
    "maiden": ("My Maiden needs protecting.", "Your Maiden is running out of protectors."),
    "fp": ("I want the Fierce Points.", "It leaves you short of Fierce Points."),
    "hand": ("It gives me better cards.", "It costs you cards."),
    "control": ("It frees my Rider.", "It pins your Rider down."),
}
ADVICE = {
    "riders": ("It is the better outcome for your Riders.", "It weakens the opponent's Riders."),
    "shields": ("It keeps your shields up.", "Every shield must fall before you can win."),
    "guard": ("It puts a Rider in front of a shield.", "It opens the way to a shield."),
    "maiden": ("It protects your Maiden.", "It leaves their Maiden with fewer protectors."),
    "fp": ("It leaves you more Fierce Points.", "It drains the opponent's Fierce Points."),
    "hand": ("It leaves you better cards.", "It leaves the opponent fewer good cards."),
    "control": ("It leaves your Riders better placed next turn.", "It pins an enemy Rider down."),
}
IDLE_ADVICE = {
    "keep": "You have enough Riders to start with.",
    "mulligan": "You have too few Riders to start with.",
    "pass": "No card is worth playing just now.",
    "next": "Nothing more is worth doing in this phase.",
    "end": "Nothing else is worth its cost this turn.",
    "skip": "It would not help you now.",
}
IDLE_REASONS = {
    "keep": "This hand will do.",
    "mulligan": "I had too few Riders to start with.",
    "pass": "I play nothing just now.",
    "next": "I am ready to go on.",
    "end": "Nothing else is worth its cost this turn.",
    "skip": "It would not help me now.",
}
ATTACKS = ("attack", "combine", "break", "capture")
CLEAR_GAP = 1.5

# The first few Fierce Points buy this turn's attacks and next turn's Dodges.
_FP = (0, 0.9, 1.8, 2.6, 3.3, 3.9, 4.4, *(4.4 + 0.2 * extra for extra in range(1, 15)))
# The last shield is worth least, because breaking it ends the turn: other attacks go first.
# The third is worth most, so that the Maiden's Active it often wakes does not put the bot off.
_SHIELDS = (0, 1.6, 4.8, 9.2, 11.8, 14.2)


@lru_cache(maxsize=4096)
def printed_worth(card: Card) -> float:
    strongest = max(
        (
            s.steps[0].amount * (30 if s.steps[0].op == "true-damage" else 0.8)
            for s in card.strikes.values()
            if s
        ),
        default=0,
    )
    numbers = 1.3 * max(card.attack, strongest) + 0.8 * card.defense + 0.5 * card.speed
    income = 1.6 if card.level else 0
    return 1 + income + 0.3 * card.level + numbers / 22 + 0.4 * len(card.skills)


def _rider(rider: Rider) -> float:
    card = rider.stack[0]
    left = card.stamina - rider.damage
    if left <= 0:
        return 0
    return printed_worth(card) * (0.4 + 0.6 * left / card.stamina) + 0.4 * left


def _lasting(rider: Rider) -> float:
    """Only what outlasts this turn counts; the rest shows in the attack it decides."""
    total = 0.0
    for effect in rider.effects:
        if effect.rounds > 1 or effect.until:
            total += effect.amount / 25 if effect.op == "boost" else 0.5 * effect.amount
            total -= 0.3 * (effect.op == "status")
    for grant in rider.grants:
        if grant.rounds > 1 or grant.until:
            total += 0.8 if helps(grant.step) else -0.8
    held = any(
        effect.op == "status" and (effect.rounds > 1 or effect.until) for effect in rider.effects
    )
    return total - (1.6 if rider.stunned else 0.5) * held


def _hand(side: Side) -> float:
    # Hands refill every turn while the deck lasts, so a card is cheap and a stuck one clogs.
    plenty = len(side.deck) > 8
    lines = {rider.stack[0].lineage for rider in side.field if rider}
    lines |= {card.lineage for card in side.hand if card.fights and not needs_base(card)}
    total = 0.0
    for card in side.hand:
        if card.type == BLANK or (needs_base(card) and card.lineage not in lines):
            total -= 0.3 * plenty
        else:
            total += 0.3 if plenty else 0.6
    return total


def worth(view: State, player: int) -> Mapping[str, float]:
    return _side_worth(view.sides[player], player != view.active)


# Most moves leave one side as it was.
@lru_cache(maxsize=256)
def _side_worth(side: Side, defending: bool) -> Mapping[str, float]:
    standing = [(lane, rider) for lane, rider in enumerate(side.field) if rider]
    left = side.shields_left
    centre = len(side.field) // 2
    return {
        "riders": sum(_rider(rider) for _, rider in standing),
        "shields": _SHIELDS[left],
        # Once the cards run out, only falling shields keep the game from a draw.
        "endgame": 2 * left * (not side.deck),
        # Riders near the centre have more neighbours to Block and combine with.
        "guard": sum(0.7 * bool(side.shields[at]) - 0.05 * abs(at - centre) for at, _ in standing),
        "maiden": 0 if left else (-9, -5.5, -3, -1.5, -0.5, 0)[len(standing)],
        # A deep reserve Dodges for ever unless attacks that only drain it count as progress.
        "fp": _FP[side.fp] + 0.45 * max(0, side.fp - 6) * defending,
        "hand": _hand(side),
        "control": sum(_lasting(rider) for _, rider in standing if rider.effects or rider.grants)
        + 0.8 * sum(grant.waits for grant in side.grants),
    }


def shortlist(view: State, actions: Sequence[Action]) -> Sequence[Action]:
    if view.phase == "setup":
        hand = view.sides[view.active].hand
        starters = sum(card.fights and not needs_base(card) for card in hand)
        return [Action("keep" if starters >= 2 else "mulligan")]
    # A swap moves two Riders and guards no new lane.
    field = view.sides[view.active].field
    kept = [a for a in actions if a.verb != "move" or not field[a.target.lane - 1]]
    if view.waiting and view.switches["board"] == "five-lanes":
        # One declared attack is enough for a shield.
        taken = {attack.shield for attack in view.waiting}
        kept = [a for a in kept if a.verb != "break" or a.subject.lane not in taken]
    # Whoever leads a combination, the same Riders can join it, so one leader a target does.
    leads = {a.target: a for a in reversed(kept) if a.verb == "combine"}
    return [a for a in kept if a.verb != "combine" or leads[a.target] is a]


def guesses(view: State, chance: Random) -> Sequence[State]:
    return (view,)
