"""A position as a scenario states it: only what matters, from one player's seat."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import cast

from tutor.engine.cards import Catalog, write_pile
from tutor.engine.document import Doc
from tutor.engine.effects.grants import ENDINGS, Grant, read_ending, read_grant, write_grant
from tutor.engine.events import Outcome
from tutor.engine.stalemate import HOUSE_RULE, QUIET_TURNS
from tutor.engine.switches import Switches
from tutor.games.obsidian.cards import ESPER, GATE, PLAIN_GATE, Card, SpentCard
from tutor.games.obsidian.state import GATES, HALTED, Esper, Modifier, Side, State
from tutor.games.obsidian.vocabulary import GRANTED, VOCABULARY

BLANK_DECK = 20
_SEATS = ("you", "opponent")
_FLAGS = ("sacrificed", "summoned", "gate-fell")
_BOARD = ("turn", "turn-number", "phase", *_SEATS, *_FLAGS, "quiet-turns", "outcome")
_SIDE = (
    "field", "hand", "sacrifices", "gates", "gate-cards", "deck", "grave", "used-ultimate",
    "gained", "used", "used-this-turn",
)  # fmt: skip
_ALL_GATES = tuple(range(1, GATES + 1))
_LAST_SLOT = 999

NameOf = Callable[[Card], object]


def _wrapped(doc: Doc) -> bool:
    return doc.is_mapping and bool(doc["card"])


def _card(doc: Doc, cards: Catalog, *other_keys: str) -> Card:
    """A name, a card's numbers, or either under `card:` beside what has happened to it."""
    if not _wrapped(doc):
        for key in ("spent", *other_keys) if doc.is_mapping else ():
            if doc[key]:
                fix = f"Write it as in {{card: Name, {key}: …}}."
                doc[key].fail(f"“{key}” goes beside the card, not in it.", fix)
        return cast(Card, cards.read(doc))
    doc.only(("card", "spent", *other_keys))
    card = cast(Card, cards.read(doc["card"]))
    if not doc["spent"].flag():
        return card
    if not card.ultimate:
        doc["spent"].fail(f"{card} has no Ultimate to have used.", "Remove “spent”.", "OC-5.1")
    return SpentCard.make(card.definition)


def _pile(doc: Doc, cards: Catalog, blanks: int = 0) -> tuple[Card, ...]:
    if not doc:
        return (Card.blank(),) * blanks
    pile: list[Card] = []
    for item in doc.items():
        if not item:
            item.fail("This entry is empty.", "Name a card, or remove the entry.")
        read = [_card(item, cards)] if item.is_mapping else cards.read_pile(item)
        pile += (card for card in read if isinstance(card, Card))
        if len(pile) > 500:
            doc.fail("This pile is too large.", "Keep it to 500 cards.")
    return tuple(pile)


def _modifier(doc: Doc) -> Modifier:
    doc.only(("stat", "amount", "turns", "source", "ends"))
    stat = doc["stat"].choice(("AT", "HP", HALTED))
    amount = 0 if stat == HALTED else doc["amount"].number(least=-9999, most=9999)
    turns, source = doc["turns"].number(1, 1, 99), doc["source"].text("an effect")
    return Modifier(stat, amount, turns, source, read_ending(doc["ends"]))


def _write_modifier(each: Modifier) -> dict[str, object]:
    ends = {"ends": ENDINGS[each.until]} if each.until else {}
    return {
        "stat": each.stat,
        "amount": each.amount,
        "turns": each.turns,
        "source": each.source,
        **ends,
    }


def _grants(doc: Doc, on_esper: bool) -> tuple[Grant, ...]:
    return tuple(read_grant(each, VOCABULARY, GRANTED, on_esper) for each in doc["gained"].items())


def _esper(doc: Doc, slot: int, cards: Catalog) -> Esper:
    card = _card(doc, cards, "rested", "new", "modifiers", "gained")
    if card.type != ESPER:
        doc.fail(f"{card} is not an esper, so it cannot be here.", "Use an esper.", "OC-3.1")
    if not _wrapped(doc):
        return Esper(card, slot)
    modifiers = tuple(map(_modifier, doc["modifiers"].items()))
    return Esper(card, slot, doc["rested"].flag(), doc["new"].flag(), modifiers, _grants(doc, True))


