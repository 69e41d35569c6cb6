"""The puzzles that an Obsidian position might hold. Defenders come from the hand, so it is open."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from random import Random

from tutor.engine.wording import plural
from tutor.games.interfaces.puzzling import Aim, Setup, some
from tutor.games.obsidian.board import BLANK_DECK
from tutor.games.obsidian.cards import ESPER, Card
from tutor.games.obsidian.ruleset import RULES
from tutor.games.obsidian.state import Side, State

_WIN = Aim("Break through", "Win this turn.", {"reach": {"winner": "you"}})
_MORE_ATTACKS = ("ready", "refresh", "summon", "discard")
_REMOVALS = ("destroy", "bounce", "summon")
_ALL_BUT_ATTACKING = ("sacrifice", "summon", "play", "use", "next", "end")


def _bare(side: Side, hand: Sequence[Card], ready: int, grave: Sequence[Card] = ()) -> Side:
    blank = (Card.blank(),)
    return side._replace(
        deck=blank * BLANK_DECK,
        hand=tuple(hand),
        ready=blank * ready,
        rested=(),
        grave=tuple(grave),
    )


def _table(state: State, attacker: Side, defender: Side) -> State:
    sides = (defender, attacker) if state.active else (attacker, defender)
    return state._replace(sides=sides, quiet_turns=0, turn=3 + state.active)


def _espers(cards: Sequence[Card]) -> list[Card]:
    return [card for card in dict.fromkeys(cards) if card.type == ESPER]


def _thinned(side: Side, most: int, chance: Random) -> Side:
    return side._replace(field=some([e for e in side.field if not e.rested], most, chance))


def _does(card: Card, ops: Collection[str]) -> bool:
    return any(step.op in ops for skill in card.skills for step in skill.steps)


def _equipped(side: Side, ops: Collection[str], espers: int, chance: Random) -> Side | None:
    """A small hand and field, led by the cards that do such things. None if there are too few."""

    def cut(cards: Sequence[Card], most: int) -> list[Card]:
        shuffled = chance.sample(distinct := list(dict.fromkeys(cards)), len(distinct))
        return sorted(shuffled, key=lambda card: not _does(card, ops))[:most]

    hand, grave = cut(side.hand, chance.randint(3, 4)), cut(_espers(side.grave), 1)
    kept = cut([esper.card for esper in side.field], espers)
    field = [next(esper for esper in side.field if esper.card is card) for card in kept]
    if not any(_does(card, ops) for card in (*hand, *kept)):
        return None
    chance.shuffle(hand)
    side = _bare(side, hand, chance.randint(1, 4), grave)
    return side._replace(field=tuple(sorted(field, key=lambda esper: esper.slot)))


def _out_of_reach(attacker: Side, defender: Side, chance: Random) -> Side | None:
    """With so many gates and defenders that one more esper is not enough."""
    needed = len(attacker.field) + chance.randint(2, 3)
    gates = defender.gates[: chance.randint(1, 2)]
    hand = some(_espers(defender.hand), min(3, needed - len(gates)), chance)
    if len(gates) + len(hand) < needed:
        return None
    return _bare(_thinned(defender, 1, chance), hand, 2)._replace(gates=gates)


def _sweeps(defender: Side) -> list[Aim]:
    aims = []
    for left in reversed(range(len(defender.field) - 1)):
        title = "Thin the ranks" if left else "Clear the field"
        what = f"at most {plural(left, 'esper')}" if left else "no esper"
        text = f"Leave the opponent {what} on the battlefield this turn."
        aims.append(Aim(title, text, {"reach": {"opponent": {"espers": f"at most {left}"}}}))
    return aims


def _stands(defender: Side) -> list[list[Aim]]:
    def aim(title: str, text: str, gates_lost: int, espers_lost: int) -> Aim:
        gates = f"at least {len(defender.gates) - gates_lost}"
        kept = {"gates": gates, "grave": f"at most {espers_lost}"}
        return Aim(title, f"For the rest of this turn, {text}.", {"keep": {"you": kept}})

    perfect = aim("Without a loss", "lose no gate and let no card reach your Grave", 0, 0)
    thrifty = aim("At the least cost", "lose no gate and let at most 1 card reach your Grave", 0, 1)
    giving = aim("Give a little", "lose at most 1 gate and let no card reach your Grave", 1, 0)
    return [[thrifty, perfect], *([[giving]] if defender.gates[1:] else [])]


def _own_turn(state: State, own: Side, other: Side, chance: Random) -> Iterator[Setup[State]]:
    attacker = _equipped(own, _MORE_ATTACKS, chance.randint(0, 1), chance)
    if attacker and (defender := _out_of_reach(attacker, other, chance)):
        table = _table(state, attacker, defender)
        yield Setup("attack", table, state.active, [[_WIN]], open_hands=True)
    if other.field[1:] and (attacker := _equipped(own, _REMOVALS, 1, chance)):
        defender = _bare(other._replace(field=some(other.field, 3, chance)), (), 2)
        table = _table(state, attacker, defender)
        yield Setup("clear", table, state.active, [_sweeps(defender)], allow=_ALL_BUT_ATTACKING)


def _defending(state: State, own: Side, other: Side, chance: Random) -> Iterator[Setup[State]]:
    own = _thinned(own, chance.choice((2, 3, 3)), chance)
    if len(own.field) < 2:
        return
    events = [card for card in dict.fromkeys(own.hand) if card.type != ESPER]
    hand = some(_espers(other.hand), chance.randint(3, 4), chance)
    defender = _bare(_thinned(other, 2, chance), hand, 2)._replace(gates=other.gates[:2])
    table = _table(state, _bare(own, some(events, 1, chance), 1), defender)
    attacks = [action for action in RULES.legal_actions(table) if action.verb == "attack"]
    for attack in some(attacks, 1, chance):
        yield Setup("hold", table, 1 - state.active, _stands(defender), (attack,), open_hands=True)


def setups(state: State, chance: Random) -> Iterator[Setup[State]]:
    own, other = state.sides[state.active], state.sides[1 - state.active]
    if state.turn < 3:
        return
    if state.phase in ("sacrifice", "summon"):
        yield from _own_turn(state, own, other, chance)
    elif state.phase == "attack":
        yield from _defending(state, own, other, chance)
