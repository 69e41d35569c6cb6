"""How the expert reckons an Obsidian position: one wave of attacks, then the wave that answers."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from tutor.engine.cards import HIDDEN
from tutor.engine.notation import Action
from tutor.games.obsidian.cards import ESPER, GATE, Card
from tutor.games.obsidian.ruleset import RULES
from tutor.games.obsidian.state import HALTED, Esper, Place, Side, State
from tutor.games.obsidian.stats import stat

PLANNED_WITH_NEXT = ("sacrifice",)

# With no gate the game is lost, which costs far more than one more gate would.
_GATES = (-25, 14, 24, 31, 36, 40)
_SACRIFICES = (0, 5.5, 10.8, 15.6, 19.6, 22.6, 24.4, 25.4)
# How far this turn's wave and the answering one are to be relied on.
_NOW, _NEXT = 0.9, 0.7
# The hands that a wave is reckoned against, and those that the engine tries an attack on.
_HANDS, _DEALS = 8, 10


class _Readings(NamedTuple):
    loser_dies: bool
    winner_joins: bool
    winner_returns: bool
    gate_falls: bool


class _Defender(NamedTuple):
    hp: int
    at: int
    value: float


def _on_field(at: int) -> float:
    return 2.6 + 0.8 * at


@lru_cache(maxsize=1024)
def _in_hand(card: Card) -> float:
    if card.type != ESPER:
        return 3.6 if card.inert else 2.2
    return 2.6 + 0.4 * card.hp + 0.1 * card.at


def _esper(esper: Esper) -> float:
    halted = any(each.stat == HALTED and each.turns > 1 for each in esper.modifiers)
    return _on_field(esper.card.at) + 0.3 * len(esper.card.skills) - 0.5 * halted


def _side(side: Side) -> float:
    paying = min(len(side.ready) + len(side.rested), len(_SACRIFICES) - 1)
    cards = sum(map(_esper, side.field)) + sum(map(_in_hand, side.hand))
    return _GATES[len(side.gates)] + cards + _SACRIFICES[paying] + 0.05 * len(side.ready)


def standing(view: State) -> float:
    return _side(view.sides[view.active]) - _side(view.sides[1 - view.active])


@lru_cache(maxsize=64)
def _unseen(shown: tuple[Card, ...]) -> tuple[Card, ...]:
    """The rest of the published deck that fits the cards shown; failing that, more like them."""
    seen = Counter(card.printed for card in shown if card.type != GATE)
    kinds = {*seen, *shown}
    deck = max(RULES.demo_decks, key=lambda deck: len(kinds.intersection(deck.cards)))
    cards = Counter(card for card in deck.cards if isinstance(card, Card) and card.type != GATE)
    strangers = [card for card in seen if card not in cards]
    fits = len(strangers) <= max(2, len(seen) // 2)
    rest = [*(cards - seen).elements(), *strangers] if fits else [*seen.elements()]
    # Players hold on to their best defenders.
    rest += [card for card in rest if card.hp > 4][:6]
    return tuple(sorted(rest or cards, key=lambda card: (card.hp, card.name)))


@lru_cache(maxsize=256)
def _hands(shown: tuple[Card, ...], size: int, count: int) -> Sequence[tuple[Card, ...]]:
    """Hands that between them draw evenly on the unseen cards."""
    pool, total = _unseen(shown), size * count
    cards = [pool[(2 * at + 1) * len(pool) // (2 * total)] for at in range(total)]
    Random(size).shuffle(cards)
    return [tuple(cards[at * size : (at + 1) * size]) for at in range(count)]


def _shown(side: Side) -> tuple[Card, ...]:
    return (*side.gate_cards, *side.grave, *(esper.card for esper in side.field))


@lru_cache(maxsize=256)
def _defenders(hand: tuple[Card, ...], shown: tuple[Card, ...]) -> Sequence[tuple[_Defender, ...]]:
    known = tuple(card for card in hand if card.type != HIDDEN)
    hidden = len(hand) - len(known)
    return [
        tuple(sorted(_Defender(c.hp, c.at, _in_hand(c)) for c in known + dealt if c.type == ESPER))
        for dealt in (_hands(shown, hidden, _HANDS) if hidden else [()])
    ]


@lru_cache(maxsize=4096)
def _waves(
    attacks: tuple[int, ...], hand: tuple[_Defender, ...], gates: int, readings: _Readings
) -> Sequence[tuple[float, tuple[int, ...]]]:
    """After none of the attacks and after each: the gain, and the ATs of the winning defenders."""
    left, gain = list(hand), 0.0
    joined: tuple[int, ...] = ()
    waves = [(gain, joined)]
    for at in attacks:
        if not gates:
            waves.append(waves[-1])
            continue
        gate = _GATES[gates] - _GATES[gates - 1]
        if winner := next((each for each in left if each.hp > at), None):
            if readings.loser_dies:
                gain -= _on_field(at)
            if readings.winner_joins:
                gain, joined = gain - _on_field(winner.at), (*joined, winner.at)
            if not readings.winner_returns:
                gain += winner.value
                left.remove(winner)
        elif left and left[0].value < gate and not readings.gate_falls:
            gain += left.pop(0).value
        else:
            gain, gates = gain + gate, gates - 1
        waves.append((gain, joined))
    return waves


@lru_cache(maxsize=4096)
def _threat(
    attacks: tuple[int, ...],
    hands: tuple[tuple[_Defender, ...], ...],
    gates: int,
    readings: _Readings,
) -> float:
    """The best that the strongest few of the attackers do, on average."""
    waves = [_waves(attacks, hand, gates, readings) for hand in hands]
    means = [sum(gain for gain, _ in step) / len(hands) for step in zip(*waves, strict=True)]
    # The attacker cannot see the hand, so it will not stop at just the right moment.
    return (max(means) + means[-1] * (means[-1] > 0)) / 2 if len(hands) == 1 else max(means)


def _strongest_first(*attacks: int) -> tuple[int, ...]:
    return tuple(sorted(attacks, reverse=True))


def _attacks(view: State, player: int, now: bool) -> list[int]:
    waits = now and view.switches["summoning-sickness"] == "one-turn"
    return [
        stat(view, Place(player, esper.slot), "AT").value if now else esper.card.at
        for esper in view.sides[player].field
        if not (now and esper.rested)
        and not (waits and esper.new)
        and not any(each.stat == HALTED and (now or each.turns > 1) for each in esper.modifiers)
    ]


def forecast(view: State, done: bool) -> tuple[float, float]:
    own, other, switches = view.sides[view.active], view.sides[1 - view.active], view.switches
    readings = _Readings(
        switches["failed-attacker"] == "dies",
        switches["winning-defender"] == "battlefield",
        switches["winning-defender"] == "hand",
        switches["lost-defence"] == "gate-falls",
    )
    attacks = () if done else _strongest_first(*_attacks(view, view.active, True))
    answering = _attacks(view, 1 - view.active, False)
    # The other player will have summoned by then.
    if paying := len(other.ready) + len(other.rested):
        answering += [min(paying, 4)]
    mine = tuple(_defenders(own.hand, _shown(own)))
    hands = _defenders(other.hand, _shown(other))
    if hands[1:]:
        # After a draw both hands hold unknown cards, and every pairing would take too long.
        mine = mine[:1]
    waves = [_waves(attacks, hand, len(other.gates), readings) for hand in hands]
    stops = []
    for step in zip(*waves, strict=True):
        gain = sum(gained for gained, _ in step)
        loss = sum(
            _threat(_strongest_first(*answering, *joined), mine, len(own.gates), readings)
            for gained, joined in step
            if gained < _GATES[len(other.gates)] - _GATES[0]
        )
        stops.append((_NOW * gain / len(hands), _NEXT * loss / len(hands)))
    return max(stops, key=lambda stop: stop[0] - stop[1])


def promising(view: State, actions: Sequence[Action]) -> Sequence[Action]:
    own, other = view.sides[view.active], view.sides[1 - view.active]
    gate = min(other.gates, key=lambda at: bool(other.gate_cards[at - 1].skills))
    attacks = [a for a in actions if a.verb == "attack" and a.target.lane == gate]
    attacks.sort(key=lambda attack: own.esper(attack.subject.lane).card.at)
    ends = dict.fromkeys(attacks[-2:] + attacks[:1])
    return [*ends, *(action for action in actions if action.verb != "attack")]


def deals(view: State) -> Sequence[tuple[float, State]]:
    rival = 1 - view.active
    side, dealt = view.sides[rival], []
    for hand in _hands(_shown(side), len(side.hand), _DEALS) if side.hand else [()]:
        filled = side._replace(hand=hand)
        sides = (view.sides[0], filled) if rival else (filled, view.sides[1])
        dealt.append(view._replace(sides=sides))
    return [(1 / len(dealt), each) for each in dealt]


def is_near_win(view: State) -> bool:
    own, other, switches = view.sides[view.active], view.sides[1 - view.active], view.switches
    attackers = sum(not esper.rested for esper in own.field)
    if view.phase != "attack":
        attackers += min(len(own.ready) + 1, sum(card.type == ESPER for card in own.hand))
    # Card text may be good for one attack more.
    attackers += any(card.activated for card in (*own.hand, *(each.card for each in own.field)))
    defends = switches["lost-defence"] == "gate-safe" and switches["defence-cost"] == "free"
    defenders = sum(card.type == ESPER for card in other.hand) if defends else 0
    return attackers >= len(other.gates) + defenders