def _field(doc: Doc, cards: Catalog) -> tuple[Esper, ...]:
    entries = doc.entries() if doc.is_mapping else enumerate(doc.items(), 1)
    field: dict[int, Esper] = {}
    for key, entry in entries:
        if not (str(key).isdecimal() and len(str(key)) < 9 and 1 <= int(key) <= _LAST_SLOT):
            entry.fail(f"“{key}” is not a slot.", "Number the espers from 1, or give a list.")
        if (slot := int(key)) in field:
            entry.fail(f"Slot {slot} is given twice.", "Give each esper its own number.")
        field[slot] = _esper(entry, slot, cards)
    return tuple(field[slot] for slot in sorted(field))


def _gates(doc: Doc) -> tuple[int, ...]:
    if not doc:
        return _ALL_GATES
    listed = isinstance(doc.value, list | tuple)
    numbers = [item.number() for item in doc.items()]
    if any(n > GATES or (listed and (n < 1 or numbers.count(n) > 1)) for n in numbers):
        fix = f"Give how many are face up, or list each once by its number, 1 to {GATES}."
        doc.fail(f"A player has {GATES} gates.", fix, "OC-1.3")
    return tuple(sorted(numbers)) if listed else _ALL_GATES[: numbers[0]]


def _gate_cards(doc: Doc, cards: Catalog) -> tuple[Card, ...]:
    gates = [_card(item, cards) for item in doc.items()]
    if len(gates) > GATES or any(gate.type != GATE for gate in gates):
        doc.fail(f"The Gate zone holds {GATES} gate cards.", "List gates only.", "OC-1.3")
    return (*gates, *[PLAIN_GATE] * (GATES - len(gates)))


def _side(doc: Doc, cards: Catalog) -> Side:
    doc.only(_SIDE)
    zone = doc["sacrifices"]
    if zone.is_mapping:
        zone.only(("ready", "rested"))
        ready, rested = _pile(zone["ready"], cards), _pile(zone["rested"], cards)
    else:
        ready, rested = _pile(zone, cards), ()
    side = Side(
        _pile(doc["deck"], cards, BLANK_DECK),
        _pile(doc["hand"], cards),
        _gate_cards(doc["gate-cards"], cards),
        _gates(doc["gates"]),
        _field(doc["field"], cards),
        ready,
        rested,
        _pile(doc["grave"], cards),
        grants=_grants(doc, False),
        used=tuple(sorted(each.text() for each in doc["used"].items())),
        used_this_turn=tuple(sorted(each.text() for each in doc["used-this-turn"].items())),
    )
    spent = any(card.spent for card in side.cards())
    if spent and not doc["used-ultimate"].flag(True):
        doc["used-ultimate"].fail("One of these cards is spent.", "Remove this key.", "OC-5.1")
    return side._replace(used_ultimate=spent or doc["used-ultimate"].flag()).indexed()


def _turn(board: Doc, seat: int) -> int:
    active = seat if board["turn"].choice(_SEATS, "you") == "you" else 1 - seat
    turn = board["turn-number"].number(3 + active, least=1)
    if board["turn"] and (turn - 1) % 2 != active:
        fix = "The first player takes the odd turns. Change the number, or whose turn it is."
        board["turn-number"].fail(f"Turn {turn} is the other player's.", fix, "OC-2.1")
    return turn


def _outcome(board: Doc, sides: Sequence[Side], seat: int) -> Outcome | None:
    doc = board["outcome"].only(("winner", "reason"))
    beaten = [player for player, side in enumerate(sides) if not side.gates]
    if len(beaten) == 2:
        board.fail("The game ends when one player has no gates.", "Give one a gate.", "OC-6.1")
    shown = Outcome(1 - beaten[0], "gates") if beaten else None
    if not doc:
        return shown
    winner = {"you": seat, "opponent": 1 - seat}.get(doc["winner"].choice((*_SEATS, "nobody")))
    stated = Outcome(winner, doc["reason"].choice(("gates", "concession", "stalemate")))
    by_gates = shown or stated.reason == "gates"
    if (by_gates and stated != shown) or (winner is None) != (stated.reason == "stalemate"):
        doc.fail("The board does not show this result.", "Mend or remove “outcome”.", "OC-6.1")
    return stated


