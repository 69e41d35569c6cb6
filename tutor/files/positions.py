"""Positions as plain data: a scenario's start, and a snapshot that carries its own cards."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TypedDict

from tutor.engine.cards import Card, Catalog, Deck, Values
from tutor.engine.document import Doc
from tutor.engine.errors import BadData, TutorError
from tutor.engine.game import Step
from tutor.engine.names import fold
from tutor.engine.state import State
from tutor.engine.switches import Switches, changed
from tutor.games import GAME_KEYS, Game, get_game

_SETUP_KEYS = ("seed", "decks", "defences")


class WrittenPosition(TypedDict):
    game: str
    seat: int
    switches: Mapping[str, str]
    cards: dict[str, Values]
    board: Mapping[str, object]


def read_cards(game: Game, doc: Doc, base: Catalog | None = None, typed: bool = False) -> Catalog:
    """Definitions by name, over `base`. A key is the card's name unless it states another.

    The text of `typed` cards is read as English. Stored ones already say how they are read.
    """
    read = game.printed.read if typed else game.card_class.read
    cards: dict[str, Card] = {}
    for key, entry in doc.entries():
        if fold(key) in cards:
            entry.fail(f"The card “{key}” is defined twice.", "Keep one of them.")
        named = entry if entry["name"] else Doc({**(entry.value or {}), "name": key}, entry.path)
        cards[fold(key)] = read(named)
    return Catalog(game.card_class, cards, base, read)


def _deck(game: Game, doc: Doc, cards: Catalog, default: Deck) -> Deck:
    if not doc.is_mapping:
        starters = {deck.name: deck for deck in game.demo_decks}
        return starters[doc.choice(list(starters), default.name)]
    listed: list[Card] = []
    for name, copies in doc.entries():
        listed += [cards.read(Doc(name, copies.path))] * copies.number(least=1, most=100)
        if len(listed) > 200:
            doc.fail("This deck is too large.", "Keep it to 200 cards.")
    return Deck("Scenario deck", tuple(listed))


def read_start(
    game: Game, doc: Doc, base: Catalog, switches: Switches, seat: int, typed: bool = True
) -> Step[State]:
    """The position that a scenario's `board` or `start: setup` describes."""
    cards = read_cards(game, doc["cards"], base, typed)
    if not doc["start"]:
        if not doc["board"]:
            doc.fail("There is no board.", "Add “board:”, or “start: setup” to deal a game.")
        for key in _SETUP_KEYS:
            if doc[key]:
                doc[key].fail(f"“{key}” goes only with “start: setup”.", "Remove it.")
        return game.read_board(doc["board"], cards, switches, seat), ()
    doc["start"].choice(("setup",))
    if doc["board"]:
        doc["board"].fail("“start: setup” deals its own board.", "Remove one of the two.")
    stated = doc["decks"].only(("you", "opponent"))
    sides = zip(("you", "opponent"), game.starter_decks, strict=False)
    decks = [_deck(game, stated[who], cards, starter) for who, starter in sides]
    seed, defences = doc["seed"].number(0, most=2**63), doc["defences"].number(5, 1, 5)
    try:
        return game.new(decks[::-1] if seat else decks, seed, switches, defences)
    except TutorError as error:
        raise BadData(error.cause, error.fix, stated.path) from error


def write_position(
    game: Game, state: State, seat: int = 0, known: Catalog | None = None
) -> WrittenPosition | None:
    """A scenario's `game`, `switches`, `cards` and `board` for this position; None in mid-move.

    Every card is written out, so it opens the same after the demo cards change. With `known`,
    its cards are only named, so that they follow it.
    """
    keys: dict[Card, str] = {}
    taken = {"blank", "blank card"}

    def is_known(key: str, card: Card) -> bool:
        return known is not None and list(known.matches(key)) == [card]

    def name_of(card: Card) -> str:
        if card not in keys:
            tagged = f"{card.name}#{card.tag or card.fingerprint}"
            # Digits alone would be read as a count of blank cards.
            number = card.name if card.number.isdecimal() else card.number or card.name
            lasting = (card.name, number, f"{card.name}#{card.tag}")
            options = (*(key for key in lasting if is_known(key, card)), card.name, tagged)
            fresh = (key for key in options if fold(key) not in taken)
            keys[card] = next(fresh, f"{card.name}#{card.fingerprint}")
            taken.add(fold(keys[card]))
        return keys[card]

    if (board := game.write_board(state, name_of, seat)) is None:
        return None
    cards: dict[str, Values] = {
        key: {field: v for field, v in card.definition.items() if (field, v) != ("name", key)}
        for card, key in keys.items()
        if not is_known(key, card)
    }
    switches = changed(game.switches, state.switches)
    return {"game": game.key, "seat": seat, "switches": switches, "cards": cards, "board": board}


def read_position(doc: Doc) -> tuple[Game, State]:
    """The game and the state that `write_position` wrote."""
    game = get_game(doc["game"].choice(GAME_KEYS))
    switches, seat = game.read_switches(doc["switches"]), doc["seat"].number(0, most=1)
    return game, game.read_board(doc["board"], read_cards(game, doc["cards"]), switches, seat)