def read_board(board: Doc, cards: Catalog, switches: Switches, seat: int) -> State:
    board.only(_BOARD)
    you, opponent = (_side(board[key], cards) for key in _SEATS)
    sides = (opponent, you) if seat else (you, opponent)
    outcome = _outcome(board, sides, seat)
    phase = board["phase"].choice(("sacrifice", "summon", "attack"), "sacrifice")
    sacrificed, summoned, gate_fell = (board[key].flag() for key in _FLAGS)
    if not outcome and phase == "sacrifice" and (sacrificed or summoned):
        key, fix = "sacrificed" if sacrificed else "summoned", "Set “phase” to summon or attack."
        board[key].fail("The turn is then past its Sacrifice step.", fix, "OC-2.3", "O6")
    quiet = board["quiet-turns"].number(0, most=QUIET_TURNS - (outcome is None))
    if quiet and (you.deck or opponent.deck):
        cause = "Quiet turns are counted only once both decks are empty."
        board["quiet-turns"].fail(cause, "Give each player “deck: 0”.", HOUSE_RULE)
    return State(
        sides,
        switches,
        _turn(board, seat),
        "over" if outcome else phase,
        sacrificed,
        summoned,
        gate_fell=gate_fell,
        quiet_turns=quiet,
        outcome=outcome,
    )


def _stated(values: dict[str, object]) -> dict[str, object]:
    return {key: value for key, value in values.items() if value}


def _write_side(side: Side, name_of: NameOf) -> dict[str, object]:
    def written(card: Card, **extras: object) -> object:
        marks = _stated({**extras, "spent": card.spent})
        return {"card": name_of(card.printed), **marks} if marks else name_of(card)

    def pile(cards: Sequence[Card]) -> list[object]:
        return write_pile(cards, written)

    field = {
        e.slot: written(
            e.card,
            rested=e.rested,
            new=e.new,
            modifiers=list(map(_write_modifier, e.modifiers)),
            gained=[write_grant(VOCABULARY, each) for each in e.grants],
        )
        for e in side.field
    }
    plain = all(gate is PLAIN_GATE for gate in side.gate_cards)
    zones = {
        "field": field,
        "hand": pile(side.hand),
        "sacrifices": _stated({"ready": pile(side.ready), "rested": pile(side.rested)}),
        "grave": pile(side.grave),
        "gate-cards": [] if plain else [name_of(gate) for gate in side.gate_cards],
        "used-ultimate": side.used_ultimate,
        "gained": [write_grant(VOCABULARY, each) for each in side.grants],
        "used": list(side.used),
        "used-this-turn": list(side.used_this_turn),
    }
    data = _stated(zones)
    if side.gates != _ALL_GATES:
        data["gates"] = list(side.gates)
    if side.deck != (Card.blank(),) * BLANK_DECK:
        data["deck"] = pile(side.deck)
    return data


def write_board(state: State, name_of: NameOf, seat: int) -> dict[str, object] | None:
    # A card put back in a deck ends the quiet turns, but only when the turn does.
    refilled = state.quiet_turns and any(side.deck for side in state.sides)
    if state.battle or state.agenda or refilled:
        return None
    board: dict[str, object] = {"turn": _SEATS[state.active != seat], "turn-number": state.turn}
    if state.outcome:
        winner, reason = state.outcome
        who = "nobody" if winner is None else _SEATS[winner != seat]
        board["outcome"] = {"winner": who, "reason": reason}
    else:
        board["phase"] = state.phase
    flags = zip(_FLAGS, (state.sacrificed, state.summoned, state.gate_fell), strict=True)
    board |= _stated({**dict(flags), "quiet-turns": state.quiet_turns})
    board["you"] = _write_side(state.sides[seat], name_of)
    board["opponent"] = _write_side(state.sides[1 - seat], name_of)
    return board
